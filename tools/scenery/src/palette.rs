//! `palette.txt`: lines of `name #day #dusk`, and `//` comments.

use anyhow::{bail, ensure, Context, Result};

/// The game reads these by name, so they need not be drawn, and may share a day colour with a line that is.
const REQUIRED: [&str; 8] = [
    "sky",
    "ground",
    "ground-shade",
    "path",
    "path-edge",
    "well",
    "cell",
    "accent",
];

pub type Rgb = [u8; 3];

struct Line {
    name: String,
    day: Rgb,
    dusk: Rgb,
}

pub struct Palette {
    lines: Vec<Line>,
}

impl Palette {
    pub fn parse(text: &str) -> Result<Self> {
        let mut lines: Vec<Line> = Vec::new();
        for (index, line) in text.lines().enumerate() {
            let line = line.split("//").next().unwrap_or_default();
            if !line.trim().is_empty() {
                lines.push(parse_line(line).with_context(|| format!("line {}", index + 1))?);
            }
        }
        for name in REQUIRED {
            ensure!(
                lines.iter().any(|line| line.name == name),
                "no line for `{name}`"
            );
        }
        for (index, line) in lines.iter().enumerate() {
            for earlier in &lines[..index] {
                ensure!(earlier.name != line.name, "two lines for `{}`", line.name);
                let is_shared =
                    earlier.day == line.day && !earlier.is_required() && !line.is_required();
                ensure!(
                    !is_shared,
                    "`{}` and `{}` have the same day colour",
                    earlier.name,
                    line.name
                );
            }
        }
        lines.sort_by_key(Line::is_required);
        Ok(Self { lines })
    }

    pub fn dusk(&self, day: Rgb) -> Result<Rgb> {
        let [red, green, blue] = day;
        let line = self.lines.iter().find(|line| line.day == day);
        let missing = || format!("#{red:02x}{green:02x}{blue:02x} is no day colour of palette.txt");
        Ok(line.with_context(missing)?.dusk)
    }
}

impl Line {
    fn is_required(&self) -> bool {
        REQUIRED.contains(&self.name.as_str())
    }
}

fn parse_line(line: &str) -> Result<Line> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [name, day, dusk] = words[..] else {
        bail!("expected `name #day #dusk`");
    };
    Ok(Line {
        name: name.into(),
        day: parse_color(day)?,
        dusk: parse_color(dusk)?,
    })
}

fn parse_color(word: &str) -> Result<Rgb> {
    let digits = word.strip_prefix('#').filter(|digits| digits.len() == 6);
    let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let number = number.with_context(|| format!("`{word}` is not a colour such as #55bdf7"))?;
    let [_, red, green, blue] = number.to_be_bytes();
    Ok([red, green, blue])
}
