//! Plays sound on Android, where the system asks for samples just before they are due.
//!
//! Opening a stream is slow, so one stays open while the game could be heard. A touch or a sound
//! starts it, and it stops when there has been neither for a while. A separate thread opens, starts
//! and stops it, since each of those may block.

use super::aaudio::{Source, Stream};
use crate::ui::{Mixer, Music, Resampler, Sound};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// How many seconds the audio stream keeps running after the last touch or sound. This is longer
/// than most pauses for thought, since a phone's output is slower to answer once it has gone to
/// sleep.
const LINGER_SECONDS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Request {
    Open,
    Close,
    Run,
    /// Asks for the audio stream to be stopped, unless there has been a touch or a sound since.
    Rest,
    Reopen,
}

/// The mixer and the state of playback, which the game and Android's audio callback share. Neither
/// holds the lock for long.
#[derive(Default)]
struct Shared {
    mixer: Mixer,
    resampler: Option<Resampler>,
    rate: usize,
    /// The number of silent samples played since the last touch or sound, which decides when the
    /// stream stops.
    quiet: usize,
}

impl Shared {
    fn may_rest(&self) -> bool {
        self.quiet >= LINGER_SECONDS * self.rate
    }
}

fn shared() -> MutexGuard<'static, Shared> {
    static SHARED: LazyLock<Mutex<Shared>> = LazyLock::new(Mutex::default);
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn ask(request: Request) {
    static KEEPER: LazyLock<Sender<Request>> = LazyLock::new(|| {
        let (sender, requests) = channel();
        let thread = std::thread::Builder::new().name("sound".into());
        let _ = thread.spawn(move || keep_stream(&requests));
        sender
    });
    let _ = KEEPER.send(request);
}

#[derive(Default)]
pub(super) struct Player {
    is_audible: bool,
}

impl Player {
    pub(super) fn prepare(&mut self, is_audible: bool, is_touched: bool) {
        if std::mem::replace(&mut self.is_audible, is_audible) != is_audible {
            ask(if is_audible {
                Request::Open
            } else {
                Request::Close
            });
        }
        if is_touched {
            self.run(|_| {});
        }
    }

    pub(super) fn play(&mut self, sound: Sound, volume: f32) {
        self.run(|mixer| mixer.play(sound, volume));
    }

    pub(super) fn follow(&mut self, music: Option<Music>) {
        self.run(|mixer| mixer.follow(music));
    }

    fn run(&self, change: impl FnOnce(&mut Mixer)) {
        if self.is_audible {
            let mut shared = shared();
            change(&mut shared.mixer);
            shared.quiet = 0;
            drop(shared);
            ask(Request::Run);
        }
    }
}

impl Source for Player {
    fn fill(block: &mut [f32]) {
        let shared = &mut *shared();
        let could_rest = shared.may_rest();
        shared.quiet = match shared.mixer.is_silent() {
            true => shared.quiet + block.len(),
            false => 0,
        };
        match &mut shared.resampler {
            Some(resampler) => resampler.fill(block, &mut shared.mixer),
            None => block.fill(0.0),
        }
        if shared.may_rest() && !could_rest {
            ask(Request::Rest);
        }
    }

    fn lose() {
        ask(Request::Reopen);
    }
}

fn open() -> Option<Stream> {
    let stream = Stream::open::<Player>()?;
    let rate = stream.rate()?;
    let mut shared = shared();
    shared.resampler = Some(Resampler::to(rate));
    shared.rate = rate as usize;
    Some(stream)
}

fn keep_stream(requests: &Receiver<Request>) {
    let mut stream = None;
    let (mut is_wanted, mut should_run, mut is_running) = (false, false, false);
    for request in requests {
        match request {
            Request::Open => is_wanted = true,
            Request::Close => (is_wanted, should_run) = (false, false),
            Request::Run => should_run = true,
            Request::Rest => should_run &= !shared().may_rest(),
            Request::Reopen => {}
        }
        if matches!(request, Request::Close | Request::Reopen) {
            (stream, is_running) = (None, false);
        }
        if is_wanted && stream.is_none() {
            stream = open();
        }
        match &stream {
            Some(stream) if is_running && !should_run => stream.stop(),
            // A stream that dies while it is stopped shows that only by failing to start.
            Some(dead) if should_run && !is_running && !dead.start() => {
                stream = open().filter(Stream::start);
            }
            _ => {}
        }
        is_running = should_run && stream.is_some();
        // Without a stream, waiting sounds are dropped so that they are not heard late.
        if stream.is_none() {
            shared().mixer = Mixer::default();
        }
    }
}
