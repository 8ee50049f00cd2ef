//! What the screens around Match 3 need to know of it.

use super::{emblem, legend, well};
use crate::rules::match3::{Event, Match3, KINDS, LIMITS};
use crate::rules::{Game, Log, Move, Options, Rules};
use crate::ui::{Color, Rect, Strings, Style, TileSet, Tint};
use crate::views::{draw_if_any, About, Dial, Highlight};

pub(crate) const ABOUT: About = About {
    view: || Box::<super::Match3View>::default(),
    emblem: emblem::draw,
    sample: emblem::sample,
    footprint,
    lesson,
    things: legend::things,
    gauge: |_, _, _| None,
    tell,
    feats: super::feats::feats,
    peaks: |_| Vec::new(),
    measured: &[],
    things_at: legend::things_at,
    ask_for: |_, _, strings, _| strings.get("ask.match3"),
    highlight: |game| {
        Highlight::greatest(game, "highlight.cascade", 5, |it| {
            it.events::<Match3>().iter().filter_map(Event::wave).count() as u64
        })
    },
    tint: Tint {
        background: Color::hex(0xfdeaf0),
        accent: Color::hex(0xc92f63),
    },
    color: Color::hex(0xf0628e),
    emoji: "🍓",
    draw_feature: |canvas, rect, feature| {
        draw_if_any(canvas, rect, legend::feature_picture(feature))
    },
    is_turned: None,
    modes: &[
        Match3::CLASSIC,
        Options::USUAL,
        Options {
            squares: true,
            ..Options::USUAL
        },
    ],
    easy: Match3::CLASSIC.with_size(6, 6).with_kinds(5),
    dials: &[
        Dial::columns(LIMITS, 8),
        Dial::rows(LIMITS, 8),
        Dial::numbers(
            "kinds",
            [*KINDS.start() as i32, 6, *KINDS.end() as i32],
            |it, n| it.kinds = Some(n as u32),
        ),
        Dial::words("squares", &["off", "on"], |it, n| it.squares = n == 1),
        Dial::words("length", &["endless", "stages", "thirty-moves"], |it, n| {
            it.stages = n == 1;
            it.moves = (n == 2).then_some(30);
        }),
    ],
    goal_look: legend::goal_look,
    tile_sets: &[TileSet::Jewels, TileSet::Sweets],
    is_steered: false,
    draw_plan: super::plan::draw,
    draw_piece: None,
    draw_tiny_cell: super::tiny::draw_cell,
    ranks: [
        [5_000, 13_000, 60_000, 125_000, 210_000, 530_000],
        [9_000, 21_000, 60_000, 125_000, 180_000, 395_000],
    ],
    great_tiles: None,
};

const SPECIAL_LESSON: usize = 2;

/// Where some swaps bring a goal nearer, only those are shown, so that its counter is seen to move.
fn lesson(game: &dyn Game, number: usize) -> Vec<u32> {
    let position: &Match3 = game.now();
    let progress = |it: &Match3| -> u64 {
        let goals = it.standing().goals.into_iter();
        goals.map(|goal| goal.have.min(goal.need)).sum()
    };
    let (mut useful, mut others) = (Vec::new(), Vec::new());
    for swap in position.moves() {
        let mut log = Log::on();
        let after = position.after_first_wave(swap, &mut log);
        let events = log.into_events();
        let wave = events.iter().find_map(Event::wave);
        if number == SPECIAL_LESSON && wave.is_none_or(|wave| wave.born.is_empty()) {
            continue;
        }
        match progress(&after) > progress(position) {
            true => useful.push(swap.pack()),
            false => others.push(swap.pack()),
        }
    }
    if useful.is_empty() {
        others
    } else {
        useful
    }
}

fn tell(game: &dyn Game, strings: &Strings) -> String {
    let events = game.events::<Match3>();
    let waves = || events.iter().filter_map(Event::wave);
    let cleared: usize = waves().map(|wave| wave.cleared.len()).sum();
    let told = strings.fill("tell.waves", &[&waves().count(), &cleared]);
    if events.contains(&Event::Reshuffled) {
        return format!("{told} {}", strings.get("tell.shuffled"));
    }
    told
}

fn footprint(game: &dyn Game, area: Rect, _style: Style) -> Rect {
    well::footprint(game.now::<Match3>().squares(), area)
}
