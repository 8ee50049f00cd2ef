//! Games, facts and settings on their way into a store, and the backup file that carries them.

use super::journal;
use super::kept::Packed;
use super::profile::{read_setting, setting_line};
use super::results::Fact;

pub(super) const KIND: &str = "backup";

#[derive(Default)]
pub(super) struct Parcel {
    pub settings: Vec<(String, String)>,
    pub games: Vec<Packed>,
    /// The results, help, achievements and practice in the parcel that its games' own entries do
    /// not hold.
    pub facts: Vec<Fact>,
    /// The number of lines that could not be read, plus one if the backup's end is missing.
    pub damaged: usize,
}

impl Parcel {
    /// Reads a backup's lines after its heading. A line that failed its check is `None`.
    pub(super) fn read<'a>(lines: impl Iterator<Item = Option<&'a str>>) -> Self {
        let mut parcel = Self {
            damaged: 1,
            ..Self::default()
        };
        let mut has_end = false;
        for line in lines.map(Option::unwrap_or_default) {
            if line == "end" && !std::mem::replace(&mut has_end, true) {
                parcel.damaged -= 1;
            } else if !parcel.add_line(line) {
                parcel.damaged += 1;
            }
        }
        parcel
    }

    /// Takes in a line of a backup, the archive, the ledger or the profile. Returns false for any
    /// other line.
    pub(super) fn add_line(&mut self, line: &str) -> bool {
        let game = || Packed::read(line).map(|game| self.games.push(game));
        let fact = || Fact::read(line).map(|fact| self.facts.push(fact));
        let setting = || read_setting(line).map(|setting| self.settings.push(setting));
        None.or_else(game).or_else(fact).or_else(setting).is_some()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.games.is_empty() && self.facts.is_empty()
    }

    pub(super) fn write(&self) -> String {
        let settings = self
            .settings
            .iter()
            .map(|(key, value)| setting_line(key, value));
        let games = self.games.iter().map(Packed::write);
        let lines = settings
            .chain(games)
            .chain(self.facts.iter().map(Fact::write));
        journal::sealed(KIND, &Vec::from_iter(lines.chain(["end".into()]))).0
    }
}
