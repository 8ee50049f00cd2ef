//! The Windows build under Wine. `QUADRILLE_EXE` names it.

use super::rig::{activity, eventually, gesture, pointer_to, stored_lines, Display};
use super::studio::{loudest, Studio};
use crate::player::Player;
use quadrille::testing::app::System;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::vec2;
use serde_json::Value;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Tall enough for Settings not to scroll.
const SIZE: &str = "360x1500";
const USER: &str = "玩家";

/// Rust's standard library needs this of Windows 10, and Wine 8 lacks it.
const PROCESS_PRNG: &str = "#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T bytes) { return RtlGenRandom(data, bytes); }";

struct Wine<'a> {
    display: &'a Display,
    studio: &'a Studio<'a>,
    prefix: tempfile::TempDir,
    exe: String,
}

impl<'a> Wine<'a> {
    fn boot(display: &'a Display, studio: &'a Studio) -> Self {
        let exe = std::env::var("QUADRILLE_EXE").unwrap();
        let wine = Self {
            display,
            studio,
            prefix: tempfile::tempdir().unwrap(),
            exe,
        };
        assert!(wine
            .command("wineboot")
            .arg("--init")
            .status()
            .unwrap()
            .success());
        let library = wine.drive().join("windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            let source = wine.drive().join("prng.c");
            std::fs::write(&source, PROCESS_PRNG).unwrap();
            let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
            assert!(compiler
                .args(["-shared", "-o"])
                .args([library, source])
                .status()
                .unwrap()
                .success());
        }
        wine
    }

    fn drive(&self) -> PathBuf {
        self.prefix.path().join("drive_c")
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.studio.command(program);
        command
            .env("WINEPREFIX", self.prefix.path())
            .env("HOME", self.prefix.path());
        command
            .env("DISPLAY", &self.display.name)
            .env("LC_ALL", "C.UTF-8")
            .env("USER", USER);
        // Nothing is to be fetched for .NET or HTML.
        command
            .env("WINEDLLOVERRIDES", "mscoree,mshtml=")
            .env("WINEDEBUG", "-all");
        command
    }

    fn game(&self) -> Command {
        let mut command = self.command("wine");
        command.arg(&self.exe);
        command
    }

    fn run(&self, arguments: &[&str], input: &str) -> String {
        let mut command = self.game();
        let mut child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{arguments:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        let _ = self.command("wineserver").arg("--kill").status();
    }
}

fn visible_windows(display: &Display) -> Vec<String> {
    let mut search = Command::new("xdotool");
    search.args([
        "search",
        "--onlyvisible",
        "--name",
        ".",
        "getwindowname",
        "%@",
    ]);
    let names = search
        .env("DISPLAY", &display.name)
        .output()
        .unwrap()
        .stdout;
    String::from_utf8(names)
        .unwrap()
        .lines()
        .map(Into::into)
        .collect()
}

/// Brings the game's window to the screen's corner, once it is there, and gives it the keys.
fn take_window(display: &Display) {
    eventually("the game is the only window", || {
        visible_windows(display) == ["Quadrille"]
    });
    display.run(
        "xdotool",
        "search --onlyvisible --name Quadrille windowmove 0 0 windowfocus sleep 1",
    );
}

fn picture(display: &Display) -> Vec<u8> {
    display.run("import", "-silent -window root ppm:-")
}

fn wait_for_sleep(process: u32) {
    eventually("it sleeps for two seconds", || {
        let before = activity(process);
        std::thread::sleep(Duration::from_secs(2));
        before == activity(process)
    });
}

fn assert_has_no_console(exe: &[u8]) {
    const WINDOWS_GUI: u8 = 2;
    let header = usize::from(u16::from_le_bytes([exe[0x3c], exe[0x3d]]));
    assert_eq!(
        (&exe[header..header + 4], exe[header + 92]),
        (&b"PE\0\0"[..], WINDOWS_GUI)
    );
}

#[test]
#[ignore = "it needs Wine and the Windows build: run tools/test windows"]
fn under_wine_it_plays_sleeps_wakes_saves_and_exports_to_a_chinese_path() {
    let display = Display::start();
    let home = tempfile::tempdir().unwrap();
    let studio = Studio::open(home.path());
    let wine = Wine::boot(&display, &studio);
    assert_has_no_console(&std::fs::read(&wine.exe).unwrap());
    let on_display = |commands: &str| display.run("xdotool", commands);

    for name in ["link", "match3", "2048", "blocks"] {
        let folder = wine.drive().join(format!("存档 {name}"));
        std::fs::create_dir(&folder).unwrap();
        let game = crate::deal(name, "", 1);
        let mut window = display.open_with(&mut wine.game(), &*game, SIZE, &folder);
        let desktop = System {
            can_fill_screen: true,
            ..System::default()
        };
        let mut twin = Player::on(Memory::default(), vec2(360.0, 1500.0), desktop);
        twin.open(&*game);
        take_window(&display);
        wait_for_sleep(window.0.id());

        let mv = twin.game().move_text(twin.game().moves()[0]);
        let silence = studio.now();
        on_display(&gesture(&mut twin, &mv));
        eventually("the move is stored", || {
            stored_lines(&folder, "play").len() == 1
        });
        twin.rest();
        on_display("key u sleep 0.5 key y");
        eventually("letter keys undo and redo", || {
            stored_lines(&folder, "seek").len() == 2
        });
        eventually("the moves are heard", || {
            loudest(&studio.recording()[silence..]) > 0.03
        });
        studio.wait_until_the_device_closes();
        if name == "blocks" {
            drop_a_piece_outside(&display, &twin, window.0.id());
            export_and_open_the_dialog(&wine, &mut twin, window.0.id());
        }
        window.0.kill().unwrap();
        eventually("the window is gone", || {
            visible_windows(&display).is_empty()
        });

        let folder = format!("C:\\存档 {name}");
        let backup = format!("C:\\备份 {name}.txt");
        wine.run(&["export", &backup, "--data-dir", &folder], "");
        assert!(wine.drive().join(&backup[3..]).exists());
        assert_eq!(
            wine.run(&["import", &backup], "").trim(),
            "Imported 1 game."
        );
        let usual = format!("C:\\users\\{USER}\\AppData\\Roaming\\quadrille");
        let reply = wine.run(
            &["text", "--data-dir", &usual],
            &format!("resume {name}\r\n"),
        );
        assert_eq!(
            serde_json::from_str::<Value>(&reply).unwrap()["board"],
            twin.game().board()
        );
    }
}

fn drop_a_piece_outside(display: &Display, twin: &Player, process: u32) {
    let outside = pointer_to(vec2(700.0, 700.0));
    display.run("xdotool", &outside);
    wait_for_sleep(process);
    let before = picture(display);
    let [piece, board] = [twin.place("Piece 2"), twin.cell("e5")].map(pointer_to);
    display.run(
        "xdotool",
        &format!("{piece} mousedown 1 sleep 0.2 {board} sleep 0.2 {outside} sleep 0.2"),
    );
    eventually("the piece is lifted", || picture(display) != before);
    display.run("xdotool", "mouseup 1");
    eventually("the piece springs back", || picture(display) == before);
}

fn export_and_open_the_dialog(wine: &Wine, twin: &mut Player, process: u32) {
    let display = wine.display;
    let mut press = |label: &str| {
        let commands = format!(
            "{} sleep 0.8 click 1 sleep 0.4",
            pointer_to(twin.place(label))
        );
        display.run("xdotool", &commands);
        twin.press(label);
    };
    press("Menu");
    press("Settings");
    wait_for_sleep(process);
    let before = picture(display);
    press("Export");
    let downloads = wine.drive().join(format!("users/{USER}/Downloads"));
    eventually("the backup is written", || {
        !stored_lines(&downloads, "game ").is_empty()
    });
    eventually("a toast says so", || picture(display) != before);
    eventually("a timer wakes the window to take the toast away", || {
        picture(display) == before
    });

    press("Import");
    eventually("the file dialog opens", || {
        visible_windows(display).len() == 2
    });
    display.run(
        "xdotool",
        "search --onlyvisible --name Open windowfocus sleep 1 key Escape",
    );
    eventually("the dialog closes", || {
        visible_windows(display) == ["Quadrille"]
    });
    wait_for_sleep(process);
}
