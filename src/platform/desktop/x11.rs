//! Supplies what miniquad leaves out on X11: a sleep that misses no click, a minimum window size,
//! and a plain message when the window cannot open.
//!
//! miniquad's own blocking loop is not used, because it leaves clicks waiting, does not repaint an
//! exposed window, and cannot wake on a timer.

use super::screen::Screen;
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_ulong, c_void, CStr};
use std::os::fd::AsRawFd;
use std::sync::LazyLock;

type Display = *mut c_void;

// These libraries are never closed, so pointers to their functions stay valid.
static X11: LazyLock<Option<Library>> = LazyLock::new(|| load("libX11.so.6"));
static XINPUT: LazyLock<Option<Library>> = LazyLock::new(|| load("libXi.so.6"));
static XKB: LazyLock<Option<Library>> = LazyLock::new(|| load("libxkbcommon.so.0"));
static GL: LazyLock<Option<Library>> = LazyLock::new(|| load("libGL.so.1"));

const MIN_SIZE_HINT: c_long = 1 << 4;
const PLAIN_DPI: f32 = 96.0;
const ALL_DEVICES: c_int = 0;
const FOR_EVER: c_int = -1;
/// How many X11 resource ids below the GL drawable's are tried in the search for the game's window.
const IDS_TO_SEARCH: c_ulong = 16;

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

fn load(name: &str) -> Option<Library> {
    // SAFETY: only the system's own libraries are named, which are sound to load at any time.
    unsafe { Library::new(name) }.ok()
}

/// Checks that a window can open, and measures the screen. The error says why a window cannot open,
/// where that can be told beforehand.
pub(super) fn open_screen() -> Result<Screen, String> {
    let name = std::env::var("DISPLAY").unwrap_or_default();
    if name.is_empty() {
        return Err("there is no display (DISPLAY is not set); 'quadrille text' needs none".into());
    }
    let packages = [
        (&X11, "libx11-6"),
        (&XINPUT, "libxi6"),
        (&XKB, "libxkbcommon0"),
        (&GL, "libgl1"),
    ];
    let missing: Vec<&str> = packages
        .into_iter()
        .filter(|(library, _)| library.is_none())
        .map(|(_, package)| package)
        .collect();
    if !missing.is_empty() {
        return Err(format!(
            "the window needs libraries that are missing; on Debian: apt install {}",
            missing.join(" ")
        ));
    }
    measure_screen()
        .ok_or_else(|| format!("the display {name} cannot be opened; 'quadrille text' needs none"))
}

/// Reads the screen's height, and its scale from the `Xft.dpi` resource. miniquad takes its scale
/// from the same resource, but only once the window is open. Returns `None` if the display cannot
/// be opened.
fn measure_screen() -> Option<Screen> {
    let x11 = X11.as_ref()?;
    // SAFETY: the types are Xlib's. The connection stays open, since a server may reset when its
    // last client leaves.
    unsafe {
        let init_threads: unsafe extern "C" fn() -> c_int = *x11.get(c"XInitThreads").ok()?;
        let open_display: unsafe extern "C" fn(*const c_char) -> Display =
            *x11.get(c"XOpenDisplay").ok()?;
        let resources: unsafe extern "C" fn(Display) -> *const c_char =
            *x11.get(c"XResourceManagerString").ok()?;
        let height: unsafe extern "C" fn(Display, c_int) -> c_int =
            *x11.get(c"XDisplayHeight").ok()?;
        init_threads();
        let display = Some(open_display(std::ptr::null())).filter(|it| !it.is_null())?;
        let resources = Some(resources(display)).filter(|it| !it.is_null());
        let dpi = resources.and_then(|text| {
            let mut lines = CStr::from_ptr(text).to_str().ok()?.lines();
            let dpi = lines.find_map(|line| line.strip_prefix("Xft.dpi:"))?;
            dpi.trim().parse().ok()
        });
        Some(Screen {
            scale: dpi.unwrap_or(PLAIN_DPI) / PLAIN_DPI,
            height: height(display, 0),
        })
    }
}

/// Returns a function that tells which character a key code types, without Shift, in the current
/// keyboard layout. It is `None` if the X connection or a library function cannot be found.
pub(super) fn key_characters() -> Option<impl Fn(u8) -> Option<char>> {
    const CORE_KEYBOARD: u32 = 0x100;
    let x11 = X11.as_ref()?;
    let xkb = XKB.as_ref()?;
    // SAFETY: the types are those of XKBlib.h and xkbcommon.h, and the display is the live one of
    // this thread. An XkbStateRec is shorter than `state`, and begins with the layout's number.
    unsafe {
        let display = current_display()?;
        let get_state: unsafe extern "C" fn(Display, u32, *mut [u32; 8]) -> c_int =
            *x11.get(c"XkbGetState").ok()?;
        let symbol: unsafe extern "C" fn(Display, u8, c_int, c_int) -> c_ulong =
            *x11.get(c"XkbKeycodeToKeysym").ok()?;
        let to_unicode: unsafe extern "C" fn(u32) -> u32 = *xkb.get(c"xkb_keysym_to_utf32").ok()?;
        let mut state = [0; 8];
        get_state(display, CORE_KEYBOARD, &mut state);
        let layout = c_int::from(state[0].to_ne_bytes()[0]);
        Some(move |code| char::from_u32(to_unicode(symbol(display, code, layout, 0) as u32)))
    }
}

/// Returns the window's connection to the X server, which is found through its GL context. It is
/// `None` if this thread has no GLX context.
fn current_display() -> Option<Display> {
    let gl = GL.as_ref()?;
    // SAFETY: the type is GLX's.
    let display = unsafe {
        let get_display: unsafe extern "C" fn() -> Display =
            *gl.get(c"glXGetCurrentDisplay").ok()?;
        get_display()
    };
    (!display.is_null()).then_some(display)
}

pub(super) struct Connection {
    display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
}

impl Connection {
    /// Takes hold of the window's connection to the X server, so that the game can sleep until
    /// input comes. It also sets the window's minimum size in pixels, and stops mouse movement
    /// outside the window from waking the game. Returns `None` if the connection or a library
    /// function cannot be found.
    pub(super) fn adopt(min_size: [i32; 2]) -> Option<Self> {
        let x11 = X11.as_ref()?;
        let xi = XINPUT.as_ref()?;
        // SAFETY: the types are those of Xlib and XInput2, and the display is the live one of this
        // thread.
        unsafe {
            let display = current_display()?;
            let root_window: unsafe extern "C" fn(Display) -> c_ulong =
                *x11.get(c"XDefaultRootWindow").ok()?;
            let root = root_window(display);
            // miniquad asks for every movement of the mouse on the whole screen. Each would wake
            // the game, so that request is cancelled here.
            let select: unsafe extern "C" fn(Display, c_ulong, *const EventMask, c_int) -> c_int =
                *xi.get(c"XISelectEvents").ok()?;
            let nothing = EventMask {
                device: ALL_DEVICES,
                length: 1,
                mask: &0,
            };
            select(display, root, &nothing, 1);
            let set_hints: unsafe extern "C" fn(Display, c_ulong, *const SizeHints) =
                *x11.get(c"XSetWMNormalHints").ok()?;
            if let Some(window) = own_window(x11, display) {
                let hints = SizeHints {
                    flags: MIN_SIZE_HINT,
                    min_size,
                    ..SizeHints::default()
                };
                set_hints(display, window, &hints);
            }
            let connection_number: unsafe extern "C" fn(Display) -> c_int =
                *x11.get(c"XConnectionNumber").ok()?;
            let socket = connection_number(display);
            Some(Self {
                display,
                socket,
                pending: *x11.get(c"XPending").ok()?,
            })
        }
    }

    /// Sleeps until the X server sends an event or `bell` can be read, but no longer than `seconds`. `None` sets no
    /// limit.
    pub(super) fn wait(&self, seconds: Option<f64>, bell: &impl AsRawFd) {
        let timeout = seconds.map_or(FOR_EVER, |seconds| {
            (seconds.max(0.0) * 1000.0).ceil() as c_int
        });
        let mut sockets = [self.socket, bell.as_raw_fd()].map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        });
        // SAFETY: the display lives as long as the window, and `poll` gets two valid entries.
        unsafe {
            if (self.pending)(self.display) == 0 {
                libc::poll(sockets.as_mut_ptr(), 2, timeout);
            }
        }
    }
}

/// Finds the X11 id of the game's window, which miniquad does not reveal, or returns `None` if the
/// search fails. A connection's ids count upwards, so the window has the last id, up to the GL
/// drawable's, that has size hints.
unsafe fn own_window(x11: &Library, display: Display) -> Option<c_ulong> {
    extern "C" fn ignore(_: Display, _: *mut c_void) -> c_int {
        0
    }
    type Handler = Option<extern "C" fn(Display, *mut c_void) -> c_int>;
    let set_handler: unsafe extern "C" fn(Handler) -> Handler =
        *x11.get(c"XSetErrorHandler").ok()?;
    let get_hints: unsafe extern "C" fn(Display, c_ulong, *mut SizeHints, *mut c_long) -> c_int =
        *x11.get(c"XGetWMNormalHints").ok()?;
    let get_drawable: unsafe extern "C" fn() -> c_ulong =
        *GL.as_ref()?.get(c"glXGetCurrentDrawable").ok()?;
    let drawable = get_drawable();
    let previous = set_handler(Some(ignore));
    let window = (drawable.saturating_sub(IDS_TO_SEARCH)..=drawable)
        .rfind(|&id| get_hints(display, id, &mut SizeHints::default(), &mut 0) != 0);
    set_handler(previous);
    window
}
