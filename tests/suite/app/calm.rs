//! How little stands round a board, on Home and in a menu, and how much room the board gets.

use super::journey::{on_phone, win_levels};
use super::legible::words;
use crate::deal;
use crate::player::Player;
use quadrille::testing::catalog::GAMES;
use quadrille::testing::rules::Status;
use quadrille::testing::ui::{vec2, Control, Figure, Key, Rect, Role, Sprite, TileSet};

fn targets(player: &Player) -> Vec<&Control> {
    let controls = player.output().controls.iter();
    // The village's animals, of whom the host is one, are there to be found and ask for nothing.
    controls
        .filter(|it| it.is_button() && it.label != "Visit the village")
        .collect()
}

fn cells(player: &Player) -> Vec<Rect> {
    let controls = player.output().controls.iter();
    let cells = controls.filter(|control| matches!(control.role, Role::Cell(..)));
    cells.map(|control| control.rect).collect()
}

fn board(player: &Player) -> Rect {
    cells(player).into_iter().reduce(Rect::union).unwrap()
}

#[test]
fn home_has_at_most_fifteen_targets() {
    let mut player = on_phone();
    let newcomers = targets(&player).len();
    player.follow(&["You", "Players", "Add a player", "Owl"]);
    for kind in GAMES {
        win_levels(&mut player, kind.ruleset.name, [1]);
        player.sit_down(deal(
            kind.ruleset.name,
            &kind.ruleset.classic().to_string(),
            1,
        ));
        player.make_any(0);
    }
    player.go_home();
    player
        .memory
        .files
        .borrow_mut()
        .retain(|name, _| !name.ends_with("results-0000.txt"));
    player.relaunch();
    player.go_home();
    assert!(player.shows("change player") && player.shows("need attention"));
    assert_eq!((newcomers, targets(&player).len()), (13, 15));
    assert!(targets(&player).iter().all(|target| target.enabled));
}

#[test]
fn every_games_menu_has_at_most_six_buttons_and_none_is_grey() {
    let assert_short = |player: &mut Player, name: &str| {
        player.rest();
        player.press("Menu");
        let items = targets(player).into_iter().filter(|it| it.label != "Close");
        let items = Vec::from_iter(items.map(|it| (it.label.clone(), it.enabled)));
        assert!((3..=6).contains(&items.len()), "{name}: {items:?}");
        assert!(items.iter().all(|item| item.1), "{name}: {items:?}");
        let has_new_game = items.iter().any(|item| item.0 == "New game");
        assert!(!(name.contains("level") && has_new_game), "{name}");
        player.press("More");
        assert!(targets(player).iter().all(|it| it.enabled), "{name}");
        player.key(Key::Back);
    };
    for kind in GAMES {
        let mut player = on_phone();
        win_levels(&mut player, "link", 1..=6);
        for keys in ["", "level=2", "daily=2026-12-25"] {
            let name = format!("{} {keys}", kind.ruleset.name);
            player.sit_down(deal(kind.ruleset.name, keys, 1));
            assert_short(&mut player, &name);
            player.make_any(0);
            assert_short(&mut player, &name);
            while !keys.is_empty() && player.game().standing().status == Status::Playing {
                player.make_any(player.game().turn());
            }
            assert_short(&mut player, &name);
        }
    }
}

/// Words side by side, such as the names of the meters, make one line.
fn lines_round_the_board(player: &Player) -> usize {
    let cells = cells(player);
    let shapes = words(player.output()).map(|(_, shape, _)| shape.rect.centre());
    let outside = shapes.filter(|&centre| !cells.iter().any(|cell| cell.contains(centre)));
    let mut heights = Vec::from_iter(outside.map(|centre| centre.y));
    heights.sort_by(f32::total_cmp);
    heights.dedup_by(|lower, upper| *lower - *upper < 9.0);
    heights.len()
}

#[test]
fn at_most_six_lines_of_text_stand_round_a_newcomers_first_boards() {
    for kind in GAMES {
        let mut player = on_phone();
        let name = player.word(&format!("game.{}", kind.ruleset.name));
        player.open_map(name);
        player.follow(&["Play", "Start here"]);
        for level in 1..=4 {
            player.skip_news();
            for mv in player.game().solution().unwrap() {
                player.rest();
                let lines = lines_round_the_board(&player);
                assert!(
                    (1..=6).contains(&lines),
                    "{name} {level}: {:?}",
                    Vec::from_iter(words(player.output()).map(|it| it.2))
                );
                player.make(&player.game().move_text(mv));
            }
            player.rest();
            player.press("Next: ");
        }
    }
}

#[test]
fn stars_review_and_race_come_in_one_at_a_time() {
    let mut player = on_phone();
    player.press("Start here");
    let mut arrivals = [None; 3];
    for level in 1..=7 {
        let has_stars = !player.lacks_button("play.explain-prizes");
        player.win();
        player.rest();
        let [has_review, has_race] =
            ["title.review", "button.race"].map(|key| !player.lacks_button(key));
        for (arrival, is_there) in arrivals.iter_mut().zip([has_stars, has_review, has_race]) {
            *arrival = arrival.or(is_there.then_some(level));
        }
        player.press("Next: ");
    }
    assert_eq!(arrivals, [3, 5, 7].map(Some));
}

#[test]
fn a_puzzle_shows_no_score_and_a_title_only_until_the_first_move() {
    let is_drawn = |player: &Player, text: &str| words(player.output()).any(|it| it.2 == text);
    let mut player = on_phone();
    player.sit_down(deal("2048", "level=3", 1));
    player.skip_news();
    let title = GAMES[2]
        .campaign()
        .stages()
        .iter()
        .find(|it| it.level.0 == 3);
    let title = player.word(&title.unwrap().name_key());
    assert!(is_drawn(&player, title) && player.lacks("Score: 0"));
    player.make(
        &player
            .game()
            .move_text(player.game().solution().unwrap()[0]),
    );
    player.rest();
    assert!(!is_drawn(&player, title));
}

#[test]
fn a_square_window_gives_three_quarters_of_its_side_to_the_board() {
    for (kind, side) in GAMES.iter().flat_map(|kind| [(kind, 576.0), (kind, 360.0)]) {
        let mut player = on_phone();
        player.size = vec2(side, side);
        player.sit_down(deal(
            kind.ruleset.name,
            &kind.ruleset.classic().to_string(),
            1,
        ));
        player.rest();
        let share = board(&player).size().max_element() * player.output().scale / side;
        assert!(share >= 0.72, "{} at {side}: {share}", kind.ruleset.name);
    }
}

#[test]
fn on_a_small_phone_links_tiles_stay_large_and_no_button_overlaps_another() {
    let mut player = on_phone();
    player.size = vec2(320.0, 568.0);
    win_levels(&mut player, "link", [1, 2]);
    player.press("Link, ");
    let pitch = cells(&player)[0].w * player.output().scale;
    assert!(pitch >= 36.0, "{pitch}");

    player.sit_down(crate::setup("link", "1,2,3/2,1,3", ""));
    player.make("c1-c2");
    player.rest();
    assert!(player.find("Rewind").is_some());
    let all = targets(&player);
    for (index, first) in all.iter().enumerate() {
        for second in &all[index + 1..] {
            let is_apart = first.rect.intersection(second.rect).is_empty();
            assert!(is_apart, "{} covers {}", first.label, second.label);
        }
    }
}

#[test]
fn a_replay_shows_no_button_that_only_a_live_board_has() {
    for (name, keys) in [("link", "size=18x12 kinds=18"), ("blocks", "level=45")] {
        let mut player = on_phone();
        player.size = vec2(320.0, 568.0);
        player.sit_down(deal(name, keys, 1));
        player.make_any(0);
        let boards_own = |player: &Player| ["Zoom in", "to come"].iter().any(|it| player.shows(it));
        assert!(boards_own(&player), "{name}");
        player.choose("Replay");
        assert!(player.shows("Move 1 of") && !boards_own(&player), "{name}");
    }
}

#[test]
fn back_leads_from_a_level_to_its_map_and_from_the_next_worlds_map_to_home() {
    let mut player = on_phone();
    player.follow(&["Start here", "Back"]);
    assert!(player.find("Link, The Meadow 1, ").is_some());
    player.press("Next world");
    player.key(Key::Back);
    assert!(!player.can_go_back() && player.shows("Today’s four"));
}

#[test]
fn race_before_the_first_move_sends_the_deal() {
    let mut player = on_phone();
    player.press("2048, ");
    player.choose("Race");
    assert!(player.shows("QR code") && targets(&player).iter().all(|it| it.enabled));
}

#[test]
fn free_play_has_three_modes_a_game_and_shows_them_in_the_chosen_tiles() {
    for kind in GAMES {
        let mut player = on_phone();
        player.open_modes(player.word(&format!("game.{}", kind.ruleset.name)));
        let others = ["Back", "Custom game", "Surprise me"];
        let modes = targets(&player)
            .into_iter()
            .filter(|it| !others.contains(&&*it.label));
        assert_eq!(modes.count(), 3);
    }
    let mut player = on_phone();
    win_levels(&mut player, "blocks", 1..=5);
    crate::player::open_store(&player.memory, 5).set("tiles.match3", TileSet::Jewels.name());
    player.relaunch();
    player.open_modes("Match 3");
    let is_drawn = |wanted: Sprite| {
        let mut figures = player.output().shapes.iter().map(|shape| &shape.figure);
        figures.any(|figure| matches!(figure, Figure::Sprite { sprite, .. } if *sprite == wanted))
    };
    assert!(is_drawn(TileSet::Jewels.sprite(0)) && !is_drawn(Sprite::STRAWBERRY));
}

#[test]
fn a_game_and_a_best_of_a_dropped_preset_can_still_be_found() {
    let mut player = on_phone();
    player.sit_down(deal("2048", "size=3x3", 1));
    while player.game().standing().status == Status::Playing {
        player.make_any(player.game().turn());
    }
    let best = player.game().standing().score;
    player.sit_down(deal("2048", "size=6x6", 1));
    (0..9).for_each(|n| player.make_any(n));
    player.go_home();
    player.open_modes("2048");
    player.follow(&["Custom game", "Previous: Columns", "Previous: Rows"]);
    assert!(player.shows(&format!("Best {best}")));
    player.press("Custom, 6 × 6");
    assert_eq!(player.game().turn(), 9);
}
