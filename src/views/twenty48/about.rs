//! What the screens say of 2048: its modes, rules, lessons and awards.

use super::emblem;
use super::layout::Layout;
use super::slides::merges;
use crate::rules::twenty48::{
    Content, Event, Objective, Tile, Twenty48, LIMITS, MAKE, PLACE, SINGLE, THAW,
};
use crate::rules::{
    joined, Award, Cell, Direction, Feature, Game, GoalKind, Log, Move, Options, Peak, Rules,
};
use crate::ui::{Canvas, Color, Rect, Sprite, Strings, Style, TileSet, Tint};
use crate::views::about::GreatTiles;
use crate::views::{those, About, Dial, GoalLook, Highlight, Thing};

/// The number of cells on a 4 × 4 board. Some awards for large tiles need a board no larger.
const CLASSIC_BOARD: usize = 16;
const TINY_BOARD: usize = 9;
/// Any game makes the tiles below this one, so they are not worth storing as progress.
const LEAST_PEAK: u64 = 64;

pub(crate) const ABOUT: About = About {
    view: || Box::<super::Twenty48View>::default(),
    emblem: emblem::draw,
    sample: emblem::sample,
    footprint: |game, area, style| Layout::in_play(game.now(), area, style).footprint(),
    lesson,
    things,
    gauge: |_, _, _| None,
    tell,
    feats,
    peaks,
    measured: &[Award::Tile4096, Award::Tile8192, Award::Alone50000],
    things_at,
    highlight,
    ask_for: |_, mv, strings, _| strings.get(&format!("slide.{}", Direction::unpack(mv))),
    tint: Tint {
        background: Color::hex(0xfdf3e0),
        accent: Color::hex(0xb45f06),
    },
    color: Color::hex(0xf5a23c),
    emoji: "🔢",
    draw_feature,
    is_turned: None,
    modes: &[
        Options::USUAL,
        Options {
            sprint: Some(60),
            ..Options::USUAL
        },
        Options::sized(5, 5),
    ],
    // Its sixteen tiles are large as they are.
    easy: Options::USUAL,
    dials: &[Dial::columns(LIMITS, 4), Dial::rows(LIMITS, 4)],
    goal_look,
    tile_sets: &[TileSet::Timber, TileSet::Lantern],
    is_steered: true,
    draw_plan: super::plan::draw,
    draw_piece: None,
    draw_tiny_cell: super::tiny::draw_cell,
    ranks: [[1_000, 3_000, 5_000, 20_000, 80_000, 400_000]; 2],
    great_tiles: Some(GreatTiles {
        greatest: greatest_tile,
        draw: |canvas, rect, value| {
            super::tile::draw(canvas, rect, Tile(value.trailing_zeros() as u8), 1.0)
        },
    }),
};

fn draw_feature(canvas: &mut Canvas, rect: Rect, feature: Feature) -> bool {
    let ink = canvas.theme.ink;
    match feature {
        Feature::Thing("stone") => canvas.sprite(Sprite::STONE, rect),
        Feature::Thing("ice") => canvas.sprite(Sprite::ICE, rect),
        Feature::Goal("place") => canvas.icon(Sprite::FLAG, rect.scaled(0.8), ink),
        Feature::Rule("spawns") => canvas.icon(Sprite::PLUS, rect.scaled(0.8), ink),
        _ => return false,
    }
    true
}

fn goal_look(kind: GoalKind, _: Style) -> GoalLook {
    match kind {
        THAW => GoalLook::pictured(kind.name(), Sprite::ICE),
        SINGLE => GoalLook {
            counts_down: false,
            fixed_value: Some("meter.one-tile"),
            ..GoalLook::in_words(kind.name())
        },
        _ => GoalLook {
            counts_down: kind != MAKE && kind != PLACE,
            ..GoalLook::in_words(kind.name())
        },
    }
}

fn things(game: &dyn Game) -> Vec<Thing> {
    let position: &Twenty48 = game.now();
    let mut objectives = position.objectives().iter();
    let wants_single = objectives.any(|objective| matches!(objective, Objective::Single { .. }));
    those([
        (Thing::new("new.2048-ice", Sprite::ICE), position.has_ice()),
        (Thing::in_words("new.spawns"), !position.coming().is_empty()),
        (Thing::in_words("new.single"), wants_single),
        (
            Thing::new("new.2048-stone", Sprite::STONE),
            position.has_stones(),
        ),
        (
            Thing::new("new.place", Sprite::FLAG),
            position.mark().is_some(),
        ),
        (Thing::in_words("new.sprint"), position.is_sprint()),
    ])
}

fn things_at(game: &dyn Game, cell: Cell, _: Style) -> Vec<Thing> {
    let position: &Twenty48 = game.now();
    let content = position.content(cell);
    those([
        (
            Thing::new("new.2048-ice", Sprite::ICE),
            matches!(content, Content::Frozen(_)),
        ),
        (
            Thing::new("new.2048-stone", Sprite::STONE),
            content == Content::Stone,
        ),
        (
            Thing::new("new.place", Sprite::FLAG),
            position.mark().is_some_and(|it| it.at == cell),
        ),
        (
            Thing::in_words("new.spawns"),
            position.coming().iter().any(|it| it.at == cell),
        ),
        (
            Thing::in_words("piece.2048"),
            matches!(content, Content::Loose(tile) if tile != Tile::EMPTY),
        ),
    ])
}

fn highlight(game: &dyn Game) -> Option<Highlight> {
    let largest = |game: &dyn Game| game.now::<Twenty48>().largest().value();
    let highlight = Highlight::greatest(game, "highlight.tile", 2048, largest)?;
    let award = match highlight.amount {
        512 => Some(Award::Tile512),
        2048 => Some(Award::Tile2048),
        4096 => Some(Award::Tile4096),
        8192 => Some(Award::Tile8192),
        _ => None,
    };
    Some(Highlight { award, ..highlight })
}

/// Returns the move for a lesson to demonstrate, which is always the slide that scores most.
/// Returns None if no slide is possible.
fn lesson(game: &dyn Game, _number: usize) -> Vec<u32> {
    let position: &Twenty48 = game.now();
    let score_after = |&direction: &Direction| {
        let mut next = position.clone();
        next.slide(direction, &mut Log::off());
        next.standing().score
    };
    let slides = position.moves().into_iter().rev();
    Vec::from_iter(slides.max_by_key(score_after).map(Move::pack))
}

fn tell(game: &dyn Game, strings: &Strings) -> String {
    let events = game.events::<Twenty48>();
    let words = events.iter().filter_map(|event| match event {
        Event::Merged { at, tile } => {
            Some(strings.fill("tell.merged", &[&tile.to_string(), &at.to_string()]))
        }
        Event::Spawned { at, tile } => {
            Some(strings.fill("tell.spawned", &[&tile.to_string(), &at.to_string()]))
        }
        Event::Thawed(cell) => Some(strings.fill("tell.thawed", &[&cell.to_string()])),
        Event::Slid { .. } | Event::Held { .. } => None,
    });
    joined(words, " ")
}

/// Returns the largest tile that the last move has made, or zero, and the board's number of cells.
fn tile_made(game: &dyn Game) -> (u64, usize) {
    let (merges, after) = (merges(game.events::<Twenty48>()), game.now::<Twenty48>());
    let values = merges.iter().map(|merge| merge.tile.value());
    // Puzzles earn no award for a large tile, since they may hold large tiles from the start.
    let made = values.max().filter(|_| !after.is_puzzle()).unwrap_or(0);
    (made, after.tiles().size().area())
}

fn peaks(game: &dyn Game) -> Vec<(Peak, u64)> {
    let (made, cells) = tile_made(game);
    if made < LEAST_PEAK {
        return Vec::new();
    }
    those([
        ((Peak::Tile, made), true),
        ((Peak::ClassicTile, made), cells <= CLASSIC_BOARD),
        ((Peak::TinyTile, made), cells == TINY_BOARD),
    ])
}

fn feats(game: &dyn Game) -> Vec<Award> {
    let (merges, (made, cells)) = (merges(game.events::<Twenty48>()), tile_made(game));
    those([
        (Award::Tile512, made >= 512 && cells <= CLASSIC_BOARD),
        (Award::Tile2048, made >= 2048),
        (Award::Tile4096, made >= 4096 && cells <= CLASSIC_BOARD),
        (Award::Tile8192, made >= 8192 && cells <= CLASSIC_BOARD),
        (Award::FourMerges, merges.len() >= 4),
        (Award::Tiny256, made >= 256 && cells == TINY_BOARD),
    ])
}

/// Returns the largest tile once the game has reached its milestone, and until then zero.
fn greatest_tile(game: &dyn Game) -> u64 {
    u64::from(game.standing().milestone) * game.now::<Twenty48>().largest().value()
}
