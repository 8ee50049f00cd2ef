//! Plays sound in a browser. Each sound is a stream, and so is the music. `web/src/feedback.js`
//! fetches a stream chunk by chunk as it plays, so sound needs no frames and holds none up.

use crate::platform::protocol::Command;
use crate::platform::web::call;
use crate::ui::{Mixer, Music, Sound, SAMPLE_RATE};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// The number of sound samples that the page fetches at a time. Such a chunk lasts an eighth of a
/// second.
const CHUNK: usize = SAMPLE_RATE as usize / 8;
const MUSIC_STREAM: u32 = 0;

thread_local! {
    static STREAMS: RefCell<BTreeMap<u32, Mixer>> = RefCell::default();
    static SAMPLES: RefCell<Vec<f32>> = RefCell::new(vec![0.0; CHUNK]);
}

/// Mixes the next chunk of a stream of sound for the page, and returns the address of its samples,
/// which is valid until the next call. Returns null once the stream has ended.
#[no_mangle]
extern "C" fn quadrille_samples(stream: u32) -> *const f32 {
    STREAMS.with_borrow_mut(|streams| {
        streams.retain(|_, mixer| !mixer.is_silent());
        let Some(mixer) = streams.get_mut(&stream) else {
            return std::ptr::null();
        };
        SAMPLES.with_borrow_mut(|samples| {
            mixer.fill(samples);
            samples.as_ptr()
        })
    })
}

/// Discards a stream of sound. The page calls this when it cannot play the stream.
#[no_mangle]
extern "C" fn quadrille_drop_stream(stream: u32) {
    STREAMS.with_borrow_mut(|streams| streams.remove(&stream));
}

#[derive(Default)]
pub(super) struct Player {
    last_stream: u32,
}

impl Player {
    /// Does nothing. Android readies its sound here, but the page wakes its own audio, since a
    /// browser allows that only during a gesture.
    pub(super) fn prepare(&mut self, _is_audible: bool, _is_touched: bool) {}

    pub(super) fn play(&mut self, sound: Sound, volume: f32) {
        self.last_stream += 1;
        change_stream(self.last_stream, |mixer| mixer.play(sound, volume));
    }

    pub(super) fn follow(&mut self, music: Option<Music>) {
        change_stream(MUSIC_STREAM, |mixer| mixer.follow(music));
    }
}

fn change_stream(stream: u32, change: impl FnOnce(&mut Mixer)) {
    let is_silent = STREAMS.with_borrow_mut(|streams| {
        let mixer = streams.entry(stream).or_insert_with(|| Mixer::new(stream));
        change(mixer);
        mixer.is_silent()
    });
    if !is_silent {
        let command = Command::Sound {
            stream,
            rate: SAMPLE_RATE,
            chunk: CHUNK,
        };
        call(&command, &[]);
    }
}
