//! The one path: its rules, its map, and where Continue and a win lead on it.

use super::journey::{on_phone, win_levels};
use crate::deal;
use crate::player::{place_of, Player};
use crate::typist::Text;
use quadrille::testing::catalog::{path, GAMES};
use quadrille::testing::content::{Stage, World};
use quadrille::testing::rules::Status;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::Figure;
use quadrille::testing::ui::LANGUAGES;

pub fn is_at(player: &Player, step: &Stage) -> bool {
    (player.game().name(), player.game().mode().level()) == (step.game, Some(step.level))
}

fn assert_continues_with(player: &mut Player, step: &Stage) {
    player.go_home();
    let label = &player.find("Continue").unwrap().label;
    assert!(
        label.contains(player.word(&step.name_key())),
        "{label}, and not {step:?}"
    );
}

pub fn open_step(player: &mut Player, step: &Stage) {
    player.go_home();
    let game = player.word(&format!("game.{}", step.game));
    let world = player.word(&format!("world.{}", step.world.name()));
    let stop = format!("{game}, {}, ", place_of(step.game, step.level.0));
    player.follow(&["Journey", "All worlds", world, &stop]);
}

#[test]
fn the_path_holds_every_level_once_in_its_games_order_and_its_world() {
    assert_eq!(path().len(), 440);
    assert!(path().is_sorted_by_key(|step| step.world));
    for kind in GAMES {
        let of_game = path().iter().filter(|step| step.game == kind.ruleset.name);
        assert_eq!(
            Vec::from_iter(of_game.map(|step| step.level)),
            kind.ruleset.levels()
        );
    }
}

#[test]
fn the_path_mixes_the_games_and_keeps_hard_levels_apart() {
    for steps in path().windows(5) {
        assert!(
            steps.iter().any(|it| it.game != steps[0].game),
            "{:?}",
            steps[0]
        );
    }
    for pair in path().windows(2) {
        assert!(!(pair[0].is_hard && pair[1].is_hard), "{pair:?}");
    }
    assert!(path().iter().filter(|step| step.is_hard).count() > 20);
    for kind in GAMES {
        assert!(path()[..15]
            .iter()
            .any(|step| step.game == kind.ruleset.name));
    }
}

#[test]
fn text_mode_lists_the_same_path_and_what_its_stars_build() {
    let mut text = Text::on(&Memory::default());
    let reply = text.say("journey");
    let steps = reply["steps"].as_array().unwrap();
    let (finales, levels): (Vec<_>, Vec<_>) = steps.iter().partition(|it| it["game"] == "medley");
    assert_eq!((finales.len(), levels.len()), (8, path().len()));
    for world in steps.chunk_by(|one, next| one["world"] == next["world"]) {
        assert_eq!(world[world.len() - 1]["game"], "medley");
    }
    for (line, step) in levels.into_iter().zip(path()) {
        assert!(
            line["game"] == step.game
                && line["level"] == step.level.0
                && line["world"] == step.world.name()
        );
    }
    assert_eq!(reply["rewards"].as_array().unwrap().len(), 8 * 13);
    assert_eq!(reply["rewards"][0]["earned"], false);
    text.say("new link level=1");
    for mv in text.say("solution")["moves"].as_array().unwrap() {
        text.say(&format!("play {}", mv.as_str().unwrap()));
    }
    let rewards = &text.say("journey")["rewards"];
    assert!(
        rewards[0]["earned"] == true && rewards[0]["stars"] == 3 && rewards[1]["earned"] == false
    );
}

#[test]
fn a_chip_leaves_its_game_off_the_map_and_one_always_stays() {
    let stops = |player: &Player| {
        player
            .labels()
            .iter()
            .filter(|it| it.contains(", The Meadow ") && !it.starts_with("Medley"))
            .count()
    };
    let mut player = on_phone();
    player.press("Journey");
    assert_eq!(stops(&player), 55);
    for (game, left) in [("Match 3", 32), ("Link", 20), ("Blocks", 8), ("2048", 8)] {
        player.press(&format!("Include {game}"));
        assert_eq!(stops(&player), left, "{game}");
    }
    assert!(player.shows("at least one game"));
    player.relaunch();
    player.press("Start here");
    for step in &GAMES[2].campaign().stages()[..3] {
        assert!(is_at(&player, step));
        player.win();
        player.press("Next: ");
    }
}

#[test]
fn continue_goes_on_with_the_last_game_and_then_with_the_next_unwon_step() {
    let mut player = on_phone();
    open_step(&mut player, path()[20]);
    player.make(
        &player
            .game()
            .move_text(player.game().solution().unwrap()[0]),
    );
    assert_continues_with(&mut player, path()[20]);
    player.press("Continue");
    assert_eq!(player.game().turn(), 1);
    player.win();
    assert_continues_with(&mut player, path()[21]);

    player.press("2048, ");
    player.make_any(0);
    player.go_home();
    assert!(player.shows("Continue: 2048, Classic"));
    player.sit_down(deal("2048", "size=3x3", 1));
    while player.game().standing().status == Status::Playing {
        player.make_any(player.game().turn());
    }
    assert_continues_with(&mut player, path()[21]);
}

#[test]
fn an_old_level_a_daily_and_a_friends_link_never_move_the_place() {
    let mut player = on_phone();
    for step in [path()[0], path()[30], path()[0]] {
        open_step(&mut player, step);
        player.win();
    }
    assert_continues_with(&mut player, path()[31]);
    player.play_today("Link");
    player.win();
    assert_continues_with(&mut player, path()[31]);
    player.open(&*deal(
        path()[200].game,
        &format!("level={}", path()[200].level),
        3,
    ));
    player.win();
    assert_continues_with(&mut player, path()[31]);
}

#[test]
fn a_win_passes_over_steps_that_are_won_already() {
    let mut player = on_phone();
    win_levels(&mut player, path()[1].game, [path()[1].level.0]);
    open_step(&mut player, path()[0]);
    player.win();
    player.press("Next: ");
    assert!(is_at(&player, path()[2]));
}

#[test]
fn the_map_pictures_each_board_and_marks_the_hard_ones() {
    let mut player = on_phone();
    let step = path()
        .iter()
        .find(|it| it.is_hard && it.world == World::Town)
        .unwrap();
    open_step(&mut player, step);
    player.press("Back");
    let output = player.output();
    let stop = output
        .controls
        .iter()
        .find(|it| it.label.contains(player.word(&step.name_key())));
    let stop = stop.unwrap();
    assert!(stop.label.ends_with(", hard") && stop.visible.h > stop.rect.h - 0.1);
    let flames = crate::boards::rig::sprites(&output.shapes, "flame");
    assert!(flames
        .iter()
        .any(|it| !it.rect.intersection(stop.rect).is_empty()));

    player.go_home();
    player.follow(&["Journey", "All worlds", "The Meadow"]);
    let first = player.find("Link, The Meadow 1,").unwrap().rect;
    let tiles = player.output().shapes.iter().filter(|shape| {
        let is_small =
            matches!(shape.figure, Figure::Rounded { .. }) && (10.0..16.0).contains(&shape.rect.w);
        is_small && first.contains(shape.rect.centre())
    });
    assert_eq!(tiles.count(), 12, "the first board has twelve tiles");
}

#[test]
fn no_two_levels_have_the_same_name() {
    // A translation may give one name to two games' levels that English tells apart only by "The".
    for language in LANGUAGES
        .iter()
        .filter(|it| it.tag == "en" || it.tag.starts_with("zh"))
    {
        let names = language.entries().filter(|it| it.0.starts_with("level."));
        let mut names = Vec::from_iter(names.map(|it| it.1));
        names.sort_unstable();
        assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
    }
}
