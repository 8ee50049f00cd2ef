//! Mixes the sound effects and the music that are playing, one block of samples at a time.

use super::deed::Sound;
use super::music::{Band, Music};
use super::recipes;
use super::tone::{Dice, Voices, TICK};

/// The mixer drops a new sound effect while its effects have more than this many tones. It would
/// not be heard among them, and the audio device must not be kept waiting.
const MOST_TONES: usize = 400;
/// How far each tone's level may vary from one playing of a sound to the next, as a fraction of
/// that level.
const UNEVENNESS: f32 = 0.12;
const CEILING: f32 = 0.9;
/// The share of the limiter's remembered peak that is left after each sample. At this rate the peak
/// halves in about 70 ms.
const RELEASE: f32 = 0.9997;

#[derive(Default)]
pub struct Mixer {
    effects: Voices,
    band: Band,
    dice: Dice,
    /// The size of the loudest recent sample, which the limiter uses to turn the output down.
    peak: f32,
}

impl Mixer {
    /// Makes a silent mixer. Mixers with different seeds vary their sounds differently.
    pub fn new(seed: u32) -> Self {
        Self {
            dice: Dice(seed).split(),
            ..Self::default()
        }
    }

    /// Starts a sound effect at a `volume` from 0 to 1, with its pitch and level slightly varied.
    /// The sound is dropped if too many tones are already playing.
    pub fn play(&mut self, sound: Sound, volume: f32) {
        if self.effects.count() > MOST_TONES {
            return;
        }
        let tuning = 1.0 + sound.looseness() * self.dice.roll();
        for tone in recipes::tones(sound) {
            let gain = volume * (1.0 + UNEVENNESS * self.dice.roll());
            let varied = tone.detuned(tuning).scaled(gain);
            self.effects.start(varied, &mut self.dice);
        }
    }

    /// Fades to this music, or fades the music out if it is `None`. Asking for the same music again
    /// changes nothing.
    pub fn follow(&mut self, music: Option<Music>) {
        self.band.follow(music);
    }

    pub fn is_silent(&self) -> bool {
        self.effects.count() == 0 && self.band.is_silent()
    }

    /// Fills `block` with the next mono samples, each from -1 to 1. The block's length must be a
    /// whole number of milliseconds.
    pub fn fill(&mut self, block: &mut [f32]) {
        for tick in block.chunks_exact_mut(TICK) {
            tick.copy_from_slice(&self.effects.next_tick());
            self.band.add_to(tick);
            self.limit(tick);
        }
    }

    /// Runs the mixer until it is silent, and returns all the samples that it made.
    pub fn finish(&mut self) -> Vec<f32> {
        let mut samples = Vec::new();
        while !self.is_silent() {
            let mut tick = [0.0; TICK];
            self.fill(&mut tick);
            samples.extend(tick);
        }
        samples
    }

    /// Turns the samples down when many sounds play at once, so that they do not clip.
    fn limit(&mut self, samples: &mut [f32]) {
        for sample in samples {
            self.peak = (self.peak * RELEASE).max(sample.abs()).max(CEILING);
            *sample *= CEILING / self.peak;
        }
    }
}
