//! The real window on desktops that are scaled or lack a driver, and beside their clipboard.

use super::rig::{eventually, stored_lines, Display, Running};
use crate::command_line::{program, replies};

fn launch(display: &Display, folder: &tempfile::TempDir, more: &[&str]) -> Running {
    let mut program = program(&[&["--data-dir", folder.path().to_str().unwrap()], more].concat());
    Running(
        program
            .env("DISPLAY", &display.name)
            .env("LANG", "C")
            .spawn()
            .unwrap(),
    )
}

#[test]
#[ignore = "it needs Xvfb: run tools/test rust"]
fn the_real_window_is_scaled_with_the_desktop_and_fits_on_it() {
    for (screen, dpi, more, size, least) in [
        ("1920x1080", 96, &[][..], "420x720", 320),
        ("1920x1080", 144, &[], "630x950", 480),
        ("3840x2160", 192, &[], "840x1440", 640),
        ("1920x1080", 192, &["--size", "400x900"], "640x900", 640),
    ] {
        let display = Display::with(&format!("-screen 0 {screen}x24"));
        let folder = tempfile::tempdir().unwrap();
        display.run(
            "xprop",
            &format!("-root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:{dpi}"),
        );
        let _window = launch(&display, &folder, &[&["2048"], more].concat());
        eventually("the game starts", || {
            !stored_lines(folder.path(), "deal").is_empty()
        });
        let tells = |program, arguments, fact: &str| {
            String::from_utf8_lossy(&display.run(program, arguments)).contains(fact)
        };
        eventually(&format!("it is {size}, and at least {least}"), || {
            let least = format!("minimum size: {least} by {least}");
            tells("xdotool", "search --name Quadrille getwindowgeometry", size)
                && tells("xprop", "-name Quadrille WM_NORMAL_HINTS", &least)
        });
    }
}

#[test]
#[ignore = "it needs Xvfb: run tools/test rust"]
fn the_real_window_says_once_that_it_needs_opengl() {
    let display = Display::with("-screen 0 640x800x24 -extension GLX");
    let folder = tempfile::tempdir().unwrap();
    let mut program = program(&["--data-dir", folder.path().to_str().unwrap()]);
    program.env("DISPLAY", &display.name).env("LANG", "C");
    let output = program
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (
            output.status.code(),
            message.matches("needs OpenGL").count()
        ),
        (Some(1), 1),
        "{message}"
    );
}

/// The key is let go at once, while the clipboard is being read.
#[test]
#[ignore = "it needs Xvfb: run tools/test rust"]
fn the_real_window_takes_every_paste() {
    let display = Display::start();
    let folder = tempfile::tempdir().unwrap();
    let _window = display.open(&*crate::deal("2048", "", 0), folder.path());
    for seed in 1..=6 {
        let code = replies(
            &[],
            format!("new 2048 seed={seed}\nplay left\nplay up\ncode"),
        )
        .remove(3);
        let script = r#"printf %s "$0" | xclip -selection clipboard >/dev/null 2>&1
            xdotool mousemove 5 5 keydown ctrl keydown v sleep "$1" keyup v keyup ctrl"#;
        let before = stored_lines(folder.path(), "deal");
        let mut paste = std::process::Command::new("sh");
        paste.args([
            "-c",
            script,
            code["code"].as_str().unwrap(),
            &format!("0.00{seed}"),
        ]);
        assert!(paste
            .env("DISPLAY", &display.name)
            .status()
            .unwrap()
            .success());
        eventually("the code opens", || {
            stored_lines(folder.path(), "deal")
                .iter()
                .any(|it| !before.contains(it))
        });
    }
}
