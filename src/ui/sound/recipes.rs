//! The recipes that say which tones make up each sound. Times are in milliseconds, and pitches in
//! hertz or in degrees of the scale.

use super::deed::Sound;
use super::materials::*;
use super::tone::Tone;
use super::{clears, elements};
use crate::ui::Heat;

/// The most notes of the scale by which a sound rises in a chain, a cascade or a streak. Any higher
/// and it would turn shrill.
const HIGHEST_STEP: u8 = 9;

fn rise(step: u8) -> i32 {
    i32::from(step.min(HIGHEST_STEP))
}

pub(super) fn tones(sound: Sound) -> Vec<Tone> {
    match sound {
        Sound::Tap => wood(note(7), 0.11),
        Sound::Select => vec![
            Tone::sine(note(8), 0.16, 90).scooped(0.7, 20),
            Tone::noise(3000.0, 0.03, 12),
        ],
        Sound::Slide => plain(&[0, 1], 25, 50, 0.12),
        Sound::Refuse => [
            mallet(note(-1), 0.19, 110),
            after(75, mallet(note(-3), 0.19, 150)),
        ]
        .concat(),
        Sound::Undo => [
            whoosh(2400.0, 600.0, 0.07, 150),
            run(&[4, 2], 55, |pitch| mallet(pitch, 0.12, 120)),
        ]
        .concat(),
        Sound::Shuffle => [
            run(&[4, 7, 5, 8, 3, 6, 9, 5, 8, 7], 41, |pitch| {
                wood(pitch, 0.09)
            }),
            whoosh(900.0, 2600.0, 0.08, 480),
        ]
        .concat(),
        Sound::Hint => run(&[8, 10], 95, |pitch| bell(pitch, 0.11, 420)),
        Sound::Award => [
            run(&[7, 8, 10, 13], 80, |pitch| bell(pitch, 0.12, 560)),
            after(240, swell(&[3, 6], 0.04, 40, 600)),
        ]
        .concat(),
        Sound::Win => win(),
        Sound::Lose => lose(),

        Sound::Pair(chain) => pair(rise(chain)),
        Sound::Blocked => [thud(150.0, 0.24, 110), after(95, thud(126.0, 0.2, 140))].concat(),
        Sound::Gate => elements::gate(),
        Sound::Rescue => elements::rescue(),
        Sound::Tick => wood(note(10), 0.13),
        Sound::Land => thud(190.0, 0.11, 70),

        Sound::Swap => [
            whoosh(700.0, 1700.0, 0.15, 110),
            after(55, whoosh(1500.0, 800.0, 0.12, 110)),
        ]
        .concat(),
        Sound::Fruit(step) => fruit(rise(step)),
        Sound::MakeStripe => [
            whoosh(1200.0, 4200.0, 0.07, 200),
            run(&[8, 10, 13], 45, |pitch| twinkle(pitch, 0.13, 240)),
        ]
        .concat(),
        Sound::MakeBomb => make_bomb(),
        Sound::MakeRainbow => run(&[5, 7, 8, 10, 12, 13, 15], 36, |pitch| {
            glass(pitch, 0.1, 480)
        }),
        Sound::Stripe => stripe(1.0, 0.36),
        Sound::Bomb => boom(58.0, 0.3, 650),
        Sound::Rainbow => shimmer(0.07, 260, 600),
        Sound::Ray(index) => ray(index),
        Sound::TwoStripes => [stripe(0.8, 0.34), after(90, stripe(1.25, 0.34))].concat(),
        Sound::StripeAndBomb => [
            boom(76.0, 0.2, 420),
            after(40, stripe(0.6, 0.34)),
            after(150, stripe(0.85, 0.32)),
            after(260, stripe(1.15, 0.3)),
        ]
        .concat(),
        Sound::TwoBombs => [boom(60.0, 0.26, 500), after(170, boom(44.0, 0.32, 1100))].concat(),
        Sound::RainbowAndStripe => [
            shimmer(0.06, 200, 700),
            whoosh(500.0, 5000.0, 0.16, 700),
            run(&[8, 10, 12, 13, 15], 70, |pitch| twinkle(pitch, 0.09, 260)),
        ]
        .concat(),
        Sound::RainbowAndBomb => [
            shimmer(0.06, 200, 700),
            run(&[-5, -3, -2, 0, 2], 70, |pitch| thud(pitch, 0.17, 200)),
        ]
        .concat(),
        Sound::TwoRainbows => two_rainbows(),
        Sound::Crate => [wood(210.0, 0.2), after(22, splinter(1900.0, 0.12))].concat(),
        Sound::CrateBreak => [
            wood(165.0, 0.22),
            vec![Tone::noise(1500.0, 0.17, 130).sweep_to(700.0, 120)],
            debris(400.0, 0.11, wood),
        ]
        .concat(),
        Sound::Lock => [metal(1250.0, 0.1, 70), after(65, metal(1720.0, 0.12, 260))].concat(),
        Sound::Jelly => jelly(),
        Sound::Ice => [
            splinter(5200.0, 0.14),
            glass(1900.0, 0.1, 300),
            debris(2600.0, 0.06, |pitch, level| glass(pitch, level, 150)),
        ]
        .concat(),
        Sound::Cargo => [
            thud(140.0, 0.22, 160),
            after(70, run(&[5, 8, 10], 70, |pitch| bell(pitch, 0.11, 420))),
        ]
        .concat(),
        Sound::MakeBee => elements::make_bee(),
        Sound::Bee => elements::buzz(480),
        Sound::FruitCrate => elements::fruit_crate(),
        Sound::Snip => elements::snip(),
        Sound::Rustle => elements::rustle(),
        Sound::Chick => elements::chick(),
        Sound::Burrow => elements::burrow(),
        Sound::Stream => elements::stream(),
        Sound::Sand => elements::sand(),
        Sound::Treasure => elements::treasure(),
        Sound::Jam => elements::jam(),
        Sound::Collect(index) => twinkle(note(9 + rise(index) * 2 / 3), 0.085, 110),
        Sound::SpareMove(index) => spare_move(rise(index)),

        Sound::Glide => [
            whoosh(520.0, 1150.0, 0.14, 120),
            after(85, wood(330.0, 0.045)),
        ]
        .concat(),
        Sound::Merge(power) => merge(power),
        Sound::NewLargest => [
            run(&[5, 8, 10, 12], 60, |pitch| bell(pitch, 0.11, 600)),
            swell(&[0, 3], 0.05, 90, 600),
        ]
        .concat(),

        Sound::Lift => [wood(560.0, 0.07), whoosh(800.0, 1900.0, 0.06, 100)].concat(),
        Sound::Turn => [wood(640.0, 0.08), after(42, wood(810.0, 0.08))].concat(),
        Sound::Knock => [wood(290.0, 0.22), thud(120.0, 0.1, 80)].concat(),
        Sound::Clear { lines, streak } => {
            clears::clear(lines, rise(streak), Heat::of(u32::from(streak) + 1))
        }
        Sound::Gem => run(&[12, 15], 65, |pitch| glass(pitch, 0.13, 520)),
        Sound::EmptyBoard => clears::empty_board(),
        Sound::Firework => clears::firework(),

        Sound::Star(number) => star(number),
        Sound::WorldEnd => world_end(),
        Sound::Unlock => [
            metal(980.0, 0.09, 60),
            after(80, wood(240.0, 0.14)),
            after(150, shimmer(0.035, 220, 700)),
            after(
                200,
                run(&[7, 9, 10, 14], 95, |pitch| bell(pitch, 0.11, 750)),
            ),
        ]
        .concat(),
    }
}

fn plain(degrees: &[i32], pace: u32, fade: u32, level: f32) -> Vec<Tone> {
    let level = level * (1.0 - 4.0 / fade as f32).powi(3);
    run(degrees, pace, |pitch| {
        vec![
            Tone::sine(pitch, level, fade - 4).attack(4),
            Tone::sine(2.0 * pitch, 0.28 * level, 2 * fade / 3 - 4).attack(4),
        ]
    })
}

/// Makes the sound of a pair being joined in Link: a zip along the path, and a note for each of the
/// two tiles. `step` raises both by that many notes of the scale.
fn pair(step: i32) -> Vec<Tone> {
    [
        run(&[3 + step, 6 + step], 60, |pitch| mallet(pitch, 0.17, 300)),
        whoosh(2200.0, 5200.0, 0.06, 90),
    ]
    .concat()
}

fn fruit(step: i32) -> Vec<Tone> {
    [
        bubble(note(4 + step), 0.25),
        after(42, bubble(note(6 + step), 0.15)),
        after(78, bubble(note(7 + step), 0.08)),
    ]
    .concat()
}

/// Makes the sound of a new bomb, which swells before its fuse catches.
fn make_bomb() -> Vec<Tone> {
    vec![
        Tone::sine(note(-3), 0.2, 220)
            .attack(50)
            .sweep_to(note(3), 130),
        Tone::sine(note(2), 0.09, 180)
            .attack(50)
            .sweep_to(note(8), 130),
        Tone::noise(5500.0, 0.06, 260).attack(15).after(110),
    ]
}

fn stripe(height: f32, level: f32) -> Vec<Tone> {
    vec![
        Tone::noise(600.0 * height, level, 340)
            .narrowed(2.5)
            .attack(45)
            .sweep_to(5200.0 * height, 260),
        Tone::sine(1900.0 * height, 0.3 * level, 240)
            .attack(8)
            .sweep_to(330.0 * height, 200),
    ]
}

/// Makes a high chord that slides up into tune, and wavers.
fn shimmer(level: f32, attack: u32, fade: u32) -> Vec<Tone> {
    let mut tones = whoosh(2500.0, 7500.0, 0.6 * level, attack + fade);
    for (degree, rate) in [(5, 5.3), (8, 6.1), (10, 7.4), (12, 8.7)] {
        let pitch = note(degree);
        let tone = Tone::sine(0.75 * pitch, level, fade).sweep_to(pitch, attack);
        tones.push(tone.attack(attack).hold(40).vibrato(0.008, rate));
    }
    tones
}

/// Makes the sound of one of a rainbow's rays. There may be dozens of rays, so their notes climb
/// the scale again and again.
fn ray(index: u8) -> Vec<Tone> {
    let pitch = note(8 + i32::from(index % 8));
    vec![
        Tone::sine(1.5 * pitch, 0.08, 120).sweep_to(pitch, 18),
        Tone::noise(6000.0, 0.02, 30),
    ]
}

/// Makes the sound of two swapped rainbows. It builds for half a second like an indrawn breath,
/// then bursts, and ends with falling sparks.
fn two_rainbows() -> Vec<Tone> {
    const BURST: u32 = 500;
    let sparks = [17, 15, 16, 13, 14, 12, 13, 10, 12, 10];
    [
        shimmer(0.05, BURST, 300),
        run(&[0, 2, 3, 5, 7, 8, 10, 12], BURST / 9, |pitch| {
            twinkle(pitch, 0.08, 220)
        }),
        after(BURST, boom(46.0, 0.26, 1200)),
        after(BURST, swell(&[0, 3, 5, 7], 0.045, 40, 1400)),
        after(
            BURST + 150,
            run(&sparks, 90, |pitch| twinkle(pitch, 0.06, 420)),
        ),
    ]
    .concat()
}

fn splinter(pitch: f32, level: f32) -> Vec<Tone> {
    vec![
        Tone::noise(pitch, level, 22).attack(1),
        Tone::noise(1.4 * pitch, 0.7 * level, 35)
            .attack(1)
            .after(17),
    ]
}

/// Makes the sound of jelly, which is a squelch and a wobble.
fn jelly() -> Vec<Tone> {
    vec![
        Tone::noise(1900.0, 0.13, 110)
            .narrowed(6.0)
            .attack(12)
            .sweep_to(520.0, 90),
        Tone::sine(260.0, 0.17, 260)
            .attack(10)
            .sweep_to(410.0, 150)
            .vibrato(0.16, 21.0),
    ]
}

fn spare_move(step: i32) -> Vec<Tone> {
    let pitch = note(5 + step);
    [
        vec![Tone::sine(0.5 * pitch, 0.09, 70).sweep_to(pitch, 45)],
        after(40, bell(pitch, 0.1, 220)),
    ]
    .concat()
}

/// Makes the sound of a merge into the tile worth 2 to this `power`. A larger tile rings higher and
/// longer, over a heavier bump.
fn merge(power: u8) -> Vec<Tone> {
    const LOWEST_POWER: u8 = 2;
    const HIGHEST_POWER: u8 = 13;
    let size = power.clamp(LOWEST_POWER, HIGHEST_POWER) - LOWEST_POWER;
    let weight = f32::from(size);
    [
        mallet(note(1 + i32::from(size)), 0.2, 200 + 35 * u32::from(size)),
        thud(170.0 - 7.0 * weight, 0.06 + 0.009 * weight, 110),
    ]
    .concat()
}

/// Makes the sound of the first, second or third star. The notes of the three stars form a chord,
/// and the last star adds its own octave.
fn star(number: u8) -> Vec<Tone> {
    let degrees: &[i32] = match number {
        0 | 1 => &[7],
        2 => &[8],
        _ => &[10, 15],
    };
    [
        thud(160.0, 0.1, 90),
        run(degrees, 70, |pitch| bell(pitch, 0.19, 1000)),
        vec![Tone::noise(7000.0, 0.03, 260).attack(10)],
    ]
    .concat()
}

/// Makes the fanfare for a win. It ends lower than the stars' notes, which may follow it.
fn win() -> Vec<Tone> {
    [
        run(&[0, 2, 3, 5, 3], 85, |pitch| mallet(pitch, 0.17, 300)),
        after(425, run(&[5, 7], 10, |pitch| bell(pitch, 0.11, 950))),
        after(410, swell(&[-5, 0, 3], 0.05, 40, 950)),
        after(425, thud(110.0, 0.1, 220)),
    ]
    .concat()
}

/// Makes the sound of a loss. Its last note sags, so that it sounds like a sigh rather than a
/// scolding.
fn lose() -> Vec<Tone> {
    let sag = |ratio: f32, level| {
        let pitch = ratio * note(-1);
        let tone = Tone::sine(pitch, level, 800).attack(20);
        tone.sweep_to(0.94 * pitch, 700).after(480)
    };
    let mut tones = run(&[4, 2, 0], 160, |pitch| mallet(pitch, 0.15, 420));
    tones.extend([sag(1.0, 0.14), sag(2.0, 0.07), sag(3.0, 0.025)]);
    tones
}

fn world_end() -> Vec<Tone> {
    let chime = |pitch| bell(pitch, 0.11, 520);
    [
        run(&[3, 5, 7], 110, chime),
        after(330, run(&[8, 7, 8, 9], 165, chime)),
        after(330, swell(&[-2, 1, 3], 0.045, 60, 900)),
        after(
            1050,
            run(&[10, 12, 13, 15], 45, |pitch| bell(pitch, 0.08, 1400)),
        ),
        after(1050, swell(&[-5, 0, 2, 3], 0.05, 50, 1600)),
        after(1050, thud(98.0, 0.14, 400)),
    ]
    .concat()
}
