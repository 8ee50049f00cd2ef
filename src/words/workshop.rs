//! A made level's name and faults, in the player's language.

use crate::rules::{Blueprint, Fault};
use crate::session::workshop::{FileError, LARGEST_FILE, MOST_LEVELS_IN_FILE};
use crate::ui::Strings;

pub(crate) fn name(strings: &Strings, level: &Blueprint) -> String {
    if level.name.is_empty() {
        strings.get("workshop.nameless").into()
    } else {
        level.name.clone()
    }
}

/// Says what is wrong. A fault that only a file can have is told in English, as text mode tells it.
pub(crate) fn fault(strings: &Strings, fault: &Fault) -> String {
    let mut key = String::from("fault.");
    for (index, letter) in fault.problem.name().char_indices() {
        key.extend((index > 0 && letter.is_ascii_uppercase()).then_some('-'));
        key.push(letter.to_ascii_lowercase());
    }
    strings.find(&key).map_or_else(
        || super::capitalised(strings, &fault.to_string()),
        Into::into,
    )
}

pub(crate) fn file_error(strings: &Strings, error: &FileError) -> String {
    match error {
        FileError::TooLarge => strings.fill(
            "workshop.file-too-large",
            &[&MOST_LEVELS_IN_FILE, &(LARGEST_FILE >> 20)],
        ),
        FileError::Faulty(line, fault) => {
            strings.fill("workshop.file-faulty", &[line, &fault.to_string()])
        }
    }
}
