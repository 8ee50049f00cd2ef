//! What the screens around Match 3 need to know of it.

use super::legend;
use crate::rules::match3::{KINDS, LIMITS};
use crate::rules::Options;
use crate::ui::{Color, TileSet, Tint};
use crate::views::{draw_if_any, About, Dial, Illustration};

pub(super) const ABOUT: About = About {
    tint: Tint {
        background: Color::hex(0xfdeaf0),
        accent: Color::hex(0xc92f63),
    },
    color: Color::hex(0xf0628e),
    emoji: "🍓",
    draw_feature: |canvas, rect, feature| {
        draw_if_any(canvas, rect, legend::feature_picture(feature))
    },
    turns_boards: false,
    modes: &[
        Options::USUAL,
        Options {
            squares: true,
            ..Options::USUAL
        },
        Options {
            moves: Some(30),
            ..Options::USUAL
        },
        Options::sized(7, 7).with_kinds(5),
        Options::sized(9, 9).with_kinds(7),
    ],
    dials: &[
        Dial::columns(LIMITS, 8),
        Dial::rows(LIMITS, 8),
        Dial::numbers(
            "kinds",
            [*KINDS.start() as i32, 6, *KINDS.end() as i32],
            |it, n| it.kinds = Some(n as u32),
        ),
        Dial::words("squares", &["off", "on"], |it, n| it.squares = n == 1),
    ],
    rules: &[
        Illustration {
            text: "rules.match3.swap",
            board: "#,#,#,#,#/#,6,1,5,#/#,1,2,1,#/#,4,3,2,#/#,#,#,#,#",
            keys: "",
            mv: "c2-c3",
        },
        Illustration {
            text: "rules.match3.specials",
            board: "#,#,#,#,#/#,1h,2,5v,#/#,3,4b,6,#/#,2,*,1,#/#,#,#,#,#",
            keys: "",
            mv: "",
        },
        Illustration {
            text: "rules.match3.pairings",
            board: "#,#,#,#,#/#,1,2,5,#/#,3h,6b,4,#/#,2,4,1,#/#,#,#,#,#",
            keys: "",
            mv: "b3-c3",
        },
        Illustration {
            text: "rules.match3.obstacles",
            board: "#,#,#,#,#/#,c,2,5l,#/#,3,6,4,#/#,2j,4jj,x2,#/#,#,#,#,#",
            keys: "",
            mv: "",
        },
        Illustration {
            text: "rules.match3.bees",
            board: "#,#,#,#,#/#,1,1,3w,#/#,1,2,1,#/#,4,5,6,#/#,#,#,#,#",
            keys: "squares=on",
            mv: "c3-d3",
        },
        Illustration {
            text: "rules.match3.blockers",
            board: "#,#,#,#,#/#,y,f2,n,#/#,y,2,1,#/#,2,3,2,#/#,#,#,#,#",
            keys: "",
            mv: "",
        },
        Illustration {
            text: "rules.match3.devices",
            board: "2,5,#,1o1,6/4i1,1,#,2,5/#,#,#,#,#/#,#,#,#,#/3>,4>,3>,3>,6>",
            keys: "",
            mv: "",
        },
        Illustration {
            text: "rules.match3.floors",
            board: "#,#,#,#,#/#,1sst2x2,2s,4m,#/#,3s,4,3m,#/#,5,3,6m,#/#,#,#,#,#",
            keys: "",
            mv: "",
        },
    ],
    goal_look: legend::goal_look,
    tile_sets: &[TileSet::Jewels, TileSet::Sweets],
    is_steered: false,
};
