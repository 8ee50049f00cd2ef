//! The worlds' themes, measured.

use quadrille::testing::content::World;
use quadrille::testing::ui::{Mixer, Music, Score, Sound, SAMPLE_RATE};

const SECOND: usize = SAMPLE_RATE as usize;

fn music(world: World, last_input: u64) -> Option<Music> {
    Some(Music {
        world,
        volume: 1.0,
        last_input,
    })
}

/// The next seconds, in each of which a frame asks for `wanted`.
fn listen(mixer: &mut Mixer, seconds: u64, wanted: impl Fn(u64) -> Option<Music>) -> Vec<f32> {
    let mut samples = vec![0.0; seconds as usize * SECOND];
    for (second, block) in (0..).zip(samples.chunks_mut(SECOND)) {
        mixer.follow(wanted(second));
        mixer.fill(block);
    }
    samples
}

fn loudness(samples: &[f32]) -> f32 {
    let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
    (energy / samples.len() as f32).sqrt()
}

/// A click is a sudden bend in the wave.
fn sharpest_bend(samples: &[f32]) -> f32 {
    let bend = |three: &[f32]| (three[0] - 2.0 * three[1] + three[2]).abs();
    samples.windows(3).map(bend).fold(0.0, f32::max)
}

#[test]
fn every_theme_is_quiet_and_goes_round_without_a_gap_or_a_click() {
    let mut effects = Mixer::default();
    effects.play(Sound::Fruit(0), 1.0);
    let pop = loudness(&effects.finish()[..SECOND / 10]);
    for world in World::ALL {
        let length = Score::of(world).unwrap().milliseconds() as usize * SECOND / 1000;
        assert!((30..60).contains(&(length / SECOND)), "{world:?}");
        let seconds = (length / SECOND + 5) as u64;
        let samples = listen(&mut Mixer::default(), seconds, |now| music(world, now));
        let level = loudness(&samples);
        assert!((0.1..0.25).contains(&(level / pop)), "{world:?}: {level}");
        let peak = samples.iter().copied().fold(0.0, f32::max);
        assert!(peak < 0.13, "{world:?} peaks at {peak}");
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(offset.abs() < 1e-4, "{world:?} leans by {offset}");
        for (second, block) in samples.chunks(SECOND).enumerate().skip(1) {
            assert!(loudness(block) > 0.1 * level, "{world:?} stops at {second}");
        }
        let seam = &samples[length - 8..length + 8];
        assert!(sharpest_bend(seam) < 0.01, "{world:?} clicks");
        let opening = 2 * SECOND..4 * SECOND;
        let again = loudness(&samples[length..][opening.clone()]) / loudness(&samples[opening]);
        assert!(
            (0.75..1.33).contains(&again),
            "{world:?} returns at {again}"
        );
    }
}

#[test]
fn music_comes_to_rest_by_itself_and_only_input_wakes_it() {
    let mut mixer = Mixer::default();
    let samples = listen(&mut mixer, 47, |_| music(World::Dunes, 0));
    let with_input = listen(&mut Mixer::default(), 47, |now| music(World::Dunes, now));
    let share_at = |second: usize| {
        let span = second * SECOND..(second + 1) * SECOND;
        loudness(&samples[span.clone()]) / loudness(&with_input[span])
    };
    assert_eq!(share_at(38), 1.0);
    assert!((0.3..0.7).contains(&share_at(42)));
    assert!(share_at(46) == 0.0 && mixer.is_silent());
    assert!(loudness(&listen(&mut mixer, 2, |_| music(World::Dunes, 47))) > 0.005);
}

#[test]
fn music_that_is_no_longer_wanted_fades_within_a_second() {
    let mut mixer = Mixer::default();
    listen(&mut mixer, 3, |_| music(World::Space, 0));
    let samples = listen(&mut mixer, 1, |_| None);
    assert!(loudness(&samples[..SECOND / 10]) > 0.005);
    assert!(sharpest_bend(&samples) < 0.005);
    assert!(mixer.is_silent());
}

#[test]
fn one_world_fades_into_the_next() {
    let heard_after = |first, second| {
        let mut mixer = Mixer::default();
        listen(&mut mixer, 3, |_| first);
        listen(&mut mixer, 3, |_| second)
    };
    let [space, town] = [World::Space, World::Town].map(|world| music(world, 0));
    let crossing = heard_after(space, town);
    let staying = heard_after(space, space);
    let arriving = heard_after(None, town);
    assert!((0..32).all(|index| (crossing[index] - staying[index]).abs() < 1e-3));
    assert_ne!(crossing[SECOND..2 * SECOND], arriving[SECOND..2 * SECOND]);
    assert_eq!(crossing[2 * SECOND..], arriving[2 * SECOND..]);
}

#[test]
fn a_faulty_score_names_its_line() {
    for (bars, expected) in [
        ("part harp 50\nC4 - | E4", "4: the bar 'E4' is not 2 steps"),
        ("part harp 50\nC4 H4", "4: 'H4' is not a note"),
        ("part kazoo 50", "3: 'kazoo' is not an instrument"),
        ("part harp loud", "3: 'loud' is not a number"),
        ("C4 -", "3: notes need a part"),
        ("", "1: a score needs"),
        ("part harp 50", "1: each part must"),
        (
            "part harp 50\nC4 - | . . | . .\npart bass 50\nC2 - | . .",
            "1: each part must",
        ),
    ] {
        let error = Score::read(&format!("steps 2\npace 300\n{bars}")).err();
        let error = error.unwrap_or_default();
        assert!(error.starts_with(expected), "{bars}: {error}");
    }
}
