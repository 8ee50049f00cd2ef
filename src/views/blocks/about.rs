//! What the screens say of Blocks: its modes, rules, lessons and awards.

use super::draw::gem_sprite;
use super::emblem;
use super::layout::Layout;
use crate::rules::blocks::{
    Block, Blocks, Event, Gem, Placement, Scoring, COMBO_PLACEMENTS, LIMITS,
};
use crate::rules::{joined, Award, Cell, Feature, Game, Move, Options, Rules, Trays};
use crate::ui::{Color, Sprite, Strings, Style, TileSet, Tint};
use crate::views::{draw_if_any, those, About, Dial, Gauge, GoalLook, Highlight, Thing};
use std::borrow::Cow;

/// The game in which every shape is as likely as any other, from the first tray on.
const TRICKY: Options = Options {
    combo: true,
    full_set: true,
    ..Options::USUAL
};

pub(crate) const ABOUT: About = About {
    view: || Box::<super::BlocksView>::default(),
    emblem: emblem::draw,
    sample: emblem::sample,
    footprint: |game, area, style| Layout::with_tray(game.now(), area, style).footprint(),
    lesson,
    things,
    gauge,
    tell,
    feats,
    peaks: |_| Vec::new(),
    measured: &[Award::Blocks2000],
    things_at,
    ask_for: |_, _, strings, _| strings.get("ask.blocks"),
    highlight: |game| {
        Highlight::greatest(game, "highlight.combo", 5, |it| {
            it.now::<Blocks>().scoring().clears().into()
        })
    },
    tint: Tint {
        background: Color::hex(0xe6edfc),
        accent: Color::hex(0x2f5fd0),
    },
    color: Color::hex(0x5b56cc),
    emoji: "🟦",
    draw_feature: |canvas, rect, feature| {
        let picture = match feature {
            Feature::Thing("gems") => Some(Sprite::GEM),
            Feature::Thing("gem-pieces") => Some(Sprite::RUBY),
            Feature::Thing("ice") => Some(Sprite::ICE),
            Feature::Rule("combo") => Some(Sprite::FLAME),
            _ => None,
        };
        draw_if_any(canvas, rect, picture)
    },
    is_turned: None,
    modes: &[
        Blocks::CLASSIC,
        TRICKY,
        Options {
            boxes: true,
            ..TRICKY
        },
    ],
    easy: Blocks::CLASSIC.with_size(6, 6),
    dials: &[
        Dial::columns(LIMITS, 8),
        Dial::rows(LIMITS, 8),
        Dial::words("rotate", &["off", "on"], |it, n| it.rotate = n == 1),
        Dial::words("boxes", &["off", "on"], |it, n| it.boxes = n == 1),
        Dial::words("trays", &Trays::NAMES, |it, n| {
            it.trays = Trays::ALL[n as usize]
        }),
        Dial::words("combo", &["on", "off"], |it, n| it.combo = n == 0),
        Dial {
            // Friendly trays bring a set of their own.
            applies: |it| it.trays != Trays::Friendly,
            ..Dial::words("set", &["full", "basic"], |it, n| it.full_set = n == 0)
        },
    ],
    goal_look: |kind, _| match Gem::of_goal(kind) {
        Some(gem) => GoalLook::pictured(kind.name(), gem_sprite(gem)),
        None => GoalLook::in_words(kind.name()),
    },
    tile_sets: &[TileSet::Bricks, TileSet::Quilt, TileSet::Crystal],
    is_steered: false,
    draw_plan: super::plan::draw,
    draw_piece: Some(super::plan::draw_piece),
    draw_tiny_cell: super::tiny::draw_cell,
    ranks: [
        [250, 1_300, 5_500, 15_000, 60_000, 250_000],
        [350, 2_400, 12_000, 47_000, 150_000, 550_000],
    ],
    great_tiles: None,
};

/// The hand only drags, so it can show any move but one that turns its piece.
fn lesson(game: &dyn Game, _number: usize) -> Vec<u32> {
    let mut moves = game.moves();
    moves.retain(|&mv| Placement::unpack(mv).turns == 0);
    moves
}

fn things(game: &dyn Game) -> Vec<Thing> {
    let position: &Blocks = game.now();
    let has = |wanted: fn(&Block) -> bool| position.blocks().values().iter().any(wanted);
    let has_sapphires = has(|block| block.gem == Some(Gem::Sapphire));
    let has_bonus_gems = !position.has_goals() && has(|block| block.gem.is_some());
    those([
        (Thing::new("new.blocks-ice", Sprite::ICE), has(|it| it.ice)),
        (Thing::in_words("new.gem-pieces"), position.brings_gems()),
        (
            Thing::new("new.combo", Sprite::FLAME),
            position.scoring().is_combo() && position.scoring().clears() > 0,
        ),
        (Thing::new("new.gems", Sprite::GEM), has_sapphires),
        (Thing::new("new.bonus-gems", Sprite::RUBY), has_bonus_gems),
        (
            Thing::new("new.rotate", Sprite::RESTART),
            position.rotates(),
        ),
        (
            Thing::new("new.boxes", Sprite::GRID),
            position.field().has_boxes(),
        ),
        (
            Thing::in_words("new.upcoming"),
            !position.upcoming().is_empty(),
        ),
    ])
}

fn things_at(game: &dyn Game, cell: Cell, _: Style) -> Vec<Thing> {
    let position: &Blocks = game.now();
    let block = position.blocks()[cell];
    let gem = block.gem.map(|gem| {
        let key = if position.has_goals() {
            "new.gems"
        } else {
            "new.bonus-gems"
        };
        Thing::new(key, gem_sprite(gem))
    });
    let others = those([
        (Thing::new("new.blocks-ice", Sprite::ICE), block.ice),
        (Thing::in_words("piece.blocks"), block.is_filled()),
        (
            Thing::new("new.boxes", Sprite::GRID),
            position.field().has_boxes() && !block.is_filled(),
        ),
    ]);
    gem.into_iter().chain(others).collect()
}

/// Returns the combo gauge, or None in a game without combos. Its lit pips count the placements
/// that are left in which to make the next clear.
fn gauge(game: &dyn Game, _waited: u32, _style: Style) -> Option<Gauge> {
    let position: &Blocks = game.now();
    let Scoring::Combo {
        multiplier,
        placements_left,
    } = position.scoring()
    else {
        return None;
    };
    Some(Gauge {
        key: "meter.combo",
        value: format!("×{}", multiplier.max(1)),
        picture: (multiplier > 0).then_some(Sprite::FLAME),
        pips: (placements_left, COMBO_PLACEMENTS),
        time_left: None,
    })
}

/// Returns what a screen reader says of a cell that holds `block`.
pub(super) fn describe(strings: &Strings, block: Block) -> Cow<'static, str> {
    let name = match block.gem {
        Some(gem) => strings.get(&format!("face.{}", gem_sprite(gem).name())),
        None if block.is_filled() => strings.get("cell.filled"),
        None => strings.get("cell.empty"),
    };
    if block.ice {
        return format!("{name}, {}", strings.get("cell.frozen")).into();
    }
    name.into()
}

fn tell(game: &dyn Game, strings: &Strings) -> String {
    let events = game.events::<Blocks>();
    let words = events.iter().map(|event| match event {
        Event::Placed { at, .. } => strings.fill("tell.placed", &[&at.to_string()]),
        Event::Cleared { lines, .. } => strings.fill("tell.lines", &[lines]),
        Event::Dealt => strings.get("tell.dealt").into(),
    });
    joined(words, " ")
}

fn feats(game: &dyn Game) -> Vec<Award> {
    let (events, after) = (game.events::<Blocks>(), game.now::<Blocks>());
    let Some(Event::Cleared {
        cells,
        lines,
        streak,
        ..
    }) = events.get(1)
    else {
        return Vec::new();
    };
    let is_swept = after.field().count() == 0 && after.moves_left().is_none();
    let gems = cells
        .iter()
        .filter(|(_, block)| block.gem.is_some() && !block.ice)
        .count();
    those([
        (Award::ThreeLines, *lines >= 3),
        (Award::FiveLines, *lines >= 5),
        (Award::Streak4, *streak >= 4),
        (Award::CleanSweep, is_swept),
        (Award::Blocks2000, after.standing().score >= 2000),
        (Award::ThreeGems, gems >= 3),
    ])
}
