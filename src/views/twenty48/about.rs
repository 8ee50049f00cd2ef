//! What the screens say of 2048: its modes, rules, lessons and awards.

use super::slides::merges;
use crate::rules::twenty48::{Event, Twenty48, LIMITS};
use crate::rules::{joined, Award, Direction, Log, Rules};
use crate::ui::{Color, Strings, TileSet, Tint};
use crate::views::{those, About, Choice, GoalLook, Illustration, Values};

/// In cells.
const CLASSIC_BOARD: usize = 16;
const TINY_BOARD: usize = 9;

pub(super) const ABOUT: About = About {
    tint: Tint {
        background: Color::hex(0xfdf3e0),
        accent: Color::hex(0xb45f06),
    },
    color: Color::hex(0xf5a23c),
    draw_feature: |_, _, _| false,
    turns_boards: false,
    modes: &[
        "", "size=3x3", "size=5x5", "size=6x6", "size=8x8", "size=4x5",
    ],
    choices: &[
        Choice {
            key: "columns",
            values: Values::Numbers(LIMITS.0.columns, 4, LIMITS.1.columns),
        },
        Choice {
            key: "rows",
            values: Values::Numbers(LIMITS.0.rows, 4, LIMITS.1.rows),
        },
    ],
    rules: &[
        Illustration {
            text: "rules.2048.slide",
            board: ".,.,2/.,8,./4,.,4",
            keys: "",
            mv: "left",
        },
        Illustration {
            text: "rules.2048.merge",
            board: "2,.,./8,.,2/8,.,.",
            keys: "",
            mv: "",
        },
        Illustration {
            text: "rules.2048.goal",
            board: "2,4,2/8,16,4/2048,64,32",
            keys: "",
            mv: "",
        },
    ],
    goal_look: |kind, _| GoalLook::in_words(kind.name()),
    tile_sets: &[TileSet::Timber, TileSet::Lantern],
    warning: None,
    is_steered: true,
};

/// The slide that scores most.
pub(super) fn lesson(position: &Twenty48) -> Option<Direction> {
    let score_after = |&direction: &Direction| {
        let mut next = position.clone();
        next.slide(direction, &mut Log::off());
        next.standing().score
    };
    position.moves().into_iter().rev().max_by_key(score_after)
}

pub(super) fn tell(events: &[Event], strings: &Strings) -> String {
    let words = events.iter().filter_map(|event| match event {
        Event::Merged { at, tile } => Some(strings.fill("tell.merged", &[tile, at])),
        Event::Spawned { at, tile } => Some(strings.fill("tell.spawned", &[tile, at])),
        Event::Slid { .. } => None,
    });
    joined(words, " ")
}

pub(super) fn feats(events: &[Event], after: &Twenty48) -> Vec<Award> {
    let merges = merges(events);
    let values = merges.iter().map(|merge| merge.tile.value());
    let made = values.max().unwrap_or(0);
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
