//! Does what miniquad leaves undone on Windows.

use super::screen::Screen;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::{Mutex, PoisonError};
use windows_sys::w;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetDC, GetDeviceCaps, ReleaseDC, WindowFromDC, LOGPIXELSY, VERTRES,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{AttachConsole, ATTACH_PARENT_PROCESS};
use windows_sys::Win32::System::Registry::{RegGetValueW, HKEY_CURRENT_USER, RRF_RT_REG_DWORD};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, SetWindowSubclass, HDROP,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    PostMessageW, SetProcessDPIAware, ShowWindow, SW_HIDE, SW_SHOW, WM_ACTIVATE, WM_DEVICECHANGE,
    WM_DROPFILES, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_NULL, WM_PAINT,
};

static DROPPED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Lets a command print to the console that it was typed in. Output that is redirected to a pipe or
/// a file still goes there.
pub(super) fn attach_console() {
    // SAFETY: the function takes no pointer, and does nothing if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

impl Screen {
    pub(super) fn main() -> Self {
        // SAFETY: a null window stands for the screen. The process first declares that it scales
        // itself, as miniquad is about to do, or Windows would always report 96 dpi.
        unsafe {
            SetProcessDPIAware();
            let screen = GetDC(null_mut());
            let [dpi, height] =
                [LOGPIXELSY, VERTRES].map(|what| GetDeviceCaps(screen, what as i32));
            ReleaseDC(null_mut(), screen);
            Self {
                scale: dpi as f32 / 96.0,
                height,
            }
        }
    }
}

/// Shows an error in a message box, for use when there is neither a window nor a console.
pub(super) fn show_error(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog
        .set_title("Quadrille")
        .set_description(message)
        .show();
}

pub(super) fn prefers_dark() -> bool {
    let mut is_light = 1u32;
    let mut bytes = size_of::<u32>() as u32;
    // SAFETY: the names end in a zero, and `is_light` is as large as `bytes` says.
    unsafe {
        RegGetValueW(
            HKEY_CURRENT_USER,
            w!(r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"),
            w!("AppsUseLightTheme"),
            RRF_RT_REG_DWORD,
            null_mut(),
            (&raw mut is_light).cast(),
            &mut bytes,
        )
    };
    is_light == 0
}

/// Starts intercepting the window's messages, to catch dropped files and releases outside it, and
/// turns its input method off. Call this on the thread that draws, once the window is open.
pub(super) fn adopt_window() {
    // The game takes no typed text, and an input method would swallow the letter keys.
    miniquad::window::set_ime_enabled(false);
    // SAFETY: the current GL context is that of this thread's own window.
    unsafe { SetWindowSubclass(WindowFromDC(wglGetCurrentDC()), Some(intercept), 0, 0) };
}

/// Hides the window while `work` is done with it. AccessKit refuses a visible window, and miniquad
/// shows its own as soon as it is made.
pub(super) fn while_hidden<T>(work: impl FnOnce(HWND) -> T) -> T {
    // SAFETY: the current GL context is that of this thread's own window.
    unsafe {
        let window = WindowFromDC(wglGetCurrentDC());
        ShowWindow(window, SW_HIDE);
        let result = work(window);
        ShowWindow(window, SW_SHOW);
        result
    }
}

pub(super) fn take_dropped_file() -> Option<PathBuf> {
    DROPPED
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .take()
}

/// Handles each of the window's messages before miniquad does. It captures the mouse during a drag,
/// asks for a frame on activation or repainting, has new gamepads looked for, and keeps the path of a dropped file.
unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    match message {
        // Unless the mouse is captured, a release outside the window is missed.
        WM_LBUTTONDOWN => _ = SetCapture(window),
        WM_LBUTTONUP => _ = ReleaseCapture(),
        WM_ACTIVATE | WM_PAINT => ask_for_frame(window),
        WM_DEVICECHANGE => super::gamepads::look_again(),
        // miniquad must not see a drop: it would not pass the file on, and it panics on a folder.
        WM_DROPFILES => {
            *DROPPED.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(first_file_of(first as HDROP));
            ask_for_frame(window);
            return 0;
        }
        _ => {}
    }
    DefSubclassProc(window, message, first, second)
}

/// Asks miniquad for a frame. Its loop looks at requests only after a posted message, so this also
/// posts an empty one.
unsafe fn ask_for_frame(window: HWND) {
    miniquad::window::schedule_update();
    PostMessageW(window, WM_NULL, 0, 0);
}

unsafe fn first_file_of(drop: HDROP) -> PathBuf {
    let room = DragQueryFileW(drop, 0, null_mut(), 0) + 1;
    let mut name = vec![0; room as usize];
    let length = DragQueryFileW(drop, 0, name.as_mut_ptr(), room);
    DragFinish(drop);
    OsString::from_wide(&name[..length as usize]).into()
}
