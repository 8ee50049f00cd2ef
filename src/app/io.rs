//! What goes into a frame, and what comes out.

use crate::rules::Date;
use crate::ui::{Color, Control, Key, Rect, Shape, Sound, Touch, Vec2};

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

/// The device, and the player's choices on it.
#[derive(Clone, Debug, PartialEq)]
pub struct System {
    /// Pixels to the dp.
    pub density: f32,
    /// Pixels under bars and cut-outs: left, top, right, bottom.
    pub insets: [f32; 4],
    pub locale: String,
    /// Seconds by which local time is ahead of UTC.
    pub utc_offset: i32,
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub text_scale: f32,
    pub has_haptics: bool,
    pub can_keep_screen_on: bool,
    /// The browser may evict the saves.
    pub storage_is_fragile: bool,
}

impl System {
    /// The local date at a time in milliseconds since 1970.
    pub fn date(&self, wall_clock: u64) -> Date {
        Date::at(wall_clock / 1000, self.utc_offset)
    }

    pub fn seconds_to_midnight(&self, wall_clock: u64) -> f64 {
        86_400.0 - (wall_clock as f64 / 1000.0 + f64::from(self.utc_offset)).rem_euclid(86_400.0)
    }
}

impl Default for System {
    fn default() -> Self {
        Self {
            density: 1.0,
            insets: [0.0; 4],
            locale: String::new(),
            utc_offset: 0,
            dark: false,
            high_contrast: false,
            reduced_motion: false,
            text_scale: 1.0,
            has_haptics: false,
            can_keep_screen_on: false,
            storage_is_fragile: false,
        }
    }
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
    /// A game's name, or text with a code in it: pasted, shared, or from a link.
    Open(String),
    /// A backup to import.
    File(Vec<u8>),
    /// The platform has something to say: a string's key, and a value for it.
    Tell(String, String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// With its volume from 0 to 1.
    Sound(Sound, f32),
    /// From 1 to 3.
    Haptic(u8),
    /// To the share sheet, or else the clipboard. Where the game has an address, the code becomes a link.
    Share {
        text: String,
        code: String,
    },
    Copy(String),
    /// Answered by [`Event::Open`].
    Paste,
    Export {
        name: String,
        text: String,
    },
    /// Answered by [`Event::File`].
    Import,
    /// Back was pressed at home.
    Leave,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Wake {
    NextFrame,
    /// At this [`Input::time`], or on input.
    At(f64),
    #[default]
    OnInput,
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
    /// The game on screen, for the address bar.
    pub game: Option<&'static str>,
    /// Whether Back stays inside the app.
    pub can_go_back: bool,
    pub keeps_screen_on: bool,
    pub effects: Vec<Effect>,
    pub wake: Wake,
    /// Words that had to shrink past legibility to fit.
    pub cramped: Vec<String>,
}
