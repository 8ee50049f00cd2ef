//! The player's choices for the whole desktop.

use crate::app::System;
use std::process::{Command, Stdio};

pub fn preferences() -> System {
    let system = System {
        locale: sys_locale::get_locale().unwrap_or_default(),
        utc_offset: utc_offset(),
        ..System::default()
    };
    if cfg!(windows) {
        let key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize";
        return System {
            dark: ask(&["reg", "query", key, "/v", "AppsUseLightTheme"]).contains("0x0"),
            ..system
        };
    }
    if cfg!(target_os = "macos") {
        return System {
            dark: ask(&["defaults", "read", "-g", "AppleInterfaceStyle"]).contains("Dark"),
            ..system
        };
    }
    // Without a desktop session there is nobody to ask.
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

fn ask(command: &[&str]) -> String {
    let output = Command::new(command[0])
        .args(&command[1..])
        .stderr(Stdio::null())
        .output();
    output
        .map(|output| String::from_utf8_lossy(&output.stdout).into())
        .unwrap_or_default()
}

pub fn utc_offset() -> i32 {
    chrono::Local::now().offset().local_minus_utc()
}
