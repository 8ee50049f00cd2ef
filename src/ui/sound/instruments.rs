//! The instruments that a score may name. Times are in milliseconds, and pitches in hertz.

use super::materials::{ring, thud, wood, Partial};
use super::tone::Tone;

/// An instrument of the music: a function that returns the tones of one note, given the note's
/// pitch in hertz and its written length in milliseconds.
pub(super) type Instrument = fn(pitch: f32, length: u32) -> Vec<Tone>;

pub(super) const INSTRUMENTS: &[(&str, Instrument)] = &[
    ("flute", flute),
    ("clarinet", clarinet),
    ("horn", horn),
    ("accordion", accordion),
    ("pad", pad),
    ("glass", glass),
    ("harp", |pitch, _| ring(&HARP, pitch, 1.0, 1700)),
    ("guitar", |pitch, _| ring(&GUT_STRING, pitch, 1.0, 520)),
    ("lute", |pitch, _| ring(&GUT_STRING, pitch, 1.0, 1400)),
    ("oud", oud),
    ("bass", |pitch, length| {
        softly(ring(&BASS, pitch, 1.0, length + 350))
    }),
    ("pan", |pitch, length| {
        softly(ring(&STEEL_PAN, pitch, 1.0, length + 550))
    }),
    ("music-box", |pitch, _| ring(&COMB, pitch, 1.0, 2100)),
    ("kalimba", |pitch, _| ring(&TINE, pitch, 1.0, 1300)),
    ("pulse", |pitch, _| softly(ring(&HOLLOW, pitch, 1.0, 600))),
    ("drum", |pitch, _| thud(pitch, 1.0, 330)),
    ("tap", |pitch, _| wood(pitch, 1.0)),
    ("shaker", |pitch, _| {
        vec![Tone::noise(pitch, 1.0, 110).narrowed(2.5).attack(18)]
    }),
    ("surf", surf),
    ("bird", bird),
    ("cricket", cricket),
];

const HARP: [Partial; 3] = [(1.0, 1.0, 1.0), (2.0, 0.4, 0.55), (3.0, 0.15, 0.3)];
const GUT_STRING: [Partial; 5] = [
    (1.0, 0.8, 1.0),
    (2.0, 0.55, 0.7),
    (3.0, 0.35, 0.45),
    (4.01, 0.18, 0.3),
    (6.02, 0.08, 0.15),
];
/// The sine waves that make up a note of the bass. Its overtones are strong, because they are all
/// that a phone's speaker can play of it.
const BASS: [Partial; 3] = [(1.0, 0.8, 1.0), (2.0, 0.5, 0.8), (3.0, 0.25, 0.5)];
const STEEL_PAN: [Partial; 4] = [
    (1.0, 0.9, 1.0),
    (2.004, 0.55, 0.8),
    (3.01, 0.2, 0.45),
    (4.03, 0.08, 0.25),
];
const COMB: [Partial; 3] = [(1.0, 1.0, 1.0), (2.0, 0.08, 0.4), (6.27, 0.1, 0.06)];
const TINE: [Partial; 3] = [(1.0, 1.0, 1.0), (2.0, 0.12, 0.4), (5.9, 0.12, 0.06)];
const HOLLOW: [Partial; 2] = [(1.0, 1.0, 1.0), (3.0, 0.2, 0.35)];

fn softly(tones: Vec<Tone>) -> Vec<Tone> {
    tones.into_iter().map(|tone| tone.attack(12)).collect()
}

/// Makes a note that is held for most of its written `length`, in milliseconds, and then fades.
/// `harmonics` gives the level of each harmonic, starting with the fundamental.
fn sustained(harmonics: &[f32], pitch: f32, length: u32, attack: u32, fade: u32) -> Vec<Tone> {
    // The note starts to die away a little early, as a player's breath does.
    let hold = (length * 3 / 4).saturating_sub(attack);
    let mut tones = Vec::new();
    for (number, &level) in (1u8..).zip(harmonics) {
        let tone = Tone::sine(pitch * f32::from(number), level, fade + length / 4);
        tones.push(tone.attack(attack).hold(hold));
    }
    tones
}

fn wavering(tones: Vec<Tone>, depth: f32, rate: f32) -> Vec<Tone> {
    let waver = |tone: Tone| tone.vibrato(depth, rate);
    tones.into_iter().map(waver).collect()
}

/// Returns the tones with a quieter twin of each, at `ratio` times its pitch. A ratio just above 1
/// makes the two beat against each other.
fn doubled(mut tones: Vec<Tone>, ratio: f32) -> Vec<Tone> {
    for tone in tones.clone() {
        tones.push(tone.detuned(ratio).scaled(0.45));
    }
    tones
}

fn flute(pitch: f32, length: u32) -> Vec<Tone> {
    let mut tones = wavering(
        sustained(&[0.8, 0.2, 0.06], pitch, length, 55, 200),
        0.004,
        5.0,
    );
    tones.push(Tone::noise(2.0 * pitch, 0.1, 160).narrowed(5.0).attack(25));
    tones
}

fn clarinet(pitch: f32, length: u32) -> Vec<Tone> {
    let harmonics = [0.75, 0.03, 0.3, 0.03, 0.09];
    wavering(sustained(&harmonics, pitch, length, 80, 260), 0.002, 4.4)
}

fn horn(pitch: f32, length: u32) -> Vec<Tone> {
    sustained(&[0.6, 0.42, 0.22, 0.1, 0.04], pitch, length, 70, 240)
}

fn accordion(pitch: f32, length: u32) -> Vec<Tone> {
    let harmonics = [0.6, 0.3, 0.24, 0.1, 0.07];
    doubled(sustained(&harmonics, pitch, length, 45, 130), 1.005)
}

fn pad(pitch: f32, length: u32) -> Vec<Tone> {
    doubled(sustained(&[0.7, 0.3, 0.1], pitch, length, 800, 2400), 1.003)
}

fn glass(pitch: f32, length: u32) -> Vec<Tone> {
    doubled(
        sustained(&[0.6, 0.08], pitch, length * 2 / 3, 180, 1700),
        1.002,
    )
}

/// Makes a note of the oud. An oud has no frets, so each note slides into tune.
fn oud(pitch: f32, length: u32) -> Vec<Tone> {
    let string = ring(&GUT_STRING, pitch, 0.8, 800 + length / 2);
    let slide = |tone: Tone| tone.scooped(0.98, 45);
    doubled(string.into_iter().map(slide).collect(), 1.003)
}

fn surf(pitch: f32, length: u32) -> Vec<Tone> {
    let wave = Tone::noise(0.6 * pitch, 1.0, length).narrowed(0.8);
    vec![wave.attack(length / 2).sweep_to(1.6 * pitch, length)]
}

fn bird(pitch: f32, _length: u32) -> Vec<Tone> {
    let chirp = Tone::sine(pitch, 1.0, 80).attack(15).scooped(0.75, 50);
    vec![chirp, chirp.after(110)]
}

fn cricket(pitch: f32, _length: u32) -> Vec<Tone> {
    let stroke = Tone::sine(pitch, 1.0, 30).attack(8);
    vec![stroke, stroke.after(45), stroke.after(90)]
}
