//! Waking miniquad's blocking loop on Windows and macOS, where it has no timer.

use crate::app::Wake;
use std::sync::mpsc::{channel, RecvTimeoutError, Sender};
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
            let (sender, delays) = channel::<Option<Duration>>();
            let nudge = nudger();
            std::thread::spawn(move || {
                let mut delay = None;
                loop {
                    delay = match delays.recv_timeout(delay.unwrap_or(Duration::MAX)) {
                        Ok(next) => next,
                        Err(RecvTimeoutError::Disconnected) => return,
                        Err(RecvTimeoutError::Timeout) => {
                            miniquad::window::schedule_update();
                            nudge();
                            None
                        }
                    };
                }
            });
            sender
        });
        let _ = sender.send(delay);
    }
}

/// The loop looks at its requests only after a message, so this sends its thread an empty one.
#[cfg(windows)]
fn nudger() -> impl Fn() + Send {
    #[link(name = "user32")]
    extern "system" {
        fn PostThreadMessageW(thread: u32, message: u32, first: usize, second: isize) -> i32;
    }
    #[link(name = "kernel32")]
    extern "system" {
        fn GetCurrentThreadId() -> u32;
    }
    // SAFETY: it takes no arguments and cannot fail.
    let thread = unsafe { GetCurrentThreadId() };
    move || {
        // SAFETY: WM_NULL carries no pointers.
        unsafe { PostThreadMessageW(thread, 0, 0, 0) };
    }
}

/// On macOS the request is seen with the next event, so a toast or the clock may wait for the mouse to move.
#[cfg(not(windows))]
fn nudger() -> impl Fn() + Send {
    || {}
}

/// miniquad has no minimum size, so a window that is dragged too small springs back.
pub fn hold_min_size([min_width, min_height]: [i32; 2]) {
    let (width, height) = miniquad::window::screen_size();
    if width > 1.0 && height > 1.0 && (width < min_width as f32 || height < min_height as f32) {
        miniquad::window::set_window_size((width as u32).max(min_width as u32), (height as u32).max(min_height as u32));
    }
}
