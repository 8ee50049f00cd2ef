//! The sounds, measured. `cargo run --example sounds` writes them out to be heard.

use crate::sound_examples::EXAMPLES;
use quadrille::testing::ui::{Mixer, Resampler, Sound, SAMPLE_RATE};
use std::f32::consts::TAU;

const SECOND: usize = SAMPLE_RATE as usize;

fn render(sound: Sound, seed: u32) -> Vec<f32> {
    let mut mixer = Mixer::new(seed);
    mixer.play(sound, 1.0);
    mixer.finish()
}

pub fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// How much of one pitch there is.
fn power(samples: &[f32], pitch: f32) -> f32 {
    let twice_cosine = 2.0 * (TAU * pitch / SAMPLE_RATE as f32).cos();
    let mut last = 0.0;
    let mut before = 0.0;
    for sample in samples {
        let next = sample + twice_cosine * last - before;
        before = last;
        last = next;
    }
    last * last + before * before - twice_cosine * last * before
}

/// Semitones from 65 Hz to 8 kHz.
fn semitones() -> impl Iterator<Item = f32> {
    (0..84).map(|semitone| 65.406 * (semitone as f32 / 12.0).exp2())
}

/// A spectrogram of the first second, as a vector of length 1.
fn fingerprint(sound: Sound) -> Vec<f32> {
    let mut samples = render(sound, 1);
    samples.resize(SECOND, 0.0);
    let mut print = Vec::new();
    for slice in samples.chunks(SECOND / 25) {
        print.extend(semitones().map(|pitch| power(slice, pitch).max(0.0).sqrt()));
    }
    let length = print.iter().map(|part| part * part).sum::<f32>().sqrt();
    print.iter().map(|part| part / length).collect()
}

fn with_every_step() -> Vec<Sound> {
    let mut sounds = EXAMPLES.to_vec();
    for step in (0..16).chain([u8::MAX]) {
        sounds.extend([
            Sound::Pair(step),
            Sound::Fruit(step),
            Sound::Ray(step),
            Sound::Collect(step),
            Sound::SpareMove(step),
            Sound::Merge(step),
            Sound::Star(step),
            Sound::Clear {
                lines: step,
                streak: step,
            },
        ]);
    }
    sounds
}

#[test]
fn each_sound_is_audible_has_headroom_and_neither_clicks_nor_leans() {
    for sound in with_every_step() {
        for seed in 0..3 {
            let samples = render(sound, seed);
            let peak = peak(&samples);
            assert!((0.04..0.7).contains(&peak), "{sound:?} peaks at {peak}");
            let start = self::peak(&samples[..3]);
            assert!(start < 0.05 * peak, "{sound:?} starts at {start}");
            let end = self::peak(&samples[samples.len() - 16..]);
            assert!(end < 1e-4, "{sound:?} ends at {end}");
            let offset = samples.iter().sum::<f32>() / samples.len() as f32;
            assert!(offset.abs() < 0.002, "{sound:?} leans by {offset}");
            assert!(samples.len() < 3 * SECOND, "{sound:?} is long");
        }
    }
}

#[test]
fn all_sounds_at_once_are_turned_down_and_not_clipped() {
    let mut mixer = Mixer::default();
    for _ in 0..20 {
        mixer.play(Sound::Bomb, 1.0);
    }
    for sound in with_every_step() {
        mixer.play(sound, 1.0);
    }
    let samples = mixer.finish();
    let peak = peak(&samples);
    assert!((0.8..0.95).contains(&peak), "{peak}");
    let at_the_top = samples.iter().filter(|sample| sample.abs() > 0.99 * peak);
    assert!(at_the_top.count() < SECOND / 100);
}

#[test]
fn no_two_sounds_are_alike() {
    let prints = EXAMPLES.map(|sound| (sound, fingerprint(sound)));
    for (index, (sound, print)) in prints.iter().enumerate() {
        for (other, other_print) in &prints[..index] {
            let likeness: f32 = print.iter().zip(other_print).map(|(a, b)| a * b).sum();
            assert!(likeness < 0.93, "{sound:?} and {other:?}: {likeness}");
        }
    }
}

#[test]
fn a_repeat_differs_a_little() {
    for sound in [Sound::Knock, Sound::Fruit(0), Sound::Pair(0), Sound::Bomb] {
        let mut mixer = Mixer::default();
        let [first, second] = [(); 2].map(|()| {
            mixer.play(sound, 1.0);
            mixer.finish()
        });
        assert_ne!(first, second);
        assert!((0.6..1.6).contains(&(peak(&first) / peak(&second))));
    }
}

#[test]
fn chains_cascades_merges_and_streaks_climb_the_scale() {
    let ladders: [fn(u8) -> Sound; 5] = [
        Sound::Pair,
        Sound::Fruit,
        Sound::SpareMove,
        |step| Sound::Merge(step + 2),
        |streak| Sound::Clear { lines: 1, streak },
    ];
    for ladder in ladders {
        let mut below = 0.0;
        for step in 0..10 {
            let samples = render(ladder(step), step.into());
            let opening = &samples[SECOND / 50..SECOND / 25];
            let by_power = |a: &f32, b: &f32| power(opening, *a).total_cmp(&power(opening, *b));
            let pitch = semitones().max_by(by_power).unwrap();
            assert!(pitch > below, "{:?} is at {pitch} Hz", ladder(step));
            below = pitch;
        }
    }
}

#[test]
fn a_combo_sounds_fuller_longer_and_higher_as_it_grows() {
    let grades = [2, 4, 6, 9, 12, 24, 99].map(|multiplier| {
        let streak = multiplier - 1;
        let samples = render(Sound::Clear { lines: 1, streak }, 1);
        let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
        let is_heard = |&pitch: &f32| {
            let mut slices = samples.chunks(SECOND / 25);
            slices.any(|slice| power(slice, pitch) > 60.0)
        };
        let notes = Vec::from_iter(semitones().filter(is_heard));
        let seconds = samples.len() as f32 / SECOND as f32;
        [energy, seconds, notes.len() as f32, notes[notes.len() - 1]]
    });
    let [two, .., twelve, _, _] = grades;
    for measure in 0..4 {
        assert!(twelve[measure] > 2.0 * two[measure], "{grades:?}");
    }
    assert!(
        grades.is_sorted_by(|a, b| a[0] < b[0] && a[1] < b[1]),
        "{grades:?}"
    );
}

/// The reference is the ideal one: every sample's sinc, summed.
#[test]
fn a_sound_at_a_devices_own_rate_is_the_same_sound() {
    for (rate, sound) in [48_000, 44_100, 96_000].into_iter().zip(EXAMPLES) {
        let source = render(sound, 1);
        let (mut mixer, mut resampler) = (Mixer::new(1), Resampler::to(rate));
        mixer.play(sound, 1.0);
        let mut given = vec![0.0; rate as usize / 20];
        given
            .chunks_mut(97)
            .for_each(|block| resampler.fill(block, &mut mixer));
        let (mut signal, mut error) = (0.0, 0.0);
        for (index, &sample) in given.iter().enumerate() {
            // It runs three samples behind, since it looks ahead.
            let place = index as f64 * f64::from(SAMPLE_RATE) / f64::from(rate) - 3.0;
            let sinc = |x: f64| if x == 0.0 { 1.0 } else { x.sin() / x };
            let terms = source.iter().take(SECOND / 10).zip(0..);
            let ideal: f64 = terms
                .map(|(&it, n)| f64::from(it) * sinc(std::f64::consts::PI * (place - f64::from(n))))
                .sum();
            signal += ideal * ideal;
            error += (ideal - f64::from(sample)).powi(2);
        }
        assert!(signal > 1000.0 * error, "{rate}: {signal} against {error}");
    }
}
