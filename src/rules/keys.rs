use super::{joined, quoted, refuse, Result, Size, SizeLimits};
use std::fmt::Display;
use std::ops::RangeInclusive;

const MAX_KEYS: usize = 16;
pub(super) const MAX_MOVE_LIMIT: u32 = 999;

/// The `key=value` options of a deal or a setup. Each is taken once, and whatever is left over is unknown.
///
/// # Examples
///
/// ```
/// use quadrille::rules::Keys;
///
/// let mut keys = Keys::read("kinds=5 rotate=on")?;
/// assert_eq!(keys.number("kinds", 5, 1..=24)?, 5);
/// assert!(keys.finish().is_err(), "nobody has taken rotate");
///
/// assert!(keys.switch("rotate", ["off", "on"])?);
/// // Five kinds are usual, so they are no part of the mode.
/// assert_eq!(keys.finish()?, "rotate=on");
/// # Ok::<(), quadrille::rules::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Keys {
    given: Vec<(String, String)>,
    known: Vec<&'static str>,
    unusual: Vec<String>,
}

impl Keys {
    pub fn read(text: &str) -> Result<Self> {
        let mut given: Vec<(String, String)> = Vec::new();
        for word in text.split_whitespace() {
            let Some((key, value)) = word.split_once('=') else {
                refuse!("{} is not of the form key=value", quoted(word));
            };
            if given.iter().any(|(seen, _)| seen == key) {
                refuse!("the key {} is given twice", quoted(key));
            }
            if given.len() == MAX_KEYS {
                refuse!("there are more than {MAX_KEYS} keys");
            }
            given.push((key.into(), value.into()));
        }
        Ok(Self {
            given,
            ..Self::default()
        })
    }

    /// Whether `key=value` was given and is not yet taken.
    pub fn has(&self, word: &str) -> bool {
        self.given
            .iter()
            .any(|(key, value)| word.split_once('=') == Some((key, value)))
    }

    /// Takes a key's value, if it was given.
    pub fn take<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.known.push(key);
        let Some(i) = self.given.iter().position(|(given, _)| given == key) else {
            return Ok(None);
        };
        read(&self.given.remove(i).1)
            .map(Some)
            .map_err(|error| error.in_key(key))
    }

    /// Takes a value that is part of the game's mode whenever it differs from `usual`.
    pub fn choose<T>(
        &mut self,
        key: &'static str,
        usual: T,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T>
    where
        T: PartialEq + Display,
    {
        match self.take(key, read)? {
            Some(value) if value != usual => {
                self.unusual.push(format!("{key}={value}"));
                Ok(value)
            }
            _ => Ok(usual),
        }
    }

    pub fn size(&mut self, usual: Size, limits: SizeLimits) -> Result<Size> {
        self.choose("size", usual, |text| limits.check(text.parse()?))
    }

    pub fn number(
        &mut self,
        key: &'static str,
        usual: u32,
        range: RangeInclusive<u32>,
    ) -> Result<u32> {
        self.choose(key, usual, |text| read_number(key, text, range))
    }

    /// A move limit, if there is one.
    pub fn move_limit(&mut self) -> Result<Option<u32>> {
        let moves = self.number("moves", 0, 1..=MAX_MOVE_LIMIT)?;
        Ok((moves > 0).then_some(moves))
    }

    /// Whether `key` has the second of its two values.
    pub fn switch(&mut self, key: &'static str, [usual, other]: [&'static str; 2]) -> Result<bool> {
        let value = self.choose(key, usual, |text| {
            match [usual, other].into_iter().find(|&value| value == text) {
                Some(value) => Ok(value),
                None => refuse!("{key} must be {usual} or {other}, not {}", quoted(text)),
            }
        })?;
        Ok(value == other)
    }

    /// Refuses any key that nobody took, and gives the mode: the choices that differ from the usual ones.
    pub fn finish(&self) -> Result<String> {
        match self.given.first() {
            Some((key, _)) => refuse!(
                "unknown key {}: the keys here are {}",
                quoted(key),
                joined(&self.known, ", ")
            ),
            None => Ok(self.unusual.join(" ")),
        }
    }

    pub(super) fn first_left(&self) -> Option<&str> {
        self.given.first().map(|(key, _)| key.as_str())
    }
}

pub(super) fn read_number(what: &str, text: &str, range: RangeInclusive<u32>) -> Result<u32> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => refuse!(
            "{what} must be from {} to {}, not {}",
            range.start(),
            range.end(),
            quoted(text)
        ),
    }
}
