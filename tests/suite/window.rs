//! The real window under Xvfb, with real pointer and key events.
#![cfg(target_os = "linux")]

use crate::command_line::replies;
use crate::player::Player;
use quadrille::rules::Game;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !holds() {
        assert!(
            start.elapsed() < Duration::from_secs(40),
            "gave up waiting until {what}"
        );
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// User and system time of the whole process, and how often its main thread was woken.
fn activity(process: u32) -> String {
    let [stat, status] = ["stat", "status"]
        .map(|file| std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap());
    format!(
        "{:?} {:?}",
        &stat.split(' ').collect::<Vec<_>>()[13..15],
        status.lines().find(|line| line.starts_with("voluntary"))
    )
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn start() -> Self {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "800x800x24", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server =
            Running(server.expect("this test needs Xvfb and xdotool: tools/test installs them"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            name: format!(":{number}"),
            _server: server,
        }
    }

    fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = Command::new(program)
            .args(arguments.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .unwrap();
        assert!(output.status.success(), "{program} {arguments}");
        output.stdout
    }

    fn open(&self, game: &dyn Game, folder: &Path) -> Running {
        let code = quadrille::store::code::of_game(
            game,
            &quadrille::catalog::find(game.name()).unwrap().ruleset,
        );
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        command
            .args(["--size", "360x640", "--open", &code, "--data-dir"])
            .arg(folder);
        let window = Running(
            command
                .env("DISPLAY", &self.name)
                .env("LANG", "C")
                .spawn()
                .unwrap(),
        );
        eventually("the game starts", || {
            !stored_lines(folder, "deal").is_empty()
        });
        window
    }
}

fn stored_lines(folder: &Path, start: &str) -> Vec<String> {
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    let text: String = files
        .map(|file| std::fs::read_to_string(file).unwrap_or_default())
        .collect();
    text.lines()
        .filter(|line| line.starts_with(start))
        .map(Into::into)
        .collect()
}

/// Keys are given by the server's codes: 25 is in the place of W, 38 to 40 of A, S and D, 30 of U and 52 of Z.
#[test]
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
        let (from, to) = match (name, mv.split_once('-')) {
            ("blocks", _) => twin.piece_and_target(mv.parse().unwrap()),
            (_, Some((a, b))) => (twin.cell(a), twin.cell(b)),
            _ => (
                twin.cell("c2"),
                twin.cell(if mv == "left" { "a2" } else { "d2" }),
            ),
        };
        let between = if name == "link" {
            "click 1 mousemove TO click 1"
        } else {
            "mousedown 1 mousemove TO mouseup 1"
        };
        on_display(
            "xdotool",
            &format!(
                "mousemove {:.0} {:.0} {}",
                from.x,
                from.y,
                between.replace("TO", &format!("{:.0} {:.0}", to.x, to.y))
            ),
        );
        eventually("the move is stored", || has_line("play", 1));
        twin.make(&mv);
        assert_eq!(
            replies(&arguments, format!("resume {name}"))[0]["board"],
            twin.game().board()
        );
        if name == "blocks" {
            on_display("xdotool", "key u mousemove 700 700");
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
