//! Writes every sound and theme to a WAV file: `cargo run --example sounds -- FOLDER`.

#[path = "../../tests/suite/sound_examples.rs"]
mod sound_examples;

use quadrille::testing::content::World;
use quadrille::testing::ui::{Mixer, Music, Score, SAMPLE_RATE};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args().nth(1).unwrap_or("target/sounds".into()));
    fs::create_dir_all(&folder)?;
    let mut mixer = Mixer::default();
    for sound in sound_examples::EXAMPLES {
        mixer.play(sound, 1.0);
        let name = format!("{sound:?}").replace(|c: char| !c.is_alphanumeric(), "");
        write_wav(&folder.join(format!("{name}.wav")), &mixer.finish())?;
    }
    for world in World::ALL {
        let file = folder.join(format!("theme-{}.wav", world.name()));
        write_wav(&file, &theme(world)?)?;
    }
    Ok(())
}

/// Once through, and on past the place where it starts again.
fn theme(world: World) -> io::Result<Vec<f32>> {
    const SECOND: usize = SAMPLE_RATE as usize;
    let score = Score::of(world).map_err(io::Error::other)?;
    let seconds = score.milliseconds() as usize / 1000 + 5;
    let mut samples = vec![0.0; seconds * SECOND];
    let mut mixer = Mixer::default();
    for (last_input, block) in (0..).zip(samples.chunks_mut(SECOND)) {
        mixer.follow(Some(Music {
            world,
            volume: 1.0,
            last_input,
        }));
        mixer.fill(block);
    }
    Ok(samples)
}

fn write_wav(file: &Path, samples: &[f32]) -> io::Result<()> {
    const HEADER_AFTER_LENGTH: u32 = 36;
    // The length of this description, plain samples, and one channel.
    const FORMAT: [u8; 8] = [16, 0, 0, 0, 1, 0, 1, 0];
    // Two bytes a frame, and 16 bits a sample.
    const WIDTH: [u8; 4] = [2, 0, 16, 0];
    let length = 2 * samples.len() as u32;
    let mut bytes = b"RIFF".to_vec();
    bytes.extend((HEADER_AFTER_LENGTH + length).to_le_bytes());
    bytes.extend(b"WAVEfmt ");
    bytes.extend(FORMAT);
    bytes.extend(SAMPLE_RATE.to_le_bytes());
    bytes.extend((2 * SAMPLE_RATE).to_le_bytes());
    bytes.extend(WIDTH);
    bytes.extend(b"data");
    bytes.extend(length.to_le_bytes());
    for sample in samples {
        bytes.extend(((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
    }
    fs::write(file, bytes)
}
