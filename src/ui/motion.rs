//! Easing curves for animation. Each curve takes a progress `t` that runs from 0 to 1.

use std::f32::consts::PI;

/// A time on the animation clock so early that any animation which began then is over.
pub(crate) const LONG_AGO: f64 = -1e6;

pub(crate) fn progress(now: f64, start: f64, duration: f64) -> f32 {
    ((now - start) / duration).clamp(0.0, 1.0) as f32
}

/// Returns the progress, from 0 to 1, through the part of an animation that lies between the shares
/// `from` and `to`. For example, `span(0.75, 0.5, 1.0)` is 0.5.
pub(crate) fn span(t: f32, from: f32, to: f32) -> f32 {
    ((t - from) / (to - from)).clamp(0.0, 1.0)
}

pub(crate) fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

pub(crate) fn ease_in_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// Returns an eased value that rises from 0 to a little past 1, and settles back to 1, as `t` runs
/// from 0 to 1.
pub(crate) fn overshoot(t: f32) -> f32 {
    1.0 + 2.7 * (t - 1.0).powi(3) + 1.7 * (t - 1.0).powi(2)
}

/// Returns a value that rises from 0 to 1 at the halfway point, and falls back to 0, as `t` runs
/// from 0 to 1.
pub(crate) fn bump(t: f32) -> f32 {
    if t >= 1.0 {
        0.0
    } else {
        (PI * t).sin()
    }
}

/// Returns a value that swings to either side of 0, less far each time, and ends at 0, as `t` runs
/// from 0 to 1.
pub(crate) fn wobble(t: f32) -> f32 {
    (5.0 * PI * t).sin() * (1.0 - t)
}

/// Returns a scale that starts at 1, swells for a moment and then shrinks to nothing, as `t` runs
/// from 0 to 1.
pub(crate) fn pop(t: f32) -> f32 {
    if t < 0.35 {
        1.0 + 0.22 * ease_out(t / 0.35)
    } else {
        1.22 * (1.0 - ((t - 0.35) / 0.65).powi(2)).max(0.0)
    }
}

pub(crate) fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Returns a number from 0 to 1 that looks random, but is always the same for the same `seed`.
pub(crate) fn scatter(seed: u32) -> f32 {
    let mixed = seed.wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 13) >> 8) as f32 / (1 << 24) as f32
}
