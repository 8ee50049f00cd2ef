//! The echo of a room: four damped delays that feed each other.

use super::tone::TICK;

/// In samples. They share no factor, so the echoes never line up.
const DELAYS: [usize; 4] = [1187, 1553, 1979, 2459];
/// What is left after each trip round. The room rings for about two seconds.
const FEEDBACK: f32 = 0.82;
/// How much of each new sample the walls give back at once. Less is duller.
const BRIGHTNESS: f32 = 0.45;

struct Delay {
    samples: Vec<f32>,
    place: usize,
    damped: f32,
}

pub(super) struct Room([Delay; 4]);

impl Room {
    pub fn new() -> Self {
        Self(DELAYS.map(|length| Delay {
            samples: vec![0.0; length],
            place: 0,
            damped: 0.0,
        }))
    }

    pub fn add_echo(&mut self, tick: &mut [f32; TICK], level: f32) {
        for sample in tick {
            let mut sum = 0.0;
            for delay in &mut self.0 {
                delay.damped += BRIGHTNESS * (delay.samples[delay.place] - delay.damped);
                sum += delay.damped;
            }
            for delay in &mut self.0 {
                // Taking half the sum from each scatters the sound and neither adds nor loses any.
                delay.samples[delay.place] = *sample + FEEDBACK * (delay.damped - 0.5 * sum);
                delay.place = (delay.place + 1) % delay.samples.len();
            }
            *sample += 0.25 * level * sum;
        }
    }
}
