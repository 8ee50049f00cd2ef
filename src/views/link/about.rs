//! What the screens say of Link: its modes, rules, lessons and awards.

use super::gravity::draw_arrows;
use super::layout::Layout;
use super::{emblem, faces};
use crate::rules::link::{
    animal_named, Event, Gravity, Link, LinkMove, Rush, Slot, LIMITS, LONGEST_RUN, MAX_KINDS,
};
use crate::rules::{joined, Award, Cell, Feature, Game, GoalKind, Move, Options, Rules};
use crate::ui::{Color, Sprite, Strings, Style, TileSet, Tint};
use crate::views::{draw_if_any, those, About, Dial, Gauge, GoalLook, Highlight, Thing};

/// A lesson chooses its move among at most this many linkable pairs, since a large board has
/// thousands.
const LESSON_PAIRS: usize = 40;
/// Linking a pair by a path at least this many cells long earns the award for a long path.
const LONG_PATH: i32 = 16;
const LONG_RUN: u8 = 3;
/// Clearing a board of at least this many cells earns the award for a large board.
const LARGE_BOARD: usize = 140;
/// A run explains its shuffles at its first dead end, or at this stage, which has just earned one.
const SHUFFLES_TOLD_AT: u32 = 4;
/// Keys are numbered after the kinds of animal.
const FIRST_KEY: u8 = MAX_KINDS + 1;

pub(crate) const ABOUT: About = About {
    view: || Box::<super::LinkView>::default(),
    emblem: emblem::draw,
    sample: emblem::sample,
    footprint: |game, area, style| Layout::in_play(game.now(), area, style).footprint(),
    lesson,
    things,
    gauge,
    tell,
    feats,
    peaks: |_| Vec::new(),
    measured: &[Award::WholeRush],
    things_at,
    ask_for,
    highlight: |game| {
        Highlight::greatest(game, "highlight.chain", 4, |it| {
            it.standing().conduct.longest_chain.into()
        })
    },
    tint: Tint {
        background: Color::hex(0xe4f4ec),
        accent: Color::hex(0x14805e),
    },
    color: Color::hex(0x46b888),
    emoji: "🐼",
    draw_feature: |canvas, rect, feature| match feature {
        Feature::Gravity(name) => {
            let gravity = name.parse().unwrap_or(Gravity::Down);
            draw_arrows(canvas, gravity, rect.scaled(1.2), canvas.theme.ink);
            true
        }
        _ => draw_if_any(canvas, rect, feature_picture(feature)),
    },
    is_turned: Some(|game, area, style| Layout::in_play(game.now(), area, style).overview.turned),
    modes: &[
        Link::CLASSIC,
        Options::sized(7, 10).with_kinds(16),
        Options {
            rush: true,
            ..Options::USUAL
        },
    ],
    easy: Link::CLASSIC.with_size(5, 7),
    dials: &[
        Dial::columns(LIMITS, 6),
        Dial::rows(LIMITS, 5),
        Dial::numbers("kinds", [1, 5, MAX_KINDS as i32], |it, n| {
            it.kinds = Some(n as u32)
        }),
        Dial::words("gravity", &Gravity::NAMES, |it, n| {
            it.gravity = Gravity::ALL[n as usize]
        }),
    ],
    goal_look,
    tile_sets: &[TileSet::Snacks],
    is_steered: false,
    draw_plan: super::plan::draw,
    draw_piece: None,
    draw_tiny_cell: super::tiny::draw_cell,
    ranks: [
        [2_000, 15_000, 50_000, 135_000, 210_000, 500_000],
        [1_000, 7_000, 22_000, 170_000, 750_000, 1_500_000],
    ],
    great_tiles: None,
};

fn feature_picture(feature: Feature) -> Option<Sprite> {
    match feature {
        Feature::Thing("stone") => Some(Sprite::STONE),
        Feature::Thing("ice") => Some(Sprite::ICE),
        Feature::Thing("key") => Some(Sprite::KEY1),
        Feature::Goal("rescue") => Some(Sprite::CAGE),
        _ => None,
    }
}

fn goal_look(kind: GoalKind, style: Style) -> GoalLook {
    let Some(animal) = animal_named(kind.name()) else {
        return GoalLook::in_words(kind.name());
    };
    let sprite = faces::sprite(animal, style);
    GoalLook {
        demand: "goal.rescue".into(),
        ..GoalLook::pictured(sprite.name(), sprite)
    }
}

fn gauge(game: &dyn Game, waited: u32, style: Style) -> Option<Gauge> {
    let position: &Link = game.now();
    let quick = position.rush().map(|rush| rush.chain_after(waited));
    let (picture, length) = match (quick, position.run()) {
        _ if position.is_rescue() => return None,
        (Some((length, _)), _) => (None, length),
        (None, Some((kind, length))) => (Some(faces::sprite(kind, style)), length),
        (None, None) => (None, 0),
    };
    Some(Gauge {
        key: "meter.chain",
        value: format!("×{}", length.max(1)),
        picture,
        pips: (length, LONGEST_RUN),
        time_left: quick.map(|(_, left)| left as f32 / Rush::QUICK_TIME as f32),
    })
}

fn ask_for(game: &dyn Game, mv: u32, strings: &Strings, style: Style) -> &'static str {
    let LinkMove::Pair(cell, _) = Move::unpack(mv) else {
        return strings.get("why.shuffle");
    };
    let kind = game.now::<Link>().slots()[cell].kind();
    let named =
        kind.and_then(|it| strings.find(&format!("ask.{}", faces::sprite(it, style).name())));
    named.unwrap_or(strings.get("ask.link"))
}

fn things_at(game: &dyn Game, cell: Cell, style: Style) -> Vec<Thing> {
    let position: &Link = game.now();
    let slot = position.slots()[cell];
    let mut things = those([
        (Thing::new("new.link-ice", Sprite::ICE), slot.is_frozen()),
        (
            Thing::new("new.rescue", Sprite::CAGE),
            position.is_to_be_freed(slot),
        ),
        (Thing::new("new.stone", Sprite::STONE), slot == Slot::Stone),
    ]);
    things.extend(match (slot, slot.kind()) {
        (Slot::Gate(colour), _) => Some(Thing::new("new.gate", faces::gate(colour))),
        (_, Some(key @ FIRST_KEY..)) => Some(Thing::new("new.gate", faces::sprite(key, style))),
        (_, kind) => kind.map(|it| Thing::piece("piece.link", faces::sprite(it, style))),
    });
    things
}

/// Returns the move that demonstrates a lesson: a pair whose path has `number` turns, or the
/// nearest to that among the first `LESSON_PAIRS` pairs. Unless `number` is 0, it returns None if
/// none of those paths has a turn.
fn lesson(game: &dyn Game, number: usize) -> Vec<u32> {
    let position: &Link = game.now();
    let turns = |a, b| position.path(a, b).map_or(0, |path| path.len() - 2);
    let misfit = |&(a, b): &(Cell, Cell)| (turns(a, b).abs_diff(number), a.distance(b));
    let pairs = position.pairs().into_iter().take(LESSON_PAIRS);
    let shown = pairs.filter(|&(a, b)| number == 0 || turns(a, b) > 0);
    let best = shown.min_by_key(misfit);
    Vec::from_iter(best.map(|(a, b)| LinkMove::Pair(a, b).pack()))
}

fn things(game: &dyn Game) -> Vec<Thing> {
    let position: &Link = game.now();
    let gravity = match position.gravity() {
        _ if position.rush().is_some() => "new.rush-gravity",
        Gravity::ApartX | Gravity::ApartY => "new.gravity-apart",
        Gravity::TogetherX | Gravity::TogetherY | Gravity::Centre => "new.gravity-together",
        Gravity::Cycle => "new.gravity-cycle",
        _ => "new.gravity",
    };
    let has = |wanted: fn(Slot) -> bool| position.slots().values().iter().copied().any(wanted);
    let is_rush = position.rush().is_some();
    // The later boards of a Rush have gravity, and by then the clock leaves no time to read.
    let has_gravity = position.gravity() != Gravity::None || is_rush;
    let has_chain = matches!(position.run(), Some((_, 2..))) && !is_rush && !position.is_rescue();
    // A run's own rules wait until they matter, so that a newcomer's first board is only a board.
    let climb = position.climb();
    let is_multiplied = climb.is_some_and(|it| it.multiplier > 1);
    let minds_shuffles =
        climb.is_some_and(|it| it.stage >= SHUFFLES_TOLD_AT || position.is_stuck());
    those([
        (Thing::new("new.rush", Sprite::CLOCK), is_rush),
        (Thing::new("new.rescue", Sprite::CAGE), position.is_rescue()),
        (Thing::new("new.gate", Sprite::KEY1), has(Slot::is_gate)),
        (
            Thing::new("new.link-ice", Sprite::ICE),
            has(Slot::is_frozen),
        ),
        (
            Thing::new("new.stone", Sprite::STONE),
            has(|it| it == Slot::Stone),
        ),
        (Thing::in_words(gravity), has_gravity),
        (
            Thing::new("new.link-shuffles", Sprite::SHUFFLE),
            minds_shuffles,
        ),
        (Thing::new("new.link-stages", Sprite::FLAG), is_multiplied),
        (Thing::new("new.chain", Sprite::FLAME), has_chain),
    ])
}

fn tell(game: &dyn Game, strings: &Strings) -> String {
    let events = game.events::<Link>();
    let mut words: Vec<String> = events
        .iter()
        .map(|event| match event {
            Event::Linked { path, .. } => strings.fill(
                "tell.linked",
                &[&path[0].to_string(), &path[path.len() - 1].to_string()],
            ),
            Event::Thawed(cell) => strings.fill("tell.thawed", &[&cell.to_string()]),
            Event::Opened { .. } => strings.get("tell.opened").into(),
            Event::Fell { .. } => strings.get("tell.fell").into(),
            Event::Shuffled => strings.get("tell.shuffled").into(),
            Event::Dealt => strings.get("tell.new-board").into(),
        })
        .collect();
    words.dedup();
    joined(words, " ")
}

fn feats(game: &dyn Game) -> Vec<Award> {
    let (events, after) = (game.events::<Link>(), game.now::<Link>());
    let Some(Event::Linked { path, run, .. }) = events.first() else {
        return Vec::new();
    };
    let before: &Link = game.before();
    let ends_stage = after.climb().is_some() && before.pairs_left() == 1;
    let is_cleared = after.pairs_left() == 0 || ends_stage;
    let is_large = before.slots().size().area() >= LARGE_BOARD;
    let length: i32 = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let is_koala = after.run().map(|(kind, _)| kind) == animal_named("koala");
    those([
        (Award::LinkClear, is_cleared),
        (Award::LinkLong, length >= LONG_PATH),
        (Award::LinkRun, *run >= LONG_RUN && after.rush().is_none()),
        (
            Award::LinkGravity,
            is_cleared && before.gravity() == Gravity::Cycle,
        ),
        (Award::LinkLarge, is_cleared && is_large),
        (Award::LinkZoo, is_koala),
    ])
}
