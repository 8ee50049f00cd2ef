//! Plays the sounds and music that each frame asks for.

#[cfg(target_os = "android")]
mod aaudio;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(target_os = "macos", path = "audio_queue.rs")]
#[cfg_attr(windows, path = "wave_out.rs")]
mod device;
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "android", path = "callback.rs")]
#[cfg_attr(
    not(any(target_arch = "wasm32", target_os = "android")),
    path = "thread.rs"
)]
mod player;

use crate::app::{Effect, Event, Output};
use crate::ui::{Music, Phase};

/// The number of samples written to a desktop's sound device at a time. Such a block lasts 8 ms.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
const BLOCK: usize = crate::ui::SAMPLE_RATE as usize / 125;

#[derive(Default)]
pub(super) struct Speaker {
    player: player::Player,
    music: Option<Music>,
}

impl Speaker {
    pub(super) fn present(&mut self, output: &Output, events: &[Event]) {
        let is_landing =
            |event: &Event| matches!(event, Event::Touch(touch) if touch.phase == Phase::Down);
        self.player
            .prepare(output.is_audible, events.iter().any(is_landing));
        for effect in &output.effects {
            if let Effect::Sound(sound, volume) = *effect {
                self.player.play(sound, volume);
            }
        }
        if output.music != self.music {
            self.music = output.music;
            self.player.follow(output.music);
        }
    }
}
