//! Asks the desktop for the player's preferences, the time zone, and random numbers.

use crate::app::System;
use std::hash::{BuildHasher, RandomState};

pub(super) fn preferences() -> System {
    let system = System {
        locale: Vec::from_iter(sys_locale::get_locales()).join(","),
        utc_offset: utc_offset(),
        can_fill_screen: true,
        ..System::default()
    };
    #[cfg(windows)]
    return System {
        dark: super::windows::prefers_dark(),
        ..system
    };
    #[cfg(target_os = "macos")]
    return macos_preferences(system);
    #[cfg(target_os = "linux")]
    gnome_preferences(system)
}

#[cfg(target_os = "macos")]
fn macos_preferences(system: System) -> System {
    System {
        dark: ask(&["defaults", "read", "-g", "AppleInterfaceStyle"]).contains("Dark"),
        ..system
    }
}

#[cfg(target_os = "linux")]
fn gnome_preferences(system: System) -> System {
    // Without a desktop session there are no settings to ask for.
    let has_desktop = std::env::var_os("XDG_CURRENT_DESKTOP").is_some();
    let interface = if has_desktop {
        ask(&[
            "gsettings",
            "list-recursively",
            "org.gnome.desktop.interface",
        ])
    } else {
        String::new()
    };
    let value = |key: &str| {
        interface
            .lines()
            .find_map(|line| Some(line.split_once(&format!(" {key} "))?.1))
            .unwrap_or_default()
    };
    let theme = std::env::var("GTK_THEME")
        .unwrap_or_else(|_| value("gtk-theme").into())
        .to_lowercase();
    System {
        dark: value("color-scheme").contains("dark") || theme.contains("dark"),
        high_contrast: theme.contains("highcontrast"),
        reduced_motion: value("enable-animations") == "false",
        text_scale: value("text-scaling-factor").parse().unwrap_or(1.0),
        ..system
    }
}

#[cfg(unix)]
fn ask(command: &[&str]) -> String {
    use std::process::{Command, Stdio};
    let output = Command::new(command[0])
        .args(&command[1..])
        .stderr(Stdio::null())
        .output();
    output
        .map(|output| String::from_utf8_lossy(&output.stdout).into())
        .unwrap_or_default()
}

/// Returns the number of seconds by which local time is ahead of UTC. It avoids `Local::now`, which
/// would panic on a clock that is set before 1970.
pub(super) fn utc_offset() -> i32 {
    let now = chrono::DateTime::from_timestamp_millis(crate::platform::wall_clock() as i64);
    let local = now.unwrap_or_default().with_timezone(&chrono::Local);
    local.offset().local_minus_utc()
}

/// Returns a random number. It comes from a hasher, which the standard library seeds from the
/// operating system.
pub(super) fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
