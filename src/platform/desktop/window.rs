//! The desktop window.

use super::events::Listener;
use super::{backups, entropy, system};
use crate::app::{Effect, Event, Output, System, Wake};
use crate::platform::audio::Speaker;
use crate::platform::folder::Folder;
use crate::platform::render::picture::decode;
use crate::platform::Host;
use crate::store::Storage;
use macroquad::conf::UpdateTrigger;
use miniquad::conf::{Conf, Icon};
use miniquad::window::{clipboard_get, clipboard_set};
use std::path::PathBuf;
use std::time::Instant;

pub const MIN_SIZE: [i32; 2] = [320, 320];

const CRASHED: &str = "QUADRILLE_CRASHED";

pub fn run(folder: PathBuf, (width, height): (i32, i32), open: Option<String>) {
    let icon = || {
        Some(Icon {
            small: decode(include_bytes!("../../../assets/icon/icon-16.png"))
                .try_into()
                .ok()?,
            medium: decode(include_bytes!("../../../assets/icon/icon-32.png"))
                .try_into()
                .ok()?,
            big: decode(include_bytes!("../../../assets/icon/icon-64.png"))
                .try_into()
                .ok()?,
        })
    };
    let mut conf = Conf {
        window_width: width,
        window_height: height,
        icon: icon(),
        ..Conf::default()
    };
    conf.platform.linux_wm_class = "quadrille";
    conf.platform.blocking_event_loop = !cfg!(target_os = "linux");
    restart_on_panic();
    let preferences = std::thread::spawn(|| {
        crate::ui::Fonts::warm();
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
    crate::platform::run(conf, update_on, move || Desktop {
        listener: Listener::new(),
        folder,
        system: preferences.join().unwrap_or_default(),
        started: Instant::now(),
        events: Vec::from_iter(if has_crashed() {
            Some(Event::Tell("app.restarted".into(), String::new()))
        } else {
            open.map(Event::Open)
        }),
        speaker: Speaker::default(),
        #[cfg(target_os = "linux")]
        connection: super::x11::Connection::adopt(MIN_SIZE),
        #[cfg(not(target_os = "linux"))]
        alarm: super::alarm::Alarm::default(),
    });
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
        if let (Ok(program), false) = (std::env::current_exe(), has_crashed()) {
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
    speaker: Speaker,
    #[cfg(target_os = "linux")]
    connection: Option<super::x11::Connection>,
    #[cfg(not(target_os = "linux"))]
    alarm: super::alarm::Alarm,
}

impl Desktop {
    fn perform(&mut self, effect: &Effect) -> Option<Event> {
        let tell = |key: &str, value: String| Some(Event::Tell(key.into(), value));
        match effect {
            Effect::Sound(sound, volume) => self.speaker.play(*sound, *volume),
            Effect::Haptic(_) | Effect::Leave => {}
            Effect::Share { text, code } => {
                return self.perform(&Effect::Copy(format!("{text}\n{code}")))
            }
            Effect::Copy(text) => {
                clipboard_set(text);
                return tell("toast.copied", String::new());
            }
            Effect::Paste => return Some(Event::Open(clipboard_get().unwrap_or_default())),
            Effect::Export { name, text } => {
                return match backups::export(name, text) {
                    Ok(path) => tell("export.done-to", path.display().to_string()),
                    Err(error) => tell("export.failed", error.to_string()),
                };
            }
            Effect::Import => {
                return match backups::choose().map(|path| path.map(|path| backups::read(&path))) {
                    Ok(Some(Ok(bytes))) => Some(Event::File(bytes)),
                    Ok(Some(Err(error))) => tell("import.failed", error.to_string()),
                    Ok(None) => None,
                    Err(_) => tell("import.drop", String::new()),
                };
            }
        }
        None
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
        entropy()
    }

    fn time(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn poll(&mut self, events: &mut Vec<Event>) {
        events.extend(self.listener.take());
        self.system.density = miniquad::window::dpi_scale();
        if events.contains(&Event::Shown) {
            self.system.utc_offset = system::utc_offset();
        }
        events.append(&mut self.events);
    }

    fn follows_crash(&self) -> bool {
        has_crashed()
    }

    fn present(&mut self, output: &Output) {
        let answers: Vec<Event> = output
            .effects
            .iter()
            .filter_map(|effect| self.perform(effect))
            .collect();
        self.events.extend(answers);
        #[cfg(not(target_os = "linux"))]
        {
            let wake = if self.events.is_empty() {
                output.wake
            } else {
                Wake::NextFrame
            };
            self.alarm.set(wake, self.started.elapsed().as_secs_f64());
            super::alarm::hold_min_size(MIN_SIZE);
        }
    }

    #[cfg(target_os = "linux")]
    fn must_sleep(&mut self, wake: Wake) -> bool {
        !self.listener.has_events() && self.events.is_empty() && wake != Wake::NextFrame
    }

    #[cfg(target_os = "linux")]
    fn sleep(&mut self, wake: Wake) {
        // SAFETY: the GL context is current on this thread.
        unsafe { miniquad::gl::glFlush() };
        let seconds = if let Wake::At(time) = wake {
            Some(time - self.time())
        } else {
            None
        };
        match &self.connection {
            Some(connection) => connection.wait(seconds),
            // Without GLX the connection cannot be found, so this only slows the loop down.
            None => std::thread::sleep(std::time::Duration::from_millis(30)),
        }
    }
}
