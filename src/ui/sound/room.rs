//! The echo of a room, which is made by four damped delay lines that feed each other.

use super::tone::TICK;

/// The lengths of the four delays that make the music's echo, in samples. They share no factor, so
/// the echoes never line up.
const DELAYS: [usize; 4] = [1187, 1553, 1979, 2459];
/// The share of the echo that is left after each trip round a delay. With this value the music's
/// echo rings for about two seconds.
const FEEDBACK: f32 = 0.82;
/// How bright the music's echo is: the share of each new sample that its damping filter lets
/// through at once. A lower value makes the echo duller.
const BRIGHTNESS: f32 = 0.45;

struct Delay {
    samples: Vec<f32>,
    place: usize,
    damped: f32,
}

pub(super) struct Room([Delay; 4]);

impl Room {
    pub(super) fn new() -> Self {
        Self(DELAYS.map(|length| Delay {
            samples: vec![0.0; length],
            place: 0,
            damped: 0.0,
        }))
    }

    pub(super) fn add_echo(&mut self, tick: &mut [f32; TICK], level: f32) {
        for sample in tick {
            let mut sum = 0.0;
            for delay in &mut self.0 {
                delay.damped += BRIGHTNESS * (delay.samples[delay.place] - delay.damped);
                sum += delay.damped;
            }
            for delay in &mut self.0 {
                // Subtracting half the sum from each delay scatters the sound among the four,
                // without adding or losing any energy.
                delay.samples[delay.place] = *sample + FEEDBACK * (delay.damped - 0.5 * sum);
                delay.place = (delay.place + 1) % delay.samples.len();
            }
            *sample += 0.25 * level * sum;
        }
    }
}
