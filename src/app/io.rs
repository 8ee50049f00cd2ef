//! What goes into a frame, and what comes out.

use crate::content::World;
use crate::host::{Effect, Report, System};
use crate::ui::{Color, Control, Key, Music, Rect, Shape, Touch, Vec2};

/// How far one notch of the wheel scrolls, in layout units.
pub const WHEEL_STEP: f32 = 60.0;

pub struct Input<'a> {
    /// Seconds on a steady clock.
    pub time: f64,
    /// Reads that clock again, so that long work can stop in time.
    pub stopwatch: &'a dyn Fn() -> f64,
    /// Milliseconds since 1970.
    pub wall_clock: u64,
    /// In pixels.
    pub size: Vec2,
    pub system: &'a System,
    pub events: &'a [Event],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// In pixels.
    Touch(Touch),
    /// Where, and how many notches towards the player.
    Wheel(Vec2, f32),
    Key(Key),
    /// The key is being held down.
    KeyRepeat(Key),
    /// A screen reader or the browser presses, or moves to, the control with this id.
    Activate(u32),
    Focus(u32),
    Hidden,
    Shown,
    /// Another window has written to the same storage.
    StorageChanged,
    /// A game's name, a backup, or text with a code in it: pasted, shared, or from a link.
    Open(String),
    /// The page was opened by a link that the Android app could have taken, if it is installed.
    LinkMayBeForApp,
    /// A backup to import.
    File(Vec<u8>),
    Tell(Report),
    /// A bundle that was missing may now be here.
    BundleArrived,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Wake {
    NextFrame,
    /// At this [`Input::time`], or on input.
    At(f64),
    #[default]
    OnInput,
}

impl Wake {
    /// As this, but no later than `time`.
    pub fn by(self, time: f64) -> Self {
        match self {
            Self::NextFrame => self,
            Self::At(wanted) => Self::At(wanted.min(time)),
            Self::OnInput => Self::At(time),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Output {
    /// Pixels to the layout unit, in which all below is given.
    pub scale: f32,
    pub background: Color,
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    pub focus: Option<u32>,
    /// News for a screen reader, in this frame only.
    pub announcement: String,
    /// The language's tag.
    pub language: &'static str,
    /// Where drags belong to the game and not to the system's gestures.
    pub board: Option<Rect>,
    pub board_name: &'static str,
    /// The controls may differ from the last frame's in more than their places.
    pub has_news: bool,
    pub world: World,
    /// The game on screen, for the address bar.
    pub game: Option<&'static str>,
    /// How many presses of Back lead to Home.
    pub depth: usize,
    /// Whether the game is on show, with its sounds or music on.
    pub is_audible: bool,
    pub keeps_screen_on: bool,
    pub music: Option<Music>,
    pub effects: Vec<Effect>,
    pub wake: Wake,
    /// Words that had to shrink past legibility to fit.
    pub cramped: Vec<String>,
}
