//! Defines the settings that a player can change. Until they do, the system's own preferences
//! apply.

use crate::host::System;
use crate::store::Store;
use crate::ui::{Language, Scheme, Style, LANGUAGES};

/// The scales of large text and of the largest, as multiples of the usual size.
pub(crate) const LARGE_TEXT: f32 = 1.3;
const LARGEST_TEXT: f32 = 2.0;
const ENGLISH: usize = 0;
pub(crate) const SYSTEM_LANGUAGE: &str = "system";

/// Defines an enum of one setting's values, with the word that each is stored as. The first value
/// is the default.
macro_rules! values {
    ($name:ident { $($value:ident = $word:literal),+ }) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        enum $name {
            $($value),+
        }

        impl $name {
            const WORDS: &[&str] = &[$($word),+];

            fn of(setting: Setting, store: &Store) -> Self {
                [$(Self::$value),+][setting.position(store)]
            }
        }
    };
}

values!(Theme { System = "system", Light = "light", Dark = "dark", Black = "black", Contrast = "contrast" });
values!(TextSize { System = "system", Normal = "normal", Large = "large", Largest = "largest" });
values!(Volume { Medium = "medium", Loud = "loud", Off = "off", Quiet = "quiet" });
values!(Pace { Normal = "normal", Fast = "fast", Slow = "slow" });
values!(Motion { System = "system", Full = "full", Reduced = "reduced" });
values!(Hand { Right = "right", Left = "left" });
values!(Scenery { Worlds = "worlds", Plain = "plain" });
/// The words of a switch that is on until the player changes it, and of one that is off.
const USUALLY_ON: &[&str] = &["on", "off"];
const USUALLY_OFF: &[&str] = &["off", "on"];
pub(crate) const ORIENTATIONS: &[&str] = &["system", "portrait", "landscape"];

impl Volume {
    fn level(self) -> f32 {
        match self {
            Self::Off => 0.0,
            Self::Quiet => 0.25,
            Self::Medium => 0.6,
            Self::Loud => 1.0,
        }
    }
}

/// Defines the `Setting` enum from a list of the settings, each with the key under which it is
/// stored and the words that its values are stored as.
macro_rules! settings {
    ($($name:ident = $key:literal, $words:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Setting { $($name),+ }

        impl Setting {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),+];

            pub(crate) fn key(self) -> &'static str {
                [$($key),+][self as usize]
            }

            fn fixed_words(self) -> &'static [&'static str] {
                match self { $(Self::$name => $words),+ }
            }
        }
    };
}

settings! {
    Language = "language", &[SYSTEM_LANGUAGE];
    Theme = "theme", Theme::WORDS;
    Scenery = "scenery", Scenery::WORDS;
    TextSize = "text", TextSize::WORDS;
    Easy = "easy", USUALLY_OFF;
    Volume = "volume", Volume::WORDS;
    Music = "music", USUALLY_OFF;
    Haptics = "haptics", USUALLY_ON;
    Pace = "speed", Pace::WORDS;
    Motion = "motion", Motion::WORDS;
    Hand = "hand", Hand::WORDS;
    ArrowButtons = "arrows", USUALLY_OFF;
    Clock = "clock", USUALLY_OFF;
    Warnings = "warnings", USUALLY_OFF;
    Nudges = "nudges", USUALLY_ON;
    KeepScreenOn = "awake", USUALLY_OFF;
    FullScreen = "full-screen", USUALLY_OFF;
    Orientation = "orientation", ORIENTATIONS;
}

impl Setting {
    /// Whether a setting that is a switch is on.
    pub(crate) fn is_on(self, store: &Store) -> bool {
        self.word(store) == "on"
    }

    /// Returns the words that the setting's values are stored as. The first is the default.
    fn words(self) -> Vec<&'static str> {
        let tags = LANGUAGES
            .iter()
            .map(|language| language.tag)
            .filter(|_| self == Self::Language);
        self.fixed_words().iter().copied().chain(tags).collect()
    }

    /// Returns the index of the setting's current value in the list of its values. It is 0, the
    /// default, if nothing is stored or this release does not know the stored word.
    fn position(self, store: &Store) -> usize {
        let stored = store.setting(self.key());
        self.words()
            .into_iter()
            .position(|word| stored == Some(word))
            .unwrap_or(0)
    }

    pub(crate) fn word(self, store: &Store) -> &'static str {
        self.words()[self.position(store)]
    }

    /// Stores one of the setting's words as its value.
    pub(crate) fn choose(self, store: &mut Store, word: &str) {
        store.set(self.key(), word);
    }

    pub(crate) fn is_offered(self, system: &System) -> bool {
        match self {
            Self::Haptics => system.has_haptics,
            Self::KeepScreenOn => system.can_keep_screen_on,
            Self::FullScreen => system.can_fill_screen,
            Self::Orientation => system.can_lock_orientation,
            _ => true,
        }
    }
}

/// The settings in effect, worked out from the player's choices and the system's preferences.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    /// The index in [`LANGUAGES`] of the language to show. English stands in for a language whose
    /// strings or font have not arrived.
    pub language: usize,
    pub style: Style,
    pub has_scenery: bool,
    pub volume: f32,
    /// The volume of the music, from 0 to 1. It is `None` while music is off.
    pub music_volume: Option<f32>,
    pub haptics: bool,
    /// How fast the animation clock runs, where 1 is the normal speed.
    pub pace: f64,
    pub shows_clock: bool,
    pub warns: bool,
    pub keeps_screen_on: bool,
    pub is_full_screen: bool,
    /// One of [`ORIENTATIONS`].
    pub orientation: &'static str,
}

impl Settings {
    pub(crate) fn new(store: &Store, system: &System) -> Self {
        let is_on = |setting: Setting| setting.is_on(store);
        let wanted = wanted_language(store, system);
        let is_legible = LANGUAGES[wanted].is_legible();
        let style = style(store, system);
        let volume = Volume::of(Setting::Volume, store);
        Self {
            language: if is_legible { wanted } else { ENGLISH },
            style,
            has_scenery: matches!(style.scheme, Scheme::Light | Scheme::Dark)
                && Scenery::of(Setting::Scenery, store) == Scenery::Worlds,
            volume: volume.level(),
            music_volume: is_on(Setting::Music).then(|| match volume {
                // A player may want music without sound effects, so the music stays audible.
                Volume::Off => Volume::Medium.level(),
                _ => volume.level(),
            }),
            haptics: is_on(Setting::Haptics),
            pace: match Pace::of(Setting::Pace, store) {
                Pace::Slow => 0.6,
                Pace::Normal => 1.0,
                Pace::Fast => 1.6,
            },
            shows_clock: is_on(Setting::Clock),
            warns: is_on(Setting::Warnings),
            keeps_screen_on: is_on(Setting::KeepScreenOn) && system.can_keep_screen_on,
            is_full_screen: is_on(Setting::FullScreen) && system.can_fill_screen,
            orientation: match system.can_lock_orientation {
                true => Setting::Orientation.word(store),
                false => ORIENTATIONS[0],
            },
        }
    }
}

/// Returns the index in [`LANGUAGES`] of the language that the player has chosen, or else of the
/// one that suits the system's locale, or else of English.
pub(crate) fn wanted_language(store: &Store, system: &System) -> usize {
    let tag = Setting::Language.word(store);
    let chosen = LANGUAGES.iter().position(|language| language.tag == tag);
    chosen.unwrap_or_else(|| Language::for_locale(&system.locale))
}

fn style(store: &Store, system: &System) -> Style {
    Style {
        scheme: match Theme::of(Setting::Theme, store) {
            Theme::System if system.high_contrast => Scheme::HighContrast,
            Theme::System if system.dark => Scheme::Dark,
            Theme::System | Theme::Light => Scheme::Light,
            Theme::Dark => Scheme::Dark,
            Theme::Black => Scheme::Black,
            Theme::Contrast => Scheme::HighContrast,
        },
        text_scale: match TextSize::of(Setting::TextSize, store) {
            _ if Setting::Easy.is_on(store) => LARGEST_TEXT,
            TextSize::System => system.text_scale.clamp(1.0, LARGEST_TEXT),
            TextSize::Normal => 1.0,
            TextSize::Large => LARGE_TEXT,
            TextSize::Largest => LARGEST_TEXT,
        },
        calm: match Motion::of(Setting::Motion, store) {
            Motion::System => system.reduced_motion,
            Motion::Full => false,
            Motion::Reduced => true,
        },
        left_handed: Hand::of(Setting::Hand, store) == Hand::Left,
        tile_set: None,
        arrow_buttons: Setting::ArrowButtons.is_on(store),
        nudges: Setting::Nudges.is_on(store),
        plain_floors: Setting::Easy.is_on(store),
    }
}
