//! The desktop window.

use super::events::Listener;
use super::{backups, system};
use crate::app::{Effect, Event, Output, Report, System, Wake};
use crate::platform::folder::Folder;
use crate::platform::render::picture::decode;
use crate::platform::Host;
use crate::rules::Size;
use crate::store::Storage;
use macroquad::conf::UpdateTrigger;
use miniquad::conf::{Conf, Icon};
use miniquad::window::{clipboard_get, clipboard_set};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Instant;

pub const MIN_SIZE: [i32; 2] = [320, 320];

const CRASHED: &str = "QUADRILLE_CRASHED";

/// While a file is being chosen, the window looks this often whether that is done.
const CHOOSER_SECONDS: f64 = 0.2;

/// How long a rest is when it cannot be cut short by input.
#[cfg(target_os = "linux")]
const BLIND_SLEEP: std::time::Duration = std::time::Duration::from_millis(30);

/// `open` is a game's name or a code.
pub fn run(folder: PathBuf, size: Size, open: Option<String>) {
    let mut conf = Conf {
        window_width: size.columns,
        window_height: size.rows,
        icon: icon(),
        ..Conf::default()
    };
    conf.platform.linux_wm_class = "quadrille";
    conf.platform.blocking_event_loop = !cfg!(target_os = "linux");
    restart_on_panic();
    let preferences = std::thread::spawn(|| {
        // The first frame needs these, and the window takes longer to open.
        crate::ui::Fonts::warm();
        for ruleset in crate::catalog::rulesets() {
            crate::content::Campaign::of(&ruleset);
        }
        system::preferences()
    });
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
    crate::platform::run(conf, update_on, move || {
        #[cfg(windows)]
        super::windows::adopt_window();
        Desktop {
            listener: Listener::new(),
            folder,
            system: preferences.join().unwrap_or_default(),
            started: Instant::now(),
            events: Vec::from_iter(first_event),
            chooser: None,
            #[cfg(target_os = "linux")]
            connection: super::x11::Connection::adopt(MIN_SIZE),
            #[cfg(not(target_os = "linux"))]
            alarm: super::alarm::Alarm::default(),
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

/// A panic ends the process. A new one then opens at home and says so, but only once, so that it cannot loop.
fn restart_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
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

struct Desktop {
    listener: Listener,
    folder: PathBuf,
    system: System,
    started: Instant,
    events: Vec<Event>,
    /// The file dialog has a thread of its own, so that the window goes on drawing.
    chooser: Option<JoinHandle<Option<Event>>>,
    #[cfg(target_os = "linux")]
    connection: Option<super::x11::Connection>,
    #[cfg(not(target_os = "linux"))]
    alarm: super::alarm::Alarm,
}

impl Desktop {
    /// Gives the event that answers the effect, if one does.
    fn perform(&mut self, effect: &Effect) -> Option<Event> {
        match effect {
            Effect::Sound(..) | Effect::Haptic(_) | Effect::Leave => None,
            Effect::Share { text, link } => Some(copy(format!("{text}\n{link}").trim_end())),
            Effect::Copy(text) => Some(copy(text)),
            Effect::Paste => Some(Event::Open(clipboard_get().unwrap_or_default())),
            Effect::Export { name, text } => Some(export(name, text)),
            Effect::Import => {
                self.chooser
                    .get_or_insert_with(|| std::thread::spawn(import));
                None
            }
        }
    }

    fn next_wake(&self, wanted: Wake) -> Wake {
        let soon = self.time() + CHOOSER_SECONDS;
        match wanted {
            _ if !self.events.is_empty() => Wake::NextFrame,
            Wake::At(time) if self.chooser.is_some() => Wake::At(time.min(soon)),
            Wake::OnInput if self.chooser.is_some() => Wake::At(soon),
            _ => wanted,
        }
    }
}

fn copy(text: &str) -> Event {
    clipboard_set(text);
    Event::Tell(Report::Copied)
}

/// The system's own words are seldom the player's, so they go to the terminal.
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

/// Nothing if the player cancels.
fn import() -> Option<Event> {
    let Ok(chosen) = backups::choose() else {
        return Some(Event::Tell(Report::NothingToImport));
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
        // Clocks change for the summer while a window stays open.
        self.system.utc_offset = system::utc_offset();
        events.append(&mut self.events);
        let chosen = self.chooser.take_if(|chooser| chooser.is_finished());
        events.extend(chosen.and_then(|chooser| chooser.join().ok()?));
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
        #[cfg(not(target_os = "linux"))]
        {
            self.alarm.set(self.next_wake(output.wake), self.time());
            super::alarm::hold_min_size(MIN_SIZE);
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
            Some(connection) => connection.wait(seconds),
            // Without GLX the connection cannot be found, so this only slows the loop down.
            None => std::thread::sleep(BLIND_SLEEP),
        }
    }
}
