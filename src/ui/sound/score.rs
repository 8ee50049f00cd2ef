//! Reads the score of a world's theme from its file in `assets/music`. `docs/sound.md` describes
//! the format.

use super::instruments::{Instrument, INSTRUMENTS};
use crate::content::World;

const CONCERT_A: f32 = 440.0;

#[derive(Clone, Copy)]
pub(super) struct Note {
    /// When the note starts, in steps from the start of its instrument's part. A step is the
    /// score's shortest unit of time.
    pub start: u32,
    pub steps: u32,
    /// The note's pitch, in hertz.
    pub pitch: f32,
    /// The note's index in its chord, counting from 0. A later note is struck a little later, as in
    /// a strum.
    pub rank: u32,
}

/// The notes that one instrument plays in a world's theme. A part starts again whenever it ends.
pub(super) struct Part {
    pub instrument: Instrument,
    pub level: f32,
    pub notes: Vec<Note>,
    pub steps: u32,
}

#[derive(Default)]
pub struct Score {
    pub(super) steps_in_bar: u32,
    /// The length of one step, the score's shortest unit of time, in milliseconds.
    pub(super) pace: u32,
    /// How much of the room's echo is heard, from 0 to 1.
    pub(super) echo: f32,
    pub(super) parts: Vec<Part>,
}

impl Score {
    /// Reads the musical score of a world's theme. If it is faulty, the error message names the
    /// file and the line.
    pub fn of(world: World) -> Result<Self, String> {
        let text = world.score_file();
        Self::read(text).map_err(|error| format!("assets/music/{}.txt:{error}", world.name()))
    }

    /// Parses the text of a musical score. If it is faulty, the error message starts with the
    /// number of the line.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut score = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            score
                .read_line(line.trim())
                .map_err(|error| format!("{number}: {error}"))?;
        }
        if score.pace == 0 || score.parts.is_empty() {
            return Err("1: a score needs a pace and a part".into());
        }
        let fits = |part: &Part| part.steps > 0 && score.steps() % part.steps == 0;
        if !score.parts.iter().all(fits) {
            return Err("1: each part must go a whole number of times into the longest".into());
        }
        Ok(score)
    }

    fn steps(&self) -> u32 {
        self.parts.iter().map(|part| part.steps).max().unwrap_or(0)
    }

    /// Returns how long the music plays before it starts again, in milliseconds.
    pub fn milliseconds(&self) -> u32 {
        self.steps() * self.pace
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        if line.is_empty() || line.starts_with("//") {
            return Ok(());
        }
        match *line.split_whitespace().collect::<Vec<_>>() {
            ["steps", steps] => self.steps_in_bar = read_number(steps)?,
            ["pace", pace] => self.pace = read_number(pace)?,
            ["echo", echo] => self.echo = read_percentage(echo)?,
            ["part", name, level] => self.parts.push(Part::new(name, read_percentage(level)?)?),
            _ => {
                let part = self
                    .parts
                    .last_mut()
                    .ok_or("notes need a part above them")?;
                for bar in line.split('|') {
                    part.read_bar(bar, self.steps_in_bar)?;
                }
            }
        }
        Ok(())
    }
}

impl Part {
    fn new(name: &str, level: f32) -> Result<Self, String> {
        match INSTRUMENTS.iter().find(|(known, _)| *known == name) {
            Some(&(_, instrument)) => Ok(Self {
                instrument,
                level,
                notes: Vec::new(),
                steps: 0,
            }),
            None => Err(format!("'{name}' is not an instrument")),
        }
    }

    fn read_bar(&mut self, bar: &str, steps: u32) -> Result<(), String> {
        let end = self.steps + steps;
        for word in bar.split_whitespace() {
            match word {
                "." => {}
                "-" => self.hold_last_chord(),
                chord => self.read_chord(chord)?,
            }
            self.steps += 1;
        }
        if self.steps != end {
            return Err(format!(
                "the bar '{}' is not {steps} steps long",
                bar.trim()
            ));
        }
        Ok(())
    }

    fn hold_last_chord(&mut self) {
        for note in &mut self.notes {
            if note.start + note.steps == self.steps {
                note.steps += 1;
            }
        }
    }

    fn read_chord(&mut self, chord: &str) -> Result<(), String> {
        for (rank, name) in (0..).zip(chord.split('+')) {
            let Some(pitch) = pitch_of(name) else {
                return Err(format!("'{name}' is not a note such as C4, F#5 or Bb2"));
            };
            self.notes.push(Note {
                start: self.steps,
                steps: 1,
                pitch,
                rank,
            });
        }
        Ok(())
    }
}

fn pitch_of(name: &str) -> Option<f32> {
    const LETTERS: &str = "C D EF G A B";
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let from_a = LETTERS.find(char::from(letter))? as i32 - LETTERS.find('A')? as i32;
    let from_fourth_octave = char::from(octave).to_digit(10)? as i32 - 4;
    let semitones = 12 * from_fourth_octave + from_a + accidental;
    Some(CONCERT_A * (semitones as f32 / 12.0).exp2())
}

fn read_number(text: &str) -> Result<u32, String> {
    let number = text.parse::<u16>().map(u32::from);
    number.map_err(|_| format!("'{text}' is not a number"))
}

fn read_percentage(text: &str) -> Result<f32, String> {
    Ok(read_number(text)? as f32 / 100.0)
}
