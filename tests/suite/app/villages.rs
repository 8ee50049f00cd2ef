//! What stars build, and how the player sees it arrive.

use super::journey::{on_phone, sounds};
use super::path::{is_at, open_step};
use crate::player::{open_store, Player};
use crate::typist::Text;
use quadrille::testing::app::{Event, System, Wake};
use quadrille::testing::catalog::{path, GAMES};
use quadrille::testing::content::{Piece, Stage, Subject, World, PIECES};
use quadrille::testing::store::{Memory, Step};
use quadrille::testing::ui::{vec2, Figure, Key, Sound, LANGUAGES};

fn drawn(player: &Player, is_wanted: fn(Subject) -> bool) -> usize {
    let shapes = player.output().shapes.iter();
    let wanted = shapes.filter_map(|shape| match shape.figure {
        Figure::Drawing(artwork) if is_wanted(artwork.subject) => Some(artwork.subject),
        _ => None,
    });
    std::collections::HashSet::<Subject>::from_iter(wanted).len()
}

fn pieces(player: &Player) -> usize {
    drawn(player, |it| matches!(it, Subject::Piece(_)))
}

fn earned(text: &mut Text, world: World) -> usize {
    let reply = text.say("journey");
    let rewards = reply["rewards"].as_array().unwrap().iter();
    rewards
        .filter(|it| it["world"] == world.name() && it["earned"] == true)
        .count()
}

/// Wins a level with three stars, behind the window's back.
fn win_unseen(memory: &Memory, steps: &[&Stage]) {
    let mut store = open_store(memory, steps[0].game.bytes().map(u64::from).sum());
    for step in steps {
        let mut save = store.start(crate::deal(step.game, &format!("level={}", step.level), 1));
        for mv in save.game().solution().unwrap() {
            store.step(&mut save, Step::Play(mv)).unwrap();
        }
        store.close(save);
    }
}

fn win_in_text(text: &mut Text, step: &Stage) {
    text.say(&format!("new {} level={} seed=1", step.game, step.level));
    for mv in text.say("solution")["moves"].as_array().unwrap() {
        text.say(&format!("play {}", mv.as_str().unwrap()));
    }
}

#[test]
fn every_village_has_twelve_named_pieces_and_no_long_stretch_builds_nothing() {
    let reply = Text::on(&Memory::default()).say("journey");
    for world in World::ALL {
        let mut names = Vec::from_iter(Piece::all_in(world).map(Piece::name_key));
        names.sort();
        names.dedup();
        assert_eq!(names.len(), PIECES);
        assert!(names
            .iter()
            .all(|key| LANGUAGES[0].entries().any(|it| it.0 == key)));
        let rewards = reply["rewards"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["world"] == world.name());
        let marks = Vec::from_iter(rewards.map(|it| it["stars"].as_u64().unwrap()));
        let most = 3 * path().iter().filter(|step| step.world == world).count() as u64;
        assert!(marks[0] <= 3 && marks[PIECES] == most, "{marks:?}");
        assert!(
            marks
                .windows(2)
                .all(|it| (1..=20).contains(&(it[1] - it[0]))),
            "{marks:?}"
        );
    }
}

#[test]
fn each_village_can_be_finished_under_all_fifteen_choices_of_games() {
    // Each game's levels are won once, and a choice gets the backups of its games.
    let backups = Vec::from_iter(GAMES.iter().map(|kind| {
        let memory = Memory::default();
        win_unseen(&memory, &Vec::from_iter(kind.campaign().stages()));
        open_store(&memory, 1).export().unwrap().0
    }));
    for choice in 1..16 {
        let (memory, is_chosen) = (Memory::default(), |index: &usize| choice >> index & 1 == 1);
        let mut store = open_store(&memory, 2);
        for index in (0..4).filter(is_chosen) {
            store.import(backups[index].as_bytes()).unwrap();
        }
        let left_out = (0..4)
            .filter(|it| !is_chosen(it))
            .map(|it| GAMES[it].ruleset.name);
        store.set(
            "left-out",
            &Vec::from_iter(left_out.chain(["none"])).join(","),
        );
        let (mut text, kind) = (Text::on(&memory), &GAMES[(0..4).find(is_chosen).unwrap()]);
        for world in World::ALL {
            assert_eq!(
                earned(&mut text, world) == PIECES + 1,
                choice == 15,
                "{choice} {world:?}"
            );
            win_in_text(&mut text, kind.campaign().stages_in(world).next().unwrap());
            assert_eq!(earned(&mut text, world), PIECES + 1, "{choice} {world:?}");
        }
    }
}

fn play_the_meadow(order: &[&Stage], go_to: impl Fn(&mut Player, &Stage)) -> Player {
    let (mut player, mut built, mut place) = (on_phone(), 0, None);
    for (index, step) in order.iter().enumerate() {
        go_to(&mut player, step);
        assert!(is_at(&player, step), "step {index}");
        player.win();
        player.settle();
        let is_news = ["You built ", " has moved in!", "is crowned"]
            .iter()
            .any(|it| player.shows(it));
        assert!(is_news || player.shows("more star"), "step {index}");
        built += usize::from(is_news);
        assert!(
            !is_news || pieces(&player) == built.min(PIECES),
            "step {index}"
        );
        let next = player
            .output()
            .controls
            .iter()
            .find(|it| it.is_primary)
            .unwrap()
            .rect
            .bottom();
        assert!(
            built > 0 && (index < 6 || (next - *place.get_or_insert(next)).abs() < 0.5),
            "step {index}"
        );
    }
    assert_eq!(
        (built, drawn(&player, |it| it == Subject::Crown)),
        (PIECES + 1, 1)
    );
    player
}

#[test]
fn the_whole_first_world_in_order_takes_one_tap_a_step_and_builds_its_village() {
    let mut player = play_the_meadow(&path()[..55], |player, step| {
        player.press(if step == path()[0] {
            "Start here"
        } else {
            "Next: "
        })
    });
    player.press("Next: ");
    player.settle();
    assert!(player.shows("Board 1 of 4"));
}

#[test]
fn the_whole_first_world_out_of_order_builds_the_same() {
    let order = Vec::from_iter((0..55).map(|index| path()[(54 + index * 23) % 55]));
    play_the_meadow(&order, open_step);
}

#[test]
fn the_chips_neither_build_nor_remove_a_piece_and_a_backup_carries_them() {
    let (mut player, steps) = (on_phone(), GAMES[2].campaign().stages());
    for step in &steps[..2] {
        open_step(&mut player, step);
        player.win();
    }
    player.go_home();
    assert_eq!(pieces(&player), 1);
    player.open_map("2048");
    player.go_home();
    assert!(pieces(&player) == 1 && player.shows("Your next win here brings the beehive"));
    player.press("Continue");
    player.win();
    player.go_home();
    assert_eq!(pieces(&player), 6, "9 of 24 stars are more than 48 of 165");
    player.follow(&[
        "Journey",
        "Include Link",
        "Include Match 3",
        "Include Blocks",
        "Play",
    ]);
    assert_eq!(pieces(&player), 6);

    let backup = player.export();
    let mut other = on_phone();
    other.press("2048, ");
    other.make_any(0);
    other.send(&[Event::File(backup.into())]);
    other.go_home();
    assert_eq!(earned(&mut Text::on(&other.memory), World::Meadow), 6);
}

#[test]
fn stars_won_unseen_build_every_village_in_one_short_ceremony_that_can_be_skipped() {
    let returning = || {
        let memory = Memory::default();
        win_unseen(&memory, &Vec::from_iter(path().iter().copied().step_by(11)));
        Player::on(memory, vec2(390.0, 844.0), System::default())
    };
    let (mut player, mut worlds) = (returning(), Vec::new());
    assert!(player.shows("Your stars have built 24 things"));
    while player.output().wake == Wake::NextFrame {
        worlds.push(player.output().world);
        player.send(&[]);
    }
    worlds.dedup();
    assert!(
        worlds == World::ALL && player.time < 21.0,
        "{}",
        player.time
    );
    player.press("Go on");
    assert!(!player.can_go_back());

    for skip in [
        |it: &mut Player| it.key(Key::Back),
        |it: &mut Player| it.tap(it.place("Skip")),
    ] {
        let mut player = returning();
        player.pause(0.4);
        skip(&mut player);
        assert!(!player.can_go_back());
        player.relaunch();
        assert!(!player.can_go_back() && pieces(&player) == 3);
    }
}

#[test]
fn home_stands_in_the_village_whose_animals_answer_a_tap_and_then_it_sleeps() {
    let memory = Memory::default();
    win_unseen(&memory, &path()[..6]);
    let mut player = Player::on(memory, vec2(390.0, 844.0), System::default());
    player.go_home();
    assert_eq!(
        (
            pieces(&player),
            drawn(&player, |it| matches!(it, Subject::Silhouette(3)))
        ),
        (3, 1)
    );
    let at_rest = player.output().shapes.clone();
    player.pause(0.4);
    player.tap(player.place("Rabbit"));
    player.pause(0.2);
    assert!(player.output().shapes != at_rest && sounds(&player).contains(&Sound::Chick));
    player.settle();
    assert!(player.output().shapes == at_rest);
    player.press("Visit the village");
    assert!(player.shows("Rabbit has moved in!") && player.shows("6 more stars build the bridge"));
}
