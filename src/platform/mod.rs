//! Connects the app to the device. This is the only code that calls Macroquad or the operating
//! system.
#![allow(unsafe_code)]

pub(crate) mod keys;
// Every target builds these two, so that tests can reach them, but only the web uses all of them.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub(crate) mod protocol;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub(crate) mod translate;

mod audio;
mod render;

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub(crate) mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod folder;
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
pub(crate) mod hosted;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod thread;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
mod worker;

pub use render::picture::Picture;
pub use render::quads::Quads;
pub use render::{configuration, Renderer};

use crate::app::{App, Event, Input, Output, System, Wake};
use crate::content::Bundle;
use crate::rules::mix;
use crate::settings::wanted_language;
use crate::store::{Storage, Store, Who};
use crate::ui::{vec2, Vec2, LANGUAGES};
use macroquad::conf::{Conf, UpdateTrigger};
#[cfg(not(target_arch = "wasm32"))]
use thread::ThreadLine as LineToMind;
#[cfg(target_arch = "wasm32")]
use worker::WorkerLine as LineToMind;

/// The services that the main loop needs of the desktop, the web or Android: storage, input, time
/// and the effects of a frame.
trait Host: 'static {
    fn storage(&mut self) -> Box<dyn Storage>;
    fn system(&self) -> &System;
    fn entropy(&mut self) -> u64;
    /// Returns the time in seconds, on a clock that never jumps.
    fn time(&self) -> f64;
    /// Whether a bundle of assets is still being downloaded. The host asks for a frame when that
    /// changes.
    fn is_fetching(&self, _bundle: Bundle) -> bool {
        false
    }
    /// Adds to `events` the input and other events that have come since the last frame.
    fn poll(&mut self, events: &mut Vec<Event>);
    /// Carries out a frame's effects other than sound, such as sharing or vibrating, and arranges
    /// when the next frame comes.
    fn present(&mut self, output: &Output);
    /// Whether the last run ended in a panic. If so, the app opens at Home, since going straight
    /// back to the game might repeat the panic.
    fn follows_crash(&self) -> bool {
        false
    }
    /// Whether [`Host::sleep`] must be called to wait for `wake` or for input, because the
    /// platform's own loop cannot do that.
    fn must_sleep(&mut self, _wake: Wake) -> bool {
        false
    }
    fn sleep(&mut self, _wake: Wake) {}
}

/// Returns the milliseconds since 1970, or zero if the clock is set earlier than that.
pub fn wall_clock() -> u64 {
    #[cfg(target_arch = "wasm32")]
    return (miniquad::date::now() * 1000.0) as u64;
    #[cfg(not(target_arch = "wasm32"))]
    std::time::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| time.as_millis() as u64)
}

fn open_store(who: Who, storage: Box<dyn Storage>, entropy: u64) -> crate::rules::Result<Store> {
    Store::open_for(
        who,
        storage,
        crate::medley::rulesets(),
        wall_clock(),
        mix(entropy, 1),
    )
}

/// Opens the window, and runs the app in it frame by frame. `host` is made on the thread that
/// draws, once there is a GL context.
fn run<H: Host>(
    mut window: miniquad::conf::Conf,
    update_on: UpdateTrigger,
    host: impl FnOnce() -> H + 'static,
) {
    window.window_title = "Quadrille".into();
    window.high_dpi = true;
    let conf = Conf {
        update_on: Some(update_on),
        ..configuration(window)
    };
    macroquad::Window::from_config(conf, async move {
        let mut host = host();
        let entropy = host.entropy();
        let store = open_store(Who::Last, host.storage(), entropy);
        let store = store.expect("only a player who is named can be refused");
        // The first frame should be in the player's own language.
        let language = &LANGUAGES[wanted_language(&store, host.system())];
        while language
            .essentials()
            .map(|bundle| host.is_fetching(bundle))
            .contains(&true)
        {
            macroquad::window::next_frame().await;
        }
        // These are asked for last, so that they take no bandwidth from the essential bundles.
        while language
            .latecomers()
            .map(|bundle| host.is_fetching(bundle))
            .contains(&true)
        {
            macroquad::window::next_frame().await;
        }
        let mut app = App::new(store, entropy, Box::<LineToMind>::default());
        if !host.follows_crash() {
            app.return_to_place(host.system());
        }
        let mut renderer = Renderer::default();
        let mut speaker = audio::Speaker::default();
        loop {
            let mut events = Vec::new();
            host.poll(&mut events);
            app.frame(&Input {
                time: host.time(),
                wall_clock: wall_clock(),
                size: window_size(),
                system: host.system(),
                events: &events,
            });
            // Sound goes first, because drawing takes far longer and would delay it.
            speaker.present(app.output(), &events);
            renderer.prepare(app.output());
            renderer.draw(window_size());
            host.present(app.output());
            macroquad::window::next_frame().await;
            // The sleep can only come after the frame is on screen, so it falls in an extra frame
            // that shows the same picture. That frame is drawn before the sleep, so that only its
            // buffer swap lies between the next touch and the answer.
            if host.must_sleep(app.output().wake) {
                renderer.draw(window_size());
                host.sleep(app.output().wake);
                macroquad::window::next_frame().await;
            }
        }
    });
}

fn window_size() -> Vec2 {
    let (width, height) = miniquad::window::screen_size();
    vec2(width, height).max(Vec2::ONE)
}
