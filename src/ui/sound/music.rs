//! Plays the worlds' themes note by note, and fades between them. Times are in milliseconds.

use super::room::Room;
use super::score::Score;
use super::tone::{Dice, Voices, TICK};
use crate::content::World;

/// The gain that is applied to every note of the music, which keeps it well under the sound
/// effects.
const LEVEL: f32 = 0.04;
const CROSS_FADE: f32 = 1500.0;
/// How long the music takes to fade out when the app is hidden or the music is turned off, in
/// milliseconds.
const QUICK_FADE: f32 = 400.0;
/// How long the music plays on with no input from the player before it begins to fade out, in
/// milliseconds.
const PATIENCE: u32 = 40_000;
const RESTING_FADE: f32 = 5000.0;
/// The delay between one note of a chord and the next, in milliseconds.
const STRUM: u32 = 14;
/// The longest random delay of a note, in milliseconds. Notes come a little late, as a musician's
/// would.
const LOOSENESS: f32 = 10.0;
const UNEVENNESS: f32 = 0.1;
/// The level of a note that does not start its bar, relative to one that does.
const UNSTRESSED: f32 = 0.85;

/// The app's request for music: which world's theme to play, how loudly, and when the player last
/// did something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub world: World,
    /// The music's volume, which is above 0 and at most 1.
    pub volume: f32,
    /// The time of the player's last input, in whole seconds. The music fades out by itself if this
    /// stays the same for long.
    pub last_input: u64,
}

impl Music {
    /// Returns the time at which the music begins to fade out by itself, in seconds on the same
    /// clock as `last_input`.
    pub fn fades_at(self) -> f64 {
        self.last_input as f64 + f64::from(PATIENCE) / 1000.0
    }
}

/// The playing of one world's theme in a loop, with how far it has got and how loud it is.
struct Performance {
    world: World,
    score: Score,
    clock: u32,
    voices: Voices,
    room: Room,
    dice: Dice,
    gain: f32,
}

impl Performance {
    fn begin(world: World) -> Option<Self> {
        Some(Self {
            world,
            score: Score::of(world).ok()?,
            clock: 0,
            voices: Voices::default(),
            room: Room::new(),
            dice: Dice::default(),
            gain: 0.0,
        })
    }

    /// Returns the samples of the theme's next millisecond, and moves on by that much. The last
    /// notes ring on into the first, so the loop has no seam.
    fn next_tick(&mut self) -> [f32; TICK] {
        if self.clock.is_multiple_of(self.score.pace) {
            self.start_notes(self.clock / self.score.pace);
        }
        self.clock = (self.clock + 1) % self.score.milliseconds();
        let mut tick = self.voices.next_tick();
        self.room.add_echo(&mut tick, self.score.echo);
        tick
    }

    fn start_notes(&mut self, step: u32) {
        let starts_bar = step.is_multiple_of(self.score.steps_in_bar);
        let stress = if starts_bar { 1.0 } else { UNSTRESSED };
        for part in &self.score.parts {
            let start = step % part.steps;
            for note in part.notes.iter().filter(|note| note.start == start) {
                let level = LEVEL * part.level * stress * (1.0 + UNEVENNESS * self.dice.roll());
                let delay = note.rank * STRUM + (LOOSENESS * self.dice.roll().abs()) as u32;
                for tone in (part.instrument)(note.pitch, note.steps * self.score.pace) {
                    let played = tone.scaled(level).after(delay);
                    self.voices.start(played, &mut self.dice);
                }
            }
        }
    }
}

/// Plays the music: the theme of the world that the app asks for, and any other themes that are
/// still fading out.
#[derive(Default)]
pub(super) struct Band {
    wanted: Option<Music>,
    /// The volume of the music that was last wanted. The speed of a fade is scaled by it, so that a
    /// fade takes equally long at any volume.
    volume: f32,
    patience: u32,
    performances: Vec<Performance>,
}

impl Band {
    pub(super) fn follow(&mut self, wanted: Option<Music>) {
        if wanted == self.wanted {
            return;
        }
        self.wanted = wanted;
        self.patience = PATIENCE;
        let Some(Music { world, volume, .. }) = wanted else {
            return;
        };
        self.volume = volume;
        if self.performances.iter().all(|begun| begun.world != world) {
            self.performances.extend(Performance::begin(world));
        }
    }

    pub(super) fn is_silent(&self) -> bool {
        self.performances.is_empty()
    }

    pub(super) fn add_to(&mut self, tick: &mut [f32]) {
        self.patience = self.patience.saturating_sub(1);
        let fade = match self.wanted {
            None => QUICK_FADE,
            Some(_) if self.patience == 0 => RESTING_FADE,
            Some(_) => CROSS_FADE,
        };
        for performance in &mut self.performances {
            let target = match self.wanted {
                Some(music) if music.world == performance.world && self.patience > 0 => {
                    music.volume
                }
                _ => 0.0,
            };
            let change = target - performance.gain;
            performance.gain += change.clamp(-self.volume / fade, self.volume / fade);
            for (mixed, sample) in tick.iter_mut().zip(performance.next_tick()) {
                *mixed += performance.gain * sample;
            }
        }
        self.performances
            .retain(|performance| performance.gain > 0.0);
    }
}
