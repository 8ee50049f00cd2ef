//! A display of the test's own, with the real program on it.

use crate::player::Player;
use quadrille::testing::catalog;
use quadrille::testing::rules::{joined, Game};
use quadrille::testing::store::code;
use quadrille::testing::ui::{Phase, Touch, Vec2};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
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
pub fn activity(process: u32) -> String {
    let [stat, status] = ["stat", "status"]
        .map(|file| std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap());
    format!(
        "{:?} {:?}",
        &stat.split(' ').collect::<Vec<_>>()[13..15],
        status.lines().find(|line| line.starts_with("voluntary"))
    )
}

pub struct Display {
    pub name: String,
    _server: Running,
}

impl Display {
    pub fn start() -> Self {
        Self::with("-screen 0 900x1600x24")
    }

    pub fn with(options: &str) -> Self {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset"])
            .args(options.split(' '))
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

    pub fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = Command::new(program)
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.name)
            .output()
            .unwrap();
        assert!(output.status.success(), "{program} {arguments}");
        output.stdout
    }

    pub fn open(&self, game: &dyn Game, folder: &Path) -> Running {
        self.open_with(
            Command::new(env!("CARGO_BIN_EXE_quadrille")).env("LANG", "C"),
            game,
            "360x640",
            folder,
        )
    }

    /// `program` starts the game.
    pub fn open_with(
        &self,
        program: &mut Command,
        game: &dyn Game,
        size: &str,
        folder: &Path,
    ) -> Running {
        let code = code::of_game(game, &catalog::find(game.name()).unwrap().ruleset);
        program
            .args(["--size", size, "--open", &code, "--data-dir"])
            .arg(folder);
        let window = Running(program.env("DISPLAY", &self.name).spawn().unwrap());
        eventually("the game starts", || {
            !stored_lines(folder, "deal").is_empty()
        });
        window
    }
}

/// Makes a move in `twin`, which has the same game with no window. Gives its gesture as xdotool's commands.
pub fn gesture(twin: &mut Player, mv: &str) -> String {
    twin.touches.clear();
    twin.make(mv);
    let command = |touch: &Touch| {
        let button = match touch.phase {
            Phase::Down => "mousedown 1",
            Phase::Move => "",
            Phase::Up | Phase::Cancel => "mouseup 1",
        };
        format!("{} {button} sleep 0.02", pointer_to(touch.at))
    };
    joined(twin.touches.iter().map(command), " ")
}

pub fn pointer_to(at: Vec2) -> String {
    format!("mousemove {:.0} {:.0}", at.x, at.y)
}

pub fn stored_lines(folder: &Path, start: &str) -> Vec<String> {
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
