//! The real window under Xvfb, with real pointer and key events.
#![cfg(target_os = "linux")]

use crate::command_line::replies;
use crate::player::Player;
use std::io::{BufRead, BufReader};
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
        assert!(start.elapsed() < Duration::from_secs(40), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// User and system time of the whole process, and how often its main thread was woken.
fn activity(process: u32) -> String {
    let [stat, status] =
        ["stat", "status"].map(|file| std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap());
    format!(
        "{:?} {:?}",
        &stat.split(' ').collect::<Vec<_>>()[13..15],
        status.lines().find(|line| line.starts_with("voluntary"))
    )
}

#[test]
fn the_real_window_plays_every_game_and_then_sleeps() {
    let server = Command::new("Xvfb")
        .args(["-displayfd", "1", "-screen", "0", "800x800x24", "-noreset"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn();
    let mut server = Running(server.expect("this test needs Xvfb and xdotool: tools/test installs them"));
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let on_display = |program: &str, arguments: &str| {
        Command::new(program).args(arguments.split(' ')).env("DISPLAY", &display).output().unwrap().stdout
    };
    for name in ["link", "match3", "2048", "blocks"] {
        let folder = tempfile::tempdir().unwrap();
        let arguments = ["--data-dir", folder.path().to_str().unwrap()];
        let code =
            quadrille::store::code::of_game(&*crate::deal(name, "", 1), &quadrille::catalog::find(name).unwrap().kit);
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        let game = Running(
            command
                .args(["--size", "360x640", "--open", &code])
                .args(arguments)
                .env("DISPLAY", &display)
                .env("LANG", "C")
                .spawn()
                .unwrap(),
        );
        let has_line = |start: &str, count: usize| {
            let saves = std::fs::read_dir(folder.path())
                .unwrap()
                .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap_or_default());
            saves.into_iter().any(|save| save.lines().filter(|line| line.starts_with(start)).count() == count)
        };
        eventually("the game starts", || has_line("deal", 1));
        // A twin with no window tells where things are.
        let mut twin = Player::new();
        twin.open(&*crate::deal(name, "", 1));
        let mv = twin.game().move_text(twin.game().moves()[0]);
        let (from, to) = match (name, mv.split_once('-')) {
            ("blocks", _) => twin.piece_and_target(mv.parse().unwrap()),
            (_, Some((a, b))) => (twin.cell(a), twin.cell(b)),
            _ => (twin.cell("c2"), twin.cell(if mv == "left" { "a2" } else { "d2" })),
        };
        let between =
            if name == "link" { "click 1 mousemove TO click 1" } else { "mousedown 1 mousemove TO mouseup 1" };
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
        assert_eq!(replies(&arguments, format!("resume {name}"))[0]["board"], twin.game().board());
        if name == "blocks" {
            on_display("xdotool", "key u mousemove 700 700");
            eventually("the key is heard", || has_line("seek 0", 1));
            let hints = on_display("xprop", "-name Quadrille WM_NORMAL_HINTS");
            assert!(String::from_utf8_lossy(&hints).contains("minimum size: 320 by 320"));
            eventually("the window sleeps for two seconds while the mouse moves elsewhere", || {
                let before = activity(game.0.id());
                on_display("xdotool", "mousemove_relative 3 0 sleep 1 mousemove_relative -- -3 0 sleep 1");
                before == activity(game.0.id())
            });
        }
    }
}
