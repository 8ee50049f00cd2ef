//! Does what miniquad leaves undone on macOS. None of this code has ever been run.

use std::ffi::{c_char, c_void};
use std::io::Write;
use std::mem::transmute;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The least time between two frames. miniquad turns vsync off, and its blocking loop does not
/// limit the frame rate. No Mac's own display is faster than this, which is 120 Hz.
const SHORTEST_FRAME: Duration = Duration::from_micros(8333);
/// The seconds between checks of whether the window has the focus, while music plays. The game has
/// to check, because miniquad asks for no frame when the window loses the focus.
pub(super) const FOCUS_SECONDS: f64 = 0.5;

type Id = *mut c_void;
type Message = unsafe extern "C" fn();

#[link(name = "objc")]
extern "C" {
    static NSApp: Id;
    fn objc_getClass(name: *const c_char) -> Id;
    fn sel_registerName(name: *const c_char) -> Id;
    fn objc_msgSend();
    fn objc_autoreleasePoolPush() -> Id;
    fn objc_autoreleasePoolPop(pool: Id);
}

/// Prepares to run `pbcopy` or `pbpaste` in a UTF-8 locale. Without a locale, as when the game is
/// opened from the Finder, these programs would use the Mac Roman encoding.
fn pasteboard(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("LC_ALL", "en_US.UTF-8");
    command
}

/// Puts `text` on the clipboard, and returns whether that succeeded. It runs `pbcopy`, because
/// miniquad's clipboard does nothing on macOS.
pub(super) fn copy(text: &str) -> std::io::Result<bool> {
    let mut child = pasteboard("pbcopy").stdin(Stdio::piped()).spawn()?;
    if let Some(mut input) = child.stdin.take() {
        input.write_all(text.as_bytes())?;
    }
    Ok(child.wait()?.success())
}

pub(super) fn clipboard_get() -> Option<String> {
    String::from_utf8(pasteboard("pbpaste").output().ok()?.stdout).ok()
}

pub(super) fn pace(last_frame: &mut Instant) {
    std::thread::sleep(SHORTEST_FRAME.saturating_sub(last_frame.elapsed()));
    *last_frame = Instant::now();
}

/// Whether the game's window has the focus. Call this only on the thread that draws.
pub(super) fn has_focus() -> bool {
    // SAFETY: `keyWindow` takes no arguments and returns an object, which is nil while the app is
    // in the background.
    let window = unsafe {
        let send = transmute::<Message, unsafe extern "C" fn(Id, Id) -> Id>(objc_msgSend);
        send(NSApp, sel_registerName(c"keyWindow".as_ptr()))
    };
    !window.is_null()
}

/// Returns a function that wakes miniquad's loop. The loop looks at its requests only after an
/// event, so the function posts an empty event, which AppKit allows any thread to do.
pub(super) fn nudger() -> impl Fn() + Send + Sync {
    #[repr(C)]
    struct Point(f64, f64);
    type MakeEvent =
        unsafe extern "C" fn(Id, Id, usize, Point, usize, f64, isize, Id, i16, isize, isize) -> Id;
    type PostEvent = unsafe extern "C" fn(Id, Id, Id, bool);
    const APPLICATION_DEFINED: usize = 15;

    // SAFETY: each message is sent with the types that NSEvent.h and NSApplication.h give it, and
    // only after the window has opened.
    || unsafe {
        let pool = objc_autoreleasePoolPush();
        let make = c"otherEventWithType:location:modifierFlags:timestamp:windowNumber:context:subtype:data1:data2:";
        let make = sel_registerName(make.as_ptr());
        let class = objc_getClass(c"NSEvent".as_ptr());
        let nil = std::ptr::null_mut();
        let event = transmute::<Message, MakeEvent>(objc_msgSend)(
            class,
            make,
            APPLICATION_DEFINED,
            Point(0.0, 0.0),
            0,
            0.0,
            0,
            nil,
            0,
            0,
            0,
        );
        transmute::<Message, PostEvent>(objc_msgSend)(
            NSApp,
            sel_registerName(c"postEvent:atStart:".as_ptr()),
            event,
            true,
        );
        objc_autoreleasePoolPop(pool);
    }
}
