//! Adds up whatever is sounding, a block at a time.

use super::deed::Sound;
use super::music::{Band, Music};
use super::recipes;
use super::tone::{Dice, Voices, TICK};

/// Past this many tones a new sound is dropped: it would not be heard, and the device must not be kept waiting.
const MOST_TONES: usize = 400;
/// How far each tone's level may stray in a repeat, as a fraction.
const UNEVENNESS: f32 = 0.12;
const CEILING: f32 = 0.9;
/// What is left of the limiter's memory after one sample. It halves in about 70 ms.
const RELEASE: f32 = 0.9997;

#[derive(Default)]
pub struct Mixer {
    effects: Voices,
    band: Band,
    dice: Dice,
    /// The loudest recent sample.
    peak: f32,
}

impl Mixer {
    /// Mixers with different seeds vary their sounds differently.
    pub fn new(seed: u32) -> Self {
        Self {
            dice: Dice(seed).split(),
            ..Self::default()
        }
    }

    /// The volume is from 0 to 1.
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

    /// Fades to this music, or to none. Asking for the same again changes nothing.
    pub fn follow(&mut self, music: Option<Music>) {
        self.band.follow(music);
    }

    pub fn is_silent(&self) -> bool {
        self.effects.count() == 0 && self.band.is_silent()
    }

    /// Writes the next mono samples, from -1 to 1. The block must be a whole number of milliseconds.
    pub fn fill(&mut self, block: &mut [f32]) {
        for tick in block.chunks_exact_mut(TICK) {
            tick.copy_from_slice(&self.effects.next_tick());
            self.band.add_to(tick);
            self.limit(tick);
        }
    }

    /// All that is left to play.
    pub fn finish(&mut self) -> Vec<f32> {
        let mut samples = Vec::new();
        while !self.is_silent() {
            let mut tick = [0.0; TICK];
            self.fill(&mut tick);
            samples.extend(tick);
        }
        samples
    }

    /// Many sounds at once are turned down instead of clipping.
    fn limit(&mut self, samples: &mut [f32]) {
        for sample in samples {
            self.peak = (self.peak * RELEASE).max(sample.abs()).max(CEILING);
            *sample *= CEILING / self.peak;
        }
    }
}
