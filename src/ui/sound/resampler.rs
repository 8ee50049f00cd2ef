//! Converts the synthesiser's sample rate to a device's own rate, for a device that is slow at any
//! other rate.

use super::tone::{SAMPLE_RATE, TICK};
use super::Mixer;

pub struct Resampler {
    /// The number of source samples by which the resampler advances for each output sample.
    step: f64,
    /// The mixer's latest four samples, from which the next output sample is interpolated. `place`
    /// says how far between the middle two of them it lies.
    window: [f32; 4],
    place: f64,
    tick: [f32; TICK],
    used: usize,
}

impl Resampler {
    pub fn to(rate: u32) -> Self {
        Self {
            step: f64::from(SAMPLE_RATE) / f64::from(rate),
            window: [0.0; 4],
            place: 0.0,
            tick: [0.0; TICK],
            used: TICK,
        }
    }

    /// Fills `block` with the mixer's next samples, at the device's rate. The block may have any
    /// length.
    pub fn fill(&mut self, block: &mut [f32], mixer: &mut Mixer) {
        for sample in block {
            while self.place >= 1.0 {
                if self.used == TICK {
                    mixer.fill(&mut self.tick);
                    self.used = 0;
                }
                self.window.rotate_left(1);
                self.window[3] = self.tick[self.used];
                self.used += 1;
                self.place -= 1.0;
            }
            *sample = catmull_rom(self.window, self.place as f32);
            self.place += self.step;
        }
    }
}

fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    let cubic = 3.0 * (b - c) + d - a;
    let square = 2.0 * a - 5.0 * b + 4.0 * c - d;
    b + 0.5 * t * (c - a + t * (square + t * cubic))
}
