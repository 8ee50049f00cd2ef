//! Defines the messages between the game and its two hosts, the web page and the Android activity.
//!
//! The game has only one call to the host, which carries a [`Command`] as JSON and some attached
//! bytes. The host may answer with a [`Reply`]. In JSON a variant is `"Name"` if it has no fields,
//! and otherwise `{"Name": {"field": …}}`.
//!
//! nanoserde can hang on damaged JSON. So the hosts write theirs only with their own JSON
//! libraries, and a player's file travels as attached bytes.

#![allow(clippy::question_mark, reason = "nanoserde's derives")]
#![allow(unreachable_pub, reason = "nanoserde's derives cannot read pub(crate)")]

use nanoserde::{DeJson, SerJson};

#[derive(SerJson)]
pub enum Command {
    /// Asks for the next [`HostEvent`]. The host gives no answer when none is left.
    NextEvent,
    /// Asks the host to describe the device. It answers with a [`Device`].
    Describe,
    /// Asks the host for a random number.
    Entropy,
    /// Asks for a file of `assets/bundles`. The host answers `true` with the file attached, or
    /// gives no answer if it does not have the file. It sends [`HostEvent::BundleSettled`] when it
    /// is worth asking again.
    Bundle {
        path: String,
    },
    Present {
        frame: Frame,
    },
    /// Tells the host which controls are on screen, for a screen reader.
    Controls {
        tree: ControlTree,
    },
    Announce {
        text: String,
    },
    /// Makes the device vibrate, with a strength from 1 to 3.
    Haptic {
        strength: u8,
    },
    /// Asks for the clipboard's text, which arrives later as [`HostEvent::Open`].
    Paste,
    Share {
        text: String,
        /// The link to share. It may also be a bare code, or empty.
        link: String,
    },
    /// Saves a file for the player. Its contents are attached.
    Export {
        name: String,
    },
    /// Asks the player to choose a backup, which arrives later as [`HostEvent::File`].
    Import,
    /// Asks to leave the game, because Back was pressed at Home.
    Leave,
    /// Tells the host that the frame which a [`HostEvent::Redraw`] or a new size called for is on
    /// screen.
    Redrawn,
    /// Reports a panic. The message is for the player, and the report is for the log.
    Crash {
        message: String,
        report: String,
    },

    /// Asks for the path of the app's own folder. Only Android handles this.
    Folder,
    /// Asks for another frame. Only Android handles this.
    Wake,
    /// Tells the activity that the drawing surface may be destroyed. Only Android handles this.
    Released,

    /// Asks whether any requested bundle is still worth waiting for. Only the web page handles
    /// this.
    IsFetching,
    /// Hands the link that opened the page to the Android app. Only the web page handles this.
    OpenInApp,
    /// Says that a stream has something to play. It has `rate` samples a second, which are fetched
    /// `chunk` at a time. Only the web page handles this.
    Sound {
        stream: u32,
        rate: u32,
        chunk: usize,
    },
    /// Makes a request of the browser's storage, which answers with a [`FileReply`]. Only the web
    /// page handles this.
    Storage {
        request: FileRequest,
    },
}

/// What the host needs to know about a frame.
#[derive(Clone, PartialEq, SerJson)]
pub struct Frame {
    /// The number of milliseconds until the next frame is due. It is `None` if that frame is wanted
    /// at once, or only after input.
    pub alarm: Option<u32>,
    /// The background colour, written as `#rrggbb`.
    pub background: String,
    /// How many presses of Back lead to Home.
    pub depth: usize,
    /// Whether the next frame is wanted at once.
    pub is_moving: bool,
    /// The name of the game on screen, if there is one, for the address bar.
    pub game: Option<String>,
    /// The tag of the language in use.
    pub language: String,
    /// The area in which drags belong to the game and not to the system's gestures. It is empty if
    /// no board is shown.
    pub board: Area,
    pub keeps_screen_on: bool,
}

/// A rectangle on screen, measured in pixels.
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
    /// The row on screen that a cell is in. It is `None` for any other control.
    pub row: Option<i32>,
    pub area: Area,
    pub is_enabled: bool,
    /// Whether the control is on or chosen. It is `None` for a control that has no such state.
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

/// A call to one of the methods of [`crate::store::Storage`]. Any bytes to be written are attached.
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
    /// Replaces a file. `ending` is the first field, because nanoserde leaves a stray comma before
    /// a last field that is `None`.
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
    /// The request succeeded. After a read, the file's contents are attached.
    Yes,
    /// The file is missing, or does not have the expected ending.
    No,
    /// Gives the name of each file, with its length in bytes.
    Listed {
        files: Vec<(String, u64)>,
    },
    Full,
    /// The file has yet to be loaded. The host sends `StorageChanged` once it has been.
    NotYet,
    Failed {
        reason: String,
    },
}

/// Something that the host tells the game. All coordinates are in pixels.
#[derive(Debug, PartialEq, DeJson)]
pub enum HostEvent {
    /// A finger or the mouse has pressed, moved or let go. `finger` is `None` for the mouse.
    Pointer {
        phase: PointerPhase,
        finger: Option<u32>,
        x: f32,
        y: f32,
    },
    /// The mouse wheel has turned. `notches` is positive when it turns towards the player.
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
    /// Brings text that was pasted, shared with the game, or found in a link.
    Open {
        text: String,
    },
    /// The page was opened by a link in a browser on Android, so the link may be meant for the app.
    LinkMayBeForApp,
    /// Brings a backup to import, as the attached bytes.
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

    /// The answer to [`Command::Describe`] may have changed.
    DeviceChanged,
    /// A requested bundle has arrived, or has ceased to be worth waiting for.
    BundleSettled,
    /// The surface must be drawn before it is shown. Its Android view may be a new one that knows
    /// nothing yet, so the frame and the controls are sent again.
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
    /// The character that the key types, or an empty string if it types none.
    pub typed: String,
    /// The letter or digit that a US keyboard has in this key's place.
    pub place: String,
    pub is_keypad: bool,
    /// Whether Ctrl or Command is held.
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

/// A host's answer, which is one line of JSON followed by any attached bytes.
pub struct Reply<T> {
    pub value: T,
    pub attached: Vec<u8>,
}

impl<T: DeJson> Reply<T> {
    /// Parses a host's answer. Returns `None` if the host gave no answer, or one of another type.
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
