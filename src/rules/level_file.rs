//! The files that hold the levels of the map. `docs/levels.md` describes their format.

use super::{joined, keys, Checked, Error, Fault, LevelId, LevelSpec, Problem};

#[derive(Clone, Copy, Debug, Default)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// One level as it is written in a level file. Its lines keep their numbers, so that a fault can
/// name its line.
#[derive(Clone, Debug, Default)]
pub struct WrittenLevel<'a> {
    /// The name of the world on the map that the level belongs to, from the last `world` line above
    /// it. It is empty if there is no such line.
    pub world: &'a str,
    /// The name of the level's game, from the last `game` line above it. It is empty if there is none.
    pub game: &'a str,
    heading: Line<'a>,
    keys: Vec<Line<'a>>,
    rows: Vec<Line<'a>>,
}

/// Returns what follows the opening `word` in a line such as `world shore`. Returns `None` if the
/// line begins with another word, or has only one.
fn after<'a>(word: &str, line: &'a str) -> Option<&'a str> {
    let (first, rest) = line.split_once(char::is_whitespace)?;
    first.eq_ignore_ascii_case(word).then_some(rest.trim())
}

/// Joins rows, whose cells have spaces between them, into a board's notation, in lower case with
/// `,` between cells and `/` between rows.
pub(super) fn board_of<'a>(rows: impl Iterator<Item = &'a str>) -> String {
    joined(rows.map(|row| joined(row.split_whitespace(), ",")), "/").to_lowercase()
}

impl<'a> WrittenLevel<'a> {
    /// Splits the text of a level file into its levels, without checking them.
    pub fn all(file: &'a str) -> Vec<Self> {
        let (mut levels, mut world, mut game) = (Vec::<Self>::new(), "", "");
        for (number, text) in (1..).zip(
            file.trim_start_matches('\u{feff}')
                .lines()
                .flat_map(|line| line.split('\r'))
                .map(str::trim),
        ) {
            let line = Line { number, text };
            let is_heading = after("level", text).is_some();
            if let Some(name) = after("game", text) {
                game = name;
                continue;
            }
            match (levels.last_mut(), after("world", text)) {
                _ if text.is_empty() || text.starts_with("//") => {}
                (_, Some(name)) => world = name,
                (Some(level), _) if !is_heading && text.contains('=') => level.keys.push(line),
                (Some(level), _) if !is_heading => level.rows.push(line),
                _ => levels.push(Self {
                    world,
                    game,
                    heading: line,
                    ..Self::default()
                }),
            }
        }
        levels
    }

    /// Returns the number in the level's heading, or `None` if the heading is faulty.
    pub fn id(&self) -> Option<LevelId> {
        let number = after("level", self.heading.text.split(':').next()?)?;
        number
            .parse()
            .ok()
            .filter(|&number| number > 0)
            .map(LevelId)
    }

    /// Returns the words after the colon in the level's heading, which say what the level is about.
    /// They are empty if the heading has no colon.
    pub fn idea(&self) -> &'a str {
        self.heading
            .text
            .split_once(':')
            .map_or("", |(_, idea)| idea.trim())
    }

    /// Returns the board's cells as they are written, row by row.
    pub fn cells(&self) -> Vec<Vec<&'a str>> {
        let rows = self.rows.iter().map(|row| row.text.split_whitespace());
        rows.map(Vec::from_iter).collect()
    }

    /// Reads the level, which may use only the `known` keys. Dealing a level of the map must always
    /// succeed, so the result allows the dealer to add moves after an unlucky run of deals.
    pub fn spec(&self, known: &str) -> Checked<LevelSpec> {
        let keys = keys::tidied(&joined(self.keys.iter().map(|line| line.text), " "));
        let board = board_of(self.rows.iter().map(|row| row.text));
        let spec = LevelSpec::read(&board, &keys, known)?;
        Ok(LevelSpec {
            may_add_moves: true,
            ..spec
        })
    }

    /// Turns a fault in this level into an error that begins with the file and the line at fault,
    /// such as `assets/levels/link.txt:12:`. If the fault names no cell or key, the line is the
    /// level's heading.
    pub fn locate(&self, game: &str, fault: &Fault) -> Error {
        Error::new(format!(
            "assets/levels/{game}.txt:{}: {fault}",
            self.line_of(fault)
        ))
    }

    pub(crate) fn line_of(&self, fault: &Fault) -> usize {
        let names = |word: &str| {
            let key = word.split('=').next().unwrap_or_default();
            fault.key == Some(key)
                || matches!(&fault.problem, Problem::UnknownKey(unknown, _) if *unknown == key.into())
        };
        let by_key = self
            .keys
            .iter()
            .find(|line| line.text.to_lowercase().split_whitespace().any(names));
        let by_row = fault.cell.and_then(|cell| self.rows.get(cell.y as usize));
        by_row.or(by_key).unwrap_or(&self.heading).number
    }
}
