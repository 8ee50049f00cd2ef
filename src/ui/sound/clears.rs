//! The sounds of cleared lines and of an emptied board. Times are in milliseconds, and pitches in
//! hertz or in degrees of the scale.

use super::materials::*;
use super::tone::Tone;
use crate::ui::Heat;

const MOST_LINES: u8 = 5;
/// The highest degree of the scale that a combo's sparks reach. Any higher would be shrill.
const HIGHEST_SPARK: i32 = 20;

/// Makes the sound of cleared lines, like a stick drawn along wooden bars. The run of notes is
/// longer for more lines, up to five, and `step` raises it by that many notes of the scale. Two
/// lines or more add a boom, and a combo adds more instruments as its `heat` grows.
pub(super) fn clear(lines: u8, step: i32, heat: Heat) -> Vec<Tone> {
    let lines = lines.clamp(1, MOST_LINES);
    let degrees: Vec<i32> = (0..=2 + i32::from(lines))
        .map(|index| 2 + step + index)
        .collect();
    let length = 180 + 60 * u32::from(lines);
    let mut tones = run(&degrees, 38, |pitch| mallet(pitch, 0.14, 280));
    tones.extend(whoosh(900.0, 4200.0, 0.07, length));
    if lines > 1 {
        tones.extend(boom(70.0, 0.03 * f32::from(lines), length));
    }
    if heat.0 > 0.0 {
        tones.extend(after(110, band(step, heat)));
    }
    tones
}

/// Makes what a combo adds to a clear. A bell answers the run from the start. A brass chord then
/// joins note by note, with a drum under it and a lengthening trail of sparks above it.
fn band(step: i32, heat: Heat) -> Vec<Tone> {
    const CHORD: [i32; 6] = [0, 3, 5, -5, 7, 8];
    let strength = heat.0.sqrt();
    let length = 320 + heat.count(620) as u32;
    let chord = &CHORD[..heat.count(4).min(CHORD.len())];
    let spark = |index: i32| {
        let degree = 7 + step + index;
        // The sparks circle round the top five notes once they have climbed that far.
        degree.min(HIGHEST_SPARK - (HIGHEST_SPARK - degree).rem_euclid(5))
    };
    let sparks = Vec::from_iter((0..heat.count(8) as i32).map(spark));
    [
        bell(note(5 + step), 0.09 * strength, length),
        swell(chord, 0.045 * strength, 50, length),
        thud(98.0, 0.08 * heat.0.min(1.0), 260),
        after(
            90,
            run(&sparks, 55, |pitch| twinkle(pitch, 0.07 * strength, 340)),
        ),
    ]
    .concat()
}

pub(super) fn empty_board() -> Vec<Tone> {
    [
        whoosh(400.0, 6000.0, 0.11, 700),
        run(&[0, 2, 3, 5, 7, 8, 10, 12], 48, |pitch| {
            mallet(pitch, 0.11, 380)
        }),
        after(420, run(&[10, 13, 15], 12, |pitch| bell(pitch, 0.08, 950))),
    ]
    .concat()
}

/// Makes the sound of a firework bursting, which is a distant bang and then a crackle.
pub(super) fn firework() -> Vec<Tone> {
    let crackle = |pitch, level| vec![Tone::noise(pitch, level, 22).attack(1)];
    [
        boom(92.0, 0.15, 260),
        after(110, debris(4200.0, 0.13, crackle)),
        after(260, debris(5200.0, 0.09, crackle)),
    ]
    .concat()
}
