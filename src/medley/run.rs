//! The rules of the purse.

use super::board::FULLEST_PURSE;
use super::{Board, Course, RunMove};
use crate::catalog::GameKind;
use crate::rules::{
    joined, refuse, Checked, Condition, Conduct, Deal, HiddenState, LevelSpec, Log, Options,
    Problem, Report, Result, Rng, Rules, Standing, Stars, Status, Steps, Supply,
};

const OPENING_PURSE: u32 = 10;
/// What an undo, a hint and giving a board up take from the purse.
pub(crate) const UNDO: u32 = 1;
const HINT: u32 = 2;
pub(crate) const GIVING_UP: u32 = 8;
/// A finale's third star asks for this gain on each board, which its dealer's lines all make.
const GAIN_FOR_THREE_STARS: u32 = 3;

/// What the dealer has yet to bring before the last move is complete.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Wanted {
    /// The board's own tray or shuffle, after this move.
    Supply(u32),
    Offers,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    course: Course,
    board: Board,
    purse: u32,
    /// The name of the game of each board that is behind the player, and whether they won it.
    past: Vec<(&'static str, bool)>,
    /// Whether the board has been won or given up, and so is the last of `past`.
    is_closed: bool,
    /// What the purse held just before the board was closed.
    purse_before: u32,
    offers: Vec<Board>,
    has_paid_for_hint: bool,
    has_resigned: bool,
    wanted: Option<Wanted>,
}

impl Run {
    pub(super) fn new(course: Course, board: Board) -> Self {
        Self {
            course,
            board,
            purse: OPENING_PURSE,
            past: Vec::new(),
            is_closed: false,
            purse_before: OPENING_PURSE,
            offers: Vec::new(),
            has_paid_for_hint: false,
            has_resigned: false,
            wanted: None,
        }
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn purse(&self) -> u32 {
        self.purse
    }

    /// Returns the boards to choose from. There are none while a board is in play, or after the end.
    pub fn offers(&self) -> &[Board] {
        &self.offers
    }

    /// Returns the number of the present board, from 0.
    pub fn board_number(&self) -> u32 {
        self.past.len() as u32 - u32::from(self.is_closed)
    }

    pub fn boards_won(&self) -> u32 {
        self.past.iter().filter(|it| it.1).count() as u32
    }

    /// Lists the game of each board that is behind the player, and whether they won it.
    pub(crate) fn past(&self) -> impl DoubleEndedIterator<Item = (&'static GameKind, bool)> + '_ {
        self.past
            .iter()
            .filter_map(|&(name, has_won)| Some((crate::catalog::find(name).ok()?, has_won)))
    }

    /// Returns by how much closing the board has changed the purse.
    pub(crate) fn last_gain(&self) -> i32 {
        self.purse as i32 - self.purse_before as i32
    }

    pub(crate) fn is_purse_full(&self) -> bool {
        self.purse == FULLEST_PURSE
    }

    fn is_complete(&self) -> bool {
        self.course.length() == Some(self.boards_won())
    }

    /// Whether a finale is complete, or the purse cannot pay for any way to go on.
    pub fn is_over(&self) -> bool {
        let must_pay =
            self.board.moves_left() == 0 || self.board.game().standing().status == Status::Lost;
        self.is_complete() || self.has_resigned || !self.is_closed && self.purse == 0 && must_pay
    }

    pub fn is_board_in_play(&self) -> bool {
        !self.is_closed && !self.is_over()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_board_in_play() && self.board.game().turn() > 0 && self.purse >= UNDO
    }

    /// Returns what a hint costs here. One that has been paid for can be seen again.
    pub(crate) fn price_of_hint(&self) -> u32 {
        if self.has_paid_for_hint {
            0
        } else {
            HINT
        }
    }

    /// A hint must leave enough to play it.
    pub(crate) fn check_for_hint(&self) -> Result<()> {
        let needed = self.price_of_hint() + u32::from(self.board.moves_left() == 0);
        if self.purse < needed {
            refuse!(
                "a hint and its move need {needed} in the purse, which holds {}",
                self.purse
            );
        }
        Ok(())
    }

    /// Whether giving the board up ends the Medley. A finale's boards must all be won.
    pub(crate) fn would_giving_up_end(&self) -> bool {
        self.purse < GIVING_UP || self.course.finale.is_some()
    }

    /// Whether new boards must be dealt after this move.
    pub(crate) fn leads_to_offers(&self, mv: RunMove) -> bool {
        let mut next = self.clone();
        next.make(mv).is_ok() && next.wanted == Some(Wanted::Offers)
    }

    fn make(&mut self, mv: RunMove) -> Result<()> {
        match mv {
            _ if self.is_over() => refuse!("the Medley is over"),
            RunMove::Choose(place) => self.choose(place)?,
            _ if self.is_closed => refuse!("this board is done: choose the next"),
            RunMove::Board(mv) if self.board.game().calls_for_supply(mv)? => {
                self.wanted = Some(Wanted::Supply(mv))
            }
            RunMove::Board(mv) => self.move_on_board(mv, None)?,
            RunMove::Undo if self.purse < UNDO => {
                refuse!("an undo costs {UNDO}, and the purse is empty")
            }
            RunMove::Undo => {
                let was_paid_for = self.board.game().turn() as u32 > self.board.allowance;
                self.board.change(|game| game.undo())?;
                (self.purse, self.has_paid_for_hint) =
                    (self.purse + u32::from(was_paid_for) - UNDO, false);
            }
            RunMove::Hint => {
                self.check_for_hint()?;
                (self.purse, self.has_paid_for_hint) = (self.purse - self.price_of_hint(), true);
            }
            RunMove::GiveUp if self.would_giving_up_end() => self.has_resigned = true,
            RunMove::GiveUp => self.close_board(false, self.purse - GIVING_UP),
            RunMove::SeeSolution => {}
        }
        Ok(())
    }

    fn choose(&mut self, place: usize) -> Result<()> {
        match self.offers.get(place) {
            Some(board) => self.board = board.clone(),
            None if self.offers.is_empty() => {
                refuse!("there is nothing to choose until this board is won or given up")
            }
            None => refuse!("a finale offers only one board"),
        }
        (self.offers, self.is_closed, self.has_paid_for_hint) = (Vec::new(), false, false);
        Ok(())
    }

    fn move_on_board(&mut self, mv: u32, supply: Option<&str>) -> Result<()> {
        let cost = u32::from(self.board.moves_left() == 0);
        self.board.change(|game| {
            let turn = game.turn();
            // Redoing keeps the undone moves that follow, so that those can be redone too.
            if game.record().moves.get(turn) == Some(&mv) {
                return game.redo();
            }
            if let Some(text) = supply {
                game.prepare(
                    mv,
                    Supply {
                        turn,
                        text: text.into(),
                        line: Vec::new(),
                    },
                );
            }
            game.play(mv)
        })?;
        (self.purse, self.has_paid_for_hint) = (self.purse - cost, false);
        if self.board.game().standing().status == Status::Won {
            self.close_board(
                true,
                self.purse + self.board.moves_left() + self.board.pays(),
            );
        }
        Ok(())
    }

    fn close_board(&mut self, has_won: bool, purse: u32) {
        self.past.push((self.board.kind.ruleset.name, has_won));
        (self.purse_before, self.purse, self.is_closed) =
            (self.purse, purse.min(FULLEST_PURSE), true);
        self.wanted = (!self.is_complete()).then_some(Wanted::Offers);
    }
}

impl Rules for Run {
    const NAME: &'static str = "medley";
    const FREE_KEYS: &'static str = "";
    const BOARD_KEYS: &'static str = "";
    const LEVEL_KEYS: &'static str = "";
    const DAILY: &'static str = "";
    const LEVELS: &'static str = "";
    const CAN_BE_RACED: bool = false;
    type Move = RunMove;
    type Event = ();
    /// A Medley is dealt by its [`Course`], so no plan of one can be made.
    type Plan = std::convert::Infallible;

    fn plan_free(_: &mut Options) -> Checked<Self::Plan> {
        Err(Problem::NotDealt.into())
    }

    fn plan_level(_: &LevelSpec) -> Checked<Self::Plan> {
        Err(Problem::NotDealt.into())
    }

    fn deal(plan: &Self::Plan, _: u64, _: u32) -> Checked<Option<Deal<Self>>> {
        match *plan {}
    }

    fn deal_unproved(plan: &Self::Plan, _: u64) -> Checked<Deal<Self>> {
        match *plan {}
    }

    fn read(spec: &LevelSpec) -> Checked<Self> {
        let read = |(course, board)| Some(Self::new(Course::read(course)?, Board::read(board)?));
        Ok(spec
            .board
            .split_once(';')
            .and_then(read)
            .ok_or(Problem::NotAMedley)?)
    }

    fn board(&self) -> String {
        format!("{};{}", self.course, self.board)
    }

    fn keys(&self) -> String {
        String::new()
    }

    fn moves(&self) -> Vec<RunMove> {
        let on_board = self.board.game().moves().into_iter().map(RunMove::Board);
        let others = [
            self.can_undo().then_some(RunMove::Undo),
            Some(RunMove::GiveUp),
        ];
        match self.is_board_in_play() {
            true => on_board.chain(others.into_iter().flatten()).collect(),
            false => (0..self.offers.len()).map(RunMove::Choose).collect(),
        }
    }

    fn play(&mut self, mv: RunMove, _: &mut Rng, _: &mut Log<()>) -> Result<()> {
        self.make(mv)
    }

    fn standing(&self) -> Standing {
        let thresholds = |boards| [OPENING_PURSE, OPENING_PURSE + GAIN_FOR_THREE_STARS * boards];
        Standing {
            status: match (self.is_complete(), self.is_over()) {
                (true, _) => Status::Won,
                (_, true) => Status::Lost,
                _ => Status::Playing,
            },
            score: self.boards_won().into(),
            stars: self
                .course
                .length()
                .map(|boards| Stars(thresholds(boards).map(Condition::Spare))),
            conduct: Conduct {
                spare_moves: self.purse,
                ..Conduct::default()
            },
            ..Standing::default()
        }
    }

    fn wants_supply(&self) -> bool {
        self.wanted.is_some()
    }

    fn supply(&self, hidden: &HiddenState<Self>) -> Result<(String, Vec<RunMove>)> {
        let text = match self.wanted {
            Some(Wanted::Supply(mv)) => {
                let (mut game, turn) = (self.board.game().duplicate(), self.board.game().turn());
                game.play(mv)?;
                game.record()
                    .supply_at(turn)
                    .map_or(String::new(), |it| it.text.clone())
            }
            _ => joined(
                Steps::new(
                    self.course
                        .clone()
                        .offers(hidden.seed, self.past.len() as u32),
                )
                .finish()?,
                ";",
            ),
        };
        Ok((text, Vec::new()))
    }

    fn receive(&mut self, supply: &str, _: &mut Log<()>) -> Result<()> {
        if let Some(Wanted::Supply(mv)) = self.wanted.take() {
            return self.move_on_board(mv, Some(supply));
        }
        let offers: Option<Vec<Board>> = supply.splitn(2, ';').map(Board::read).collect();
        self.offers = offers
            .ok_or(Problem::NotAMedley)
            .map_err(crate::rules::Fault::from)?;
        Ok(())
    }

    fn report(_: &[()]) -> Report {
        Report::default()
    }
}
