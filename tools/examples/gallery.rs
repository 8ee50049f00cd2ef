//! Renders pictures of the real app into a folder, for `tools/gallery`. It needs a display.
//!
//! Usage: gallery FOLDER screens|motion|levels|villages|store [LANGUAGE THEME WIDTHxHEIGHT]...

#[path = "../../tests/suite/player/mod.rs"]
#[allow(dead_code)]
mod player;
#[path = "../../tests/suite/tour.rs"]
mod tour;

use macroquad::texture::{get_screen_data, Image};
use player::Player;
use quadrille::testing::app::{System, Wake};
use quadrille::testing::catalog::{self, GAMES};
use quadrille::testing::content::World;
use quadrille::testing::platform::{configuration, Renderer};
use quadrille::testing::rules::{Game, Size};
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Phase, Touch, LANGUAGES};

const WINDOW: (i32, i32) = (1280, 1280);

struct Camera {
    renderer: Renderer,
    folder: String,
    count: usize,
}

impl Camera {
    fn shoot(&mut self, group: &str, player: &Player) {
        self.renderer.prepare(player.output());
        self.renderer.draw(vec2(WINDOW.0 as f32, WINDOW.1 as f32));
        // The screen's rows run upwards.
        let part = macroquad::math::Rect::new(
            0.0,
            WINDOW.1 as f32 - player.size.y,
            player.size.x,
            player.size.y,
        );
        let picture: Image = get_screen_data().sub_image(part);
        picture.export_png(&format!("{}/{group}-{:04}.png", self.folder, self.count));
        self.count += 1;
    }
}

/// One who has had every lesson and every achievement, so that neither covers the board.
fn old_hand() -> Player {
    let memory = Memory::default();
    let mut store = player::open_store(&memory, 0);
    GAMES
        .iter()
        .for_each(|kind| store.set(&format!("taught.{}", kind.ruleset.name), "3"));
    let keys = LANGUAGES[0].entries().map(|entry| entry.0);
    for key in keys {
        if key.starts_with("new.") {
            store.set(key, "seen");
        }
    }
    quadrille::testing::rules::Award::ALL
        .iter()
        .for_each(|&award| store.award(award));
    Player::on(memory, vec2(360.0, 640.0), System::default())
}

/// Each game's coach plays into the middle game, and its next move that scores well is filmed at 20 frames a second.
fn motion(camera: &mut Camera) {
    for (kind, (keys, lead, points)) in GAMES.iter().zip([
        ("level=16", 4, 12),
        ("level=13", 0, 250),
        ("", 700, 128),
        ("", 18, 30),
    ]) {
        let (mut game, mut coach, mut player) = (
            kind.ruleset.deal(keys, 2).unwrap(),
            (kind.coach)(),
            old_hand(),
        );
        let mv = loop {
            let (mv, before) = (coach.advise(&*game).mv, game.standing().score);
            game.play(mv).unwrap();
            if game.turn() > lead && game.standing().score >= before + points
                || game.standing().status.is_over()
            {
                game.undo().unwrap();
                break game.move_text(mv);
            }
        };
        player.sit_down(game);
        let mut film = |player: &mut Player| {
            camera.shoot(kind.ruleset.name, player);
            (0..3).for_each(|_| player.send(&[]));
        };
        film(&mut player);
        if let Ok(placement) = mv.parse() {
            let (from, to) = player.piece_and_target(placement);
            player.touch(Touch::MOUSE, Phase::Down, from);
            for step in 1..=8u8 {
                player.touch(
                    Touch::MOUSE,
                    Phase::Move,
                    from.lerp(to + 7.0, (f32::from(step) / 5.0).min(1.0)),
                );
                film(&mut player);
            }
            player.touch(Touch::MOUSE, Phase::Up, to);
        } else {
            player.make(&mv);
        }
        while player.output().wake == Wake::NextFrame {
            film(&mut player);
        }
        film(&mut player);
    }
}

/// Each special of Match 3 going off, and each pairing, at 15 frames a second.
fn specials(camera: &mut Camera) {
    for (name, pair) in [
        ("stripe", "2,1h"),
        ("bomb", "2,1b"),
        ("rainbow", "*,2"),
        ("cross", "2h,6v"),
        ("wide-cross", "2h,6b"),
        ("two-bombs", "2b,6b"),
        ("rainbow-stripe", "*,2h"),
        ("two-rainbows", "*,*"),
    ] {
        let above = "3,4,5,6,3,4,5/5,6,1,2,5,6,2/2,3,1,5,2,3,4";
        let below = "6,2,3,4,6,2,3/3,4,5,6,3,4,5/5,6,2,3,5,6,2";
        let board = format!("{above}/4,5,{pair},4,5,6/{below}");
        let mut player = old_hand();
        player.sit_down(GAMES[1].ruleset.setup(&board, "", 1).unwrap());
        player.make("c4-d4");
        while player.output().wake == Wake::NextFrame {
            camera.shoot(name, &player);
            (0..4).for_each(|_| player.send(&[]));
        }
    }
}

/// A level's winning move, and the ways from screen to screen.
fn ceremonies(camera: &mut Camera) {
    let mut film = |group: &str, frames_between: usize, player: &mut Player| {
        while player.output().wake == Wake::NextFrame {
            camera.shoot(group, player);
            (0..frames_between).for_each(|_| player.send(&[]));
        }
        camera.shoot(group, player);
    };
    let (mut game, mut player) = (GAMES[0].ruleset.deal("level=5", 2).unwrap(), old_hand());
    let line = game.solution().unwrap();
    line[..line.len() - 1]
        .iter()
        .for_each(|&mv| game.play(mv).unwrap());
    player.sit_down(game.duplicate());
    player.make(&game.move_text(line[line.len() - 1]));
    film("win", 7, &mut player);
    for label in ["Menu", "More", "Settings", "Back", "Back"] {
        player.pause(0.35);
        player.tap(player.place(label));
        film("transitions", 3, &mut player);
    }
}

/// A level some moves in, as the coach would play it.
fn middle_game(game: &str, keys: &str, moves: usize) -> Box<dyn Game> {
    let kind = catalog::find(game).unwrap();
    let mut game = kind.ruleset.deal(keys, 2).unwrap();
    let mut coach = (kind.coach)();
    for _ in 0..moves {
        game.play(coach.advise(&*game).mv).unwrap();
    }
    game
}

/// The screenshots for the store and the README, at twice the density of a small phone.
fn store_pictures(camera: &mut Camera, locale: &str) {
    let mut player = old_hand();
    player.size = vec2(720.0, 1280.0);
    player.system = System {
        density: 2.0,
        locale: locale.into(),
        ..System::default()
    };
    let mut shoot = |player: &mut Player| {
        player.rest();
        camera.shoot(locale, player);
    };
    for step in &catalog::path()[..21] {
        player.sit_down(middle_game(step.game, &format!("level={}", step.level), 0));
        player.win();
    }
    shoot(&mut player);
    player.go_home();
    shoot(&mut player);
    player.press_word("tab.journey");
    shoot(&mut player);
    player.go_home();
    player.press_word("home.village");
    shoot(&mut player);
    for (game, keys, moves, dark) in [
        ("match3", "level=28", 3, false),
        ("link", "level=21", 3, true),
        ("2048", "", 900, false),
        ("blocks", "level=50", 2, false),
    ] {
        player.system.dark = dark;
        player.sit_down(middle_game(game, keys, moves));
        shoot(&mut player);
    }
    player.press_word("button.hint");
    player.press_word("hint.why");
    shoot(&mut player);
    player.go_home();
    player.press_word("game.medley");
    player.skip_news();
    player.win();
    shoot(&mut player);
    player.go_home();
    player.press_word("workshop.title");
    player.press(
        &player
            .word("workshop.new-of")
            .replace("{0}", player.word("game.match3")),
    );
    player.press_word("workshop.from-path");
    player.press_word("level.match3.70");
    shoot(&mut player);
}

/// Every village bare, half built and finished, by day and at dusk, on a phone and on a desktop.
fn villages(camera: &mut Camera) {
    for (group, size) in [("phone", vec2(390.0, 844.0)), ("wide", vec2(1280.0, 720.0))] {
        for (dark, pieces) in [false, true]
            .into_iter()
            .flat_map(|dark| [0, 6, 13].map(|it| (dark, it)))
        {
            let memory = Memory::default();
            let mut store = player::open_store(&memory, 0);
            World::ALL
                .iter()
                .for_each(|world| store.build(world.name(), pieces));
            let mut player = Player::on(
                memory,
                size,
                System {
                    dark,
                    ..System::default()
                },
            );
            for world in World::ALL {
                player.go_home();
                let name = player.word(&format!("world.{}", world.name()));
                player.follow(&["Journey", "All worlds", name, "Village"]);
                camera.shoot(group, &player);
            }
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, task, variants @ ..] = &arguments[..] else {
        panic!("usage: see tools/examples/gallery.rs")
    };
    let (folder, task, variants) = (folder.clone(), task.clone(), variants.to_vec());
    let conf = miniquad::conf::Conf {
        window_width: WINDOW.0,
        window_height: WINDOW.1,
        ..Default::default()
    };
    macroquad::Window::from_config(configuration(conf), async move {
        let mut camera = Camera {
            renderer: Renderer::default(),
            folder,
            count: 0,
        };
        for variant in variants.chunks_exact(3) {
            let size: Size = variant[2].parse().expect("a size");
            let system = System {
                locale: variant[0].clone(),
                dark: variant[1].starts_with("dark"),
                text_scale: if variant[1].ends_with("200") {
                    2.0
                } else {
                    1.0
                },
                high_contrast: variant[1] == "contrast",
                ..System::default()
            };
            tour::walk(
                vec2(size.columns as f32, size.rows as f32),
                system,
                |_, player| camera.shoot(&variant.join("_"), player),
            );
        }
        if task == "villages" {
            villages(&mut camera);
        }
        if task == "motion" {
            motion(&mut camera);
            specials(&mut camera);
            ceremonies(&mut camera);
        }
        for tag in ["en", "zh-Hans", "zh-Hant"]
            .into_iter()
            .filter(|_| task == "store")
        {
            store_pictures(&mut camera, tag);
        }
        for kind in GAMES.iter().filter(|_| task == "surprises") {
            let mut player = old_hand();
            for seed in 0..60 {
                player.open(
                    &*kind
                        .ruleset
                        .deal(&format!("surprise={}", 1 + seed / 12), seed)
                        .unwrap(),
                );
                camera.shoot(kind.ruleset.name, &player);
            }
        }
        for kind in GAMES.iter().filter(|_| task == "levels") {
            let mut player = old_hand();
            for level in kind.ruleset.levels() {
                player.open(&*kind.ruleset.deal(&format!("level={level}"), 0).unwrap());
                camera.shoot(kind.ruleset.name, &player);
            }
        }
    });
}
