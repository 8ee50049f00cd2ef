//! What goes into a frame, and what comes out.

use crate::content::World;
use crate::host::{Effect, Report, System};
use crate::ui::{Color, Control, Key, Music, Rect, Shape, Touch, Vec2};

/// How far one notch of the wheel scrolls, in layout units.
pub(crate) const WHEEL_STEP: f32 = 60.0;

pub struct Input<'a> {
    /// The time of this frame, in seconds on a steady clock.
    pub time: f64,
    /// The date and time, in milliseconds since 1970.
    pub wall_clock: u64,
    /// The window's size, in pixels.
    pub size: Vec2,
    pub system: &'a System,
    pub events: &'a [Event],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A finger or the mouse has pressed, moved or let go. The position is in pixels.
    Touch(Touch),
    /// The mouse wheel has turned. The fields are the pointer's position in pixels, and the number
    /// of notches towards the player.
    Wheel(Vec2, f32),
    Key(Key),
    /// A key repeats because it is being held down.
    KeyRepeat(Key),
    /// What is held on the gamepads has changed.
    Pad(Pad),
    /// The browser has left full screen, as it does when Escape is pressed.
    LeftFullScreen,
    /// A screen reader or the browser presses the control with this id.
    Activate(u32),
    /// A screen reader or the browser moves the focus to the control with this id.
    Focus(u32),
    Hidden,
    Shown,
    /// Another window has written to the same storage, so the app must read the saves again.
    StorageChanged,
    /// Brings text for the app to open, which was pasted, shared or taken from a link. It may be a
    /// game's name or a backup, or contain a shared game's code.
    Open(String),
    /// The page was opened by a link that may be meant for the Android app, so a player with no
    /// game of their own here is offered a way to open it there.
    LinkMayBeForApp,
    /// Brings the contents of a backup file for the app to import.
    File(Vec<u8>),
    Tell(Report),
    /// The app should draw again, because a missing bundle such as a font may have arrived, or a
    /// screen reader has begun to listen.
    Redraw,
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
    /// Returns when the next frame is due if one is also needed by `time`, which is in seconds on
    /// the steady clock. The earlier of the two wins.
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
    /// The number of pixels in a layout unit, in which the frame's shapes, controls and board are
    /// measured.
    pub scale: f32,
    pub background: Color,
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    pub focus: Option<u32>,
    /// The text that a screen reader should speak. It is given in one frame only.
    pub announcement: String,
    /// The tag of the player's language, such as `en`.
    pub language: &'static str,
    /// The board's area in layout units, in which drags belong to the game and not to the system's
    /// gestures. It is `None` if no board is shown.
    pub board: Option<Rect>,
    pub board_name: &'static str,
    /// Whether this frame answers an event, or has something to announce.
    pub has_news: bool,
    /// Whether a screen reader should be told of this frame's controls.
    pub is_worth_describing: bool,
    pub world: World,
    /// The name of the open game, such as `2048`, for the browser's address bar. It is `None` if no
    /// game is open.
    pub game: Option<&'static str>,
    /// How many presses of Back lead to Home.
    pub depth: usize,
    /// Whether the app is visible and has its sounds or its music turned on.
    pub is_audible: bool,
    pub keeps_screen_on: bool,
    pub is_full_screen: bool,
    /// The way that the player wants a phone's screen held: `system`, `portrait` or `landscape`.
    pub orientation: &'static str,
    pub music: Option<Music>,
    pub effects: Vec<Effect>,
    pub wake: Wake,
    /// The texts that this frame shrank below a legible size to make them fit. Tests look for them.
    pub cramped: Vec<String>,
}

/// What is held on a gamepad.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// A bit for each button that is held, by its number in the W3C's standard gamepad.
    pub buttons: u32,
    /// The left stick, from -1 to 1, with y downwards.
    pub stick: Vec2,
}
