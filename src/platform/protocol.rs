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

use foldhash::fast::FixedState;
use nanoserde::{DeJson, SerJson};
use std::collections::HashMap;

#[derive(SerJson)]
pub enum Command {
    /// Asks for the next [`HostEvent`]. The host gives no answer when none is left.
    NextEvent,
    /// Asks the host to describe the device. It answers with a [`Device`].
    Describe,
    /// Asks the host for a random number, with which to seed the deals.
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
        change: TreeChange,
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
    /// Asks the host to save an exported backup as a file for the player. Its contents are
    /// attached.
    Export {
        name: String,
    },
    /// Asks the player to choose a backup, which arrives later as [`HostEvent::File`].
    Import,
    /// Asks the host to leave the app, because Back was pressed at Home.
    Leave,
    /// Tells the host that the frame which a [`HostEvent::Redraw`] or a new size called for is on
    /// screen.
    Redrawn,
    /// Tells the host that the game has panicked. The message is for the player, and the report is
    /// for the log.
    Crash {
        message: String,
        report: String,
    },

    /// Asks for the path of the folder in which the app keeps its saves. Only Android handles this.
    Folder,
    /// Asks the host to have another frame drawn. Only Android handles this.
    Wake,
    /// Tells the activity that the drawing surface may be destroyed. Only Android handles this.
    Released,

    /// Asks whether any requested bundle of assets is still being downloaded and worth waiting for.
    /// Only the web page handles this.
    IsFetching,
    /// Hands the link that opened the page to the Android app. Only the web page handles this.
    OpenInApp,
    /// Tells the page that a stream of sound has something to play. It has `rate` samples a second,
    /// which the page fetches `chunk` at a time. Only the web page handles this.
    Sound {
        stream: u32,
        rate: u32,
        chunk: usize,
    },
    /// Sends the attached bytes from the page to its Worker, or the other way. Only the web handles
    /// this.
    SendThought,
    /// Asks for the next bytes that the other of those two has sent. They are the whole answer, and
    /// there is none if nothing has come. Only the web handles this.
    NextThought,
    /// Has the Worker start afresh on the module that is built for speed, if that has newly come. The
    /// answer is whether it did. Only the web handles this.
    RenewMind,
    /// Makes a request of the browser's storage, which answers with a [`FileReply`]. Only the web
    /// page handles this.
    Storage {
        request: FileRequest,
    },
}

/// What the web page or Android activity is told after a frame, such as when the next one is due
/// and where the board is.
#[derive(Clone, PartialEq, SerJson)]
pub struct Frame {
    /// The number of milliseconds until the next frame is due. It is `None` if that frame is wanted
    /// at once, or only after input.
    pub alarm: Option<u32>,
    /// The frame's background colour, written as `#rrggbb`.
    pub background: String,
    /// How many presses of Back lead to Home.
    pub depth: usize,
    /// Whether the next frame is wanted at once.
    pub is_moving: bool,
    /// The name of the open game, such as `2048`, for the browser's address bar. It is `None` if no
    /// game is open.
    pub game: Option<String>,
    /// The tag of the player's language, such as `en`.
    pub language: String,
    /// The board's area in pixels, in which drags belong to the game and not to the system's
    /// gestures. It is empty if no board is shown.
    pub board: Area,
    pub keeps_screen_on: bool,
    pub is_full_screen: bool,
    /// One of `system`, `portrait` and `landscape`.
    pub orientation: String,
}

/// A rectangle that tells the host where the board or a control is on screen, in pixels.
#[derive(Clone, PartialEq, SerJson)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Default, PartialEq)]
pub struct ControlTree {
    pub focus: Option<u32>,
    pub board_name: String,
    pub nodes: Vec<Node>,
}

/// What a host needs to bring its copy of the controls up to date. A move changes few of a board's
/// hundreds of cells, and sending them all would cost several frames.
#[derive(SerJson)]
pub struct TreeChange {
    /// The ids of all controls, if they or their order have changed.
    pub order: Option<Vec<u32>>,
    pub focus: Option<u32>,
    pub board_name: String,
    /// The controls that are new or have changed.
    pub nodes: Vec<Node>,
}

impl ControlTree {
    pub fn change_from(&self, before: &Self) -> TreeChange {
        let ids = |tree: &Self| Vec::from_iter(tree.nodes.iter().map(|node| node.id));
        let known: HashMap<_, _, FixedState> = before.nodes.iter().map(|it| (it.id, it)).collect();
        let is_news = |node: &&Node| known.get(&node.id) != Some(node);
        TreeChange {
            order: Some(ids(self)).filter(|order| *order != ids(before)),
            focus: self.focus,
            board_name: self.board_name.clone(),
            nodes: self.nodes.iter().filter(is_news).cloned().collect(),
        }
    }
}

#[derive(Clone, PartialEq, SerJson)]
pub struct Node {
    pub id: u32,
    pub role: NodeRole,
    /// The row of the board, as it is shown, that a cell is in. It is `None` for any other control.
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

/// A request for the browser to carry out one of the methods of [`crate::store::Storage`]. Any
/// bytes to be written are attached.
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
    /// Replaces a stored file with the attached bytes if it ends with `ending`, or creates it if
    /// `ending` is `None`. That is the first field, because nanoserde leaves a stray comma before a
    /// last field that is `None`.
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
    /// The storage request succeeded. After a read, the file's contents are attached.
    Yes,
    /// The storage request was declined, because the file is missing or does not end with the
    /// expected bytes.
    No,
    /// Gives the name of each file in the browser's storage, with its length in bytes.
    Listed {
        files: Vec<(String, u64)>,
    },
    Full,
    /// The browser has yet to load the requested file. The host sends `StorageChanged` once it has.
    NotYet,
    Failed {
        reason: String,
    },
}

/// An input or a piece of news that the web page or Android activity sends to the game. All
/// coordinates are in pixels.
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
    /// What is held on the gamepads has changed: a bit for each of the W3C's standard buttons, and the
    /// left stick. Only the web page sends this, since Android turns a gamepad into keys.
    Pad {
        buttons: u32,
        x: f32,
        y: f32,
    },
    LeftFullScreen,
    /// A screen reader or the browser presses a control.
    Activate {
        id: u32,
    },
    Focus {
        id: u32,
    },
    Hidden,
    Shown,
    /// Brings text for the game to open, which was pasted, shared with it, or found in a link.
    Open {
        text: String,
    },
    /// The page was opened by a link in a browser on Android, so the link may be meant for the app.
    LinkMayBeForApp,
    /// Brings a backup to import, as the attached bytes.
    File,
    /// Another tab has written to the same storage, so the game must read the saves again.
    StorageChanged,

    Copied,
    ShareFailed,
    Exported,
    ExportFailed,
    ImportFailed,
    ImportTooLarge,
    ImportDoesNotFit,

    /// Something about the device, such as its theme, may have changed, so the game should send
    /// [`Command::Describe`] again.
    DeviceChanged,
    /// A requested bundle of assets has arrived, or has ceased to be worth waiting for.
    BundleSettled,
    /// Asks the game to draw before the surface is shown. The Android view may be a new one that
    /// knows nothing yet, so the game sends the frame and the controls again.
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
    /// The letter or digit that a US keyboard has at this key's position, or an empty string if
    /// there is none.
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
    Space,
    Erase,
    Tab,
    Back,
    BackTab,
    Undo,
    Hint,
    Menu,
}

/// The answer of the web page or Android activity to a command. It arrives as one line of JSON,
/// followed by any attached bytes.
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
