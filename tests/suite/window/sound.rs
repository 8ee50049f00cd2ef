//! A recording of the real window.

use super::rig::{eventually, gesture, Display};
use super::studio::{loudest, samples, Studio};
use crate::player::Player;
use quadrille::testing::app::{Effect, Wake};
use quadrille::testing::ui::{Mixer, Sound};
use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

/// How long after its time a sound may begin. Software GL draws few frames, and the server buffers.
const LATEST: f64 = 0.35;
/// The most of a recording that the expected sounds may leave unexplained, in any one sample.
const LOUDEST_CLICK: f32 = 0.02;

/// The sounds of the twin's last move, each with its delay in seconds.
fn sounds_of(twin: &mut Player) -> Vec<(Sound, f32, f64)> {
    let start = twin.time;
    let mut sounds = Vec::new();
    loop {
        sounds.extend(twin.effects.drain(..).filter_map(|effect| match effect {
            Effect::Sound(sound, volume) => Some((sound, volume, twin.time - start)),
            _ => None,
        }));
        if twin.output().wake != Wake::NextFrame {
            return sounds;
        }
        twin.send(&[]);
    }
}

/// Where in `starts` the recording is most like the wave, and how much of the wave is there.
fn find(wave: &[f32], recording: &[f32], starts: Range<usize>) -> (usize, f32) {
    let wave = &wave[..wave.len().min(samples(0.25))];
    let product = |other: &[f32]| wave.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
    let misfit = |start: usize| {
        let heard = &recording[start..start + wave.len()];
        heard
            .iter()
            .zip(wave)
            .map(|(heard, ours)| ours * (ours - 2.0 * heard))
            .sum::<f32>()
    };
    let misfits = starts.map(|start| (start, misfit(start)));
    let (start, _) = misfits.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    (start, product(&recording[start..]) / product(wave))
}

fn mix_in(recording: &mut [f32], wave: &[f32], start: usize, sign: f32) {
    for (heard, ours) in recording[start..].iter_mut().zip(wave) {
        *heard += sign * ours;
    }
}

/// The mixer varies its sounds by a fixed sequence, so a second one gives the very waves that the game played. Each is
/// looked for at its time and taken out. What is left is whatever else was heard.
#[test]
#[ignore = "it needs PulseAudio and an idle machine: run tools/test sound"]
fn a_recording_has_each_sound_at_its_time_and_nothing_else_and_the_device_closes() {
    let home = tempfile::tempdir().unwrap();
    let studio = Studio::open(home.path());
    let display = Display::start();
    let mut kinds = HashSet::new();
    for (name, keys) in [
        ("link", "level=1"),
        ("match3", "moves=4"),
        ("2048", "level=4"),
        ("blocks", "level=3"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let game = crate::deal(name, keys, 1);
        let program = &mut studio.command(env!("CARGO_BIN_EXE_quadrille"));
        let _window = display.open_with(program, &*game, "360x640", folder.path());
        let mut twin = Player::new();
        twin.open(&*game);
        std::thread::sleep(Duration::from_secs(2));
        assert_eq!(
            studio.list("sink-inputs"),
            "",
            "the device is not opened before a sound"
        );

        let began = studio.now();
        let mut mixer = Mixer::default();
        let mut expected = Vec::new();
        while !twin.game().standing().status.is_over() {
            let mv = twin.game().solution().unwrap_or(twin.game().moves())[0];
            let mv = twin.game().move_text(mv);
            let commands = gesture(&mut twin, &mv);
            let sounds = sounds_of(&mut twin);
            let first = studio.now();
            display.run("xdotool", &commands);
            let last = studio.now();
            let mut end = last;
            for (sound, volume, delay) in sounds {
                mixer.play(sound, volume);
                let wave = mixer.finish();
                let starts = first + samples(delay)..last + samples(delay + LATEST);
                end = end.max(starts.end + wave.len());
                expected.push((sound, wave, starts));
            }
            eventually("the move has been heard", || {
                studio.now() > end + samples(0.3)
            });
        }
        studio.wait_until_the_device_closes();

        let mut rest = studio.recording();
        let peak = loudest(&rest[began..]);
        assert!((0.05..0.95).contains(&peak), "{name} peaks at {peak}");
        // A quiet sound is placed better once the loud ones over it are out, so each is looked for twice.
        let mut places = vec![None; expected.len()];
        for is_last_round in [false, true] {
            for ((sound, wave, starts), place) in expected.iter().zip(&mut places) {
                if let Some(start) = *place {
                    mix_in(&mut rest, wave, start, 1.0);
                }
                let (start, share) = find(wave, &rest, starts.clone());
                assert!(
                    !is_last_round || (0.9..1.1).contains(&share),
                    "{name}: {share} of {sound:?} is there"
                );
                mix_in(&mut rest, wave, start, -1.0);
                *place = Some(start);
                kinds.insert(std::mem::discriminant(sound));
            }
        }
        let click = loudest(&rest[began..]);
        println!(
            "{name}: {} sounds, peak {peak:.2}, unexplained at most {click:.4}",
            expected.len()
        );
        assert!(click < LOUDEST_CLICK, "{name}: {click} is unexplained");
    }
    println!("{} kinds of sound", kinds.len());
    assert!(kinds.len() >= 12);
}
