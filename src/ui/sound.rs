//! Every sound, synthesised: soft mallet notes from one pentatonic scale, so any two go together.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 32_000;
const MIDDLE_C: f32 = 261.63;
/// In semitones.
const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];
const HIGHEST_STEP: u8 = 9;
const ATTACK: f32 = 0.004;

/// Where there is a number, the pitch rises with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Tap,
    Select,
    Slide,
    Place,
    Refuse,
    Undo,
    Shuffle,
    Pop(u8),
    Special,
    Blast,
    Hint,
    Award,
    Win,
    Lose,
}

struct Note {
    /// In seconds, as is `ring`.
    start: f32,
    /// In the scale, from middle C.
    degree: i32,
    ring: f32,
    level: f32,
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        let run = |degrees: &[i32], pace: f32, ring: f32, level: f32| -> Vec<Note> {
            (0u8..)
                .zip(degrees)
                .map(|(i, &degree)| Note {
                    start: f32::from(i) * pace,
                    degree,
                    ring,
                    level,
                })
                .collect()
        };
        match self {
            Self::Tap => run(&[5], 0.0, 0.05, 0.16),
            Self::Select => run(&[7], 0.0, 0.08, 0.18),
            Self::Slide => run(&[0, 1], 0.025, 0.05, 0.12),
            Self::Place => run(&[-2, 0], 0.012, 0.09, 0.22),
            Self::Refuse => run(&[-1, -3], 0.07, 0.1, 0.2),
            Self::Undo => run(&[4, 2], 0.05, 0.08, 0.16),
            Self::Shuffle => run(&[2, 5, 3, 6, 4, 7], 0.045, 0.08, 0.14),
            Self::Pop(step) => run(
                &[3, 5].map(|degree| degree + i32::from(step.min(HIGHEST_STEP))),
                0.045,
                0.22,
                0.22,
            ),
            Self::Special => run(&[8, 10, 12], 0.04, 0.2, 0.13),
            Self::Blast => run(&[-5, -2, 0, 10], 0.015, 0.32, 0.16),
            Self::Hint => run(&[8, 10], 0.09, 0.25, 0.16),
            Self::Award => run(&[7, 8, 10, 13], 0.08, 0.35, 0.17),
            Self::Win => run(&[5, 7, 8, 10, 8, 10, 12], 0.09, 0.45, 0.19),
            Self::Lose => run(&[4, 2, 0, -1], 0.14, 0.4, 0.18),
        }
    }

    /// Mono samples from -1 to 1, which begin and end in silence.
    pub fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        for Note {
            start,
            degree,
            ring,
            level,
        } in self.notes()
        {
            let semitones = 12 * degree.div_euclid(5) + PENTATONIC[degree.rem_euclid(5) as usize];
            let pitch = MIDDLE_C * (semitones as f32 / 12.0).exp2();
            let first = (start * SAMPLE_RATE as f32) as usize;
            let length = (ring * SAMPLE_RATE as f32) as usize;
            samples.resize(samples.len().max(first + length), 0.0);
            // Turning a vector is far cheaper than a sine for each sample.
            let turn = glam::Vec2::from_angle(TAU * pitch / SAMPLE_RATE as f32);
            let mut phase = glam::Vec2::X;
            for (i, sample) in samples[first..first + length].iter_mut().enumerate() {
                let fade = 1.0 - i as f32 / length as f32;
                let attack = (i as f32 / (ATTACK * SAMPLE_RATE as f32)).min(1.0);
                let octave = 2.0 * phase.x * phase.y;
                *sample += level * attack * fade.powi(3) * (phase.y + 0.3 * fade * fade * octave);
                phase = turn.rotate(phase);
            }
        }
        samples
    }

    /// How hard the device should tap, from 0 for not at all to 3.
    pub fn haptic(self) -> u8 {
        match self {
            Self::Select | Self::Place | Self::Pop(_) => 1,
            Self::Refuse | Self::Special => 2,
            Self::Blast | Self::Win | Self::Award => 3,
            _ => 0,
        }
    }
}
