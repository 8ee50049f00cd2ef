//! What a game's view must do, and what it is told about where it is drawn.

use super::Lattice;
use crate::rules::{Cell, Game, GoalKind, Standing};
use crate::ui::{Canvas, Effects, Key, Rect, Touch, Vec2};

/// How one game's board looks and responds to input. A view draws the position that it is given,
/// and keeps only its selection and its animation. Screens use it through a
/// [`LiveBoard`](super::LiveBoard).
///
/// The position is ahead of the animation. A gesture acts on what was on screen when the finger
/// landed, and is refused if that makes no sense in the position. Moves are passed packed into a
/// `u32`.
pub trait View {
    fn draw(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene);

    /// Handles a touch, and returns the move that it completes, if any. It is given every touch
    /// that is not on a button, even one that lands off the board.
    fn touch(&mut self, touch: Touch, game: &dyn Game, effects: &mut Effects) -> Option<u32>;

    fn key(&mut self, _key: Key, _game: &dyn Game, _effects: &mut Effects) -> KeyReply {
        KeyReply::Ignored
    }

    /// Handles a turn of the mouse wheel, counted in notches towards the player. A board that can
    /// be zoomed zooms, and the others ignore it.
    fn wheel(&mut self, _at: Vec2, _notches: f32) {}

    /// Speeds up a long animation, because a finger has landed.
    fn hurry(&mut self, _effects: &mut Effects) {}

    /// Brings a move's cells into view, if the board is zoomed or covered.
    fn reveal(&mut self, _mv: u32) {}

    /// Starts to animate the move just played, after whatever is left of the last one.
    fn show(&mut self, game: &dyn Game, effects: &mut Effects);

    /// Returns when the last move's animation ends or ended, on the animation clock.
    fn busy_until(&self) -> f64;

    /// Returns the score and goals that the meters should read while a move is still being shown.
    /// Returns None once they should read the position's own.
    fn standing_on_screen(&self, now: f64) -> Option<&Standing>;

    /// Drops the selection and any animation, because the position has jumped.
    fn reset(&mut self);

    /// Returns where on screen the board's cells were last drawn.
    fn lattice(&self) -> Lattice;
    /// Whether a tap on this cell is part of a move. If not, a tap asks for the cell's rule.
    fn takes_tap(&self, _game: &dyn Game, _cell: Cell) -> bool {
        false
    }

    /// If `at` is on a sign that lies outside the cells, returns how the keys of its rules begin.
    fn sign_at(&self, _game: &dyn Game, _at: Vec2) -> Option<&'static str> {
        None
    }

    /// Returns the taps or the drag by which a lesson's hand demonstrates this move, on the board
    /// as it was last drawn. Returns None if no gesture makes the move.
    fn gesture(&self, game: &dyn Game, mv: u32, lesson: Lesson) -> Option<Gesture>;
}

/// A view's answer to a key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyReply {
    /// The key means nothing on this board, so it may be used as a shortcut.
    Ignored,
    /// The view has used the key, but no move came of it.
    Taken,
    Move(u32),
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub area: Rect,
    pub hint: Option<u32>,
    /// Whether the board is only a picture, without controls, as on the home screen.
    pub is_picture: bool,
    /// Whether to draw the tray of pieces too, in a game that has one.
    pub has_tray: bool,
    /// The centre of each goal's counter, in the order of [`Standing::goals`], for collected things
    /// to fly to. It is empty where no meters show.
    pub counters: &'a [Vec2],
    /// Where the moves counter is on screen, for a won level's spare moves to fly from. It is None
    /// if no such counter shows.
    pub moves_counter: Option<Vec2>,
}

impl Scene<'_> {
    /// Returns the settings for drawing a board in `area` that can be played, but has no meters
    /// around it.
    pub fn new(area: Rect, hint: Option<u32>) -> Self {
        Self {
            area,
            hint,
            is_picture: false,
            has_tray: true,
            counters: &[],
            moves_counter: None,
        }
    }

    pub(super) fn counters_by_goal(&self, standing: &Standing) -> Vec<(GoalKind, Vec2)> {
        let kinds = standing.goals.iter().map(|goal| goal.kind);
        kinds.zip(self.counters.iter().copied()).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Taps(Vec2, Vec2),
    Drag(Vec2, Vec2),
    /// A lesson's finger drags a piece from the first point to the second. The piece floats ahead
    /// of the finger, and so lands beyond the second point.
    Carry(Vec2, Vec2),
}

#[derive(Clone, Copy)]
pub struct Lesson {
    /// The lesson's number, counting from zero.
    pub number: usize,
    /// Whether the lesson demonstrates the move as a finger makes it. If not, it shows a mouse's
    /// way.
    pub is_finger: bool,
}
