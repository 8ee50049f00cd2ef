//! The choices that tell one way of playing a game from another.

use super::keys::{self, Field};
use super::{joined, Checked, Gravity, Size, SizeLimits, Trays};
use std::fmt;
use std::ops::RangeInclusive;

const MAX_MOVE_LIMIT: u32 = 999;
const OFF_ON: [&str; 2] = ["off", "on"];

/// How a game differs from its usual form. Each game takes the options that its
/// [`Rules::FREE_KEYS`](super::Rules::FREE_KEYS) list, and refuses the others.
///
/// ```
/// use quadrille::testing::rules::{Options, Size};
///
/// let options = Options { rotate: true, ..Options::sized(10, 10) };
/// assert_eq!(options.to_string(), "size=10x10 rotate=on");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Options {
    /// Whether Link is played against the clock, on one board after another.
    pub rush: bool,
    /// Whether Link or Match 3 is a run through ever harder stages.
    pub stages: bool,
    pub size: Option<Size>,
    /// How many kinds of animal or fruit the board is dealt with, or `None` for the usual number.
    pub kinds: Option<u32>,
    pub gravity: Gravity,
    /// Whether the player may turn Blocks' pieces.
    pub rotate: bool,
    /// Whether a full 3×3 box clears in Blocks, as a line does.
    pub boxes: bool,
    pub trays: Trays,
    /// The most moves that the player may make in the game, or `None` for no limit.
    pub moves: Option<u32>,
    /// The number of moves in a sprint, which is a short game of 2048 that opens on a crowded
    /// board. It is `None` in any other game.
    pub sprint: Option<u32>,
    /// Whether a square of four fruit matches in Match 3, and makes a bee, the special that flies
    /// to a cell and hits it.
    pub squares: bool,
    /// Whether Blocks scores by combos, which multiply the points and outlast two moves without a
    /// clear, and not by streaks, which one such move ends.
    pub combo: bool,
    /// Whether Blocks deals its larger set of pieces.
    pub full_set: bool,
    /// The number of a variant, which is a mode that adds its own meters or ending to a game. The
    /// rules ignore it.
    pub variant: Option<u32>,
}

impl Options {
    pub const USUAL: Self = Self {
        rush: false,
        stages: false,
        size: None,
        kinds: None,
        gravity: Gravity::None,
        rotate: false,
        boxes: false,
        trays: Trays::Fair,
        moves: None,
        sprint: None,
        squares: false,
        combo: false,
        full_set: false,
        variant: None,
    };

    /// Borrows each option's field, paired with its key, so that it can be read from text or
    /// written as text. The order may not change, because stored games identify their mode by its
    /// keys in this order.
    pub(super) fn fields(&mut self) -> Vec<(&'static str, Field<'_>)> {
        vec![
            ("rush", Field::Switch(&mut self.rush, OFF_ON)),
            ("stages", Field::Switch(&mut self.stages, OFF_ON)),
            ("size", Field::Size(&mut self.size)),
            ("kinds", Field::Number(&mut self.kinds)),
            ("gravity", Field::Gravity(&mut self.gravity)),
            ("rotate", Field::Switch(&mut self.rotate, OFF_ON)),
            ("boxes", Field::Switch(&mut self.boxes, OFF_ON)),
            ("trays", Field::Trays(&mut self.trays)),
            ("moves", Field::Number(&mut self.moves)),
            ("sprint", Field::Number(&mut self.sprint)),
            ("squares", Field::Switch(&mut self.squares, OFF_ON)),
            ("combo", Field::Switch(&mut self.combo, OFF_ON)),
            ("set", Field::Switch(&mut self.full_set, ["basic", "full"])),
            ("variant", Field::Number(&mut self.variant)),
        ]
    }

    pub const fn sized(columns: i32, rows: i32) -> Self {
        Self::USUAL.with_size(columns, rows)
    }

    pub const fn with_size(mut self, columns: i32, rows: i32) -> Self {
        self.size = Some(Size::new(columns, rows));
        self
    }

    pub const fn with_kinds(mut self, kinds: u32) -> Self {
        self.kinds = Some(kinds);
        self
    }

    /// Returns the key and the written value of each option that is not as usual.
    pub fn entries(mut self) -> Vec<(&'static str, String)> {
        let fields = self.fields().into_iter();
        fields
            .filter_map(|(key, field)| Some((key, field.text()?)))
            .collect()
    }

    /// Checks and returns the board's size, which is `usual` if none is set. If it is the usual
    /// size, the option is cleared, so that one mode has only one name.
    pub(super) fn settle_size(&mut self, usual: Size, limits: SizeLimits) -> Checked<Size> {
        self.size.take_if(|size| *size == usual);
        limits.check(self.size.unwrap_or(usual))
    }

    /// Checks and returns the number of kinds of animal or fruit, which is `usual` if none is set.
    /// If it is the usual number, the option is cleared.
    pub(super) fn settle_kinds(&mut self, usual: u32, range: RangeInclusive<u32>) -> Checked<u32> {
        let kinds = keys::within("kinds", self.kinds, range)?.unwrap_or(usual);
        self.kinds = Some(kinds).filter(|&kinds| kinds != usual);
        Ok(kinds)
    }

    pub(super) fn move_limit(self) -> Checked<Option<u32>> {
        keys::within("moves", self.moves, 1..=MAX_MOVE_LIMIT)
    }

    pub(super) fn sprint_length(self) -> Checked<Option<u32>> {
        keys::within("sprint", self.sprint, 1..=MAX_MOVE_LIMIT)
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = self
            .entries()
            .into_iter()
            .map(|(key, value)| format!("{key}={value}"));
        f.write_str(&joined(words, " "))
    }
}
