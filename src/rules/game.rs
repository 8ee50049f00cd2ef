use super::{
    joined, mix, Details, Head, Medals, Mode, Move, Record, Report, Result, Rules, Standing,
    Supply, Timeline,
};
use std::any::Any;

/// No level's winning line has more moves than this, which is the pairs of the largest Link board.
const LONGEST_PROOF: usize = 320;

/// A [`Timeline`] of any game, for code that need not know which game it is. Moves are passed as
/// packed numbers or in notation.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::{link::Link, Ruleset, Status};
///
/// let mut game = Ruleset::of::<Link>().setup("1,1/2,2", "", 0)?;
/// game.play_text("a1-b1")?;
/// assert_eq!(game.board(), ".,./2,2");
///
/// for mv in game.solution()? {
///     game.play(mv)?;
/// }
/// assert_eq!(game.standing().status, Status::Won);
/// # Ok::<(), quadrille::testing::rules::Error>(())
/// ```
pub trait Game: Any {
    fn record(&self) -> &Record;
    fn standing(&self) -> &Standing;
    fn board(&self) -> String;
    fn details(&self) -> Details;
    /// Returns whether the position was reached by a move or a redo, and not by a jump such as an
    /// undo or a seek.
    fn has_just_moved(&self) -> bool;
    /// Returns what text mode tells about the move just played. The report is empty after a jump.
    fn report(&self) -> Report;
    fn moves(&self) -> Vec<u32>;
    fn move_text(&self, mv: u32) -> String;
    fn read_move(&self, text: &str) -> Result<u32>;
    fn play(&mut self, mv: u32) -> Result<()>;
    fn play_text(&mut self, mv: &str) -> Result<()>;
    /// Returns the packed move that lets this many tenths of a second pass, or `None` if this game
    /// can never have a clock. It does not play the move, and a very long wait is cut to the
    /// longest that one move can hold.
    fn wait(&self, tenths: u32) -> Option<u32>;
    fn is_wait(&self, mv: u32) -> bool;
    /// Ends the game where it stands, with the status [`Won`](super::Status::Won). An undo or a
    /// jump lets the game go on.
    fn stop(&mut self);
    fn undo(&mut self) -> Result<()>;
    fn redo(&mut self) -> Result<()>;
    fn seek(&mut self, turn: usize);
    /// See [`Timeline::continue_from`].
    fn continue_from(&mut self, turn: usize, moves: Vec<u32>, supplies: Vec<Supply>) -> Result<()>;
    /// See [`Timeline::move_to_prepare`].
    fn move_to_prepare(&self) -> Option<u32>;
    fn prepare(&mut self, mv: u32, supply: Supply);
    /// Returns whether the dealer must bring something after this move. It fails for an illegal one.
    fn calls_for_supply(&self, mv: u32) -> Result<bool>;
    /// Returns the rest of the dealer's winning line, or None if the player has left that line.
    fn known_line(&self) -> Option<Vec<u32>>;
    fn solution(&self) -> Result<Vec<u32>>;
    /// Whether the seed still affects the game after the deal.
    fn is_left_to_chance(&self) -> bool;
    /// Returns the `key=value` words that `setup` needs, beside the board, to start from this
    /// position. They are meant for a game with no goal and no limit on moves.
    fn keys(&self) -> String;
    /// Whether the game is a puzzle: it has a limit on moves, and leaves nothing to chance.
    fn is_puzzle(&self) -> bool;
    fn duplicate(&self) -> Box<dyn Game>;
    /// Returns a hash that identifies the deal. It is the same for all games that one solution
    /// wins, whatever their mode, stars and medals.
    fn deal_identity(&self) -> u64;
}

impl dyn Game {
    pub fn turn(&self) -> usize {
        self.record().cursor
    }

    pub fn name(&self) -> &str {
        &self.record().head.game
    }

    /// Whether all that the dealer will bring was fixed and on show from the start, as a puzzle's
    /// trays are.
    pub fn has_script(&self) -> bool {
        !self.record().head.script.is_empty()
    }

    /// Returns the mode that the game's record claims, which nothing has checked. For a stored
    /// game, the mode that counts is the one in its entry, the store's summary of it.
    pub fn mode(&self) -> &Mode {
        &self.record().head.mode
    }

    /// Returns the scores for bronze, silver and gold that the game's record claims, or `None` if
    /// it has none. They can be trusted only if the game is a true daily deal.
    pub fn medals(&self) -> Option<Medals> {
        self.record().head.medals
    }

    /// Whether the line that came with the deal earns three stars from the opening, with no shuffle.
    pub fn is_proved_fair(&self) -> bool {
        let mut replay = self.duplicate();
        replay.seek(0);
        let line = &self.record().head.line;
        line.len() <= LONGEST_PROOF
            && line
                .iter()
                .all(|&mv| replay.play(mv).is_ok() && !replay.standing().conduct.has_shuffled)
            && replay.standing().stars_earned() == 3
    }

    /// Returns the present position, for a view or a coach that knows which game this is. It panics
    /// if this is not a game of `G`.
    pub fn now<G: Rules>(&self) -> &G {
        self.timeline().now()
    }

    /// Returns the events of the move just played. There are none at the start, or after a jump
    /// such as an undo.
    pub fn events<G: Rules>(&self) -> &[G::Event] {
        self.timeline::<G>()
            .last_move()
            .map_or(&[], |(_, events)| events)
    }

    /// Returns the position before the move just played. At the start, or after a jump such as an
    /// undo, it returns the present position.
    pub fn before<G: Rules>(&self) -> &G {
        self.timeline()
            .last_move()
            .map_or(self.now(), |(before, _)| before)
    }

    /// Returns the game's timeline, for code that knows which game this is.
    ///
    /// # Panics
    ///
    /// Panics if this is not a game of `G`.
    pub fn timeline<G: Rules>(&self) -> &Timeline<G> {
        (self as &dyn Any)
            .downcast_ref()
            .expect("the catalog pairs each game with its own view and coach")
    }
}

impl<G: Rules> Game for Timeline<G> {
    fn record(&self) -> &Record {
        self.record()
    }

    fn standing(&self) -> &Standing {
        self.standing()
    }

    fn board(&self) -> String {
        self.now().board()
    }

    fn details(&self) -> Details {
        self.now().details()
    }

    fn has_just_moved(&self) -> bool {
        self.last_move().is_some()
    }

    fn report(&self) -> Report {
        self.last_move()
            .map_or_else(Report::default, |(_, events)| G::report(events))
    }

    fn moves(&self) -> Vec<u32> {
        // The position does not know of it when a mode has stopped the game.
        let is_over = self.standing().status.is_over();
        let moves = if is_over {
            Vec::new()
        } else {
            self.now().moves()
        };
        moves.into_iter().map(Move::pack).collect()
    }

    fn move_text(&self, mv: u32) -> String {
        G::Move::unpack(mv).to_string()
    }

    fn read_move(&self, text: &str) -> Result<u32> {
        text.parse::<G::Move>().map(Move::pack)
    }

    fn play(&mut self, mv: u32) -> Result<()> {
        self.play(G::Move::unpack(mv))
    }

    fn play_text(&mut self, mv: &str) -> Result<()> {
        self.play(mv.parse()?)
    }

    fn wait(&self, tenths: u32) -> Option<u32> {
        G::wait(tenths).map(Move::pack)
    }

    fn is_wait(&self, mv: u32) -> bool {
        G::is_wait(G::Move::unpack(mv))
    }

    fn stop(&mut self) {
        self.stop();
    }

    fn undo(&mut self) -> Result<()> {
        self.undo()
    }

    fn redo(&mut self) -> Result<()> {
        self.redo()
    }

    fn seek(&mut self, turn: usize) {
        self.seek(turn);
    }

    fn solution(&self) -> Result<Vec<u32>> {
        Ok(self.solution()?.into_iter().map(Move::pack).collect())
    }

    fn continue_from(&mut self, turn: usize, moves: Vec<u32>, supplies: Vec<Supply>) -> Result<()> {
        self.continue_from(turn, moves, supplies)
    }

    fn move_to_prepare(&self) -> Option<u32> {
        self.move_to_prepare().map(Move::pack)
    }

    fn prepare(&mut self, mv: u32, supply: Supply) {
        self.prepare(G::Move::unpack(mv), supply);
    }

    fn calls_for_supply(&self, mv: u32) -> Result<bool> {
        self.calls_for_supply(G::Move::unpack(mv))
    }

    fn known_line(&self) -> Option<Vec<u32>> {
        Some(self.known_line()?.into_iter().map(Move::pack).collect())
    }

    fn is_left_to_chance(&self) -> bool {
        self.now().is_left_to_chance()
    }

    fn keys(&self) -> String {
        self.now().keys()
    }

    fn is_puzzle(&self) -> bool {
        self.standing().moves_left.is_some() && !self.now().is_left_to_chance()
    }

    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn deal_identity(&self) -> u64 {
        let head = &self.record().head;
        let Head {
            game,
            seed,
            board,
            script,
            ..
        } = head;
        let is_aim = |key: &str| key.starts_with("stars=") || key.starts_with("aim=");
        let keys = joined(head.deal_keys().filter(|key| !is_aim(key)), " ");
        let chance = if self.position_at(0).is_left_to_chance() {
            *seed
        } else {
            0
        };
        let text = format!("{game}|{board}|{keys}|{}", joined(script, " "));
        text.bytes()
            .fold(chance, |hash, byte| mix(hash, byte.into()))
    }
}
