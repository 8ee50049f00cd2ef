//! Reading `key=value` words, which is how files and commands write options and levels.

use super::{joined, reject, Checked, Fault, Gravity, Size, Trays};
use std::ops::RangeInclusive;

/// A borrowed field of a struct, through which a key's value is read from text or written as text.
pub(super) enum Field<'a> {
    /// A field that a key switches off or on, with the words that stand for `false` and for `true`,
    /// in that order.
    Switch(&'a mut bool, [&'static str; 2]),
    Number(&'a mut Option<u32>),
    Size(&'a mut Option<Size>),
    Gravity(&'a mut Gravity),
    Trays(&'a mut Trays),
    Text(&'a mut Option<String>),
}

impl Field<'_> {
    fn set(&mut self, key: &'static str, text: &str) -> Checked<()> {
        match self {
            Self::Switch(flag, words) if words.contains(&text) => **flag = text == words[1],
            Self::Switch(_, words) => reject!(NotASwitch(key, words.join(" or "), text.into())),
            Self::Number(number) => match text.parse() {
                Ok(value) => **number = Some(value),
                Err(_) => reject!(NotANumber(key, text.into())),
            },
            Self::Size(size) => **size = Some(text.parse()?),
            Self::Gravity(gravity) => **gravity = text.parse()?,
            Self::Trays(trays) => match Trays::ALL.into_iter().find(|it| it.name() == text) {
                Some(named) => **trays = named,
                None => reject!(NotASwitch(key, Trays::NAMES.join(" or "), text.into())),
            },
            Self::Text(value) => **value = Some(text.into()),
        }
        Ok(())
    }

    /// Returns the field's value as it is written after `key=`, or `None` while the field has its
    /// usual value.
    pub(super) fn text(&self) -> Option<String> {
        match self {
            Self::Switch(flag, words) => flag.then(|| words[1].into()),
            Self::Number(number) => number.map(|number| number.to_string()),
            Self::Size(size) => size.map(|size| size.to_string()),
            Self::Gravity(gravity) => (**gravity != Gravity::None).then(|| gravity.to_string()),
            Self::Trays(trays) => (**trays != Trays::Fair).then(|| trays.name().into()),
            Self::Text(value) => (*value).clone(),
        }
    }
}

/// Reads the `key=value` words of `text` into the fields that they name. `known` lists the keys
/// that may be used, with spaces between them. It fails on an unknown key, a repeated key or a
/// value that cannot be read.
pub(super) fn read(text: &str, fields: &mut [(&'static str, Field)], known: &str) -> Checked<()> {
    let mut given = Vec::new();
    for word in text.split_whitespace() {
        let Some((key, value)) = word.split_once('=') else {
            reject!(NotAKey(word.into()))
        };
        check_known(key, known)?;
        if given.contains(&key) {
            reject!(KeyTwice(key.into()));
        }
        given.push(key);
        for (name, field) in fields.iter_mut().filter(|field| field.0 == key) {
            field.set(name, value).map_err(|fault| fault.in_key(name))?;
        }
    }
    Ok(())
}

/// Returns the text in lower case, with single spaces between words and none around the notation's
/// punctuation. For example, `Size = 8x8` becomes `size=8x8`.
pub(crate) fn tidied(text: &str) -> String {
    const GLUE: [char; 5] = [',', '/', '=', '+', ':'];
    let mut tidy = String::new();
    for word in text.to_lowercase().split_whitespace() {
        if !tidy.is_empty() && !tidy.ends_with(GLUE) && !word.starts_with(GLUE) {
            tidy.push(' ');
        }
        tidy += word;
    }
    tidy
}

pub(super) fn check_known(key: &str, known: &str) -> Checked<()> {
    if !known.split(' ').any(|known| known == key) {
        reject!(UnknownKey(key.into(), joined(known.split(' '), ", ")));
    }
    Ok(())
}

pub(crate) fn read_number(what: &str, text: &str, range: RangeInclusive<u32>) -> Checked<u32> {
    let (least, most) = (*range.start(), *range.end());
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => reject!(OutOfRange(what.into(), least, most, text.into())),
    }
}

/// Checks that a key's number, if it has one, lies in `range`, and returns it unchanged.
pub(super) fn within(
    key: &'static str,
    number: Option<u32>,
    range: RangeInclusive<u32>,
) -> Checked<Option<u32>> {
    let checked = number.map(|number| read_number(key, &number.to_string(), range));
    checked
        .transpose()
        .map_err(|fault: Fault| fault.in_key(key))
}
