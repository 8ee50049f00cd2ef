//! Every feature once, through the window and text mode, to find the slowest. `docs/figures.md`
//! has the results.

#[path = "../../tests/suite/player/mod.rs"]
#[allow(dead_code)]
mod player;
#[path = "../../tests/suite/tour.rs"]
mod tour;

use player::{open_store, Player};
use quadrille::testing::app::{Event, System};
use quadrille::testing::catalog;
use quadrille::testing::rules::{Game, Rng};
use quadrille::testing::store::{code, Memory};
use quadrille::testing::text::Interpreter;
use quadrille::testing::ui::{vec2, Key, LANGUAGES};
use std::time::{Duration, Instant};

const SEED: u64 = 7_000_001;
/// A short game and a very long one of each kind, with the most moves that are played in it.
const GAMES: [(&str, &str, usize); 8] = [
    ("link", "level=9", 5),
    ("link", "size=32x20 kinds=36 gravity=cycle", 300),
    ("match3", "level=9", 5),
    ("match3", "size=10x10 kinds=5", 10_000),
    ("2048", "", 30),
    ("2048", "size=8x8", 100_000),
    ("blocks", "level=9", 3),
    ("blocks", "size=12x12 combo=on", 2_000),
];

type Times = Vec<(Duration, String)>;

fn report(title: &str, mut times: Times) {
    times.sort();
    println!(
        "{title}: n={}, median {:.1?}",
        times.len(),
        times[times.len() / 2].0
    );
    for (time, name) in times.iter().rev().take(8) {
        println!("    {time:>8.1?}  {name}");
    }
}

fn longest_frame(player: &mut Player) -> Duration {
    player.rest();
    std::mem::take(&mut player.longest_frame)
}

fn played((name, keys, moves): (&str, &str, usize)) -> Box<dyn Game> {
    let (kind, mut rng) = (catalog::find(name).unwrap(), Rng::new(SEED));
    let (mut game, mut coach) = (kind.ruleset.deal(keys, SEED).unwrap(), (kind.coach)());
    while game.turn() < moves && !game.moves().is_empty() {
        let mv = match name {
            "blocks" => coach.advise(&*game).mv,
            _ => rng.pick(&game.moves()).unwrap(),
        };
        game.play(mv).unwrap();
    }
    game
}

fn every_screen() {
    let mut times = Times::new();
    tour::walk(vec2(390.0, 844.0), System::default(), |name, player| {
        times.push((longest_frame(player), name.into()));
    });
    let mut player = Player::new();
    for language in LANGUAGES.iter().rev() {
        player.system.locale = language.tag.into();
        player.send(&[]);
        times.push((
            longest_frame(&mut player),
            format!("Home in {}", language.tag),
        ));
    }
    report("the longest frame on the way to each screen", times);
}

/// Something that a player does in the window, given the code of the game.
type Deed = (&'static str, fn(&mut Player, &str));

const DEEDS: [Deed; 7] = [
    ("open its code", |player, code| {
        player.send(&[Event::Open(code.into())])
    }),
    ("undo", |player, _| player.key(Key::Char('u'))),
    ("share", |player, _| {
        player.skip_news();
        player.choose("Share");
        player.press("The whole game");
    }),
    ("replay", |player, _| {
        player.open_menu_at("Replay");
        player.send(&[Event::Activate(player.find("Replay").unwrap().id)]);
    }),
    ("resume", |player, _| player.relaunch()),
    ("export", |player, _| drop(player.export())),
    ("import", |player, _| {
        let backup = player.export();
        *player = Player::new();
        player.send(&[Event::File(backup.into())]);
    }),
];

fn one_game() {
    let (mut window, mut text) = (Times::new(), Times::new());
    for recipe @ (name, keys, _) in GAMES {
        let game = played(recipe);
        let code = code::of_game(&*game, &catalog::find(name).unwrap().ruleset);
        let label = |deed: &str| format!("{deed:.14}: {name} {keys}, {} moves", game.turn());
        let mut player = Player::new();
        for (deed, act) in DEEDS {
            act(&mut player, &code);
            player.pause(1.0);
            window.push((std::mem::take(&mut player.longest_frame), label(deed)));
        }
        let mut typist = Interpreter::new(open_store(&Memory::default(), 1), 1, 0);
        let (open, resume) = (format!("open {code}"), format!("resume {name}"));
        let others =
            "moves,undo,redo,hint,solution,review,code,code race,history,drills,journey,awards";
        for command in [&*open, &resume].into_iter().chain(others.split(',')) {
            let start = Instant::now();
            std::hint::black_box(typist.answer(command));
            text.push((start.elapsed(), label(command)));
        }
    }
    report(
        "the longest frame of each deed with a short and a long game",
        window,
    );
    report("each command of text mode with those games", text);
}

fn main() {
    every_screen();
    one_game();
}
