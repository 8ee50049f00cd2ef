//! Undo, redo and replay, which are written once here for all games.

use super::{
    refuse, Checked, Deal, Head, LevelSpec, Log, Medal, Move, Record, Result, Rng, Rules, Standing,
    Status, Supply, MAX_MOVES,
};
use std::ops::Range;

/// The number of moves between the copies of the position that a timeline keeps, so that an undo
/// never replays more moves than this.
const CHECKPOINT_EVERY: usize = 128;

/// What the player cannot see of a game: its seed, and its deal with the winning line. Dealers and
/// [`Timeline::solution`] are given it, but the coach never is.
pub struct HiddenState<'a, G: Rules> {
    pub seed: u64,
    /// The number of moves played so far, which with the seed decides the next random numbers.
    pub turn: usize,
    pub deal: &'a Deal<G>,
}

impl<G: Rules> HiddenState<'_, G> {
    pub fn after(&self, moves: usize) -> Self {
        Self {
            turn: self.turn + moves,
            ..*self
        }
    }

    pub fn dealer_rng(&self, attempt: u32) -> Rng {
        Rng::for_dealer(self.seed, self.turn, attempt)
    }

    /// Plays a move with the random numbers that the real game would have, and applies any supply,
    /// such as a shuffle or a tray, that the move calls for. Returns that supply, or `None` if
    /// there was none.
    pub fn play(
        &self,
        position: &mut G,
        mv: G::Move,
        log: &mut Log<G::Event>,
    ) -> Result<Option<Supply>> {
        position.play(mv, &mut Rng::for_turn(self.seed, self.turn), log)?;
        if !position.wants_supply() {
            return Ok(None);
        }
        let (text, line) = position.supply(&self.after(1))?;
        position.receive(&text, log)?;
        Ok(Some(Supply {
            turn: self.turn,
            text,
            line: line.into_iter().map(Move::pack).collect(),
        }))
    }

    /// Returns how the game would stand after a line, or `None` if some move of the line cannot be
    /// played.
    pub fn outcome(&self, position: &G, line: &[G::Move]) -> Option<Standing> {
        let mut position = position.clone();
        for (i, &mv) in line.iter().enumerate() {
            self.after(i)
                .play(&mut position, mv, &mut Log::off())
                .ok()?;
        }
        Some(position.standing())
    }

    pub fn wins(&self, position: &G, line: &[G::Move]) -> bool {
        self.outcome(position, line)
            .is_some_and(|end| end.status == Status::Won)
    }
}

/// Gives a position the shuffle or tray that it is waiting for, dealt from `seed` alone, and leaves
/// it unchanged if none can be dealt. The coach uses this to sample what might come without knowing
/// the real game's seed.
pub(crate) fn supply_by_lot<G: Rules>(position: &mut G, seed: u64) {
    let deal = Deal::new(position.clone(), Vec::new());
    let hidden = HiddenState {
        seed,
        turn: 0,
        deal: &deal,
    };
    if let Ok((supply, _)) = position.supply(&hidden) {
        let _ = position.receive(&supply, &mut Log::off());
    }
}

/// A whole game from its deal to its last move, with undo, redo and replay.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::twenty48::Twenty48;
/// use quadrille::testing::rules::{Direction, Ruleset, Timeline};
///
/// let game = Ruleset::of::<Twenty48>().setup("2,2,./.,.,./.,.,.", "", 7)?;
/// let mut timeline = Timeline::<Twenty48>::load(game.record().clone())?;
/// timeline.play(Direction::Left)?;
/// let first_try = timeline.now().clone();
///
/// // Undo cannot roll the dice again: the same tile spawns.
/// timeline.undo()?;
/// timeline.play(Direction::Left)?;
/// assert_eq!(timeline.now(), &first_try);
/// # Ok::<(), quadrille::testing::rules::Error>(())
/// ```
#[derive(Clone)]
pub struct Timeline<G: Rules> {
    record: Record,
    deal: Deal<G>,
    checkpoints: Vec<G>,
    now: G,
    standing: Standing,
    last_move: Option<(G, Vec<G::Event>)>,
    /// A move that can be played here, with its supply, which was dealt ahead of time.
    prepared: Option<(G::Move, Supply)>,
}

impl<G: Rules> Timeline<G> {
    /// Opens a game at its start from a record's head, which holds all that is fixed before the
    /// first move. It fails if the head's board or keys are faulty.
    pub(super) fn unplayed(head: Head) -> Checked<Self> {
        let opening = G::read(&LevelSpec::read(&head.board, &head.keys, G::BOARD_KEYS)?)?
            .under_revision(head.rules)
            .with_script(&head.script)?;
        let deal = Deal {
            opening: opening.clone(),
            script: head.script.clone(),
            line: unpacked::<G>(&head.line),
        };
        Ok(Self {
            record: Record::unplayed(head),
            deal,
            checkpoints: vec![opening.clone()],
            standing: opening.standing(),
            now: opening,
            last_move: None,
            prepared: None,
        })
    }

    /// Turns a record back into a game by replaying it, and checks every move. Loading never
    /// searches, because the record holds every shuffle and tray that was dealt.
    pub fn load(record: Record) -> Result<Self> {
        let revision = record.head.rules;
        if !(1..=G::REVISION).contains(&revision) {
            refuse!(
                "this release has no revision {revision} of the rules of {}",
                G::NAME
            );
        }
        let mut game = Self::unplayed(record.head)?;
        if record.moves.len() > MAX_MOVES || record.cursor > record.moves.len() {
            refuse!("a game holds at most {MAX_MOVES} moves, and cannot stand past its last");
        }
        game.continue_from(0, record.moves, record.supplies)?;
        game.seek(record.cursor);
        Ok(game)
    }

    /// Replaces all that follows `turn` with these recorded moves and their supplies, and goes to
    /// the end of them. If a move cannot be played, the game is of no further use.
    pub fn continue_from(
        &mut self,
        turn: usize,
        moves: Vec<u32>,
        supplies: Vec<Supply>,
    ) -> Result<()> {
        self.seek(turn);
        self.checkpoints.truncate(turn / CHECKPOINT_EVERY + 1);
        let record = &mut self.record;
        record.truncate(turn);
        record.moves.extend(moves);
        record.supplies.extend(supplies);
        for turn in turn..record.moves.len() {
            if let Err(error) = replay(record, turn, &mut self.now, &mut Log::off()) {
                refuse!("move {} cannot be played: {error}", turn + 1);
            }
            if (turn + 1).is_multiple_of(CHECKPOINT_EVERY) {
                self.checkpoints.push(self.now.clone());
            }
        }
        record.cursor = record.moves.len();
        self.standing = self.now.standing();
        Ok(())
    }

    /// Returns the position's only move if it calls for a supply, as the last pair of a stage or a
    /// shuffle does. That supply can be dealt before the move is made.
    pub fn move_to_prepare(&self) -> Option<G::Move> {
        let [mv] = self.now.moves()[..] else {
            return None;
        };
        self.calls_for_supply(mv).ok()?.then_some(mv)
    }

    pub(super) fn calls_for_supply(&self, mv: G::Move) -> Result<bool> {
        let mut next = self.now.clone();
        let rng = &mut Rng::for_turn(self.record.head.seed, self.record.cursor);
        next.play(mv, rng, &mut Log::off())?;
        Ok(next.wants_supply())
    }

    /// Keeps the supply that a copy of this game was dealt after `mv`, so that playing the move
    /// here need not wait for the dealer.
    pub fn prepare(&mut self, mv: G::Move, supply: Supply) {
        self.prepared = Some((mv, supply));
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn now(&self) -> &G {
        &self.now
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// Returns the position before the move just played or redone, and that move's events. It is
    /// `None` at the start and after a jump, such as an undo.
    pub fn last_move(&self) -> Option<(&G, &[G::Event])> {
        self.last_move
            .as_ref()
            .map(|(before, events)| (before, events.as_slice()))
    }

    pub fn play(&mut self, mv: G::Move) -> Result<()> {
        let turn = self.record.cursor;
        if self.standing.status.is_over() {
            refuse!(
                "the game is {}: undo, or start a new one",
                self.standing.status.name()
            );
        }
        if turn == MAX_MOVES {
            refuse!("a game holds at most {MAX_MOVES} moves");
        }
        let mut next = self.now.clone();
        let mut log = Log::on();
        // If the player repeats the move that was undone, it keeps its recorded supply, even if the
        // dealer has changed since.
        let undone = self.record.moves.get(turn).copied().map(G::Move::unpack);
        let supply = if undone == Some(mv) {
            replay(&self.record, turn, &mut next, &mut log)?;
            self.record.supply_at(turn).cloned()
        } else if let Some((_, supply)) = self.prepared.take_if(|it| it.0 == mv) {
            next.play(
                mv,
                &mut Rng::for_turn(self.record.head.seed, turn),
                &mut log,
            )?;
            next.receive(&supply.text, &mut log)?;
            Some(supply)
        } else {
            self.hidden().play(&mut next, mv, &mut log)?
        };
        self.record.push(mv.pack(), supply);
        self.checkpoints.truncate(turn / CHECKPOINT_EVERY + 1);
        if (turn + 1).is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(next.clone());
        }
        self.arrive(next, log);
        Ok(())
    }

    pub(super) fn stop(&mut self) {
        (self.standing.status, self.last_move) = (Status::Won, None);
    }

    pub fn undo(&mut self) -> Result<()> {
        let Some(turn) = self.record.cursor.checked_sub(1) else {
            refuse!("there is no move to undo")
        };
        self.seek(turn);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        if self.record.cursor == self.record.moves.len() {
            refuse!("there is no move to redo");
        }
        let mut next = self.now.clone();
        let mut log = Log::on();
        replay(&self.record, self.record.cursor, &mut next, &mut log)?;
        self.record.cursor += 1;
        self.arrive(next, log);
        Ok(())
    }

    /// Goes to the position after `turn` moves, or to the last position if the game has fewer
    /// moves.
    pub fn seek(&mut self, turn: usize) {
        let turn = turn.min(self.record.moves.len());
        let cursor = self.record.cursor;
        if turn != cursor {
            // Going on from the present position is quicker, unless a checkpoint lies between.
            self.now = match (turn - turn % CHECKPOINT_EVERY..turn).contains(&cursor) {
                true => self.replayed(self.now.clone(), cursor..turn),
                false => self.position_at(turn),
            };
            self.standing = self.now.standing();
            self.record.cursor = turn;
        }
        (self.last_move, self.prepared) = (None, None);
    }

    pub fn position_at(&self, turn: usize) -> G {
        let checkpoint = self.checkpoints[turn / CHECKPOINT_EVERY].clone();
        self.replayed(checkpoint, turn - turn % CHECKPOINT_EVERY..turn)
    }

    fn replayed(&self, mut position: G, turns: Range<usize>) -> G {
        for past in turns {
            replay(&self.record, past, &mut position, &mut Log::off())
                .expect("recorded moves were checked");
        }
        position
    }

    /// Returns a line that wins from here, earns gold or clears a stage. While the player has kept
    /// to the dealer's line, this is the rest of that line. Otherwise it is found by a search. The
    /// line is empty if the game is won. It is an error if the game is lost, or if the search finds
    /// no line.
    pub fn solution(&self) -> Result<Vec<G::Move>> {
        match self.standing.status {
            Status::Won => return Ok(Vec::new()),
            Status::Lost => refuse!("the game is lost: undo, or start a new one"),
            Status::Playing | Status::Stuck => {}
        }
        self.known_line()
            .map_or_else(|| self.now.solve(&self.hidden()), Ok)
    }

    /// Returns the rest of the dealer's winning line, or None if the player has left that line.
    pub fn known_line(&self) -> Option<Vec<G::Move>> {
        let Record {
            head,
            moves,
            supplies,
            cursor,
        } = &self.record;
        let supplied = supplies
            .iter()
            .rfind(|supply| supply.turn < *cursor && !supply.line.is_empty());
        let (start, line) = match supplied {
            Some(supply) => (supply.turn + 1, &supply.line),
            None => (0, &head.line),
        };
        let rest = unpacked::<G>(line.strip_prefix(&moves[start..*cursor])?);
        self.is_solved_by(&rest).then_some(rest)
    }

    fn is_solved_by(&self, line: &[G::Move]) -> bool {
        self.hidden().outcome(&self.now, line).is_some_and(|end| {
            let medal = self
                .record
                .head
                .medals
                .and_then(|medals| medals.earned_by(end.score));
            let stage = |standing: &Standing| standing.climb.map(|climb| climb.stage);
            let has_climbed = stage(&end) > stage(&self.standing);
            end.status == Status::Won || medal == Some(Medal::Gold) || has_climbed
        })
    }

    fn hidden(&self) -> HiddenState<'_, G> {
        HiddenState {
            seed: self.record.head.seed,
            turn: self.record.cursor,
            deal: &self.deal,
        }
    }

    fn arrive(&mut self, next: G, log: Log<G::Event>) {
        (self.standing, self.prepared) = (next.standing(), None);
        self.last_move = Some((std::mem::replace(&mut self.now, next), log.into_events()));
    }
}

fn unpacked<G: Rules>(line: &[u32]) -> Vec<G::Move> {
    line.iter().map(|&mv| G::Move::unpack(mv)).collect()
}

fn replay<G: Rules>(
    record: &Record,
    turn: usize,
    position: &mut G,
    log: &mut Log<G::Event>,
) -> Result<()> {
    position.play(
        G::Move::unpack(record.moves[turn]),
        &mut Rng::for_turn(record.head.seed, turn),
        log,
    )?;
    match (position.wants_supply(), record.supply_at(turn)) {
        (true, Some(supply)) => position.receive(&supply.text, log),
        (false, None) => Ok(()),
        _ => refuse!("what was dealt after it does not fit the game"),
    }
}
