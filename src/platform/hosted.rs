//! Runs the game inside the web page or the Android activity, which both speak [`super::protocol`].

#[cfg(target_os = "android")]
use super::android as glue;
#[cfg(target_arch = "wasm32")]
use super::web as glue;

use super::protocol::{Command, ControlTree, Frame, HostEvent, Reply};
use super::{translate, wall_clock, window_size, Host};
use crate::app::{Effect, Event, Output, System, Wake};
use crate::content::{load_bundles_from, retry_missing_bundles, Bundle};
use crate::store::Storage;
use crate::ui::{Language, Vec2, LANGUAGES};
use macroquad::conf::UpdateTrigger;
use nanoserde::DeJson;
use std::process::ExitCode;

/// The number of frames that are drawn after a change of size, or when the host asks for a redraw.
/// The first buffer swap can be lost, and only in the third frame is the second swap known to have
/// gone through.
const FRAMES_TO_REDRAW: u8 = 3;

/// How long a description of the device is trusted, in milliseconds. The first frame after that
/// asks for a new one, because nothing tells a page that summer time has begun or ended.
const DESCRIPTION_LASTS: u64 = 60_000;

/// Starts the game. miniquad calls this when the activity is created. A build by `cargo quad-apk`
/// adds its own entry point to the binary instead.
#[cfg(all(target_os = "android", feature = "android-entry"))]
#[no_mangle]
extern "C" fn quad_main() {
    main();
}

pub(crate) fn main() -> ExitCode {
    // On Android the defaults would hide the bars, and ask for multisampling, which some phones
    // lack.
    let mut conf = miniquad::conf::Conf {
        fullscreen: false,
        sample_count: 0,
        ..Default::default()
    };
    conf.platform.blocking_event_loop = true;
    conf.platform.webgl_version = miniquad::conf::WebGLVersion::WebGL2;
    // No input triggers a frame by itself. It all comes from the host, which asks for one frame
    // however much input there is.
    super::run(conf, UpdateTrigger::default(), Hosted::new);
    ExitCode::SUCCESS
}

fn send(command: Command) {
    glue::call(&command, &[]);
}

fn ask<T: DeJson>(command: Command) -> Option<T> {
    Reply::read(glue::call(&command, &[])).map(|reply| reply.value)
}

fn read_bundle(path: &str) -> Option<Vec<u8>> {
    let command = Command::Bundle { path: path.into() };
    Reply::<bool>::read(glue::call(&command, &[])).map(|reply| reply.attached)
}

#[derive(Default)]
struct Hosted {
    system: System,
    /// The description of a frame that was last sent to the host. It is kept so that an unchanged
    /// one need not be sent again.
    frame: Option<Frame>,
    tree: ControlTree,
    size: Vec2,
    redraws_left: u8,
    /// When the host was last asked to describe the device, in milliseconds since 1970.
    described_at: u64,
}

impl Hosted {
    fn new() -> Self {
        load_bundles_from(read_bundle);
        let mut host = Self::default();
        host.read_device();
        let message = LANGUAGES[Language::for_locale(&host.system.locale)].crash_message();
        std::panic::set_hook(Box::new(move |panic| {
            send(Command::Crash {
                message: message.into(),
                report: panic.to_string(),
            });
        }));
        host
    }

    fn read_device(&mut self) {
        self.described_at = wall_clock();
        if let Some(system) = ask::<System>(Command::Describe) {
            self.system = System {
                // Layout divides by the density, so it must not be zero.
                density: system.density.max(0.1),
                address: system.address.or(System::default().address),
                ..system
            };
        }
    }

    /// Does the platform's own part for a host's event, before the app sees it: reads the device's
    /// description again, retries missing assets, or begins a redraw.
    fn notice(&mut self, event: &HostEvent) {
        match event {
            HostEvent::DeviceChanged | HostEvent::Shown => self.read_device(),
            HostEvent::BundleSettled => retry_missing_bundles(),
            HostEvent::Redraw => {
                self.redraws_left = FRAMES_TO_REDRAW;
                self.frame = None;
                self.tree = ControlTree::default();
            }
            _ => {}
        }
    }

    fn perform(&mut self, effect: &Effect) {
        match effect.clone() {
            Effect::Sound(..) => {}
            Effect::Haptic(strength) => send(Command::Haptic { strength }),
            Effect::Share { text, link } => send(Command::Share { text, link }),
            Effect::Paste => send(Command::Paste),
            Effect::Export { name, text } => {
                glue::call(&Command::Export { name }, text.as_bytes());
            }
            Effect::Import => send(Command::Import),
            Effect::Leave => send(Command::Leave),
            Effect::OpenInApp => send(Command::OpenInApp),
        }
    }

    fn arrange_next_frame(&mut self, output: &Output) {
        if self.redraws_left == 1 {
            send(Command::Redrawn);
        }
        self.redraws_left = self.redraws_left.saturating_sub(1);
        if output.wake == Wake::NextFrame || self.redraws_left > 0 {
            glue::wake();
        }
        let frame = translate::frame(output, self.time());
        if self.frame.as_ref() != Some(&frame) || frame.alarm.is_some() || output.has_news {
            self.frame = Some(frame.clone());
            send(Command::Present { frame });
        }
    }

    fn tell_screen_reader(&mut self, output: &Output) {
        if output.is_worth_describing {
            let tree = translate::control_tree(output);
            if self.tree != tree {
                send(Command::Controls {
                    change: tree.change_from(&self.tree),
                });
                self.tree = tree;
            }
        }
        if !output.announcement.is_empty() {
            let text = output.announcement.trim().into();
            send(Command::Announce { text });
        }
    }
}

impl Host for Hosted {
    fn storage(&mut self) -> Box<dyn Storage> {
        glue::storage()
    }

    fn system(&self) -> &System {
        &self.system
    }

    fn entropy(&mut self) -> u64 {
        ask(Command::Entropy).unwrap_or_else(wall_clock)
    }

    fn time(&self) -> f64 {
        glue::time()
    }

    fn is_fetching(&self, bundle: Bundle) -> bool {
        retry_missing_bundles();
        bundle.is_late() && glue::is_fetching()
    }

    fn poll(&mut self, events: &mut Vec<Event>) {
        if wall_clock().abs_diff(self.described_at) > DESCRIPTION_LASTS {
            self.read_device();
        }
        if self.size != window_size() {
            self.size = window_size();
            self.redraws_left = FRAMES_TO_REDRAW;
        }
        loop {
            let message = glue::call(&Command::NextEvent, &[]);
            if message.is_empty() {
                return;
            }
            if let Some(reply) = Reply::read(message) {
                self.notice(&reply.value);
                events.extend(translate::event(reply));
            }
        }
    }

    fn present(&mut self, output: &Output) {
        for effect in &output.effects {
            self.perform(effect);
        }
        self.arrange_next_frame(output);
        if self.system.is_assisted {
            self.tell_screen_reader(output);
        }
        if glue::is_surface_going() {
            send(Command::Released);
        }
    }
}
