//! Plays sound on the desktop, from a thread that holds the device only while there is something to
//! hear.

use super::device::Device;
use super::BLOCK;
use crate::ui::{Mixer, Music, Sound};
use std::sync::mpsc::{channel, Receiver, Sender};

/// The number of silent blocks of samples, about 1.5 seconds' worth, after which the sound device
/// is closed. Opening it anew for each move would make sounds late.
const LINGER: usize = 190;

enum Request {
    Play(Sound, f32),
    Follow(Option<Music>),
}

impl Request {
    fn hand_to(self, mixer: &mut Mixer) {
        match self {
            Self::Play(sound, volume) => mixer.play(sound, volume),
            Self::Follow(music) => mixer.follow(music),
        }
    }
}

#[derive(Default)]
pub(super) struct Player(Option<Sender<Request>>);

impl Player {
    /// Does nothing. Android readies its sound here, but a desktop's device opens quickly enough
    /// when a sound comes.
    pub(super) fn prepare(&mut self, _is_audible: bool, _is_touched: bool) {}

    pub(super) fn play(&mut self, sound: Sound, volume: f32) {
        self.send(Request::Play(sound, volume));
    }

    pub(super) fn follow(&mut self, music: Option<Music>) {
        self.send(Request::Follow(music));
    }

    fn send(&mut self, request: Request) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, requests) = channel();
            let _ = std::thread::Builder::new()
                .name("sound".into())
                .spawn(move || serve(&requests));
            sender
        });
        let _ = sender.send(request);
    }
}

fn serve(requests: &Receiver<Request>) {
    let mut mixer = Mixer::default();
    for request in requests {
        request.hand_to(&mut mixer);
        if mixer.is_silent() {
            continue;
        }
        let played = Device::open().and_then(|device| play_out(device, &mut mixer, requests));
        if played.is_none() {
            // Without a device, the waiting sounds are dropped. The next request tries to open it
            // again.
            requests.try_iter().for_each(drop);
            mixer = Mixer::default();
        }
    }
}

/// Plays the mixer on the device, and takes in new requests, until there has been silence for about
/// 1.5 seconds. Returns `None` if the device is lost first.
fn play_out(mut device: Device, mixer: &mut Mixer, requests: &Receiver<Request>) -> Option<()> {
    let mut silence = 0;
    while silence < LINGER {
        for request in requests.try_iter() {
            request.hand_to(mixer);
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
