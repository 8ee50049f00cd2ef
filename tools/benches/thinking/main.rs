//! Reviews, hints, solutions and verdicts, from the tap to the answer. `docs/figures.md` has the results. Words after
//! `--` pick the rows whose names hold them all. The slowest game of each row is left as a code in
//! `target/tmp/thinking.txt`, for the same measure in a browser.

mod games;
#[path = "../../../tests/suite/player/mod.rs"]
#[allow(dead_code)]
mod player;

use games::Named;
use player::Player;
use quadrille::testing::app::{Event, System};
use quadrille::testing::catalog::{GameKind, GAMES};
use quadrille::testing::rules::Game;
use quadrille::testing::store::{code, Memory};
use quadrille::testing::ui::{vec2, Key};
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_micros(16_667);

/// The seconds until the whole answer and until its first part, and those of the longest frame.
#[derive(Clone, Copy, Default)]
struct Times {
    whole: f64,
    first: f64,
    frame: f64,
}

fn sit_down(game: &dyn Game) -> Player {
    let mut player = Player::on(Memory::default(), vec2(390.0, 844.0), System::default());
    player.sit_down(game.duplicate());
    player.use_real_thread();
    player.pause(5.0);
    player
}

/// Does something, and then runs sixty frames a second while the screen shows these words.
fn wait(player: &mut Player, ask: impl FnOnce(&mut Player), waiting: &str) -> Times {
    let (start, mut first) = (Instant::now(), None);
    ask(player);
    let mut frame = start.elapsed();
    assert!(player.shows(waiting), "{:?}", player.labels());
    while player.shows(waiting) {
        std::thread::sleep(FRAME);
        let began = Instant::now();
        player.send(&[]);
        frame = frame.max(began.elapsed());
        if !["Best: 0", "Good: 0"].iter().all(|it| player.shows(it)) {
            first.get_or_insert(start.elapsed());
        }
    }
    let [whole, first, frame] =
        [start.elapsed(), first.unwrap_or(start.elapsed()), frame].map(|it| it.as_secs_f64());
    Times {
        whole,
        first,
        frame,
    }
}

fn review(game: &dyn Game) -> Times {
    let mut player = sit_down(game);
    if player.find("Review").is_none() {
        player.open_menu_at("Review");
    }
    player.pause(1.0);
    // An unfinished game is asked about first.
    let mut label = "Review";
    if !game.standing().status.is_over() {
        player.press(label);
        player.pause(1.0);
        label = "Show me";
    }
    let place = player.place(label);
    wait(&mut player, |player| player.tap(place), "Reviewing")
}

fn hint(game: &dyn Game) -> Times {
    wait(
        &mut sit_down(game),
        |player| player.key(Key::Char('h')),
        "Thinking",
    )
}

/// Only text mode searches for a solution, so there is no frame.
fn solution(game: &dyn Game) -> Times {
    let start = Instant::now();
    let _ = game.solution();
    Times {
        whole: start.elapsed().as_secs_f64(),
        ..Times::default()
    }
}

/// The Workshop's verdict on a copy of every fourth level of the path.
fn verdicts(kind: &GameKind) {
    let name = kind.ruleset.name;
    let time = |level| {
        let mut player = Player::new();
        player.use_real_thread();
        let game = player.word(&format!("game.{name}"));
        player.follow(&[
            "Workshop",
            &format!("New {game} level"),
            "A level of the Journey",
        ]);
        let title = player.word(&format!("level.{name}.{level}"));
        let id = player.find(title).unwrap().id;
        let times = wait(
            &mut player,
            |it| it.send(&[Event::Activate(id)]),
            "Checking",
        );
        assert!(player.shows("Can be won"), "{name} {level}");
        times.whole
    };
    let mut times = Vec::from_iter(kind.ruleset.levels().into_iter().step_by(4).map(time));
    times.sort_by(f64::total_cmp);
    let (count, title) = (times.len(), format!("verdict {name}"));
    println!(
        "{title:<24} n={count:<4} median {:.2} s, most {:.2} s",
        times[count / 2],
        times[count - 1]
    );
}

type Row = (
    &'static str,
    fn(&GameKind) -> Vec<Named>,
    fn(&dyn Game) -> Times,
);

const ROWS: [Row; 6] = [
    ("review levels", games::levels, review),
    ("review dailies", games::dailies, review),
    ("review classics", games::classics, review),
    ("review largest", games::largest, review),
    ("hint", games::hard_boards, hint),
    ("solution", games::hard_boards, solution),
];

fn main() -> std::io::Result<()> {
    let wanted = Vec::from_iter(
        std::env::args()
            .skip(1)
            .filter(|word| !word.starts_with('-')),
    );
    let mut codes = String::new();
    for ((task, games, time), kind) in ROWS
        .iter()
        .flat_map(|row| GAMES.iter().map(move |kind| (row, kind)))
    {
        let name = format!("{task} {}", kind.ruleset.name);
        if !wanted.iter().all(|word| name.contains(word)) {
            continue;
        }
        let mut timed = Vec::from_iter(
            games(kind)
                .into_iter()
                .map(|(label, game)| (time(&*game), label, game)),
        );
        timed.sort_by(|a, b| b.0.whole.total_cmp(&a.0.whole));
        let most = |part: fn(Times) -> f64| timed.iter().map(|it| part(it.0)).fold(0.0, f64::max);
        println!(
            "{name:<24} n={:<4} median {:.2} s, most {:.2} s; first findings within {:.2} s; longest frame {:.1} ms",
            timed.len(),
            timed[timed.len() / 2].0.whole,
            most(|it| it.whole),
            most(|it| it.first),
            1000.0 * most(|it| it.frame),
        );
        for (times, label, _) in timed.iter().take(3) {
            println!("    {:.2} s: {label}", times.whole);
        }
        codes += &format!("{name}|{}\n", code::of_game(&*timed[0].2, &kind.ruleset));
    }
    if wanted.iter().all(|word| word == "verdict") {
        GAMES.iter().for_each(verdicts);
    }
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/thinking.txt"), codes)
}
