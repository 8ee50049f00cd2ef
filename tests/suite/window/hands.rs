//! Plays the real window by label and by move. A twin with no window, kept in step, tells where things are.

use super::rig::{activity, eventually, gesture, pointer_to, Display, Running};
use crate::player::{Player, NOW};
use quadrille::testing::app::{Event, System};
use quadrille::testing::platform::wall_clock;
use quadrille::testing::rules::link::{Gravity, Link};
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Key, Vec2};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

pub struct Hands {
    pub twin: Player,
    pub folder: tempfile::TempDir,
    display: Display,
    window: Running,
    pictures: PathBuf,
    taken: usize,
    /// Gestures that had to be made again.
    pub repeated: usize,
    pub moves: usize,
}

fn wait(seconds: f64) {
    std::thread::sleep(Duration::from_secs_f64(seconds));
}

fn copy_of(folder: &Path) -> Memory {
    let memory = Memory::default();
    for file in std::fs::read_dir(folder).unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        let bytes = std::fs::read(file.path()).unwrap_or_default();
        memory.files.borrow_mut().insert(name, bytes);
    }
    memory
}

impl Hands {
    /// Its screenshots go to `playthrough/NAME` in Cargo's folder for tests.
    pub fn start(name: &str, folder: tempfile::TempDir, size: Vec2, locale: &str) -> Self {
        let pictures = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("playthrough")
            .join(name);
        let _ = std::fs::remove_dir_all(&pictures);
        std::fs::create_dir_all(&pictures).unwrap();
        let system = System {
            locale: locale.into(),
            can_fill_screen: true,
            ..System::default()
        };
        let twin = Player::on(copy_of(folder.path()), size, system);
        let display = Display::start();
        let mut program = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        program
            .args(["--size", &format!("{}x{}", size.x, size.y), "--data-dir"])
            .arg(folder.path());
        program
            .env("DISPLAY", &display.name)
            .env("LANG", locale)
            .env("LANGUAGE", locale)
            .env("TZ", "UTC");
        let mut hands = Self {
            window: Running(program.spawn().unwrap()),
            twin,
            folder,
            display,
            pictures,
            taken: 0,
            repeated: 0,
            moves: 0,
        };
        hands.set_twins_clock();
        wait(5.0);
        hands.look("start");
        hands
    }

    fn set_twins_clock(&mut self) {
        self.twin.pause((wall_clock() as f64 - NOW as f64) / 1000.0);
        self.twin.rest();
    }

    pub fn look(&mut self, name: &str) {
        self.taken += 1;
        let file = self
            .pictures
            .join(format!("{:03}-{}.png", self.taken, name.replace(' ', "-")));
        let Vec2 { x, y } = self.twin.size;
        self.display.run(
            "import",
            &format!(
                "-silent -window root -crop {x}x{y}+0+0 +repage -quality 10 {}",
                file.display()
            ),
        );
    }

    /// Waits until the window is still, which on a busy machine takes longer than it does the twin.
    pub fn settle(&mut self) {
        self.twin.settle();
        eventually("the window is still", || {
            let before = activity(self.window.0.id());
            wait(0.25);
            before == activity(self.window.0.id())
        });
    }

    /// Also waits for toasts, which can cover the top bar.
    pub fn rest(&mut self) {
        let start = self.twin.time;
        self.twin.rest();
        wait((self.twin.time - start).min(12.0));
    }

    pub fn press(&mut self, label: &str) {
        self.twin.place(label);
        loop {
            let control = self.twin.find(label).unwrap();
            if control.visible.h >= 0.9 * control.rect.h {
                break;
            }
            let middle = self.twin.size / 2.0;
            let is_below = control.rect.y * self.twin.output().scale > middle.y;
            let (notches, button) = if is_below { (1.0, 5) } else { (-1.0, 4) };
            self.twin.send(&[Event::Wheel(middle, notches)]);
            self.display
                .run("xdotool", &format!("{} click {button}", pointer_to(middle)));
        }
        self.twin.pause(0.9);
        let place = self.twin.place(label);
        self.display.run(
            "xdotool",
            &format!("{} sleep 0.9 click 1 sleep 0.3", pointer_to(place)),
        );
        self.twin.tap(place);
        self.twin.pause(0.3);
    }

    pub fn press_word(&mut self, key: &str) {
        self.press(self.twin.word(key));
    }

    /// Presses the button that the screen puts forward, such as Next.
    pub fn go_on(&mut self) {
        let mut controls = self.twin.output().controls.iter();
        let primary = controls.find(|it| it.is_primary && it.enabled);
        self.press(&primary.expect("a button leads on").label.clone());
    }

    pub fn key(&mut self, name: &str, key: Key) {
        self.display.run(
            "xdotool",
            &format!("{} key {name} sleep 0.1", pointer_to(vec2(2.0, 2.0))),
        );
        self.twin.key(key);
    }

    /// After a press that deals. The window has its own chance, so the twin starts afresh from its files.
    pub fn follow_deal(&mut self) {
        self.twin.settle();
        let mode = self.twin.game().mode().clone();
        let name = self.twin.game().name().to_string();
        // A Medley begins with any of the games.
        let is_by_lot = mode.to_string() == "setup";
        let (size, system) = (self.twin.size, self.twin.system.clone());
        eventually(&format!("the window has dealt {name} {mode}"), || {
            self.twin = Player::on(copy_of(self.folder.path()), size, system.clone());
            self.twin
                .app
                .game()
                .is_some_and(|game| (is_by_lot || game.name() == name) && *game.mode() == mode)
        });
        self.set_twins_clock();
        wait(0.8);
    }

    fn stored_moves(&self) -> usize {
        let files = copy_of(self.folder.path()).files.take();
        let saves = files.iter().filter(|(name, _)| name.starts_with("save-"));
        saves
            .map(|(_, bytes)| String::from_utf8_lossy(bytes).matches("\nplay ").count())
            .sum()
    }

    /// A gesture that comes while a slow window still shows the last move may be refused, and is then made again.
    pub fn make(&mut self, mv: u32, by_keys: bool) {
        // A tap on falling tiles is refused, and half a pair left selected would spoil the next.
        let game = self.twin.game();
        if game.name() == "link" && game.now::<Link>().gravity() != Gravity::None {
            self.settle();
        }
        let before = self.stored_moves();
        let mv = self.twin.game().move_text(mv);
        let mut commands = gesture(&mut self.twin, &mv);
        if by_keys {
            commands = format!("key {}{}", mv[..1].to_uppercase(), &mv[1..]);
        }
        for _ in 0..3 {
            self.display.run("xdotool", &commands);
            let start = Instant::now();
            while start.elapsed() < Duration::from_secs(4) {
                if self.stored_moves() > before {
                    self.moves += 1;
                    return;
                }
                wait(0.04);
            }
            self.repeated += 1;
        }
        self.look("refused");
        panic!("{mv} is refused in {}", self.twin.game().mode());
    }

    /// Plays the known line, and looks at the start, the middle and the end.
    pub fn win(&mut self, by_keys: bool) {
        let name = format!("{} {}", self.twin.game().name(), self.twin.game().mode());
        self.look(&name);
        let line = self.twin.game().solution().unwrap();
        for (turn, &mv) in line.iter().enumerate() {
            self.make(mv, by_keys);
            if turn == line.len() / 2 {
                self.look(&format!("{name} midway"));
            }
            // In the other games a gesture is good while the last one is still being shown.
            if self.twin.game().name() == "match3" || turn + 1 == line.len() {
                self.settle();
            } else {
                self.twin.settle();
            }
        }
        self.look(&format!("{name} end"));
    }
}
