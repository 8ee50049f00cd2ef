//! Deals, frames and saves. `docs/figures.md` has the results.

#[path = "../../tests/suite/player/mod.rs"]
#[allow(dead_code)]
mod player;

use player::{Player, NOW};
use quadrille::testing::app::{System, Wake};
use quadrille::testing::catalog::{self, GAMES};
use quadrille::testing::platform::{folder::Folder, Quads};
use quadrille::testing::rules::Rng;
use quadrille::testing::store::{Memory, Step, Store};
use quadrille::testing::ui::vec2;
use std::time::{Duration, Instant};

fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed().as_secs_f64() * 1000.0);
    result
}

fn report(what: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "{what:<62} n={:<7} median {:8.3} ms   99% {:8.3} ms   most {:8.3} ms",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
}

fn deals() {
    let free = [
        ("link", "size=32x20 kinds=24"),
        ("link", "size=32x20 kinds=24 gravity=centre"),
        ("match3", "size=10x10 kinds=4"),
        ("2048", "size=8x8"),
        ("blocks", "size=12x12"),
    ];
    for (name, keys) in free {
        let (ruleset, mut times) = (catalog::find(name).unwrap().ruleset, Vec::new());
        (0..200).for_each(|seed| drop(timed(&mut times, || ruleset.deal(keys, seed).unwrap())));
        report(&format!("deal {name} {keys}"), times);
    }
    for ruleset in GAMES.iter().map(|kind| kind.ruleset) {
        let levels = ruleset.levels().into_iter().map(|level| {
            let (keys, mut times) = (format!("level={level}"), Vec::new());
            (0..100)
                .for_each(|seed| drop(timed(&mut times, || ruleset.deal(&keys, seed).unwrap())));
            times.sort_by(f64::total_cmp);
            (level, times)
        });
        let (level, times) = levels.max_by(|a, b| a.1[98].total_cmp(&b.1[98])).unwrap();
        report(
            &format!("deal {}, its slowest level, {level}", ruleset.name),
            times,
        );
    }
}

/// From the tap on the Daily tab to the board, medals and save included.
fn dailies() {
    for kind in GAMES {
        let mut times = Vec::new();
        for day in 0..365 {
            let mut player = on_phone();
            player.use_real_thread();
            player.pause(f64::from(day) * 86_400.0);
            player.press("Daily");
            let label = format!("{}, ", player.word(&format!("game.{}", kind.ruleset.name)));
            player.pause(1.0);
            let place = player.place(&label);
            timed(&mut times, || {
                player.tap(place);
                while !player.shows("for bronze") {
                    std::thread::sleep(Duration::from_millis(1));
                    player.send(&[]);
                }
            });
        }
        report(&format!("open the daily {}", kind.ruleset.name), times);
    }
}

/// The app's frame and the making of its vertices, for as long as anything moves.
fn time_frames(player: &mut Player, quads: &mut Quads, times: &mut Vec<f64>) {
    while player.output().wake == Wake::NextFrame {
        timed(times, || {
            player.send(&[]);
            quads.build(player.output())
        });
    }
}

fn on_phone() -> Player {
    Player::on(Memory::default(), vec2(390.0, 844.0), System::default())
}

/// Every frame of the animations of many moves.
fn frames() {
    for (name, keys) in [
        ("link", "size=32x20 kinds=24 gravity=centre"),
        ("match3", "size=10x10 kinds=4"),
        ("2048", "size=8x8"),
        ("blocks", "size=12x12"),
    ] {
        let mut player = on_phone();
        let mut quads = Quads::default();
        let mut times = Vec::new();
        player.open(&*catalog::find(name).unwrap().ruleset.deal(keys, 1).unwrap());
        for turn in 0..60 {
            let Some(&mv) = player.game().moves().iter().cycle().nth(7 * turn) else {
                break;
            };
            player.make(&player.game().move_text(mv));
            time_frames(&mut player, &mut quads, &mut times);
            player.rest();
        }
        report(&format!("frame {name} {keys}"), times);
    }
}

/// Levels played to their ceremonies, and flings of the map after each.
fn journey() {
    let mut player = on_phone();
    let mut quads = Quads::default();
    let mut playing = Vec::new();
    let mut scrolling = Vec::new();
    for level in GAMES[1].ruleset.levels().into_iter().skip(22).step_by(23) {
        let game = GAMES[1].ruleset.deal(&format!("level={level}"), 1).unwrap();
        let line = game.solution().unwrap();
        player.sit_down(game);
        for mv in line {
            player.make(&player.game().move_text(mv));
            time_frames(&mut player, &mut quads, &mut playing);
        }
        player.rest();
        player.press_word("button.back");
        for distance in [200.0, -200.0] {
            player.drag(1, vec2(40.0, 450.0), vec2(40.0, 450.0 + distance));
            time_frames(&mut player, &mut quads, &mut scrolling);
        }
    }
    report(
        "frame of a Match 3 level in each world, to its stars",
        playing,
    );
    report("frame of a map in a fling", scrolling);
}

fn saves() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        Store::open(
            Box::new(Folder::new(folder.path().into())),
            catalog::rulesets(),
            NOW,
            1,
        )
    };
    let (mut store, mut rng, mut times) = (open(), Rng::new(0), Vec::new());
    let mut save = store.start(
        catalog::find("2048")
            .unwrap()
            .ruleset
            .deal("size=8x8", 1)
            .unwrap(),
    );
    while save.game().turn() < 1_000_000 {
        // Going round the four directions keeps a large board alive.
        let (moves, wanted) = (save.game().moves(), [0, 3, 1, 2][save.game().turn() % 4]);
        let mv = if moves.contains(&wanted) {
            wanted
        } else {
            rng.pick(&moves).expect("the game lasts")
        };
        timed(&mut times, || {
            store.step(&mut save, Step::Play(mv)).unwrap()
        });
    }
    report(
        "move and save, moves 100 to 1,100",
        times[100..1100].to_vec(),
    );
    report(
        "move and save, moves 100,000 to 101,000",
        times[100_000..101_000].to_vec(),
    );
    report("move and save, all", times);
    let (mut resumes, mut undos) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        save = timed(&mut resumes, || open().load(save.key()).unwrap());
    }
    (0..1000).for_each(|_| timed(&mut undos, || store.step(&mut save, Step::Undo).unwrap()));
    report(
        "resume 1,000,000 moves of 8x8 2048, never compacted",
        resumes,
    );
    report("undo and save there", undos);
}

/// A word after `--` picks one part.
fn main() {
    let parts: [(&str, fn()); 5] = [
        ("deals", deals),
        ("dailies", dailies),
        ("frames", frames),
        ("journey", journey),
        ("saves", saves),
    ];
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    for (name, part) in parts {
        if wanted.as_deref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}
