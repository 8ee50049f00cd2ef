//! What gives a Classic its shape on screen: the next thing to beat, ranks, lists and ceremonies.

use super::journey::{on_phone, sounds};
use super::{at, frames};
use crate::deal;
use crate::grouped;
use crate::player::{open_store, Player};
use quadrille::testing::app::Wake;
use quadrille::testing::catalog::GAMES;
use quadrille::testing::content::World;
use quadrille::testing::store::Step;
use quadrille::testing::ui::{vec2, Key, Phase, Sound};

/// Stores a finished Classic of 2048, and returns its score.
fn store_run(player: &Player, seed: u64, is_helped: bool) -> u64 {
    let mut store = open_store(&player.memory, 100 + seed);
    let mut save = store.start(deal("2048", "", seed));
    while let Some(&mv) = save.game().moves().first() {
        store.step(&mut save, Step::Play(mv)).unwrap();
        if is_helped && save.game().turn() == 1 {
            [Step::Undo, Step::Redo]
                .into_iter()
                .for_each(|step| store.step(&mut save, step).unwrap());
        }
    }
    let score = save.game().standing().score;
    store.close(save);
    score
}

fn slide(player: &mut Player) -> u64 {
    let mv = (GAMES[2].coach)().advise(player.game()).mv;
    player.make(&player.game().move_text(mv));
    player.settle();
    player.game().standing().score
}

#[test]
fn ranks_rise() {
    for ranks in GAMES.iter().flat_map(|kind| kind.about().ranks) {
        assert!(ranks[0] > 0 && ranks.windows(2).all(|pair| pair[0] < pair[1]));
    }
}

#[test]
fn the_next_thing_to_beat_is_in_sight_and_passing_it_is_a_moment_once() {
    let mut player = on_phone();
    let first_rank = GAMES[2].about().ranks[0][0];
    let mut early = open_store(&player.memory, 1);
    let mut save = early.start(deal("2048", "", 9));
    (0..30).for_each(|_| {
        let mv = save.game().moves()[0];
        early.step(&mut save, Step::Play(mv)).unwrap()
    });
    let best = save.game().standing().score;
    early.close(save);
    player.sit_down(deal("2048", "", 2));
    let (mut score, mut moments) = (0, Vec::new());
    while score < first_rank + 100 {
        let aim = match score {
            _ if score <= best => format!("{} more to beat your best", best + 1 - score),
            _ if score < first_rank => {
                format!("{} more for Apprentice", grouped(first_rank - score))
            }
            _ => "more for Explorer".into(),
        };
        assert!(player.shows(&aim), "{aim}");
        let (before, heard) = (score, sounds(&player).len());
        score = slide(&mut player);
        if sounds(&player)[heard..].contains(&Sound::Unlock) {
            let mark = if player.shows("a new best") {
                best + 1
            } else {
                first_rank
            };
            assert!(before < mark && mark <= score);
            moments.push(mark);
        }
    }
    assert_eq!(moments, [best + 1, first_rank]);
}

#[test]
fn the_top_ten_takes_unaided_runs_with_their_dates_and_lists_helped_ones_apart() {
    let mut player = on_phone();
    let mut alone = Vec::from_iter((0..12).map(|seed| store_run(&player, seed, false)));
    let helped = store_run(&player, 12, true);
    alone.sort_by(|a, b| b.cmp(a));
    player.relaunch();
    player.press("2048, ");
    player.choose("Top ten");
    let rows = Vec::from_iter(
        player
            .labels()
            .into_iter()
            .filter(|it| it.ends_with(", 25 Dec")),
    );
    let scores = (1..).zip(&alone[..10]).chain([(1, &helped)]);
    assert_eq!(
        rows,
        Vec::from_iter(scores.map(|(place, &it)| format!("{place}. {}, 25 Dec", grouped(it))))
    );
    let rank = GAMES[2].about().ranks[0]
        .iter()
        .filter(|&&start| start <= alone[0])
        .count();
    assert!(player.shows(&format!(
        "Your rank: {}",
        player.word(&format!("rank.{rank}"))
    )));
}

#[test]
fn a_helped_run_earns_no_rank_and_says_so() {
    for is_helped in [false, true] {
        let mut player = on_phone();
        player.press("2048, ");
        slide(&mut player);
        if is_helped {
            player.press("Undo");
        }
        while !player.game().standing().status.is_over() {
            player.make_any(0);
        }
        assert_eq!(player.shows("This run’s rank"), !is_helped);
        assert_eq!(player.shows("listed apart"), is_helped);
    }
}

#[test]
fn each_great_tile_is_a_ceremony_once_and_no_swipe_dismisses_it() {
    let mut player = at("2048", "1024,1024,.,./.,.,.,./.,.,.,./.,.,.,.", "");
    let middle = player.cell("b2");
    player.make("left");
    player.touch(2, Phase::Down, middle);
    frames(&mut player, 1.0);
    assert!(player.shows("You made 2048!"));
    let button = player.place("Keep going");
    player.touch(2, Phase::Move, button);
    player.touch(2, Phase::Up, button);
    for from in [middle, button - vec2(0.0, 80.0), vec2(5.0, 500.0)] {
        player.drag(1, from, from + vec2(0.0, 80.0));
    }
    player.key(Key::Arrow(1, 0));
    player.settle();
    assert!(player.find("Keep going").is_some() && player.game().turn() == 1);
    player.press("Keep going");
    player.press("Undo");
    player.make("left");
    player.settle();
    assert!(player.lacks_button("button.keep-going"));

    let mut player = at("2048", "2048,2048,.,./.,.,.,./.,.,.,./.,.,.,.", "");
    player.make("left");
    player.settle();
    assert!(player.shows("You made 4096!"));
    player.key(Key::Enter);
    player.make("down");
    assert_eq!(player.game().turn(), 2);
}

#[test]
fn a_new_stage_brings_the_next_world_and_its_music_and_never_holds_up_a_move() {
    for name in ["Link", "Match 3"] {
        let mut player = on_phone();
        player.follow(&["Settings", "Music", "Back", &format!("{name}, ")]);
        let stage = |player: &Player| player.game().standing().climb.unwrap().stage;
        assert_eq!(player.output().world, World::Meadow);
        while stage(&player) == 1 {
            player.settle();
            let line = player.game().solution().unwrap_or(player.game().moves());
            player.make(&player.game().move_text(line[0]));
        }
        while !player.shows("Stage 2: The Shore!") {
            assert!(player.output().wake == Wake::NextFrame, "{name}");
            player.send(&[]);
        }
        assert_eq!(player.output().music.unwrap().world, World::Shore);
        let turn = player.game().turn();
        frames(&mut player, 0.5);
        player.make_any(0);
        assert!(
            player.game().turn() == turn + 1 && sounds(&player).contains(&Sound::WorldEnd),
            "{name}"
        );

        player.relaunch();
        assert!(
            player.output().world == World::Shore
                && (player.shows("Stage: 2") || player.shows("Stage 2: "))
        );
        player.follow(&["Undo", "Undo"]);
        assert_eq!(
            (player.output().world, player.history().len()),
            (World::Meadow, 1)
        );
    }
}

#[test]
fn a_run_of_match3_says_what_its_bar_lacks_and_how_near_it_ended() {
    let mut player = on_phone();
    player.press("Match 3, ");
    let lack = |player: &Player| {
        player
            .game()
            .standing()
            .climb
            .map(|it| (grouped(it.length - it.done), it.stage))
            .unwrap()
    };
    while !player.game().standing().status.is_over() {
        let (points, stage) = lack(&player);
        assert!(player.shows(&format!("Stage {stage}: {points} more for extra moves")));
        player.make_any(0);
    }
    let (points, stage) = lack(&player);
    assert!(
        player.shows("Out of moves")
            && player.shows(&format!("{points} short of stage {}", stage + 1))
    );
    assert!(player.history()[0].contains("Ended"));
}

#[test]
fn a_best_that_a_helped_run_has_passed_is_called_the_best_unaided() {
    let mut player = on_phone();
    store_run(&player, 1, true);
    player.relaunch();
    player.press("2048, ");
    let mut store = open_store(&player.memory, 7);
    let mut save = store.start(deal("2048", "", 3));
    while save.game().standing().score < 20 {
        let mv = save.game().moves()[0];
        store.step(&mut save, Step::Play(mv)).unwrap();
    }
    store.close(save);
    player.sit_down(deal("2048", "", 4));
    assert!(player.shows("to beat your best unaided"));
    while !player.shows("That’s your best unaided!") {
        assert!(slide(&mut player) < 200);
    }
}

#[test]
fn a_helped_run_keeps_a_near_score_to_make_for_and_a_poor_one_is_not_cheered() {
    let mut player = on_phone();
    let best = (0..4)
        .map(|seed| store_run(&player, seed, false))
        .max()
        .unwrap();
    player.sit_down(deal("2048", "", 1));
    player.make_any(0);
    player.press("Undo");
    assert!(player.shows(if best < 1_000 {
        "to beat your best"
    } else {
        "Goal: 1,000 points · with help"
    }));
    while !player.game().standing().status.is_over() {
        player.make_any(0);
    }
    assert!(player.game().standing().score < best && player.shows("short of your best"));
    assert!(player.lacks("second best") && player.lacks("A score to beat"));

    let mut player = on_phone();
    player.press("2048, ");
    player.make_any(0);
    player.press("Hint");
    assert!(player.shows("Goal: 1,000 points"));
}
