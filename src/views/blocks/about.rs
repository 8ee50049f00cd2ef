//! What the screens say of Blocks: its modes, rules, lessons and awards.

use crate::rules::blocks::{Blocks, Event, Fit, Placement, LIMITS};
use crate::rules::{joined, Award, Feature, Rules};
use crate::ui::{Color, Sprite, Strings, TileSet, Tint};
use crate::views::{draw_if_any, those, About, Choice, GoalLook, Illustration, Novelty, Values};

/// The work that the search for a lesson may do, in nodes.
const LESSON_BUDGET: u64 = 2_000;

pub(super) const ABOUT: About = About {
    tint: Tint {
        background: Color::hex(0xe6edfc),
        accent: Color::hex(0x2f5fd0),
    },
    color: Color::hex(0x5b56cc),
    draw_feature: |canvas, rect, feature| {
        let picture = (feature == Feature::Thing("gems")).then_some(Sprite::GEM);
        draw_if_any(canvas, rect, picture)
    },
    turns_boards: false,
    modes: &[
        "",
        "size=10x10",
        "boxes=on",
        "rotate=on",
        "size=10x10 trays=random",
    ],
    choices: &[
        Choice {
            key: "columns",
            values: Values::Numbers(LIMITS.0.columns, 8, LIMITS.1.columns),
        },
        Choice {
            key: "rows",
            values: Values::Numbers(LIMITS.0.rows, 8, LIMITS.1.rows),
        },
        Choice {
            key: "rotate",
            values: Values::Words(&["off", "on"]),
        },
        Choice {
            key: "boxes",
            values: Values::Words(&["off", "on"]),
        },
        Choice {
            key: "trays",
            values: Values::Words(&["fair", "random"]),
        },
    ],
    rules: &[
        Illustration {
            text: "rules.blocks.place",
            board: ".,.,.,.,./.,.,.,.,./.,.,.,.,./2,.,.,.,./2,2,.,.,.",
            keys: "tray=xx/.x",
            mv: "1@c2",
        },
        Illustration {
            text: "rules.blocks.clear",
            board: ".,.,.,.,./.,.,.,.,./.,.,.,.,5/4,4,.,.,5/3,3,.,.,5",
            keys: "tray=xx/xx",
            mv: "1@c4",
        },
        Illustration {
            text: "rules.blocks.fair",
            board: "1,1,.,2,2/1,.,.,.,2/.,6,6,.,./4,4,.,5,./4,.,3,5,5",
            keys: "tray=x",
            mv: "",
        },
        Illustration {
            text: "rules.blocks.gems",
            board: ".,.,.,.,./.,.,7g,.,./.,.,7,.,./6,6g,.,6g,6/.,.,.,.,.",
            keys: "tray=x",
            mv: "1@c4",
        },
    ],
    goal_look: |kind, _| GoalLook::pictured(kind.name(), Sprite::GEM),
    tile_sets: &[TileSet::Bricks, TileSet::Quilt, TileSet::Crystal],
    warning: Some("warning.blocks"),
    is_steered: false,
};

/// A short drag, to the foot of the board, that leaves room for the rest of the tray.
pub(super) fn lesson(position: &Blocks) -> Option<Placement> {
    let field = position.field();
    let tray = position.tray();
    let mut placements: Vec<_> = field.placements(tray, false).collect();
    placements.sort_by_key(|(placement, piece)| {
        let gap_below = field.size().rows - placement.at.y - piece.size().rows;
        (placement.slot, gap_below, placement.at.x)
    });
    let mut budget = LESSON_BUDGET;
    for (placement, piece) in placements {
        let (after, ..) = field.after(piece, placement.at);
        let rest = tray.without(placement.slot);
        if matches!(after.fit(&rest, false, &mut budget), Fit::Found(_)) {
            return Some(placement);
        }
    }
    None
}

pub(super) fn novelties(position: &Blocks) -> Vec<Novelty> {
    let in_words = |key| Novelty { key, picture: None };
    those([
        (
            Novelty::new("new.gems", Sprite::GEM),
            position.gems_left() > 0,
        ),
        (in_words("new.rotate"), position.rotates()),
        (in_words("new.boxes"), position.field().has_boxes()),
    ])
}

pub(super) fn tell(events: &[Event], strings: &Strings) -> String {
    let words = events.iter().map(|event| match event {
        Event::Placed { at, .. } => strings.fill("tell.placed", &[at]),
        Event::Cleared { lines, .. } => strings.fill("tell.lines", &[lines]),
        Event::Dealt => strings.get("tell.dealt").into(),
    });
    joined(words, " ")
}

pub(super) fn feats(events: &[Event], after: &Blocks) -> Vec<Award> {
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
    let gems = cells.iter().filter(|(_, block)| block.gem).count();
    those([
        (Award::ThreeLines, *lines >= 3),
        (Award::FiveLines, *lines >= 5),
        (Award::Streak4, *streak >= 4),
        (Award::CleanSweep, is_swept),
        (Award::Blocks2000, after.standing().score >= 2000),
        (Award::ThreeGems, gems >= 3),
    ])
}
