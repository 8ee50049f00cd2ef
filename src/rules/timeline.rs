//! Undo, redo and replay, once for all games.

use super::{
    refuse, Deal, Error, Head, Keys, Log, Medal, Medals, Move, Record, Result, Rng, Rules,
    Standing, Status, Supply, MAX_MOVES,
};

/// Undo replays at most this many moves.
const CHECKPOINT_EVERY: usize = 128;

/// What the player cannot see. Dealers and `solution` get it; the coach never does.
pub struct HiddenState<'a, G: Rules> {
    pub seed: u64,
    /// The number of moves played.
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

    /// Plays a move with the chance and the supply that the real game would have.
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

    /// How the game stands after a line, if all of it can be played.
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

/// Gives a position the supply that it waits for, as some other game's seed would have dealt it.
pub fn supply_by_lot<G: Rules>(position: &mut G, seed: u64) {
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

/// A game from its deal to its last move.
///
/// # Examples
///
/// ```
/// use quadrille::rules::twenty48::Twenty48;
/// use quadrille::rules::{Direction, Ruleset, Timeline};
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
/// # Ok::<(), quadrille::rules::Error>(())
/// ```
#[derive(Clone)]
pub struct Timeline<G: Rules> {
    record: Record,
    deal: Deal<G>,
    medals: Option<Medals>,
    checkpoints: Vec<G>,
    now: G,
    standing: Standing,
    last_move: Option<(G, Vec<G::Event>)>,
}

impl<G: Rules> Timeline<G> {
    /// Replays a record, checking every move. It never searches.
    pub fn load(mut record: Record) -> Result<Self> {
        let mut keys = Keys::read(&record.head.keys)?;
        if !(1..=G::REVISION).contains(&record.head.rules) {
            refuse!(
                "this release has no revision {} of the rules of {}",
                record.head.rules,
                G::NAME
            );
        }
        let medals = keys.take("medals", str::parse)?;
        let opening = G::read(&record.head.board, &mut keys)?
            .under_revision(record.head.rules)
            .with_script(&record.head.script)?;
        keys.finish()?;
        if record.moves.len() > MAX_MOVES || record.cursor > record.moves.len() {
            refuse!("a game holds at most {MAX_MOVES} moves, and cannot stand past its last");
        }
        let Head { script, line, .. } = &record.head;
        let deal = Deal {
            opening: opening.clone(),
            script: script.clone(),
            line: unpacked::<G>(line),
        };
        let mut checkpoints = vec![opening.clone()];
        let mut now = opening;
        for turn in 0..record.moves.len() {
            replay(&record, turn, &mut now, &mut Log::off()).map_err(|error| {
                Error::new(format!("move {} cannot be played: {error}", turn + 1))
            })?;
            if (turn + 1).is_multiple_of(CHECKPOINT_EVERY) {
                checkpoints.push(now.clone());
            }
        }
        let cursor = std::mem::replace(&mut record.cursor, record.moves.len());
        let mut timeline = Self {
            record,
            deal,
            medals,
            checkpoints,
            standing: now.standing(),
            now,
            last_move: None,
        };
        timeline.seek(cursor);
        Ok(timeline)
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

    pub fn medals(&self) -> Option<Medals> {
        self.medals
    }

    /// The position before the move just played or redone, and that move's events.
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
        // The same move again keeps its recorded supply, even if the dealer has changed since.
        let undone = self.record.moves.get(turn).copied().map(G::Move::unpack);
        let supply = if undone == Some(mv) {
            replay(&self.record, turn, &mut next, &mut log)?;
            self.record.supply_at(turn).cloned()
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

    /// Goes to the position after `turn` moves, or the last one.
    pub fn seek(&mut self, turn: usize) {
        let turn = turn.min(self.record.moves.len());
        if turn != self.record.cursor {
            self.now = self.position_at(turn);
            self.standing = self.now.standing();
            self.record.cursor = turn;
        }
        self.last_move = None;
    }

    /// As [`Timeline::seek`], but replays one move at most. Returns whether it has arrived.
    pub fn step_towards(&mut self, turn: usize) -> bool {
        let checkpoint = turn - turn % CHECKPOINT_EVERY;
        if (checkpoint..turn).contains(&self.record.cursor) {
            let _ = self.redo();
        } else if self.record.cursor != turn {
            self.seek(checkpoint);
        }
        self.record.cursor == turn
    }

    pub fn position_at(&self, turn: usize) -> G {
        let mut position = self.checkpoints[turn / CHECKPOINT_EVERY].clone();
        for past in turn - turn % CHECKPOINT_EVERY..turn {
            replay(&self.record, past, &mut position, &mut Log::off())
                .expect("recorded moves were checked");
        }
        position
    }

    /// A line that wins from here, or earns gold: the dealer's while the player is still on it, or else a search.
    pub fn solution(&self) -> Result<Vec<G::Move>> {
        match self.standing.status {
            Status::Won => return Ok(Vec::new()),
            Status::Lost => refuse!("the game is lost: undo, or start a new one"),
            Status::Playing | Status::Stuck => {}
        }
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
        match line.strip_prefix(&moves[start..*cursor]).map(unpacked::<G>) {
            Some(rest) if self.is_solved_by(&rest) => Ok(rest),
            _ => self.now.solve(&self.hidden()),
        }
    }

    fn is_solved_by(&self, line: &[G::Move]) -> bool {
        self.hidden().outcome(&self.now, line).is_some_and(|end| {
            let medal = self.medals.and_then(|medals| medals.earned_by(end.score));
            end.status == Status::Won || medal == Some(Medal::Gold)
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
        self.standing = next.standing();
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
