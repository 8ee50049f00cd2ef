//! What the screens around a game need to know of it.

use crate::rules::{Feature, GoalKind, Options, Size, SizeLimits};
use crate::ui::{grouped, Canvas, Color, Rect, Sprite, Strings, Style, TileSet, Tint};

pub struct About {
    pub tint: Tint,
    /// Of the card that its emblem lies on.
    pub color: Color,
    /// What stands for it in a chat.
    pub emoji: &'static str,
    /// Draws something that a level brings in, for the map. Returns whether it has a picture of it.
    pub draw_feature: fn(&mut Canvas, Rect, Feature) -> bool,
    /// Whether a board may be drawn on its side, to fill the screen.
    pub turns_boards: bool,
    /// The ready-made modes of free play, Classic first.
    pub modes: &'static [Options],
    pub dials: &'static [Dial],
    pub rules: &'static [Illustration],
    pub goal_look: fn(GoalKind, Style) -> GoalLook,
    /// The looks that stars unlock for this game.
    pub tile_sets: &'static [TileSet],
    /// Whether a move is just a direction, so that a swipe from anywhere or WASD makes one.
    pub is_steered: bool,
}

/// Returns whether there is a picture to draw.
pub(super) fn draw_if_any(canvas: &mut Canvas, rect: Rect, picture: Option<Sprite>) -> bool {
    picture
        .inspect(|&picture| canvas.sprite(picture, rect))
        .is_some()
}

/// How a goal is shown and spoken of.
pub struct GoalLook {
    pub picture: Option<Sprite>,
    /// The key of its counter's label.
    pub label: String,
    /// The key of the words that ask for it, which take the number needed.
    pub demand: String,
    /// Whether its counter counts down. If not, it shows the number needed, such as a tile to make.
    pub counts_down: bool,
}

impl GoalLook {
    /// In words. A number that names a tile is written as on that tile.
    pub fn demand(&self, strings: &Strings, need: u64) -> String {
        let need = if self.counts_down {
            grouped(need)
        } else {
            need.to_string()
        };
        strings.fill(&self.demand, &[&need])
    }

    pub(super) fn pictured(name: &str, picture: Sprite) -> Self {
        Self {
            picture: Some(picture),
            label: format!("face.{name}"),
            demand: format!("goal.{name}"),
            counts_down: true,
        }
    }

    pub(super) fn in_words(name: &str) -> Self {
        Self {
            picture: None,
            label: format!("meter.left-{name}"),
            demand: format!("goal.{name}"),
            counts_down: true,
        }
    }
}

/// One thing to set in a custom game.
pub struct Dial {
    /// Names the dial among the strings and the stored settings.
    pub key: &'static str,
    pub values: Values,
    /// Puts a value into the options. A word is given by its place among the dial's words.
    pub set: fn(&mut Options, i32),
}

impl Dial {
    pub(super) const fn numbers(
        key: &'static str,
        [least, usual, most]: [i32; 3],
        set: fn(&mut Options, i32),
    ) -> Self {
        let values = Values::Numbers(least, usual, most);
        Self { key, values, set }
    }

    pub(super) const fn words(
        key: &'static str,
        words: &'static [&'static str],
        set: fn(&mut Options, i32),
    ) -> Self {
        let values = Values::Words(words);
        Self { key, values, set }
    }

    /// The dial for the columns, which must come before that for the rows.
    pub(super) const fn columns(SizeLimits(least, most): SizeLimits, usual: i32) -> Self {
        let range = [least.columns, usual, most.columns];
        Self::numbers("columns", range, |it, n| it.size = Some(Size::new(n, 0)))
    }

    pub(super) const fn rows(SizeLimits(least, most): SizeLimits, usual: i32) -> Self {
        Self::numbers("rows", [least.rows, usual, most.rows], |options, rows| {
            options.size = options.size.map(|size| Size { rows, ..size })
        })
    }
}

pub enum Values {
    /// The lowest, the usual and the highest.
    Numbers(i32, i32, i32),
    /// The usual one first.
    Words(&'static [&'static str]),
}

/// A paragraph of the rules page, beside a board with a move marked on it.
pub struct Illustration {
    pub text: &'static str,
    pub board: &'static str,
    pub keys: &'static str,
    pub mv: &'static str,
}
