//! Wakes miniquad's blocking loop at a set time on Windows and macOS, since it has no timer.

#[cfg(target_os = "macos")]
use super::macos::nudger;
use super::screen::{scaled, MIN_WINDOW};
use crate::app::Wake;
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

#[derive(Default)]
pub(super) struct Alarm(Option<Sender<Option<Duration>>>);

impl Alarm {
    pub(super) fn set(&mut self, wake: Wake, now: f64) {
        let delay = match wake {
            Wake::NextFrame => return miniquad::window::schedule_update(),
            Wake::At(time) => Some(Duration::from_secs_f64((time - now).max(0.0))),
            Wake::OnInput => None,
        };
        let sender = self.0.get_or_insert_with(|| {
            let (sender, delays) = channel();
            let wake = waker();
            std::thread::spawn(move || keep_time(&delays, wake));
            sender
        });
        let _ = sender.send(delay);
    }
}

/// Returns a function by which any thread can ask for a frame. Call this on the thread that draws.
pub(super) fn waker() -> impl Fn() + Send + Sync {
    let nudge = nudger();
    move || {
        miniquad::window::schedule_update();
        nudge();
    }
}

/// Runs the timer's thread, which asks for a frame whenever a delay runs out. Each delay that
/// arrives replaces the one before, and `None` cancels it.
fn keep_time(delays: &Receiver<Option<Duration>>, wake: impl Fn()) {
    let mut delay = None;
    loop {
        match delays.recv_timeout(delay.unwrap_or(Duration::MAX)) {
            Ok(next) => delay = next,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                delay = None;
                wake();
            }
        }
    }
}

/// Returns a function that wakes miniquad's loop, which must run on the calling thread. The loop
/// looks at its requests only after a message, so the function sends its thread an empty one.
#[cfg(windows)]
fn nudger() -> impl Fn() + Send + Sync {
    use windows_sys::Win32::System::Threading::GetCurrentThreadId;
    use windows_sys::Win32::UI::WindowsAndMessaging::PostThreadMessageW;
    // SAFETY: the function takes no arguments and cannot fail.
    let thread = unsafe { GetCurrentThreadId() };
    move || {
        // SAFETY: WM_NULL carries no pointers.
        unsafe { PostThreadMessageW(thread, 0, 0, 0) };
    }
}

/// Makes a window that has been dragged too small spring back, since miniquad cannot set a minimum
/// size.
pub(super) fn hold_min_size() {
    let scale = miniquad::window::dpi_scale();
    let [min_width, min_height] = scaled(MIN_WINDOW, scale).map(|length| length as f32);
    let (width, height) = miniquad::window::screen_size();
    if width > 1.0 && height > 1.0 && (width < min_width || height < min_height) {
        // On macOS miniquad reports the size in pixels, but sets it in points.
        let unit = if cfg!(windows) { 1.0 } else { scale };
        miniquad::window::set_window_size(
            (width.max(min_width) / unit) as u32,
            (height.max(min_height) / unit) as u32,
        );
    }
}
