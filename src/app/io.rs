//! What goes into a frame, and what comes out.

use crate::content::World;
use crate::host::{Effect, Report, System};
use crate::ui::{Color, Control, Key, Music, Rect, Shape, Touch, Vec2};

/// How far one notch of the wheel scrolls, in layout units.
pub(crate) const WHEEL_STEP: f32 = 60.0;

pub struct Input<'a> {
    /// The time of this frame, in seconds on a steady clock.
    pub time: f64,
    /// Reads the steady clock again, so that long work can stop in time.
    pub stopwatch: &'a dyn Fn() -> f64,
    /// The date and time, in milliseconds since 1970.
    pub wall_clock: u64,
    /// The window's size, in pixels.
    pub size: Vec2,
    pub system: &'a System,
    pub events: &'a [Event],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A touch of a finger or the mouse, with its position in pixels.
    Touch(Touch),
    /// The wheel has turned. The fields are the pointer's position in pixels, and the number of
    /// notches towards the player.
    Wheel(Vec2, f32),
    Key(Key),
    /// A key repeats because it is being held down.
    KeyRepeat(Key),
    /// A screen reader or the browser presses the control with this id. `Focus` only moves the
    /// focus to it.
    Activate(u32),
    Focus(u32),
    Hidden,
    Shown,
    /// Another window has written to the same storage.
    StorageChanged,
    /// Text that was pasted, shared or taken from a link. It may be a game's name or a backup, or
    /// contain a code.
    Open(String),
    /// The page was opened by a link that the Android app could have taken, if it is installed.
    LinkMayBeForApp,
    /// The contents of a backup file to import.
    File(Vec<u8>),
    Tell(Report),
    /// A bundle that was missing may have arrived.
    BundleArrived,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Wake {
    NextFrame,
    /// The next frame is due at this [`Input::time`], or earlier if there is input.
    At(f64),
    #[default]
    OnInput,
}

impl Wake {
    /// Returns this wake-up, brought forward to `time` if it would come later.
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
    /// The number of pixels in a layout unit. All the positions and sizes below are in layout
    /// units.
    pub scale: f32,
    pub background: Color,
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    pub focus: Option<u32>,
    /// The text that a screen reader should speak. It is given in one frame only.
    pub announcement: String,
    /// The tag of the player's language, such as `en`.
    pub language: &'static str,
    /// The area in which drags belong to the game, and not to the system's gestures.
    pub board: Option<Rect>,
    pub board_name: &'static str,
    /// Whether the controls may differ from the last frame's in more than their positions.
    pub has_news: bool,
    pub world: World,
    /// The name of the open game, for the address bar.
    pub game: Option<&'static str>,
    /// How many presses of Back lead to Home.
    pub depth: usize,
    /// Whether the app is visible and has its sounds or its music turned on.
    pub is_audible: bool,
    pub keeps_screen_on: bool,
    pub music: Option<Music>,
    pub effects: Vec<Effect>,
    pub wake: Wake,
    /// The texts that had to shrink too far to be legible in order to fit.
    pub cramped: Vec<String>,
}
