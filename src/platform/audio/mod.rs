//! Plays sounds on a thread that holds the device only while there is something to hear.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(target_os = "android", path = "aaudio.rs")]
#[cfg_attr(target_os = "macos", path = "audio_queue.rs")]
#[cfg_attr(windows, path = "directsound.rs")]
mod device;

use crate::ui::{Mixer, Sound, SAMPLE_RATE};
use device::Device;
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
    let mut mixer = Mixer::default();
    for (sound, volume) in sounds {
        mixer.play(sound, volume);
        let played = Device::open().and_then(|device| play_out(device, &mut mixer, sounds));
        if played.is_none() {
            // With no device there is silence, and the next sound tries again.
            sounds.try_iter().for_each(drop);
            mixer = Mixer::default();
        }
    }
}

/// Plays until there has been silence for a while. Gives nothing if the device goes first.
fn play_out(mut device: Device, mixer: &mut Mixer, sounds: &Receiver<(Sound, f32)>) -> Option<()> {
    let mut silence = 0;
    while silence < LINGER {
        for (sound, volume) in sounds.try_iter() {
            mixer.play(sound, volume);
        }
        silence = if mixer.is_silent() { silence + 1 } else { 0 };
        let mut block = [0.0; BLOCK];
        mixer.fill(&mut block);
        let samples = block.map(|sample| (sample * f32::from(i16::MAX)) as i16);
        if !device.write(&samples) {
            return None;
        }
    }
    Some(())
}
