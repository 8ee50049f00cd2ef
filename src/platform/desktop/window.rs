//! Opens the desktop window, and acts as the game's host in it.

use super::events::Listener;
#[cfg(target_os = "macos")]
use super::macos::{self, clipboard_get};
use super::mailbox::Mailbox;
use super::screen_reader::ScreenReader;
use super::{backups, gamepads, system};
use crate::app::{Effect, Event, Output, Report, System, Wake};
use crate::platform::folder::Folder;
use crate::platform::render::picture::decode;
use crate::platform::Host;
use crate::store::Storage;
use macroquad::conf::UpdateTrigger;
use miniquad::conf::{Conf, Icon};
#[cfg(not(target_os = "macos"))]
use miniquad::window::{clipboard_get, clipboard_set};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::Instant;

const CRASHED: &str = "QUADRILLE_CRASHED";

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// How long the loop sleeps when input cannot wake it, because the X connection was not found.
#[cfg(target_os = "linux")]
const BLIND_SLEEP: std::time::Duration = std::time::Duration::from_millis(30);

/// Runs the game in a window, keeping its files in `folder`. `open` is a game's name or a shared
/// code to start with, which is ignored in a restart after a panic.
pub(super) fn run(folder: PathBuf, [width, height]: [i32; 2], open: Option<String>) {
    let mut conf = Conf {
        window_width: width,
        window_height: height,
        icon: icon(),
        ..Conf::default()
    };
    conf.platform.linux_wm_class = "quadrille";
    conf.platform.blocking_event_loop = !cfg!(target_os = "linux");
    restart_on_panic();
    let preferences = std::thread::spawn(system::preferences);
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    let first_event = if has_crashed() {
        Some(Event::Tell(Report::Restarted))
    } else {
        open.map(Event::Open)
    };
    let connect = || {
        let mailbox = Mailbox::new();
        (ScreenReader::new(&mailbox.postman()), mailbox)
    };
    // On Linux this needs no window, so its threads can work while the window opens, and need not
    // share the processor with the first frame.
    let connected = cfg!(target_os = "linux").then(connect);
    crate::platform::run(conf, update_on, move || {
        HAS_OPENED.store(true, Ordering::Relaxed);
        #[cfg(windows)]
        super::windows::adopt_window();
        let (screen_reader, mailbox) = connected.unwrap_or_else(connect);
        let postman = mailbox.postman();
        std::thread::spawn(move || gamepads::listen(&postman));
        Desktop {
            listener: Listener::new(),
            mailbox,
            screen_reader,
            size_before_full_screen: None,
            folder,
            system: preferences.join().unwrap_or_default(),
            started: Instant::now(),
            events: Vec::from_iter(first_event),
            chooser: None,
            #[cfg(target_os = "linux")]
            connection: super::x11::Connection::adopt(super::screen::scaled(
                super::screen::MIN_WINDOW,
                miniquad::window::dpi_scale(),
            )),
            #[cfg(not(target_os = "linux"))]
            alarm: super::alarm::Alarm::default(),
            #[cfg(target_os = "macos")]
            last_frame: Instant::now(),
        }
    });
}

fn icon() -> Option<Icon> {
    let small = decode(include_bytes!("../../../assets/icon/icon-16.png"));
    let medium = decode(include_bytes!("../../../assets/icon/icon-32.png"));
    let big = decode(include_bytes!("../../../assets/icon/icon-64.png"));
    Some(Icon {
        small: small.try_into().ok()?,
        medium: medium.try_into().ok()?,
        big: big.try_into().ok()?,
    })
}

fn has_crashed() -> bool {
    std::env::var_os(CRASHED).is_some()
}

/// Arranges for the game to restart after a panic, which ends the process. The new process opens at
/// Home and tells the player what happened. It does not restart in its turn, so a crash cannot
/// loop. A panic before the window opens only reports that graphics are unavailable.
fn restart_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !HAS_OPENED.load(Ordering::Relaxed) {
            give_up(panic);
        }
        report(panic);
        eprintln!(
            "quadrille: {}",
            crate::ui::Strings::new(0).get("app.crashed")
        );
        if has_crashed() {
            return;
        }
        if let Ok(program) = std::env::current_exe() {
            let _ = std::process::Command::new(program)
                .args(std::env::args_os().skip(1))
                .env(CRASHED, "1")
                .spawn();
        }
    }));
}

/// Tells the player that graphics are unavailable, and exits. miniquad panics where there is no
/// OpenGL, and a restart would only panic again.
fn give_up(panic: &std::panic::PanicHookInfo) -> ! {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let strings = crate::ui::Strings::new(crate::ui::Language::for_locale(&locale));
    let message = strings.get("app.no-graphics");
    eprintln!("quadrille: {message}\n{panic}");
    #[cfg(windows)]
    super::windows::show_error(message);
    std::process::exit(1)
}

struct Desktop {
    listener: Listener,
    mailbox: Mailbox,
    screen_reader: ScreenReader,
    /// The window's size in pixels before it filled the screen, while it does.
    size_before_full_screen: Option<(f32, f32)>,
    folder: PathBuf,
    system: System,
    started: Instant,
    events: Vec<Event>,
    /// The thread that shows the file dialog, while one is open. The dialog has its own thread so
    /// that the window goes on drawing.
    chooser: Option<JoinHandle<()>>,
    #[cfg(target_os = "linux")]
    connection: Option<super::x11::Connection>,
    #[cfg(not(target_os = "linux"))]
    alarm: super::alarm::Alarm,
    #[cfg(target_os = "macos")]
    last_frame: Instant,
}

impl Desktop {
    /// Does what the app has asked of the desktop, such as copying text or exporting a backup, and
    /// ignores sound, vibration and leaving. Returns the event that answers it, if there is an
    /// answer at once.
    fn perform(&mut self, effect: &Effect) -> Option<Event> {
        match effect {
            Effect::Sound(..) | Effect::Haptic(_) | Effect::Leave | Effect::OpenInApp => None,
            Effect::Share { text, link } => Some(copy(format!("{text}\n{link}").trim_end())),
            Effect::Paste => Some(Event::Open(clipboard_get().unwrap_or_default())),
            Effect::Export { name, text } => Some(export(name, text)),
            Effect::Import => {
                if self.chooser.as_ref().is_none_or(JoinHandle::is_finished) {
                    let postman = self.mailbox.postman();
                    let choose = move || import().into_iter().for_each(|event| postman.send(event));
                    self.chooser = Some(std::thread::spawn(choose));
                }
                None
            }
        }
    }

    fn next_wake(&self, wanted: Wake) -> Wake {
        if self.events.is_empty() {
            wanted
        } else {
            Wake::NextFrame
        }
    }

    fn fill_screen(&mut self, is_wanted: bool) {
        if is_wanted == self.size_before_full_screen.is_some() {
            return;
        }
        miniquad::window::set_fullscreen(is_wanted);
        let size = is_wanted.then(miniquad::window::screen_size);
        let before = std::mem::replace(&mut self.size_before_full_screen, size);
        // On Windows miniquad gives the window its frame again, but leaves it as large as the screen.
        if let Some((width, height)) = before.filter(|_| cfg!(windows)) {
            miniquad::window::set_window_size(width as u32, height as u32);
        }
        // miniquad does this only as it begins its next frame.
        self.events.push(Event::Redraw);
    }
}

fn copy(text: &str) -> Event {
    #[cfg(target_os = "macos")]
    if !macos::copy(text).unwrap_or(false) {
        return Event::Tell(Report::ShareFailed);
    }
    #[cfg(not(target_os = "macos"))]
    clipboard_set(text);
    Event::Tell(Report::Copied)
}

/// Prints `error` to the terminal, and returns `report` to show to the player. The system's own
/// message is not shown, because it is seldom in the player's words.
fn failure(report: Report, error: &impl std::fmt::Display) -> Report {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "quadrille: {error}");
    report
}

fn export(name: &str, text: &str) -> Event {
    Event::Tell(match backups::export(name, text) {
        Ok(path) => Report::ExportedTo(path.display().to_string()),
        Err(error) => failure(Report::ExportFailed, &error),
    })
}

/// Lets the player choose a backup, and returns an event with its contents, or with a report of why
/// it could not be chosen or read. Returns `None` if the player cancels.
fn import() -> Option<Event> {
    let Ok(chosen) = backups::choose() else {
        return Some(Event::Tell(Report::NoChooser));
    };
    Some(read_backup(&chosen?))
}

fn read_backup(path: &Path) -> Event {
    match backups::read(path) {
        Ok(bytes) => Event::File(bytes),
        Err(error) => Event::Tell(failure(Report::ImportFailed, &error)),
    }
}

impl Host for Desktop {
    fn storage(&mut self) -> Box<dyn Storage> {
        Box::new(Folder::new(self.folder.clone()))
    }

    fn system(&self) -> &System {
        &self.system
    }

    fn entropy(&mut self) -> u64 {
        system::entropy()
    }

    fn time(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn poll(&mut self, events: &mut Vec<Event>) {
        events.extend(self.listener.take());
        self.system.density = miniquad::window::dpi_scale();
        // The offset is read afresh, because summer time may begin or end while the window is open.
        self.system.utc_offset = system::utc_offset();
        events.append(&mut self.events);
        for event in events
            .iter()
            .filter(|it| matches!(it, Event::Shown | Event::Hidden))
        {
            self.screen_reader.note_focus(*event == Event::Shown);
        }
        events.extend(self.mailbox.take());
        #[cfg(windows)]
        events.extend(super::windows::take_dropped_file().map(|path| read_backup(&path)));
    }

    fn follows_crash(&self) -> bool {
        has_crashed()
    }

    fn present(&mut self, output: &Output) {
        for effect in &output.effects {
            let answer = self.perform(effect);
            self.events.extend(answer);
        }
        self.screen_reader.tell(output);
        self.fill_screen(output.is_full_screen);
        #[cfg(not(target_os = "linux"))]
        {
            let wake = self.next_wake(output.wake);
            #[cfg(target_os = "macos")]
            let wake = {
                macos::pace(&mut self.last_frame);
                match output.music {
                    Some(music) if self.time() < music.fades_at() => {
                        wake.by(self.time() + macos::FOCUS_SECONDS)
                    }
                    _ => wake,
                }
            };
            self.alarm.set(wake, self.time());
            super::alarm::hold_min_size();
        }
    }

    #[cfg(target_os = "linux")]
    fn must_sleep(&mut self, wake: Wake) -> bool {
        !self.listener.has_events() && self.next_wake(wake) != Wake::NextFrame
    }

    #[cfg(target_os = "linux")]
    fn sleep(&mut self, wake: Wake) {
        // SAFETY: the GL context is current on this thread.
        unsafe { miniquad::gl::glFlush() };
        let seconds = match self.next_wake(wake) {
            Wake::At(time) => Some(time - self.time()),
            Wake::NextFrame | Wake::OnInput => None,
        };
        match &self.connection {
            Some(connection) => connection.wait(seconds, &self.mailbox.bell),
            // Without GLX the connection cannot be found, so a short sleep merely slows the loop
            // down.
            None => std::thread::sleep(BLIND_SLEEP),
        }
    }
}
