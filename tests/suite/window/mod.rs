//! The real window under Xvfb, with real pointer and key events.
#![cfg(target_os = "linux")]

mod desktops;
mod hands;
mod playthrough;
mod rig;
mod screen_reader;
mod sound;
mod studio;
mod wine;

use crate::command_line::replies;
use crate::player::Player;
use rig::{activity, eventually, gesture, stored_lines, Display};

/// Keys are given by the server's codes: 25 is in the place of W, 38 to 40 of A, S and D, 30 of U and 52 of Z.
#[test]
#[ignore = "it needs Xvfb: run tools/test rust"]
fn the_real_window_reads_keys_by_place_in_any_layout_and_repeats_undo() {
    let display = Display::start();
    let folder = tempfile::tempdir().unwrap();
    let _window = display.open(&*crate::deal("2048", "size=8x8", 1), folder.path());
    let count = |start: &str| stored_lines(folder.path(), start).len();
    display.run("xdotool", "mousemove 5 5 key 50");
    for (layout, keys) in [
        ("fr", "25 40 39 38"),
        ("ru", "25 40 39 38"),
        ("us", "80 85 88 83"),
    ] {
        let before = count("play");
        display.run("setxkbmap", layout);
        display.run("xdotool", &format!("sleep 0.5 key --delay 100 {keys}"));
        eventually("four slides are stored", || count("play") == before + 4);
        let plays = stored_lines(folder.path(), "play");
        let moves: Vec<&str> = plays[before..]
            .iter()
            .map(|line| line.split(' ').nth(2).unwrap())
            .collect();
        assert_eq!(
            moves,
            ["2", "1", "3", "0"],
            "{layout}: up, right, down, left"
        );
    }
    display.run("setxkbmap", "ru");
    display.run(
        "xdotool",
        "sleep 0.5 key 30 sleep 0.2 keydown 37 key 52 keyup 37",
    );
    eventually("U and Ctrl+Z undo", || count("seek") == 2);
    display.run("xdotool", "keydown 30");
    eventually("the held key undoes all", || count("seek 0") == 1);
}

#[test]
#[ignore = "it needs Xvfb: run tools/test rust"]
fn the_real_window_plays_every_game_and_then_sleeps() {
    let display = Display::start();
    let on_display = |program: &str, arguments: &str| display.run(program, arguments);
    for name in ["link", "match3", "2048", "blocks"] {
        let folder = tempfile::tempdir().unwrap();
        let arguments = ["--data-dir", folder.path().to_str().unwrap()];
        let game = display.open(&*crate::deal(name, "", 1), folder.path());
        let has_line =
            |start: &str, count: usize| stored_lines(folder.path(), start).len() == count;
        // A twin with no window tells where things are.
        let mut twin = Player::new();
        twin.open(&*crate::deal(name, "", 1));
        let mv = twin.game().move_text(twin.game().moves()[0]);
        on_display("xdotool", &gesture(&mut twin, &mv));
        eventually("the move is stored", || has_line("play", 1));
        assert_eq!(
            replies(&arguments, format!("resume {name}"))[0]["board"],
            twin.game().board()
        );
        if name == "blocks" {
            on_display("xdotool", "key u mousemove 700 900");
            eventually("the key is heard", || has_line("seek 0", 1));
            let hints = on_display("xprop", "-name Quadrille WM_NORMAL_HINTS");
            assert!(String::from_utf8_lossy(&hints).contains("minimum size: 320 by 320"));
            eventually(
                "the window sleeps for two seconds while the mouse moves elsewhere",
                || {
                    let before = activity(game.0.id());
                    on_display(
                        "xdotool",
                        "mousemove_relative 3 0 sleep 1 mousemove_relative -- -3 0 sleep 1",
                    );
                    before == activity(game.0.id())
                },
            );
        }
    }
}
