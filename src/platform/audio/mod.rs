//! Plays what each frame asks to be heard.

#[cfg(not(target_arch = "wasm32"))]
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(target_os = "android", path = "aaudio.rs")]
#[cfg_attr(target_os = "macos", path = "audio_queue.rs")]
#[cfg_attr(windows, path = "wave_out.rs")]
mod device;
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "thread.rs")]
mod player;

use crate::app::{Effect, Output};
use crate::ui::Music;

/// Samples written to a device at a time: 8 ms.
#[cfg(not(target_arch = "wasm32"))]
const BLOCK: usize = crate::ui::SAMPLE_RATE as usize / 125;

#[derive(Default)]
pub(super) struct Speaker {
    player: player::Player,
    music: Option<Music>,
}

impl Speaker {
    pub fn present(&mut self, output: &Output) {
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
