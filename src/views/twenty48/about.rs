//! What the screens say of 2048: its modes, rules, lessons and awards.

use super::emblem;
use super::layout::Layout;
use super::slides::merges;
use crate::rules::twenty48::{Event, Objective, Twenty48, LIMITS, MAKE, PLACE, THAW};
use crate::rules::Options;
use crate::rules::{joined, Award, Direction, Feature, GoalKind, Log, Rules};
use crate::rules::{Game, Move};
use crate::ui::{grouped, Canvas, Color, Rect, Sprite, Strings, Style, TileSet, Tint};
use crate::views::{those, About, Dial, Gauge, GoalLook, Novelty};

/// The number of cells on a 4 × 4 board. Some awards for large tiles need a board no larger.
const CLASSIC_BOARD: usize = 16;
const TINY_BOARD: usize = 9;

pub(crate) const ABOUT: About = About {
    view: || Box::<super::Twenty48View>::default(),
    emblem: emblem::draw,
    sample: emblem::sample,
    footprint: |game, area, style| Layout::in_play(game.now(), area, style).footprint(),
    lesson,
    novelties,
    gauge,
    tell,
    feats,
    closing_words,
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
        Options::sized(3, 3),
        Options::sized(5, 5),
        Options::sized(6, 6),
        Options::sized(8, 8),
        Options::sized(4, 5),
    ],
    dials: &[Dial::columns(LIMITS, 4), Dial::rows(LIMITS, 4)],
    goal_look,
    tile_sets: &[TileSet::Timber, TileSet::Lantern],
    is_steered: true,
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
        _ => GoalLook {
            counts_down: kind != MAKE && kind != PLACE,
            ..GoalLook::in_words(kind.name())
        },
    }
}

/// Returns the meter that counts the moves made. Returns None if moves are limited, since the moves
/// that are left are shown instead.
fn gauge(game: &dyn Game, _style: Style) -> Option<Gauge> {
    let position: &Twenty48 = game.now();
    position.moves_left().is_none().then(|| Gauge {
        key: "meter.moves",
        value: grouped(position.moves_made().into()),
        picture: None,
        pips: (0, 0),
    })
}

fn novelties(game: &dyn Game) -> Vec<Novelty> {
    let position: &Twenty48 = game.now();
    let mut objectives = position.objectives().iter();
    let wants_single = objectives.any(|objective| matches!(objective, Objective::Single { .. }));
    those([
        (
            Novelty::new("new.2048-ice", Sprite::ICE),
            position.has_ice(),
        ),
        (
            Novelty::in_words("new.spawns"),
            !position.coming().is_empty(),
        ),
        (Novelty::in_words("new.single"), wants_single),
        (
            Novelty::new("new.2048-stone", Sprite::STONE),
            position.has_stones(),
        ),
        (Novelty::in_words("new.place"), position.mark().is_some()),
        (Novelty::in_words("new.sprint"), position.is_sprint()),
    ])
}

fn closing_words(game: &dyn Game, strings: &Strings) -> Option<String> {
    let position: &Twenty48 = game.now();
    (!position.is_puzzle()).then(|| strings.fill("result.largest-tile", &[&position.largest()]))
}

/// Returns the move for a lesson to demonstrate, which is always the slide that scores most.
/// Returns None if no slide is possible.
fn lesson(game: &dyn Game, _number: usize) -> Option<u32> {
    let position: &Twenty48 = game.now();
    let score_after = |&direction: &Direction| {
        let mut next = position.clone();
        next.slide(direction, &mut Log::off());
        next.standing().score
    };
    let slides = position.moves().into_iter().rev();
    slides.max_by_key(score_after).map(Move::pack)
}

fn tell(game: &dyn Game, strings: &Strings) -> String {
    let events = game.events::<Twenty48>();
    let words = events.iter().filter_map(|event| match event {
        Event::Merged { at, tile } => Some(strings.fill("tell.merged", &[tile, at])),
        Event::Spawned { at, tile } => Some(strings.fill("tell.spawned", &[tile, at])),
        Event::Thawed(cell) => Some(strings.fill("tell.thawed", &[cell])),
        Event::Slid { .. } | Event::Held { .. } => None,
    });
    joined(words, " ")
}

fn feats(game: &dyn Game) -> Vec<Award> {
    let (events, after) = (game.events::<Twenty48>(), game.now::<Twenty48>());
    let merges = merges(events);
    let values = merges.iter().map(|merge| merge.tile.value());
    // Puzzles earn no award for a large tile, since they may hold large tiles from the start.
    let made = values.max().filter(|_| !after.is_puzzle()).unwrap_or(0);
    let cells = after.tiles().size().area();
    those([
        (Award::Tile512, made >= 512 && cells <= CLASSIC_BOARD),
        (Award::Tile2048, made >= 2048),
        (Award::Tile4096, made >= 4096 && cells <= CLASSIC_BOARD),
        (Award::Tile8192, made >= 8192 && cells <= CLASSIC_BOARD),
        (Award::FourMerges, merges.len() >= 4),
        (Award::Tiny256, made >= 256 && cells == TINY_BOARD),
    ])
}
