//! What the screens around a game need to know about that game.

use super::{Lattice, View};
use crate::rules::{
    Award, Cell, Feature, Game, GoalKind, LevelSpec, Options, Peak, Size, SizeLimits,
};
use crate::ui::{Canvas, Color, Figure, Rect, Sprite, Strings, Style, TileSet, Tint, Ungrouped};

/// A function that answers a question about a game's layout in an area, such as how much of the
/// area its board fills.
type OfLayout<T> = fn(&dyn Game, Rect, Style) -> T;

/// What the screens need to present one of the four games: its view, pictures, colours, modes and
/// wording. None of it needs a board on screen.
pub struct About {
    pub(super) view: fn() -> Box<dyn View>,
    pub(super) emblem: fn(&mut Canvas, Rect),
    pub(super) sample: fn(&mut Canvas, Rect),
    /// Returns the part of an area that the board fills in play, with any tray or buttons of its
    /// own. The part's top edge is the board's.
    pub footprint: OfLayout<Rect>,
    /// Lists the moves, packed, that demonstrate the beginner's lesson with this number. The hand
    /// shows the coach's move if that is among them, and otherwise the first.
    pub lesson: fn(&dyn Game, usize) -> Vec<u32>,
    /// Lists what there is to know of a position beyond its game's basic rule: the things on its
    /// board, and the special rules that hold there.
    pub things: fn(&dyn Game) -> Vec<Thing>,
    /// Lists the things in one cell, from the top down. The list is empty for a bare cell.
    pub things_at: fn(&dyn Game, Cell, Style) -> Vec<Thing>,
    /// Returns what the host says to point out a hinted move, such as "Link these frogs".
    pub ask_for: fn(&dyn Game, u32, &Strings, Style) -> &'static str,
    /// Returns the game's own meter, such as a combo, if it has one. The number is the tenths of a
    /// second that have passed on the game's clock since its last move.
    pub gauge: fn(&dyn Game, u32, Style) -> Option<Gauge>,
    /// Returns the words that tell a screen reader what the move just played did.
    pub tell: fn(&dyn Game, &Strings) -> String,
    /// Returns the achievements that the move just played has earned.
    pub feats: fn(&dyn Game) -> Vec<Award>,
    /// Returns the figures that the move just played has reached on the way to an achievement.
    pub peaks: fn(&dyn Game) -> Vec<(Peak, u64)>,
    /// The achievements whose progress is read from this game's scores and wins.
    pub measured: &'static [Award],
    /// Finds a finished game's best moment, for its result. This replays the whole game.
    pub highlight: fn(&dyn Game) -> Option<Highlight>,
    pub tint: Tint,
    /// The colour of the card that the game's emblem is drawn on.
    pub color: Color,
    /// The emoji that stands for the game in a chat message.
    pub emoji: &'static str,
    /// Draws the level map's picture of a feature that a level introduces, such as ice. Returns
    /// false if the game has no picture of that feature.
    pub draw_feature: fn(&mut Canvas, Rect, Feature) -> bool,
    /// Returns whether the board would be drawn on its side in an area. A game whose boards always
    /// stand upright has no such function.
    pub is_turned: Option<OfLayout<bool>>,
    /// The ready-made modes of free play, Classic first.
    pub modes: &'static [Options],
    /// The Classic with fewer and bigger tiles, which the setting "Easy to see" chooses.
    pub easy: Options,
    pub dials: &'static [Dial],
    pub goal_look: fn(GoalKind, Style) -> GoalLook,
    /// The other looks for this game's tiles, which the player unlocks with stars.
    pub tile_sets: &'static [TileSet],
    /// Whether a move is just a direction, so that a swipe from anywhere or WASD makes one.
    pub is_steered: bool,
    /// The scores at which the ranks above the first begin, in the Classic and in its easy form.
    /// `docs/figures.md` says how the bots' scores set them.
    pub ranks: [[u64; 6]; 2],
    pub(crate) great_tiles: Option<GreatTiles>,
    /// Draws one cell of a level's small picture, from its text in the level file. The number stands
    /// in for the dealer's choice.
    pub draw_tiny_cell: fn(&mut Canvas, Rect, &str, u32),
    /// Draws a level that has not been dealt, without its well.
    pub(crate) draw_plan: fn(&mut Canvas, &Lattice, &LevelSpec),
    /// Draws a piece from its notation, in a game whose levels list pieces.
    pub(crate) draw_piece: Option<fn(&mut Canvas, Rect, &str)>,
}

pub(crate) type DrawTile = fn(&mut Canvas, Rect, u64);

/// The tiles of a game that are rare enough to get a ceremony.
#[derive(Clone, Copy)]
pub(crate) struct GreatTiles {
    /// Returns the greatest such tile on the board, or zero.
    pub greatest: fn(&dyn Game) -> u64,
    pub draw: DrawTile,
}

impl About {
    /// Draws the game's picture for a coloured card: a few tiles in a wide `rect`, and one in a
    /// square.
    pub fn draw_emblem(&self, canvas: &mut Canvas, rect: Rect) {
        self.with_tiles(canvas, canvas.style.tile_set, |canvas| {
            canvas.unmirrored(rect, self.emblem)
        });
    }

    /// Draws a few tiles as a sample of `set`, or of the usual tiles if `set` is None or has not
    /// been loaded. The tiles are easiest to see on a well, the dark ground of a board.
    pub fn draw_sample(&self, canvas: &mut Canvas, rect: Rect, set: Option<TileSet>) {
        self.with_tiles(canvas, set, |canvas| canvas.unmirrored(rect, self.sample));
    }

    /// Runs `draw` with the tiles of `set`, if that set is this game's and has been loaded.
    /// Otherwise it uses the usual tiles.
    pub(super) fn with_tiles(
        &self,
        canvas: &mut Canvas,
        set: Option<TileSet>,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let set = set.filter(|set| self.tile_sets.contains(set) && set.is_here());
        let outer = std::mem::replace(&mut canvas.style.tile_set, set);
        draw(canvas);
        canvas.style.tile_set = outer;
    }

    pub fn turns(&self, game: &dyn Game, area: Rect, style: Style) -> bool {
        self.is_turned
            .is_some_and(|is_turned| is_turned(game, area, style))
    }
}

/// Draws `picture` if there is one, and returns whether there was.
pub(super) fn draw_if_any(canvas: &mut Canvas, rect: Rect, picture: Option<Sprite>) -> bool {
    picture
        .inspect(|&picture| canvas.sprite(picture, rect))
        .is_some()
}

/// How one of a level's goals is presented: its picture, its counter and the words that ask for it.
pub struct GoalLook {
    pub picture: Option<Sprite>,
    /// The key of the string that labels the goal's counter.
    pub label: String,
    /// The key of the string that asks for the goal. That string takes the number needed.
    pub demand: String,
    /// Whether the goal's counter counts down what is left. If not, it shows the number needed,
    /// such as a tile to make.
    pub counts_down: bool,
    /// The key of the words that the meter shows in place of a number, if it has any.
    pub fixed_value: Option<&'static str>,
}

impl GoalLook {
    /// Returns the words that ask for this goal. A number that names a tile is written as it is on
    /// that tile, such as 2048, without grouping its digits.
    pub fn demand(&self, strings: &Strings, need: u64) -> String {
        match self.counts_down {
            true => strings.fill(&self.demand, &[&need]),
            false => strings.fill(&self.demand, &[&Ungrouped(need)]),
        }
    }

    pub(super) fn pictured(name: &str, picture: Sprite) -> Self {
        Self {
            picture: Some(picture),
            label: format!("face.{name}"),
            demand: format!("goal.{name}"),
            counts_down: true,
            fixed_value: None,
        }
    }

    pub(super) fn in_words(name: &str) -> Self {
        Self {
            picture: None,
            label: format!("meter.left-{name}"),
            demand: format!("goal.{name}"),
            counts_down: true,
            fixed_value: None,
        }
    }
}

/// One thing that the player can set in a custom game, such as the number of columns.
pub struct Dial {
    /// The dial's name, which is the key both of its strings and of its stored setting.
    pub key: &'static str,
    pub values: Values,
    /// Writes the value that the player chose into a custom game's options. On a dial of words, the
    /// value is the word's index.
    pub set: fn(&mut Options, i32),
    /// Whether the dial has anything to set in such a game. If not, it is not read, and the string
    /// `choice.KEY.fixed` stands in its place.
    pub applies: fn(&Options) -> bool,
}

impl Dial {
    pub(super) const fn numbers(
        key: &'static str,
        [least, usual, most]: [i32; 3],
        set: fn(&mut Options, i32),
    ) -> Self {
        Self::new(key, Values::Numbers(least, usual, most), set)
    }

    pub(super) const fn words(
        key: &'static str,
        words: &'static [&'static str],
        set: fn(&mut Options, i32),
    ) -> Self {
        Self::new(key, Values::Words(words), set)
    }

    const fn new(key: &'static str, values: Values, set: fn(&mut Options, i32)) -> Self {
        let applies = |_: &Options| true;
        Self {
            key,
            values,
            set,
            applies,
        }
    }

    /// Returns the dial for the number of columns. It must be listed before the dial for the rows,
    /// because setting it resets the number of rows.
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
    /// The dial offers a range of numbers, given as the lowest, the usual and the highest.
    Numbers(i32, i32, i32),
    /// The dial offers a choice of these words, of which the first is the usual one.
    Words(&'static [&'static str]),
}

/// A meter that only one of the games has, such as Link's chain. It shows beside the usual meters.
pub struct Gauge {
    /// The key of the string that names the gauge.
    pub key: &'static str,
    pub value: String,
    pub picture: Option<Sprite>,
    /// The gauge's row of small dots, as the number that are lit and the number in all.
    pub pips: (u8, u8),
    /// The share of its time that a chain against the clock has left. It is drawn in place of the pips.
    pub time_left: Option<f32>,
}

/// Something on a board, or a rule that holds on it, which the game can explain to the player.
#[derive(Clone, PartialEq)]
pub struct Thing {
    /// The key of the string that gives its rule, such as `new.crate`. The setting of the same name
    /// records that the player has been told.
    pub key: &'static str,
    pub picture: Option<Figure>,
    /// The name of an ordinary piece's sprite, such as `frog`. It is `None` for all other things.
    pub face: Option<&'static str>,
}

impl Thing {
    pub(crate) fn in_words(key: &'static str) -> Self {
        Self::drawn(key, None)
    }

    pub(crate) fn new(key: &'static str, sprite: Sprite) -> Self {
        Self::drawn(key, Some(Figure::picture(sprite)))
    }

    pub(super) fn drawn(key: &'static str, picture: Option<Figure>) -> Self {
        let face = None;
        Self { key, picture, face }
    }

    /// Makes an ordinary piece, such as a fruit with no power. `key` is that of its game's basic rule.
    pub(super) fn piece(key: &'static str, sprite: Sprite) -> Self {
        let face = Some(sprite.name());
        Self {
            face,
            ..Self::new(key, sprite)
        }
    }

    /// Whether this is one of a game's ordinary pieces, which only a long press explains.
    pub(crate) fn is_ordinary(&self) -> bool {
        !self.key.starts_with("new.")
    }

    /// Returns the key of the string that names the thing.
    pub(crate) fn name_key(&self) -> String {
        match self.face {
            Some(face) => format!("face.{face}"),
            None => format!("thing.{}", self.key.trim_start_matches("new.")),
        }
    }
}

/// The best moment of a finished game, such as its largest tile or its longest combo.
pub struct Highlight {
    /// The key of the string that tells of it, with `amount` in its blank.
    pub key: &'static str,
    pub amount: u64,
    /// The number of moves after which it happened.
    pub turn: usize,
    /// Whether it is worth a cheer by itself.
    pub is_notable: bool,
    /// The achievement that it amounts to, by which a first time can be told from the others.
    pub award: Option<Award>,
}

impl Highlight {
    /// Replays a game to find the first position at which `measure` is greatest. That is notable
    /// from the amount `notable` up. Returns `None` if the measure never passes 1.
    pub(super) fn greatest(
        game: &dyn Game,
        key: &'static str,
        notable: u64,
        measure: fn(&dyn Game) -> u64,
    ) -> Option<Self> {
        let mut replay = game.duplicate();
        replay.seek(0);
        let (mut amount, mut turn) = (1, 0);
        while replay.turn() < game.turn() && replay.redo().is_ok() {
            let reached = measure(&*replay);
            if reached > amount {
                (amount, turn) = (reached, replay.turn());
            }
        }
        let (is_notable, award) = (amount >= notable, None);
        (amount > 1).then_some(Self {
            key,
            amount,
            turn,
            is_notable,
            award,
        })
    }
}

/// Returns the candidates that are paired with true, in their order.
pub(super) fn those<T, const N: usize>(candidates: [(T, bool); N]) -> Vec<T> {
    let holding = candidates.into_iter().filter(|(_, holds)| *holds);
    holding.map(|(candidate, _)| candidate).collect()
}
