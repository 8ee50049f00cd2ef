//! Defines what the game knows about the device that it runs on, and what it can ask the device to
//! do.

#![allow(clippy::question_mark, reason = "nanoserde's derives")]

use crate::rules::Date;
use crate::ui::Sound;
use nanoserde::DeJson;

/// The number of seconds in an hour.
pub(crate) const HOUR: f64 = 3600.0;

/// Describes the device, and the preferences that the player has set on it. The web page and the
/// Android activity send it as JSON.
#[derive(Clone, Debug, PartialEq, DeJson)]
pub struct System {
    /// The number of the screen's pixels in one density-independent pixel (dp).
    pub density: f32,
    /// The number of pixels that the system's bars and the screen's cut-outs cover at the window's
    /// left, top, right and bottom.
    pub insets: [f32; 4],
    /// The player's locale, such as `es-MX`, or several in the order of preference with commas between them.
    pub locale: String,
    /// The number of seconds by which local time is ahead of UTC.
    pub utc_offset: i32,
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub text_scale: f32,
    pub has_haptics: bool,
    pub can_keep_screen_on: bool,
    #[nserde(default)]
    pub can_fill_screen: bool,
    #[nserde(default)]
    pub can_lock_orientation: bool,
    #[nserde(default)]
    pub is_television: bool,
    /// Whether the browser may delete the saved games by itself, in which case Settings warns the
    /// player.
    pub storage_is_fragile: bool,
    /// Whether the game is in a browser tab on iOS. Safari deletes the saves of a tab, but not
    /// those of a Home Screen app.
    #[nserde(default)]
    pub is_ios_tab: bool,
    /// Whether a screen reader may be listening, so that the controls are worth sending to the host.
    pub is_assisted: bool,
    /// The address of the web build, with which shared links begin. In a browser it is that of the
    /// page. Otherwise it is the value of `QUADRILLE_URL` at build time, or `None` if that was
    /// unset or empty.
    pub address: Option<String>,
}

impl System {
    /// Returns the local date at `wall_clock`, which is in milliseconds since 1970.
    pub fn date(&self, wall_clock: u64) -> Date {
        Date::at(wall_clock / 1000, self.utc_offset)
    }

    /// Returns a link that opens a shared game's `code` in the web build, or the bare code if the
    /// web build's address is not known.
    pub fn link_to(&self, code: &str) -> String {
        match &self.address {
            Some(address) => format!("{address}#{code}"),
            None => code.into(),
        }
    }

    /// Returns the number of seconds until the local date changes, which is never zero.
    pub fn seconds_to_midnight(&self, wall_clock: u64) -> f64 {
        let local = wall_clock as f64 / 1000.0 + f64::from(self.utc_offset);
        24.0 * HOUR - local.rem_euclid(24.0 * HOUR)
    }

    /// Returns the number of seconds until the date should be checked again, which is an hour
    /// before local midnight and then at midnight. The early check learns the UTC offset anew,
    /// since clocks may go forward by an hour.
    pub fn seconds_to_next_date_check(&self, wall_clock: u64) -> f64 {
        let to_midnight = self.seconds_to_midnight(wall_clock);
        if to_midnight > HOUR + 1.0 {
            to_midnight - HOUR
        } else {
            to_midnight
        }
    }
}

impl Default for System {
    fn default() -> Self {
        Self {
            density: 1.0,
            insets: [0.0; 4],
            locale: String::new(),
            utc_offset: 0,
            dark: false,
            high_contrast: false,
            reduced_motion: false,
            text_scale: 1.0,
            has_haptics: false,
            can_keep_screen_on: false,
            can_fill_screen: false,
            can_lock_orientation: false,
            is_television: false,
            storage_is_fragile: false,
            is_ios_tab: false,
            is_assisted: false,
            address: option_env!("QUADRILLE_URL")
                .filter(|it| !it.is_empty())
                .map(Into::into),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Plays a sound, at a volume from 0 to 1.
    Sound(Sound, f32),
    /// Makes the device vibrate, with a strength from 1 to 3.
    Haptic(u8),
    /// Sends text and a link to the system's share sheet, or to the clipboard if there is none. The
    /// link may be a bare code, or empty.
    Share {
        text: String,
        link: String,
    },
    /// Asks the platform for the clipboard's text, which arrives as `Event::Open`.
    Paste,
    Export {
        name: String,
        text: String,
    },
    /// Asks the player to choose a backup file to import, which arrives as `Event::File`.
    Import,
    /// Asks the platform to leave the app, because Back was pressed at Home. The desktop ignores
    /// it.
    Leave,
    /// Asks the web page to hand the link that opened it to the Android app.
    OpenInApp,
}

/// A piece of news from the platform, such as how an export went, which a toast tells the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Copied,
    ShareFailed,
    Exported,
    /// The exported backup was written to the file at this path.
    ExportedTo(String),
    ExportFailed,
    ImportFailed,
    ImportTooLarge,
    /// A backup was not imported, because the browser's storage has no room for it.
    ImportDoesNotFit,
    /// The player cannot choose a backup to import, because the desktop has no file dialog.
    NoChooser,
    /// The app has restarted itself, because its last run ended in a panic.
    Restarted,
}
