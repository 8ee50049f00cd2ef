//! Plays sounds on a thread that holds the device only while there is something to hear.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(target_os = "android", path = "aaudio.rs")]
#[cfg_attr(target_os = "macos", path = "audio_queue.rs")]
#[cfg_attr(windows, path = "directsound.rs")]
mod device;

use crate::ui::{Sound, SAMPLE_RATE};
use std::collections::VecDeque;
use std::sync::mpsc::{channel, Receiver, Sender};

/// Samples written at a time: 8 ms.
const BLOCK: usize = SAMPLE_RATE as usize / 125;
/// Silent blocks before the device is closed. Opening it anew for each move would make sounds late.
const LINGER: usize = 190;

#[derive(Default)]
pub(super) struct Speaker(Option<Sender<(Sound, f32)>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: f32) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, sounds) = channel();
            let _ = std::thread::Builder::new()
                .name("sound".into())
                .spawn(move || serve(&sounds));
            sender
        });
        let _ = sender.send((sound, volume));
    }
}

fn serve(sounds: &Receiver<(Sound, f32)>) {
    for first in sounds {
        // With no device there is silence, and the next sound tries again.
        let Some(mut device) = device::Device::open() else {
            sounds.try_iter().for_each(drop);
            continue;
        };
        let (mut mix, mut silence, mut first) = (VecDeque::<f32>::new(), 0, Some(first));
        while silence < LINGER {
            for (sound, volume) in first.take().into_iter().chain(sounds.try_iter()) {
                let samples = sound.samples();
                mix.resize(mix.len().max(samples.len()), 0.0);
                mix.iter_mut()
                    .zip(samples)
                    .for_each(|(mixed, sample)| *mixed += volume * sample);
            }
            silence = if mix.is_empty() { silence + 1 } else { 0 };
            // Many sounds at once are squeezed softly instead of clipping.
            let block = [(); BLOCK].map(|()| {
                mix.pop_front().map_or(0, |sample| {
                    (32_000.0 * sample / (1.0 + sample * sample).sqrt()) as i16
                })
            });
            if !device.write(&block) {
                break;
            }
        }
    }
}
