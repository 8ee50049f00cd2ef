//! Waking miniquad's blocking loop on Windows and macOS, where it has no timer.

use crate::app::Wake;
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

#[derive(Default)]
pub struct Alarm(Option<Sender<Option<Duration>>>);

impl Alarm {
    pub fn set(&mut self, wake: Wake, now: f64) {
        let delay = match wake {
            Wake::NextFrame => return miniquad::window::schedule_update(),
            Wake::At(time) => Some(Duration::from_secs_f64((time - now).max(0.0))),
            Wake::OnInput => None,
        };
        let sender = self.0.get_or_insert_with(|| {
            let (sender, delays) = channel();
            let nudge = nudger();
            std::thread::spawn(move || keep_time(&delays, nudge));
            sender
        });
        let _ = sender.send(delay);
    }
}

/// Each delay takes the place of the one before.
fn keep_time(delays: &Receiver<Option<Duration>>, nudge: impl Fn()) {
    let mut delay = None;
    loop {
        match delays.recv_timeout(delay.unwrap_or(Duration::MAX)) {
            Ok(next) => delay = next,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                delay = None;
                miniquad::window::schedule_update();
                nudge();
            }
        }
    }
}

/// The loop looks at its requests only after a message, so this sends its thread an empty one.
#[cfg(windows)]
fn nudger() -> impl Fn() + Send {
    use windows_sys::Win32::System::Threading::GetCurrentThreadId;
    use windows_sys::Win32::UI::WindowsAndMessaging::PostThreadMessageW;
    // SAFETY: it takes no arguments and cannot fail.
    let thread = unsafe { GetCurrentThreadId() };
    move || {
        // SAFETY: WM_NULL carries no pointers.
        unsafe { PostThreadMessageW(thread, 0, 0, 0) };
    }
}

/// The loop looks at its requests only after an event, so this posts an empty one, which AppKit allows any thread to do.
#[cfg(target_os = "macos")]
fn nudger() -> impl Fn() + Send {
    use std::ffi::{c_char, c_void};
    use std::mem::transmute;

    type Id = *mut c_void;
    #[repr(C)]
    struct Point(f64, f64);
    type Message = unsafe extern "C" fn();
    type MakeEvent =
        unsafe extern "C" fn(Id, Id, usize, Point, usize, f64, isize, Id, i16, isize, isize) -> Id;
    type PostEvent = unsafe extern "C" fn(Id, Id, Id, bool);
    const APPLICATION_DEFINED: usize = 15;
    #[link(name = "objc")]
    extern "C" {
        static NSApp: Id;
        fn objc_getClass(name: *const c_char) -> Id;
        fn sel_registerName(name: *const c_char) -> Id;
        fn objc_msgSend();
        fn objc_autoreleasePoolPush() -> Id;
        fn objc_autoreleasePoolPop(pool: Id);
    }

    // SAFETY: each message is sent with the types that NSEvent.h and NSApplication.h give it, after the window opened.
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

/// miniquad has no minimum size, so a window that is dragged too small springs back.
pub fn hold_min_size([min_width, min_height]: [i32; 2]) {
    let (width, height) = miniquad::window::screen_size();
    if width > 1.0 && height > 1.0 && (width < min_width as f32 || height < min_height as f32) {
        miniquad::window::set_window_size(
            (width as u32).max(min_width as u32),
            (height as u32).max(min_height as u32),
        );
    }
}
