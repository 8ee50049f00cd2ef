//! A real AT-SPI client reads the window and plays in it.

use super::rig::{eventually, stored_lines, Display, Running};
use crate::project::root;
use quadrille::testing::catalog;
use quadrille::testing::rules::Game;
use quadrille::testing::store::code;
use std::process::Command;

/// Returns the beginnings of the labels that make the game's first winning move.
fn presses(game: &dyn Game) -> Vec<String> {
    let mv = game.move_text(game.solution().unwrap()[0]);
    match (game.name(), mv.split_once('@')) {
        ("2048", _) => vec![format!("Slide {mv}")],
        (_, Some((piece, cell))) => vec![format!("Piece {piece}"), format!("{cell} ")],
        _ => mv.split('-').map(|cell| format!("{cell} ")).collect(),
    }
}

/// Runs the game and the client on a session bus of their own, and returns what the client read.
fn read_and_press(
    display: &Display,
    folder: &std::path::Path,
    arguments: &[&str],
    presses: &[String],
) -> String {
    let output = Command::new("dbus-run-session")
        .args(["--", "/usr/bin/python3"])
        .arg(root().join("tests/suite/window/screen_reader.py"))
        .arg(presses.join("|"))
        .arg(env!("CARGO_BIN_EXE_quadrille"))
        .args(arguments)
        .arg("--data-dir")
        .arg(folder)
        .envs([
            ("DISPLAY", &*display.name),
            ("LANG", "C"),
            ("GSETTINGS_BACKEND", "memory"),
        ])
        .env("XDG_RUNTIME_DIR", tempfile::tempdir().unwrap().keep())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "it needs Xvfb and AT-SPI: run tools/test rust"]
fn the_real_window_is_read_and_played_through_at_spi() {
    let display = Display::start();
    let home = read_and_press(&display, tempfile::tempdir().unwrap().path(), &[], &[]);
    for line in [
        "push button: Settings",
        "push button: Link, Link pairs",
        "button: Journey",
    ] {
        assert!(home.contains(line), "{home}");
    }
    for name in ["link", "match3", "2048", "blocks"] {
        let (game, folder) = (
            crate::deal(name, "level=1", 1),
            tempfile::tempdir().unwrap(),
        );
        let code = code::of_game(&*game, &catalog::find(name).unwrap().ruleset);
        let heard = read_and_press(
            &display,
            folder.path(),
            &["--open", &code],
            &presses(&*game),
        );
        assert!(
            heard.contains("table cell: a1 ") && heard.contains("announced: "),
            "{heard}"
        );
        assert_eq!(stored_lines(folder.path(), "play").len(), 1, "{name}");
    }
}

#[test]
#[ignore = "it needs Xvfb and Openbox: run tools/test rust"]
fn the_real_window_fills_the_screen_and_comes_back() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let _manager = Running(
        Command::new("openbox")
            .env("DISPLAY", &display.name)
            .spawn()
            .unwrap(),
    );
    eventually("the window manager runs", || {
        str::from_utf8(&display.run("xprop", "-root"))
            .unwrap()
            .contains("_NET_SUPPORTED")
    });
    let _window = display.open(&*crate::deal("2048", "", 1), folder.path());
    let size = || {
        String::from_utf8(display.run(
            "xdotool",
            "search --sync --onlyvisible --class quadrille getwindowgeometry",
        ))
        .unwrap()
    };
    for wanted in ["900x1600", "360x640"] {
        display.run("xdotool", "sleep 0.7 key F11 sleep 0.5");
        eventually(wanted, || size().contains(wanted));
    }
}
