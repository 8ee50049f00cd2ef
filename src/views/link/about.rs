//! What the screens say of Link: its modes, rules, lessons and awards.

use super::gravity::draw_arrows;
use crate::rules::link::{Event, Gravity, Link, LinkMove, Slot, LIMITS, MAX_KINDS};
use crate::rules::{Award, Cell, Feature};
use crate::ui::{Color, Sprite, Strings, TileSet, Tint};
use crate::views::{draw_if_any, those, About, Choice, GoalLook, Illustration, Novelty, Values};

/// A lesson chooses among this many pairs, since a large board has thousands.
const LESSON_PAIRS: usize = 40;
const MOST_TURNS: usize = 2;
/// In steps.
const LONG_PATH: i32 = 16;
const LONG_RUN: u8 = 3;
/// In cells.
const LARGE_BOARD: usize = 140;

pub(super) const ABOUT: About = About {
    tint: Tint {
        background: Color::hex(0xe4f4ec),
        accent: Color::hex(0x14805e),
    },
    color: Color::hex(0x46b888),
    draw_feature: |canvas, rect, feature| match feature {
        Feature::Gravity(name) => {
            let gravity = name.parse().unwrap_or(Gravity::Down);
            draw_arrows(canvas, gravity, rect.scaled(1.2), canvas.theme.ink);
            true
        }
        _ => draw_if_any(
            canvas,
            rect,
            (feature == Feature::Thing("stone")).then_some(Sprite::STONE),
        ),
    },
    turns_boards: true,
    modes: &[
        "",
        "size=6x8 kinds=12",
        "size=8x10 kinds=20",
        "size=6x8 kinds=12 gravity=down",
        "size=14x10 kinds=24",
    ],
    choices: &[
        Choice {
            key: "columns",
            values: Values::Numbers(LIMITS.0.columns, 6, LIMITS.1.columns),
        },
        Choice {
            key: "rows",
            values: Values::Numbers(LIMITS.0.rows, 5, LIMITS.1.rows),
        },
        Choice {
            key: "kinds",
            values: Values::Numbers(1, 5, MAX_KINDS as i32),
        },
        Choice {
            key: "gravity",
            values: Values::Words(&Gravity::NAMES),
        },
    ],
    rules: &[
        Illustration {
            text: "rules.link.pair",
            board: "1,.,./2,3,./3,2,1",
            keys: "",
            mv: "a1-c3",
        },
        Illustration {
            text: "rules.link.ring",
            board: "1,2,1/3,4,2/4,.,3",
            keys: "",
            mv: "a1-c1",
        },
        Illustration {
            text: "rules.link.gravity",
            board: ".,5,./6,#,./5,.,6",
            keys: "gravity=down",
            mv: "",
        },
        Illustration {
            text: "rules.link.score",
            board: "2,.,2/.,.,./2,.,2",
            keys: "",
            mv: "a1-c3",
        },
    ],
    goal_look: |kind, _| GoalLook::in_words(kind.name()),
    tile_sets: &[TileSet::Snacks],
    warning: Some("warning.link"),
    is_steered: false,
};

/// The more pairs are gone, the more turns it shows.
pub(super) fn lesson(position: &Link) -> Option<LinkMove> {
    let empty_cells = position.slots().cells_where(|slot| slot == Slot::Empty);
    let turns = (empty_cells.len() / 2).min(MOST_TURNS);
    let misfit = |&(a, b): &(Cell, Cell)| {
        let points = position.path(a, b).map_or(0, |path| path.len());
        (points.abs_diff(turns + 2), a.distance(b))
    };
    let pairs = position.pairs().into_iter().take(LESSON_PAIRS);
    let (a, b) = pairs.min_by_key(misfit)?;
    Some(LinkMove::Pair(a, b))
}

pub(super) fn novelties(position: &Link) -> Vec<Novelty> {
    let gravity = match position.gravity() {
        Gravity::ApartX | Gravity::ApartY => "new.gravity-apart",
        Gravity::TogetherX | Gravity::TogetherY | Gravity::Centre => "new.gravity-together",
        Gravity::Cycle => "new.gravity-cycle",
        _ => "new.gravity",
    };
    let has_stones = position.slots().values().contains(&Slot::Stone);
    let has_gravity = position.gravity() != Gravity::None;
    those([
        (Novelty::new("new.stone", Sprite::STONE), has_stones),
        (Novelty::new(gravity, Sprite::FOX), has_gravity),
        (
            Novelty {
                key: "new.chain",
                picture: None,
            },
            position.run().is_some(),
        ),
    ])
}

pub(super) fn tell(events: &[Event], strings: &Strings) -> String {
    let [Event::Linked { path, .. }, falls @ ..] = events else {
        return strings.get("tell.shuffled").into();
    };
    let key = if falls.is_empty() {
        "tell.linked"
    } else {
        "tell.linked-fell"
    };
    strings.fill(key, &[&path[0], &path[path.len() - 1]])
}

pub(super) fn feats(events: &[Event], after: &Link) -> Vec<Award> {
    let Some(Event::Linked { path, run, .. }) = events.first() else {
        return Vec::new();
    };
    let is_cleared = after.pairs_left() == 0;
    let is_large = after.slots().size().area() >= LARGE_BOARD;
    let length: i32 = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let is_last_kind = matches!(after.run(), Some((Slot::Tile(MAX_KINDS), _)));
    those([
        (Award::LinkClear, is_cleared),
        (Award::LinkLong, length >= LONG_PATH),
        (Award::LinkRun, *run >= LONG_RUN),
        (
            Award::LinkGravity,
            is_cleared && after.gravity() == Gravity::Cycle,
        ),
        (Award::LinkLarge, is_cleared && is_large),
        (Award::LinkZoo, is_last_kind),
    ])
}
