//! Level files. `docs/levels.md` describes the format.

use super::{joined, refuse, Error, Feature, Keys, LevelId, Result, Rules};

#[derive(Clone, Copy, Debug, Default)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// What the map needs to know of a level, which takes no deal.
#[derive(Clone, Debug)]
pub struct Outline {
    pub id: LevelId,
    pub world: &'static str,
    pub features: Vec<Feature>,
}

/// Leaves out any faulty level.
pub(super) fn outlines<G: Rules>() -> Vec<Outline> {
    let outline = |level: &Level<'static>| {
        Some(Outline {
            id: level.id()?,
            world: level.world,
            features: G::features(&level.plan::<G>().ok()?),
        })
    };
    Level::all(G::LEVELS).iter().filter_map(outline).collect()
}

/// The name in a line such as `world shore`.
fn world_named_by(line: &str) -> Option<&str> {
    let (word, name) = line.split_once(char::is_whitespace)?;
    word.eq_ignore_ascii_case("world").then_some(name.trim())
}

/// One level's lines, with their numbers in the file.
#[derive(Clone, Debug, Default)]
pub struct Level<'a> {
    /// An earlier level of the file has its number.
    is_twin: bool,
    world: &'a str,
    heading: Line<'a>,
    keys: Vec<Line<'a>>,
    rows: Vec<Line<'a>>,
}

impl<'a> Level<'a> {
    /// Splits a file into levels without checking them.
    pub fn all(file: &'a str) -> Vec<Self> {
        let mut levels: Vec<Self> = Vec::new();
        let mut ids = std::collections::BTreeSet::new();
        let mut world = "";
        for (number, text) in (1..).zip(file.trim_start_matches('\u{feff}').lines().map(str::trim))
        {
            let line = Line { number, text };
            if text.is_empty() || text.starts_with("//") {
                continue;
            }
            if let Some(name) = world_named_by(text) {
                world = name;
                continue;
            }
            let is_heading = text
                .get(..5)
                .is_some_and(|word| word.eq_ignore_ascii_case("level"));
            match levels.last_mut() {
                Some(level) if !is_heading && text.contains('=') => level.keys.push(line),
                Some(level) if !is_heading => level.rows.push(line),
                _ => {
                    let level = Self {
                        world,
                        heading: line,
                        ..Self::default()
                    };
                    levels.push(Self {
                        is_twin: !ids.insert(level.id()),
                        ..level
                    });
                }
            }
        }
        levels
    }

    /// The number in its heading.
    pub fn id(&self) -> Option<LevelId> {
        let (word, number) = self
            .heading
            .text
            .split(':')
            .next()?
            .split_once(char::is_whitespace)?;
        let number = number.trim().parse().ok().filter(|&number| number > 0)?;
        word.eq_ignore_ascii_case("level")
            .then_some(LevelId(number))
    }

    /// The name in the last `world` line above it, if there is one.
    pub fn world(&self) -> &'a str {
        self.world
    }

    /// The words after the colon in the heading.
    pub fn idea(&self) -> &'a str {
        self.heading
            .text
            .split_once(':')
            .map_or("", |(_, idea)| idea.trim())
    }

    /// Checks the level. An error names the file and the line.
    pub fn plan<G: Rules>(&self) -> Result<G::Plan> {
        let text = joined(self.keys.iter().map(|line| line.text), " ").to_lowercase();
        let mut keys = Keys::read(&text).map_err(|error| self.locate::<G>(&error, None))?;
        let plan = self
            .read::<G>(&mut keys)
            .map_err(|error| self.locate::<G>(&error, error.key))?;
        keys.finish()
            .map_err(|error| self.locate::<G>(&error, keys.first_left()))?;
        Ok(plan)
    }

    fn read<G: Rules>(&self, keys: &mut Keys) -> Result<G::Plan> {
        match self.id() {
            None => refuse!("expected a heading such as 'level 1: its idea'"),
            Some(id) if self.is_twin => refuse!("there is a level {id} already"),
            Some(_) => {}
        }
        let rows = self
            .rows
            .iter()
            .map(|row| joined(row.text.split_whitespace(), ","));
        G::plan(Some(&joined(rows, "/").to_lowercase()), keys)
    }

    /// Puts the file and line before an error about this level.
    pub fn locate<G: Rules>(&self, error: &Error, key: Option<&str>) -> Error {
        let has_key = |text: &str| {
            text.split_whitespace()
                .any(|word| word.split('=').next() == key)
        };
        let by_key = self
            .keys
            .iter()
            .find(|line| has_key(&line.text.to_lowercase()));
        let by_row = error.row.and_then(|row| self.rows.get(row));
        let line = by_row.or(by_key).unwrap_or(&self.heading).number;
        Error::new(format!("assets/levels/{}.txt:{line}: {error}", G::NAME))
    }
}
