//! Tones, from which every sound is built. A tone is a sine wave or a band of noise, with a sweep
//! of pitch and an envelope of loudness.

use std::f32::consts::{PI, TAU};

pub const SAMPLE_RATE: u32 = 32_000;
/// The number of samples in a tick, which lasts one millisecond. Pitch and loudness are worked out
/// once for each tick.
pub(super) const TICK: usize = SAMPLE_RATE as usize / 1000;
/// The highest pitch that is played, in hertz. A sine that starts above this is left out, since it
/// would fold back (alias) as a wrong note.
const HIGHEST_PITCH: f32 = 0.42 * SAMPLE_RATE as f32;
/// The gain that gives a band of noise about the same peaks as a sine of the same level.
const NOISE_GAIN: f32 = 0.6;

/// The description of one sine wave or band of noise, from which sounds and notes are built. Times
/// are in milliseconds, and pitches in hertz.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    source: Source,
    pitch: f32,
    /// The pitch that the tone glides to, as a multiple of its starting pitch.
    sweep: f32,
    sweep_time: u32,
    /// How far the pitch wavers, as a fraction of itself.
    vibrato: f32,
    vibrato_rate: f32,
    level: f32,
    start: u32,
    attack: u32,
    hold: u32,
    fade: u32,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    Sine,
    /// A band of noise. `narrowness` is the band's centre frequency divided by its width.
    Noise {
        narrowness: f32,
    },
}

impl Tone {
    pub(super) fn sine(pitch: f32, level: f32, fade: u32) -> Self {
        Self {
            source: Source::Sine,
            pitch,
            sweep: 1.0,
            sweep_time: 1,
            vibrato: 0.0,
            vibrato_rate: 0.0,
            level,
            start: 0,
            attack: 2,
            hold: 0,
            fade,
        }
    }

    pub(super) fn noise(pitch: f32, level: f32, fade: u32) -> Self {
        Self::sine(pitch, level, fade).narrowed(1.2)
    }

    /// Makes the tone a band of noise with this narrowness. A narrower band whistles more and
    /// hisses less.
    pub(super) fn narrowed(self, narrowness: f32) -> Self {
        Self {
            source: Source::Noise { narrowness },
            ..self
        }
    }

    pub(super) fn sweep_to(self, pitch: f32, time: u32) -> Self {
        Self {
            sweep: pitch / self.pitch,
            sweep_time: time.max(1),
            ..self
        }
    }

    /// Makes the tone start at `ratio` times its pitch, and slide into tune over `time`
    /// milliseconds.
    pub(super) fn scooped(self, ratio: f32, time: u32) -> Self {
        self.detuned(ratio).sweep_to(self.pitch, time)
    }

    pub(super) fn vibrato(self, depth: f32, rate: f32) -> Self {
        Self {
            vibrato: depth,
            vibrato_rate: rate,
            ..self
        }
    }

    pub(super) fn attack(self, attack: u32) -> Self {
        Self { attack, ..self }
    }

    pub(super) fn hold(self, hold: u32) -> Self {
        Self { hold, ..self }
    }

    pub(super) fn after(mut self, delay: u32) -> Self {
        self.start += delay;
        self
    }

    pub(super) fn scaled(mut self, gain: f32) -> Self {
        self.level *= gain;
        self
    }

    pub(super) fn detuned(mut self, ratio: f32) -> Self {
        self.pitch *= ratio;
        self
    }

    fn length(&self) -> u32 {
        self.attack + self.hold + self.fade
    }

    fn level_at(&self, age: u32) -> f32 {
        if age < self.attack {
            let risen = age as f32 / self.attack as f32;
            return self.level * risen * risen * (3.0 - 2.0 * risen);
        }
        let faded = age.saturating_sub(self.attack + self.hold) as f32 / self.fade.max(1) as f32;
        self.level * (1.0 - faded).powi(3)
    }

    fn pitch_at(&self, age: u32) -> f32 {
        let swept = (age as f32 / self.sweep_time as f32).min(1.0);
        let waver = self.vibrato * (TAU * self.vibrato_rate * age as f32 / 1000.0).sin();
        (self.pitch * self.sweep.powf(swept) * (1.0 + waver)).min(HIGHEST_PITCH)
    }

    fn is_steady_at(&self, age: u32) -> bool {
        age > self.sweep_time && self.vibrato == 0.0
    }
}

/// A cheap random number generator, used for noise and for making each repeat of a sound a little
/// different.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dice(pub u32);

impl Dice {
    /// Returns a random number from -1 to 1.
    pub(super) fn roll(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 as i32 as f32 / i32::MAX as f32
    }

    /// Returns new dice, whose rolls are unrelated to the rolls of these.
    pub(super) fn split(&mut self) -> Self {
        self.roll();
        Self((self.0 ^ self.0 >> 15).wrapping_mul(0x9e37_79b1))
    }
}

/// A tone that is being played, with the state that is needed to make its next samples.
struct Voice {
    tone: Tone,
    /// The milliseconds since the tone was asked for. The tone is silent until this reaches its
    /// `start`.
    clock: u32,
    /// The state that carries over between samples. A sine keeps the cosine and sine of its phase
    /// here, and noise keeps the two memories of its filter.
    state: [f32; 2],
    /// The sine and cosine of the angle by which a sine wave's phase advances in one sample.
    turn: (f32, f32),
    dice: Dice,
}

impl Voice {
    fn add_to(&mut self, tick: &mut [f32; TICK]) {
        let age = self.clock.checked_sub(self.tone.start);
        self.clock += 1;
        let Some(age) = age else {
            return;
        };
        let level = self.tone.level_at(age);
        let slope = (self.tone.level_at(age + 1) - level) / TICK as f32;
        let wave = match self.tone.source {
            Source::Sine => self.sine(age),
            Source::Noise { narrowness } => self.noise(age, narrowness),
        };
        for index in 0..TICK {
            tick[index] += wave[index] * (level + slope * index as f32);
        }
    }

    /// Returns the samples of a sine wave's next millisecond. It rotates a vector, which is far
    /// cheaper than computing a sine for each sample.
    fn sine(&mut self, age: u32) -> [f32; TICK] {
        if !self.tone.is_steady_at(age) {
            self.turn = (TAU * self.tone.pitch_at(age) / SAMPLE_RATE as f32).sin_cos();
        }
        let (sin, cos) = self.turn;
        let [mut x, mut y] = self.state;
        let mut wave = [0.0; TICK];
        for sample in &mut wave {
            *sample = y;
            let turned_x = x * cos - y * sin;
            y = x * sin + y * cos;
            x = turned_x;
        }
        self.state = [x, y];
        wave
    }

    /// Returns the samples of a band of noise's next millisecond. It passes white noise through a
    /// state-variable band-pass filter, which stays stable while its pitch sweeps.
    fn noise(&mut self, age: u32, narrowness: f32) -> [f32; TICK] {
        let centre = self.tone.pitch_at(age) / SAMPLE_RATE as f32;
        let rate = (PI * centre).tan();
        let damping = 1.0 / narrowness;
        let feedback = 1.0 / (1.0 + rate * (rate + damping));
        let share_passed = PI * centre * damping;
        let gain = NOISE_GAIN * damping / share_passed.sqrt();
        let [mut band_memory, mut low_memory] = self.state;
        let mut wave = [0.0; TICK];
        for sample in &mut wave {
            let band = feedback * (band_memory + rate * (self.dice.roll() - low_memory));
            band_memory = 2.0 * band - band_memory;
            low_memory += 2.0 * rate * band;
            *sample = gain * band;
        }
        self.state = [band_memory, low_memory];
        wave
    }

    fn is_over(&self) -> bool {
        self.clock >= self.tone.start + self.tone.length()
    }
}

/// The tones that are sounding or have yet to start. No samples are rendered ahead of time.
#[derive(Default)]
pub(super) struct Voices(Vec<Voice>);

impl Voices {
    pub(super) fn start(&mut self, tone: Tone, dice: &mut Dice) {
        let state = match tone.source {
            Source::Sine if tone.pitch > HIGHEST_PITCH => return,
            Source::Sine => [1.0, 0.0],
            Source::Noise { .. } => [0.0, 0.0],
        };
        self.0.push(Voice {
            tone,
            clock: 0,
            state,
            turn: (0.0, 1.0),
            dice: dice.split(),
        });
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn next_tick(&mut self) -> [f32; TICK] {
        let mut tick = [0.0; TICK];
        for voice in &mut self.0 {
            voice.add_to(&mut tick);
        }
        self.0.retain(|voice| !voice.is_over());
        tick
    }
}
