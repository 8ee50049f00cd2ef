//! The sounds of the things on a level's board. Times are in milliseconds, and pitches in hertz.

use super::materials::*;
use super::tone::Tone;

/// Makes the sound of a gate opening: the key turns, and the bars rattle up.
pub(super) fn gate() -> Vec<Tone> {
    [
        metal(880.0, 0.11, 70),
        after(90, run(&[0, 2, 3, 5], 45, |pitch| metal(pitch, 0.08, 130))),
        after(290, thud(130.0, 0.14, 120)),
    ]
    .concat()
}

pub(super) fn rescue() -> Vec<Tone> {
    run(&[8, 10, 13], 70, |pitch| {
        vec![Tone::sine(pitch, 0.12, 260).scooped(0.8, 40)]
    })
}

/// Makes the buzz of a bee's wings, for about `length` milliseconds. It is a low note with many
/// partials, which wavers and rises.
pub(super) fn buzz(length: u32) -> Vec<Tone> {
    let partial = |number: u8| {
        let pitch = 190.0 * f32::from(number);
        Tone::sine(pitch, 0.11 / f32::from(number), length / 2)
            .attack(length / 6)
            .hold(length / 3)
            .sweep_to(1.3 * pitch, length)
            .vibrato(0.03, 27.0)
    };
    (1..=5).map(partial).collect()
}

pub(super) fn make_bee() -> Vec<Tone> {
    let chime = run(&[9, 12], 60, |pitch| twinkle(pitch, 0.11, 220));
    [buzz(170), after(70, chime)].concat()
}

/// Makes the sound of a fruit crate: the clatter of thin slats, and a bounce of fruit.
pub(super) fn fruit_crate() -> Vec<Tone> {
    [
        wood(250.0, 0.2),
        debris(620.0, 0.1, wood),
        after(90, bubble(note(7), 0.12)),
    ]
    .concat()
}

pub(super) fn snip() -> Vec<Tone> {
    let blade = |pitch| vec![Tone::noise(pitch, 0.17, 35).narrowed(3.0).attack(2)];
    [
        blade(3400.0),
        after(55, blade(4600.0)),
        after(55, metal(2300.0, 0.05, 60)),
    ]
    .concat()
}

pub(super) fn rustle() -> Vec<Tone> {
    let creak = Tone::sine(150.0, 0.08, 240).attack(50).sweep_to(230.0, 220);
    let mut tones = debris(3000.0, 0.1, |pitch, level| {
        whoosh(pitch, 0.7 * pitch, level, 90)
    });
    tones.push(creak.vibrato(0.1, 30.0));
    tones
}

pub(super) fn chick() -> Vec<Tone> {
    let cheep = |delay| {
        let tone = Tone::sine(2100.0, 0.1, 80).attack(8);
        tone.sweep_to(3100.0, 60).after(delay)
    };
    vec![cheep(0), cheep(110)]
}

/// Makes the sound of a burrow, a hollow plop whose pitch goes down and up again.
pub(super) fn burrow() -> Vec<Tone> {
    vec![
        Tone::sine(420.0, 0.13, 110).attack(8).sweep_to(190.0, 90),
        Tone::sine(220.0, 0.13, 130)
            .attack(8)
            .sweep_to(520.0, 90)
            .after(110),
    ]
}

pub(super) fn stream() -> Vec<Tone> {
    let drops = debris(900.0, 0.05, bubble);
    [whoosh(500.0, 1300.0, 0.11, 320), after(40, drops)].concat()
}

/// Makes the sound of a spade going into sand.
pub(super) fn sand() -> Vec<Tone> {
    let grit = Tone::noise(2600.0, 0.16, 140)
        .attack(14)
        .sweep_to(1100.0, 130);
    [vec![grit], thud(170.0, 0.06, 70)].concat()
}

/// Makes the sound of treasure: the knock of a lid, and a spill of coins.
pub(super) fn treasure() -> Vec<Tone> {
    [
        wood(190.0, 0.16),
        after(
            70,
            debris(2400.0, 0.07, |pitch, level| metal(pitch, level, 170)),
        ),
        after(
            120,
            run(&[5, 7, 8, 10, 12], 55, |pitch| bell(pitch, 0.09, 520)),
        ),
    ]
    .concat()
}

/// Makes the sound of jam, a slow smear that is lower than jelly's squelch.
pub(super) fn jam() -> Vec<Tone> {
    vec![
        Tone::noise(600.0, 0.15, 170)
            .narrowed(5.0)
            .attack(30)
            .sweep_to(1500.0, 150),
        Tone::sine(330.0, 0.12, 170).attack(20).sweep_to(200.0, 140),
    ]
}
