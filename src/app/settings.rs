//! What the player can set. Until they do, the system's own choices hold.

use super::System;
use crate::store::Store;
use crate::ui::{Language, Scheme, Style, LANGUAGES};

pub const LARGEST_TEXT: f32 = 1.3;

/// Each setting's key and values, the usual value first.
pub const SETTINGS: [(&str, &[&str]); 11] = [
    ("language", &["system"]),
    ("theme", &["system", "light", "dark", "contrast"]),
    ("text", &["system", "normal", "large"]),
    ("volume", &["medium", "loud", "off", "quiet"]),
    ("haptics", &["on", "off"]),
    ("speed", &["normal", "fast", "slow"]),
    ("motion", &["system", "full", "reduced"]),
    ("hand", &["right", "left"]),
    ("clock", &["off", "on"]),
    ("warnings", &["off", "on"]),
    ("awake", &["off", "on"]),
];

pub fn values(key: &str) -> Vec<&'static str> {
    let listed = SETTINGS
        .iter()
        .filter(|setting| setting.0 == key)
        .flat_map(|setting| setting.1.iter().copied());
    listed
        .chain(
            LANGUAGES
                .iter()
                .map(|language| language.tag)
                .filter(|_| key == "language"),
        )
        .collect()
}

pub fn is_offered(key: &str, system: &System) -> bool {
    match key {
        "haptics" => system.has_haptics,
        "awake" => system.can_keep_screen_on,
        _ => true,
    }
}

/// A stored value that this release does not know counts as the usual one.
pub fn value(store: &Store, key: &str) -> &'static str {
    let values = values(key);
    values
        .iter()
        .find(|&&value| store.setting(key) == Some(value))
        .unwrap_or(&values[0])
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub language: usize,
    pub style: Style,
    pub volume: f32,
    pub haptics: bool,
    /// How fast the animation clock runs.
    pub pace: f64,
    pub shows_clock: bool,
    pub warns: bool,
    pub keeps_screen_on: bool,
}

impl Settings {
    pub fn new(store: &Store, system: &System) -> Self {
        let value = |key| value(store, key);
        let scheme = match value("theme") {
            "contrast" => Scheme::HighContrast,
            "dark" => Scheme::Dark,
            "system" if system.high_contrast => Scheme::HighContrast,
            "system" if system.dark => Scheme::Dark,
            _ => Scheme::Light,
        };
        let text_scale = match value("text") {
            "normal" => 1.0,
            "large" => LARGEST_TEXT,
            _ => system.text_scale.clamp(1.0, LARGEST_TEXT),
        };
        let calm =
            value("motion") == "reduced" || value("motion") == "system" && system.reduced_motion;
        let chosen = LANGUAGES
            .iter()
            .position(|language| language.tag == value("language"));
        Self {
            language: chosen.unwrap_or_else(|| Language::for_locale(&system.locale)),
            style: Style {
                tile_set: None,
                arrow_buttons: true,
                scheme,
                text_scale,
                calm,
                left_handed: value("hand") == "left",
            },
            volume: match value("volume") {
                "off" => 0.0,
                "quiet" => 0.25,
                "medium" => 0.6,
                _ => 1.0,
            },
            haptics: value("haptics") == "on",
            pace: match value("speed") {
                "slow" => 0.6,
                "fast" => 1.6,
                _ => 1.0,
            },
            shows_clock: value("clock") == "on",
            warns: value("warnings") == "on",
            keeps_screen_on: value("awake") == "on" && system.can_keep_screen_on,
        }
    }
}
