//! The one door through which the project's own tests, benchmarks and tools reach the game. Nothing
//! here is stable. Whatever is not listed is private, so the compiler can tell when it is unused.

pub mod app {
    pub use crate::app::{App, Effect, Event, Input, Output, Pad, Report, System, Wake};
}

pub mod catalog {
    pub use crate::catalog::{find, path, GameKind, GAMES};
    pub use crate::medley::rulesets;
}

pub mod coach {
    pub use crate::coach::{
        blocks, link, match3, until_some, Advice, Aim, AnyCoach, Bot, Careful, Claim, Coach,
        Explained, Ground, Prospect, Review, Scale, Shortfall, Stake, Summary, Turning, Verdict,
        WayBack, AS_GOOD,
    };
    pub mod twenty48 {
        pub use crate::coach::twenty48::{LineWeights, Twenty48Coach, Weights};
    }
}

pub mod content {
    pub use crate::content::{
        course, Bundle, Campaign, Drawing, Light, Mood, Piece, Polygon, Stage, Subject, World,
        PIECES,
    };
}

pub mod making {
    pub use crate::making::{Demand, Fair, Maker, Verdict};
    pub use crate::session::workshop::{FileError, Level};
}

pub mod medley {
    pub use crate::medley::{board_of, run_of, Board, Course, Run, RunMove, NAME, RULESET};
}

pub mod platform {
    pub use crate::platform::{configuration, wall_clock, Picture, Quads, Renderer};
    #[cfg(not(target_arch = "wasm32"))]
    pub mod folder {
        pub use crate::platform::folder::Folder;
    }
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::platform::thread::ThreadLine;
    pub mod protocol {
        pub use crate::platform::protocol::{Command, FileRequest, HostEvent, Reply};
    }
    pub mod translate {
        pub use crate::platform::translate::event;
    }
}

pub mod rules {
    pub use crate::rules::{
        joined, mix, Award, Blueprint, Cell, Checked, Climb, Condition, Date, Deal, Dealing,
        Direction, Error, Fault, Feature, Game, Goal, Grid, Head, HiddenState, LevelId, LevelSpec,
        Log, Medal, Medals, Mode, Move, Options, Problem, Record, Report, Result, Rng, Rules,
        Ruleset, Size, Standing, Stars, Status, Steps, Timeline, Trays, WrittenLevel,
        DAILY_REVISION, DEALER_REVISION, LONGEST_NAME, MAX_MOVES, MOST_MADE_MOVES, WEEKDAYS,
    };
    pub mod blocks {
        pub use crate::rules::blocks::{
            all_pieces, draw_from_mix, read_pieces, Blocks, Fit, Piece, Placement, Tray,
        };
    }
    pub mod link {
        pub use crate::rules::link::{
            Digger, Dug, Event, Gravity, Link, LinkMove, Slot, Solver, Verdict,
        };
    }
    pub mod match3 {
        pub use crate::rules::match3::{
            Board, ChargeCause, Element, Event, Item, Layer, Match3, Power, Shape, Square, Swap,
            Target, Wave, FRUIT,
        };
    }
    pub mod twenty48 {
        pub use crate::rules::twenty48::{Event, Solver, Twenty48, Verdict};
    }
}

pub mod store {
    pub use crate::store::{
        BackupError, Challenge, Change, Circumstances, Draft, Entry, Ghost, Help, Imported, Memory,
        Notice, Opponent, Save, Stats, Step, Storage, Store, Who,
    };
    pub mod code {
        pub use crate::store::code::{of_deal, of_game, of_race, open, CodeError, Opened};
    }
}

pub mod text {
    pub use crate::text::Interpreter;
}

pub mod thinking {
    pub use crate::thinking::{Line, Mind};
}

pub mod ui {
    pub use crate::ui::{
        smooth, space, vec2, Artwork, Canvas, Color, Control, Face, Figure, Key, Language, Layer,
        Line, Mixer, Music, Palette, Phase, Placement, Rect, Region, Resampler, Role, Scheme,
        Score, Shape, Sound, Sprite, Strings, Stripes, Style, TextSize, TextStyle, Theme, TileSet,
        Touch, Vec2, Weight, LANGUAGES, SAMPLE_RATE,
    };
}

pub mod views {
    pub use crate::views::{LiveBoard, Scene};
}
