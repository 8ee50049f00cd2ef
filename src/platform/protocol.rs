//! What the game and its two hosts, the web page and the Android activity, say to each other.
//!
//! The game makes one call: a [`Command`] as JSON, and some bytes. The host may answer with a [`Reply`]. In JSON a
//! variant is `"Name"` if it has no fields, and otherwise `{"Name": {"field": …}}`.
//!
//! nanoserde can hang on damaged JSON. So the hosts write theirs only with their own JSON libraries, and a player's
//! file travels as attached bytes.

#![allow(clippy::question_mark, reason = "nanoserde's derives")]

use nanoserde::{DeJson, SerJson};

#[derive(SerJson)]
pub enum Command {
    /// Answered by a [`HostEvent`], or by nothing when none is left.
    NextEvent,
    /// Answered by a [`Device`].
    Describe,
    /// Answered by a random number.
    Entropy,
    /// Answered by `true` with the file of `assets/bundles`, or else by nothing. The host sends
    /// [`HostEvent::BundleSettled`] when it is worth asking again.
    Bundle {
        path: String,
    },
    Present {
        frame: Frame,
    },
    /// For a screen reader.
    Controls {
        tree: ControlTree,
    },
    Announce {
        text: String,
    },
    /// From 1 to 3.
    Haptic {
        strength: u8,
    },
    Copy {
        text: String,
    },
    /// Answered later by [`HostEvent::Open`].
    Paste,
    Share {
        text: String,
        /// It may be a bare code, or empty.
        link: String,
    },
    /// With the file's contents.
    Export {
        name: String,
    },
    /// Answered later by [`HostEvent::File`].
    Import,
    /// Back was pressed at home.
    Leave,
    /// The frame that a [`HostEvent::Redraw`] or a new size asked for is on screen.
    Redrawn,
    /// The message is for the player, and the report for the log.
    Crash {
        message: String,
        report: String,
    },

    /// Android only. Answered by the path of the app's own folder.
    Folder,
    /// Android only. Another frame is wanted.
    Wake,
    /// Android only. The surface may go.
    Released,

    /// Web only. Answered by whether a bundle that was asked for is still worth waiting for.
    IsFetching,
    /// Web only. Hands the link that opened the page to the Android app.
    OpenInApp,
    /// Web only. A stream has something to play: `rate` samples a second, taken `chunk` at a time.
    Sound {
        stream: u32,
        rate: u32,
        chunk: usize,
    },
    /// Web only. Answered by a [`FileReply`].
    Storage {
        request: FileRequest,
    },
}

/// What the host must know of a frame.
#[derive(Clone, PartialEq, SerJson)]
pub struct Frame {
    /// Milliseconds until the next frame is due, if one is.
    pub alarm: Option<u32>,
    /// As `#rrggbb`.
    pub background: String,
    /// How many presses of Back lead to Home.
    pub depth: usize,
    /// Whether the next frame is wanted at once.
    pub is_moving: bool,
    /// For the address bar.
    pub game: Option<String>,
    /// Its tag.
    pub language: String,
    /// Where drags belong to the game and not to the system's gestures.
    pub board: Area,
    pub keeps_screen_on: bool,
}

/// In pixels.
#[derive(Clone, PartialEq, SerJson)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, PartialEq, SerJson)]
pub struct ControlTree {
    pub focus: Option<u32>,
    pub board_name: String,
    pub nodes: Vec<Node>,
}

#[derive(Clone, PartialEq, SerJson)]
pub struct Node {
    pub id: u32,
    pub role: NodeRole,
    /// A cell's, on screen.
    pub row: Option<i32>,
    pub area: Area,
    pub is_enabled: bool,
    /// For what can be on or chosen.
    pub is_selected: Option<bool>,
    pub label: String,
}

#[derive(Clone, PartialEq, SerJson)]
pub enum NodeRole {
    Button,
    Slider,
    Cell,
    Heading,
    Text,
}

/// The methods of [`crate::store::Storage`]. What is to be written is attached.
#[derive(SerJson)]
pub enum FileRequest {
    List,
    CheckWrites,
    Read {
        name: String,
    },
    EndsWith {
        name: String,
        ending: Vec<u8>,
    },
    Append {
        name: String,
        ending: Vec<u8>,
    },
    /// The option comes first, since nanoserde leaves a stray comma before a last field that is `None`.
    Replace {
        ending: Option<Vec<u8>>,
        name: String,
    },
    Remove {
        name: String,
        ending: Vec<u8>,
    },
}

#[derive(DeJson)]
pub enum FileReply {
    /// With what was read.
    Yes,
    /// The file is not there, or ends otherwise.
    No,
    /// Each name with its length.
    Listed {
        files: Vec<(String, u64)>,
    },
    Full,
    /// The file has yet to be loaded. `StorageChanged` comes when it has been.
    NotYet,
    Failed {
        reason: String,
    },
}

/// The device, and the player's choices on it.
#[derive(DeJson)]
pub struct Device {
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
    /// Web only. Safari deletes the saves after a week without a visit.
    #[nserde(default)]
    pub is_ios_tab: bool,
    /// Web only. Of this page.
    pub address: Option<String>,
    /// A screen reader may be listening, so the controls are worth sending.
    pub is_assisted: bool,
}

/// Places are in pixels.
#[derive(Debug, PartialEq, DeJson)]
pub enum HostEvent {
    /// With no finger, it is the mouse.
    Pointer {
        phase: PointerPhase,
        finger: Option<u32>,
        x: f32,
        y: f32,
    },
    /// Notches count towards the player.
    Wheel {
        x: f32,
        y: f32,
        notches: f32,
    },
    Key {
        press: KeyPress,
    },
    /// A screen reader or the browser presses a control.
    Activate {
        id: u32,
    },
    Focus {
        id: u32,
    },
    Hidden,
    Shown,
    /// Text that was pasted, shared, or in a link.
    Open {
        text: String,
    },
    /// The page was opened by a link, in a browser on Android.
    LinkMayBeForApp,
    /// With a backup to import.
    File,
    /// Another tab has written to the same storage.
    StorageChanged,

    Copied,
    ShareFailed,
    Exported,
    ExportFailed,
    ImportFailed,
    ImportTooLarge,
    ImportDoesNotFit,

    /// [`Command::Describe`] may now be answered otherwise.
    DeviceChanged,
    /// A bundle that was asked for may now be had, or is no longer worth waiting for.
    BundleSettled,
    /// The surface must be drawn before it is shown. Its view may be new, and have been told nothing.
    Redraw,
}

#[derive(Clone, Copy, Debug, PartialEq, DeJson)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Debug, Default, PartialEq, DeJson)]
#[nserde(default)]
pub struct KeyPress {
    pub named: Option<NamedKey>,
    /// The character that it types.
    pub typed: String,
    /// The letter or digit that a US keyboard has in its place.
    pub place: String,
    pub is_keypad: bool,
    /// With Ctrl or Command.
    pub is_command: bool,
    pub is_shifted: bool,
    pub is_repeat: bool,
}

/// A key that means the same in every layout.
#[derive(Clone, Copy, Debug, PartialEq, DeJson)]
pub enum NamedKey {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Tab,
    Back,
}

/// A line of JSON, and the bytes after it.
pub struct Reply<T> {
    pub value: T,
    pub attached: Vec<u8>,
}

impl<T: DeJson> Reply<T> {
    /// Nothing if the host gave no answer, or one of another type.
    pub fn read(mut bytes: Vec<u8>) -> Option<Self> {
        let line_end = bytes.iter().position(|&byte| byte == b'\n')?;
        let line = std::str::from_utf8(&bytes[..line_end]).ok()?;
        let value = T::deserialize_json(line).ok()?;
        bytes.drain(..=line_end);
        Some(Self {
            value,
            attached: bytes,
        })
    }
}
