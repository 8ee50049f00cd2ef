//! One level's text, to be tried with other keys.

use quadrille::testing::rules::{Error, Result, WrittenLevel};

#[derive(Clone)]
pub struct Draft {
    pub id: u32,
    pub text: String,
}

impl Draft {
    /// From its heading up to the next blank line.
    pub fn find(file: &str, id: u32) -> Result<Self> {
        let heading = format!("level {id}:");
        let lines = file.lines().skip_while(|line| !line.starts_with(&heading));
        let lines: Vec<&str> = lines.take_while(|line| !line.trim().is_empty()).collect();
        if lines.is_empty() {
            return Err(Error::new(format!("no line begins with '{heading}'")));
        }
        let text = lines.join("\n");
        Ok(Self { id, text })
    }

    pub fn level(&self) -> WrittenLevel<'_> {
        WrittenLevel::all(&self.text).swap_remove(0)
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        Some(self.word(key)?.split_once('=')?.1)
    }

    fn word(&self, key: &str) -> Option<&str> {
        let mut words = self.text.split_whitespace();
        words.find(|word| word.split_once('=').is_some_and(|it| it.0 == key))
    }

    /// A new key goes at the end of the first line of keys.
    pub fn with(&self, key: &str, value: impl std::fmt::Display) -> Self {
        let word = format!("{key}={value}");
        let text = match self.word(key) {
            Some(old) => self.text.replacen(old, &word, 1),
            None => {
                let line = self.text.lines().find(|line| line.contains('='));
                let line = line.unwrap_or_default();
                self.text.replacen(line, &format!("{line} {word}"), 1)
            }
        };
        Self { text, ..*self }
    }
}
