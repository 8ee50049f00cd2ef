//! What miniquad leaves out on X11: a sleep that misses no click, a minimum size, and a plain word when it cannot start.
//!
//! Its own blocking loop leaves clicks waiting, does not repaint on expose, and cannot wake on a timer.

use crate::platform::library::Library;
use std::ffi::{c_char, c_int, c_long, c_ulong, c_void};

type Display = *mut c_void;

const NEEDED: [(&std::ffi::CStr, &str); 4] = [
    (c"libX11.so.6", "libx11-6"),
    (c"libXi.so.6", "libxi6"),
    (c"libxkbcommon.so.0", "libxkbcommon0"),
    (c"libGL.so.1", "libgl1"),
];
const MIN_SIZE_HINT: c_long = 1 << 4;
const ALL_DEVICES: c_int = 0;

#[repr(C)]
#[derive(Default)]
struct SizeHints {
    flags: c_long,
    obsolete: [c_int; 4],
    min_size: [c_int; 2],
    others: [c_int; 11],
}

#[repr(C)]
struct EventMask {
    device: c_int,
    length: c_int,
    mask: *const u8,
}

/// Why a window cannot open, if that can be told beforehand.
pub fn obstacle() -> Option<String> {
    let Some(name) = std::env::var("DISPLAY")
        .ok()
        .filter(|name| !name.is_empty())
    else {
        return Some(
            "there is no display (DISPLAY is not set); 'quadrille text' needs none".into(),
        );
    };
    let missing: Vec<&str> = NEEDED
        .into_iter()
        .filter(|needed| Library::open(needed.0).is_none())
        .map(|needed| needed.1)
        .collect();
    if !missing.is_empty() {
        return Some(format!(
            "the window needs libraries that are missing; on Debian: apt install {}",
            missing.join(" ")
        ));
    }
    // SAFETY: the types are Xlib's. The connection stays open, since a server may reset when its last client leaves.
    let display = unsafe {
        let x11 = Library::open(NEEDED[0].0)?;
        x11.function::<unsafe extern "C" fn() -> c_int>(c"XInitThreads")?();
        x11.function::<unsafe extern "C" fn(*const c_char) -> Display>(c"XOpenDisplay")?(
            std::ptr::null(),
        )
    };
    display
        .is_null()
        .then(|| format!("the display {name} cannot be opened; 'quadrille text' needs none"))
}

/// Gives what each key code types, without Shift, in the layout that is in use.
pub fn key_characters() -> Option<impl Fn(u8) -> Option<char>> {
    const CORE_KEYBOARD: u32 = 0x100;
    let x11 = Library::open(NEEDED[0].0)?;
    let xkb = Library::open(NEEDED[2].0)?;
    // SAFETY: the types are those of XKBlib.h and xkbcommon.h, and the display is the live one of this thread.
    // An XkbStateRec is shorter than `state`, and begins with the layout's number.
    unsafe {
        let display = current_display()?;
        let get_state: unsafe extern "C" fn(Display, u32, *mut [u32; 8]) -> c_int =
            x11.function(c"XkbGetState")?;
        let symbol: unsafe extern "C" fn(Display, u8, c_int, c_int) -> c_ulong =
            x11.function(c"XkbKeycodeToKeysym")?;
        let to_unicode: unsafe extern "C" fn(u32) -> u32 = xkb.function(c"xkb_keysym_to_utf32")?;
        let mut state = [0; 8];
        get_state(display, CORE_KEYBOARD, &mut state);
        let layout = c_int::from(state[0].to_ne_bytes()[0]);
        Some(move |code| char::from_u32(to_unicode(symbol(display, code, layout, 0) as u32)))
    }
}

/// The window's connection, found through its GL context.
fn current_display() -> Option<Display> {
    let gl = Library::open(NEEDED[3].0)?;
    // SAFETY: the type is GLX's.
    let display =
        unsafe { gl.function::<unsafe extern "C" fn() -> Display>(c"glXGetCurrentDisplay")?() };
    (!display.is_null()).then_some(display)
}

pub struct Connection {
    display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
}

impl Connection {
    /// Takes the window's connection, and sets the window's minimum size.
    pub fn adopt(min_size: [i32; 2]) -> Option<Self> {
        let (x11, xi) = (Library::open(NEEDED[0].0)?, Library::open(NEEDED[1].0)?);
        // SAFETY: the types are those of Xlib and XInput2, and the display is the live one of this thread.
        unsafe {
            let display = current_display()?;
            let root = x11
                .function::<unsafe extern "C" fn(Display) -> c_ulong>(c"XDefaultRootWindow")?(
                display,
            );
            // miniquad asks for every movement of the mouse on the whole screen, which would wake the game.
            let select: unsafe extern "C" fn(Display, c_ulong, *const EventMask, c_int) -> c_int =
                xi.function(c"XISelectEvents")?;
            select(
                display,
                root,
                &EventMask {
                    device: ALL_DEVICES,
                    length: 1,
                    mask: &0,
                },
                1,
            );
            let set_hints: unsafe extern "C" fn(Display, c_ulong, *const SizeHints) =
                x11.function(c"XSetWMNormalHints")?;
            if let Some(window) = own_window(x11, display) {
                set_hints(
                    display,
                    window,
                    &SizeHints {
                        flags: MIN_SIZE_HINT,
                        min_size,
                        ..SizeHints::default()
                    },
                );
            }
            let socket = x11
                .function::<unsafe extern "C" fn(Display) -> c_int>(c"XConnectionNumber")?(
                display
            );
            Some(Self {
                display,
                socket,
                pending: x11.function(c"XPending")?,
            })
        }
    }

    /// Waits for an event, or at most `seconds`.
    pub fn wait(&self, seconds: Option<f64>) {
        let timeout = seconds.map_or(-1, |seconds| (seconds.max(0.0) * 1000.0).ceil() as c_int);
        // SAFETY: the display lives as long as the window, and `poll` gets one valid entry.
        unsafe {
            if (self.pending)(self.display) == 0 {
                libc::poll(
                    &mut libc::pollfd {
                        fd: self.socket,
                        events: libc::POLLIN,
                        revents: 0,
                    },
                    1,
                    timeout,
                );
            }
        }
    }
}

/// miniquad does not tell its window's id. A connection's ids count up, so it is the last one before the GL
/// drawable's that has size hints.
unsafe fn own_window(x11: Library, display: Display) -> Option<c_ulong> {
    extern "C" fn ignore(_: Display, _: *mut c_void) -> c_int {
        0
    }
    type Handler = Option<extern "C" fn(Display, *mut c_void) -> c_int>;
    let set_handler: unsafe extern "C" fn(Handler) -> Handler =
        x11.function(c"XSetErrorHandler")?;
    let get_hints: unsafe extern "C" fn(Display, c_ulong, *mut SizeHints, *mut c_long) -> c_int =
        x11.function(c"XGetWMNormalHints")?;
    let drawable = Library::open(NEEDED[3].0)?
        .function::<unsafe extern "C" fn() -> c_ulong>(c"glXGetCurrentDrawable")?(
    );
    let previous = set_handler(Some(ignore));
    let window = (drawable.saturating_sub(16)..=drawable)
        .rfind(|&id| get_hints(display, id, &mut SizeHints::default(), &mut 0) != 0);
    set_handler(previous);
    window
}
