//! The materials that sounds are made of, such as wood, glass, juice and air. Each material's
//! function returns the tones of one stroke.
//!
//! Times are in milliseconds, and pitches in hertz.

use super::tone::Tone;

const MIDDLE_C: f32 = 261.63;
/// The notes of the pentatonic scale, in semitones above its first note. Any two notes of this
/// scale sound well together.
const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];

/// Returns the pitch, in hertz, that is `degree` notes up the pentatonic scale from middle C. For
/// example, 5 is an octave above middle C, and -5 is an octave below it.
pub(super) fn note(degree: i32) -> f32 {
    let semitones = 12 * degree.div_euclid(5) + PENTATONIC[degree.rem_euclid(5) as usize];
    MIDDLE_C * (semitones as f32 / 12.0).exp2()
}

/// One of the sine waves with which a struck body rings. The fields are its pitch, level and
/// length, each as a multiple of that of the whole sound.
pub(super) type Partial = (f32, f32, f32);

pub(super) fn ring(partials: &[Partial], pitch: f32, level: f32, fade: u32) -> Vec<Tone> {
    let tone = |&(ratio, share, lasting): &Partial| {
        Tone::sine(pitch * ratio, level * share, (fade as f32 * lasting) as u32)
    };
    partials.iter().map(tone).collect()
}

pub(super) fn after(delay: u32, tones: Vec<Tone>) -> Vec<Tone> {
    tones.into_iter().map(|tone| tone.after(delay)).collect()
}

/// Returns the tones of a run of notes, `pace` milliseconds apart, on these degrees of the
/// pentatonic scale. `stroke` makes each note from its pitch.
pub(super) fn run(degrees: &[i32], pace: u32, stroke: impl Fn(f32) -> Vec<Tone>) -> Vec<Tone> {
    let mut tones = Vec::new();
    for (index, &degree) in (0..).zip(degrees) {
        tones.extend(after(index * pace, stroke(note(degree))));
    }
    tones
}

/// Makes the sound of a marimba's bar being struck.
pub(super) fn mallet(pitch: f32, level: f32, fade: u32) -> Vec<Tone> {
    let partials = [(1.0, 1.0, 1.0), (2.0, 0.18, 0.6), (3.98, 0.25, 0.25)];
    ring(&partials, pitch, level, fade)
}

pub(super) fn bell(pitch: f32, level: f32, fade: u32) -> Vec<Tone> {
    let partials = [
        (1.0, 1.0, 1.0),
        (2.005, 0.35, 0.7),
        (2.76, 0.22, 0.4),
        (5.4, 0.1, 0.15),
    ];
    ring(&partials, pitch, level, fade)
}

/// Makes the sound of a tiny, high bell.
pub(super) fn twinkle(pitch: f32, level: f32, fade: u32) -> Vec<Tone> {
    ring(&[(1.0, 1.0, 1.0), (2.76, 0.2, 0.35)], pitch, level, fade)
}

/// Makes the ring of a glass. Its first two partials beat against each other, as a real glass's do.
pub(super) fn glass(pitch: f32, level: f32, fade: u32) -> Vec<Tone> {
    let partials = [
        (1.0, 0.6, 1.0),
        (1.007, 0.4, 0.9),
        (2.32, 0.45, 0.5),
        (4.25, 0.25, 0.25),
    ];
    ring(&partials, pitch, level, fade)
}

pub(super) fn metal(pitch: f32, level: f32, fade: u32) -> Vec<Tone> {
    let partials = [
        (1.0, 0.6, 1.0),
        (1.48, 0.5, 0.8),
        (2.13, 0.4, 0.7),
        (3.37, 0.3, 0.4),
    ];
    let mut tones = ring(&partials, pitch, level, fade);
    tones.push(Tone::noise(4500.0, 0.7 * level, 12).attack(1));
    tones
}

/// Makes the knock of a solid block of wood, which stops ringing almost at once.
pub(super) fn wood(pitch: f32, level: f32) -> Vec<Tone> {
    let partials = [(1.0, 0.8, 1.0), (2.31, 0.55, 0.6), (3.89, 0.3, 0.35)];
    let mut tones = ring(&partials, pitch, level, 85);
    tones.push(Tone::noise(5.5 * pitch, 0.5 * level, 16).attack(1));
    tones
}

/// Makes the sound of something soft and heavy landing.
pub(super) fn thud(pitch: f32, level: f32, fade: u32) -> Vec<Tone> {
    vec![
        Tone::sine(1.7 * pitch, level, fade).sweep_to(pitch, fade / 3),
        Tone::noise(4.0 * pitch, 0.35 * level, fade / 2),
    ]
}

/// Makes the sound of a bubble. Its pitch leaps as it bursts, and then the spray follows.
pub(super) fn bubble(pitch: f32, level: f32) -> Vec<Tone> {
    vec![
        Tone::sine(0.55 * pitch, level, 150).sweep_to(pitch, 22),
        Tone::sine(1.1 * pitch, 0.2 * level, 70).sweep_to(2.0 * pitch, 22),
        Tone::noise(3200.0, 0.3 * level, 55)
            .narrowed(2.0)
            .sweep_to(1300.0, 50),
    ]
}

/// Makes the sound of rushing air, which lasts `length` milliseconds and sweeps in pitch from
/// `from` to `to` hertz.
pub(super) fn whoosh(from: f32, to: f32, level: f32, length: u32) -> Vec<Tone> {
    let attack = length / 3;
    vec![Tone::noise(from, level, length - attack)
        .narrowed(3.0)
        .attack(attack)
        .sweep_to(to, 2 * length / 3)]
}

/// Makes the sound of an explosion. A phone's speaker cannot play the lowest tone, so the rumble
/// above that tone falls in pitch in the same way.
pub(super) fn boom(pitch: f32, level: f32, fade: u32) -> Vec<Tone> {
    vec![
        Tone::sine(2.4 * pitch, level, fade)
            .attack(5)
            .sweep_to(pitch, fade / 4),
        Tone::sine(5.0 * pitch, 0.35 * level, fade / 2).sweep_to(2.1 * pitch, fade / 4),
        Tone::noise(14.0 * pitch, 0.6 * level, fade).sweep_to(2.5 * pitch, fade / 2),
        Tone::noise(2200.0, 0.3 * level, 60).sweep_to(700.0, 60),
    ]
}

/// Makes the sound of small pieces scattering after a break. `piece` gives the tones of one piece
/// from a pitch and a level.
pub(super) fn debris(pitch: f32, level: f32, piece: impl Fn(f32, f32) -> Vec<Tone>) -> Vec<Tone> {
    let pieces = [
        (38, 1.31, 1.0),
        (81, 0.87, 0.75),
        (109, 1.62, 0.55),
        (167, 1.13, 0.35),
    ];
    let mut tones = Vec::new();
    for (delay, ratio, share) in pieces {
        tones.extend(after(delay, piece(pitch * ratio, level * share)));
    }
    tones
}

/// Makes a soft brass chord that swells under a fanfare.
pub(super) fn swell(degrees: &[i32], level: f32, attack: u32, fade: u32) -> Vec<Tone> {
    let partials = [(1.0, 1.0, 1.0), (2.0, 0.45, 0.8), (3.0, 0.2, 0.6)];
    let chord = run(degrees, 0, |pitch| ring(&partials, pitch, level, fade));
    chord.into_iter().map(|tone| tone.attack(attack)).collect()
}
