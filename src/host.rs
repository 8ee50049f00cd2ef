//! What the game knows of the device that it runs on, and what it can ask of it.

use crate::rules::Date;
use crate::ui::Sound;

/// The device, and the player's choices on it.
#[derive(Clone, Debug, PartialEq)]
pub struct System {
    /// Pixels to the dp.
    pub density: f32,
    /// Pixels under bars and cut-outs: left, top, right, bottom.
    pub insets: [f32; 4],
    pub locale: String,
    /// Seconds by which local time is ahead of UTC.
    pub utc_offset: i32,
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub text_scale: f32,
    pub has_haptics: bool,
    pub can_keep_screen_on: bool,
    /// The browser may evict the saves.
    pub storage_is_fragile: bool,
    /// Safari deletes the saves of a tab, but not those of a Home Screen app.
    pub is_ios_tab: bool,
    /// Where the web build is served from: this page, or else `QUADRILLE_URL` at build time.
    pub address: Option<String>,
}

impl System {
    /// The local date at a time in milliseconds since 1970.
    pub fn date(&self, wall_clock: u64) -> Date {
        Date::at(wall_clock / 1000, self.utc_offset)
    }

    /// The code itself, where there is no address.
    pub fn link_to(&self, code: &str) -> String {
        match &self.address {
            Some(address) => format!("{address}#{code}"),
            None => code.into(),
        }
    }

    /// Seconds until the date should be looked at again. Clocks may go forward by an hour before
    /// midnight comes, so the first look is an hour early, and learns the offset anew.
    pub fn seconds_to_next_date_check(&self, wall_clock: u64) -> f64 {
        const HOUR: f64 = 3600.0;
        let local = wall_clock as f64 / 1000.0 + f64::from(self.utc_offset);
        let to_midnight = 24.0 * HOUR - local.rem_euclid(24.0 * HOUR);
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
            storage_is_fragile: false,
            is_ios_tab: false,
            address: option_env!("QUADRILLE_URL")
                .filter(|it| !it.is_empty())
                .map(Into::into),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// With its volume from 0 to 1.
    Sound(Sound, f32),
    /// From 1 to 3.
    Haptic(u8),
    /// To the share sheet, or else the clipboard. The link may be a bare code, or empty.
    Share {
        text: String,
        link: String,
    },
    Copy(String),
    /// Answered by `Event::Open`.
    Paste,
    Export {
        name: String,
        text: String,
    },
    /// Answered by `Event::File`.
    Import,
    /// Back was pressed at home.
    Leave,
    /// Hands the link that opened the page to the Android app.
    OpenInApp,
}

/// What the platform has to tell the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Copied,
    ShareFailed,
    Exported,
    /// With the file's path.
    ExportedTo(String),
    ExportFailed,
    ImportFailed,
    ImportTooLarge,
    /// The browser has found that there is no room for the backup.
    ImportDoesNotFit,
    /// The desktop has no file dialog.
    NoChooser,
    /// The last run ended in a panic.
    Restarted,
}
