//! What counts, what the screen says of it, and deleting.

use super::{at, dealt};
use crate::player::Player;
use crate::typist::Text;
use quadrille::testing::app::{Effect, Event, System, Wake};
use quadrille::testing::rules::{Game, Rng, Status};
use quadrille::testing::store::code;
use quadrille::testing::ui::{vec2, Key};

fn win(player: &mut Player) {
    for mv in player.game().solution().unwrap() {
        player.make(&player.game().move_text(mv));
        player.rest();
    }
}

fn statistics_show(player: &mut Player, labels: &[&str]) -> bool {
    player.go_home();
    player.visit("Statistics");
    labels.iter().all(|label| player.shows(label))
}

fn friends(game: &str, keys: &str) -> Box<dyn Game> {
    let mut game = crate::deal(game, keys, 1);
    crate::wander(&mut *game, 999, &mut Rng::new(0));
    game
}

fn second_window(player: &Player) -> Player {
    Player::on(player.memory.clone(), player.size, System::default())
}

#[test]
fn a_window_that_comes_back_shows_the_newest_moves_and_doubles_nothing() {
    let mut first = dealt("2048", "");
    first.make_any(0);
    first.send(&[Event::Hidden]);
    let mut second = second_window(&first);
    second.pause(30.0);
    second.send(&[Event::Hidden]);
    first.send(&[Event::Shown]);
    (0..3).for_each(|n| first.make_any(n));
    second.send(&[Event::Shown]);
    assert_eq!(second.game().record(), first.game().record());
    second.make_any(0);
    first.send(&[Event::StorageChanged]);
    assert_eq!((first.game().turn(), first.history().len()), (5, 1));
}

#[test]
fn a_friends_game_never_stands_in_for_ones_own() {
    for is_watched in [false, true] {
        let mut player = dealt("link", "");
        player.make_any(0);
        let own = player.game().record().clone();
        let daily = friends("link", "daily=2026-12-25");
        (0..2).for_each(|_| player.open(&*daily));
        assert!(player.shows("doesn’t count"));
        player.rest();
        player.choose("Replay");
        player.press(if is_watched { "Show me" } else { "Cancel" });
        player.rest();
        assert_eq!(player.history().len(), 2);
        player.go_home();
        player.press("Continue: Link");
        assert_eq!(player.game().record(), &own);
        player.go_home();
        player.play_today("Link");
        assert_eq!(player.game().turn(), 0);
        win(&mut player);
        assert_eq!(player.shows("with help"), is_watched);
    }
}

#[test]
fn looking_at_a_lost_level_changes_neither_the_streak_nor_the_next_level() {
    let mut player = Player::new();
    for level in [1, 2, 3, 20, 4] {
        player.sit_down(crate::deal("blocks", &format!("level={level}"), 3));
        if level != 20 {
            win(&mut player);
        }
        while player.game().standing().status == Status::Playing {
            player.make_any(7 * player.game().turn());
        }
    }
    player.history();
    player.press(&format!(
        "Blocks, {}",
        crate::player::place_of("blocks", 20)
    ));
    assert!(statistics_show(&mut player, &["Win streak / most: 1 / 3"]));
    player.go_home();
    player.open_map("Blocks");
    player.follow(&["Play", "Continue"]);
    assert_eq!(player.game().mode().to_string(), "level=5");
}

#[test]
fn undo_on_a_finished_daily_leaves_its_result_standing() {
    let mut player = Player::new();
    player.play_today("Link");
    win(&mut player);
    let score = player.game().standing().score;
    player.press("Undo");
    player.relaunch();
    player.go_home();
    assert!(player.shows("1 day running: 1 of 4 done"));
    player.press("Today’s four");
    assert!(player.shows(&format!("Link, {score} · Gold, ")));
}

#[test]
fn playing_on_from_the_end_of_a_win_is_no_further_win() {
    let mut player = dealt("link", "level=1");
    win(&mut player);
    for _ in 0..2 {
        player.follow(&["Menu", "Replay", "Previous move", "Play on from here"]);
        win(&mut player);
    }
    assert!(statistics_show(
        &mut player,
        &["Played: 1", "Won: 1", "Win streak / most: 1 / 1"]
    ));
}

#[test]
fn playing_on_in_a_solution_says_beforehand_that_it_does_not_count_and_shows_no_stars() {
    let mut player = dealt("blocks", "level=20");
    while player.game().standing().status == Status::Playing {
        player.make_any(0);
    }
    player.rest();
    player.follow(&["Solution", "Previous move", "Play on, not counted"]);
    assert!(player.shows("not counted") && player.lacks("stars"));
    win(&mut player);
    assert!(player.game().standing().stars_earned() > 0 && player.lacks("star"));
}

#[test]
fn the_coachs_move_does_not_count_until_it_is_undone_and_the_screen_says_so() {
    let mut player = dealt("link", "level=1");
    player.start_coach();
    while player.game().turn() == 0 {
        player.send(&[]);
    }
    player.key(Key::Char('x'));
    player.rest();
    assert!(player.shows("Coach’s moves · not counted"));
    player.press("Undo");
    assert!(player.lacks("ith help") && player.lacks("not counted"));
    win(&mut player);
    assert!(
        player.shows("You had help on this board")
            && statistics_show(&mut player, &["Won: 1", "Best unaided: 0"])
    );
}

#[test]
fn achievements_come_with_the_move_that_earns_them() {
    let mut player = Player::new();
    for game in ["link", "match3", "blocks"] {
        player.open(&*crate::deal(game, "", 1));
        player.make_any(0);
    }
    let game = crate::setup("2048", ".,.,2,./.,.,2,./.,.,.,./.,.,.,.", "");
    player.send(&[Event::Open(code::of_deal(
        &*game,
        3,
        &quadrille::testing::catalog::find("2048").unwrap().ruleset,
    ))]);
    let earned = |player: &Player| {
        let awards = Text::on(&player.memory).say("awards")["awards"].clone();
        let awards = awards.as_array().unwrap();
        ["all-four", "rival"].map(|name| {
            awards
                .iter()
                .any(|it| it["name"] == name && it["earned"] == true)
        })
    };
    player.make("left");
    assert_eq!(earned(&player), [false; 2]);
    player.make("up");
    assert_eq!(earned(&player), [true; 2]);
}

#[test]
fn todays_deal_is_that_of_the_day_on_which_it_is_tapped() {
    let mut player = Player::new();
    assert!(matches!(player.output().wake, Wake::At(time) if (time - 11.0 * 3600.0).abs() < 0.1));
    player.press("Daily");
    player.time += 13.0 * 3600.0;
    player.send(&[Event::Activate(player.find("Link, ").unwrap().id)]);
    player.settle();
    assert_eq!(player.game().mode().to_string(), "daily=2026-12-26");
}

#[test]
fn a_game_is_deleted_only_after_a_question_that_offers_a_backup() {
    let mut player = at("2048", "2,2,./.,.,./.,.,.", "");
    player.make("left");
    let mut other = second_window(&player);
    player.history();
    player.follow(&[
        "Delete this game",
        "Cancel",
        "Delete this game",
        "Export a backup first",
    ]);
    assert!(player.shows("Delete this game of 2048?"));
    let backup = player.effects.iter().find_map(|effect| match effect {
        Effect::Export { text, .. } => Some(Event::File(text.clone().into())),
        _ => None,
    });
    player.press("Delete");
    assert!(player.history().is_empty() && statistics_show(&mut player, &["Played: 1"]));
    other.send(&[Event::Shown]);
    assert!(other.app.game().is_none() && other.shows("deleted in another window"));
    player.send(&[backup.unwrap()]);
    assert_eq!(player.history().len(), 1);
}

#[test]
fn deleting_games_changes_no_result() {
    let mut player = Player::new();
    player.open_map("Link");
    player.go_home();
    for lead in ["Start here", "Continue", "Continue"] {
        player.press(lead);
        win(&mut player);
        player.go_home();
    }
    // A first look marks the new tiles as seen.
    player.screens();
    let before = player.screens();
    for _ in 0..2 {
        player.history();
        player.follow(&["Delete this game", "Delete"]);
    }
    player.relaunch();
    let after = player.screens();
    let differences = after
        .iter()
        .zip(&before[2..])
        .filter(|(now, then)| now != then);
    assert_eq!(Vec::from_iter(differences), []);
    assert!(statistics_show(
        &mut player,
        &["Played: 3", "Won: 3", "most: 3 / 3"]
    ));
}

#[test]
fn the_day_turns_at_local_midnight_also_when_the_clocks_change() {
    // New York's clocks go forward, and then back, at two in the morning before this midnight.
    for (before, after, hours_to_midnight) in [(-5, -4, 16.0), (-4, -5, 17.0)] {
        let system = System {
            utc_offset: 3600 * before,
            ..System::default()
        };
        let mut player = Player::on(Default::default(), vec2(360.0, 640.0), system);
        player.follow(&["Daily", "Calendar"]);
        player.system.utc_offset = 3600 * after;
        while !player.find("26 Dec").unwrap().enabled {
            let Wake::At(time) = player.output().wake else {
                panic!("it sleeps through midnight")
            };
            player.time = time;
            player.send(&[]);
        }
        assert!(
            (player.time - 3600.0 * hours_to_midnight).abs() < 1.0,
            "{}",
            player.time
        );
    }
}

#[test]
fn full_storage_and_a_loss_each_lead_to_what_can_be_done() {
    let mut player = dealt("link", "level=1");
    win(&mut player);
    let backup = player.export();
    player.go_home();
    player.memory.is_full.set(true);
    player.follow(&["Continue", "Fix it", "Export a backup"]);
    assert!(matches!(player.effects.last(), Some(Effect::Export { .. })));
    player.press("Delete some games");
    assert!(player.shows("Delete this game"));

    player.memory.is_full.set(false);
    player.memory.files.borrow_mut().remove("results-0000.txt");
    player.relaunch();
    assert!(player.shows("games are missing"));
    player.go_home();
    player.relaunch();
    player.press("Saved games need attention");
    assert!(player.shows("Import a backup"));
    player.go_home();
    player.follow(&["Settings", "Export"]);
    assert!(player
        .effects
        .iter()
        .all(|effect| !matches!(effect, Effect::Export { .. })));
    assert!(player.shows("Import a backup") && player.shows("Go on without them"));
    player.send(&[Event::File(backup.into())]);
    assert!(player.shows("are being saved") && player.export().contains("level=1"));
    player.go_home();
    assert!(player.lacks("need attention"));
}

#[test]
fn history_goes_on_showing_a_win_as_it_was_won() {
    let mut player = dealt("link", "level=1");
    win(&mut player);
    let score = player.game().standing().score;
    player.press("Undo");
    player.history();
    assert!(player.shows(&format!("{score} · Won")) && player.lacks("with help"));
    player.press("Delete this game");
    assert!(player.shows(&format!("The Meadow 1: {score} · Won.")));
}

#[test]
fn statistics_that_are_open_take_in_another_windows_win() {
    let mut player = dealt("link", "level=1");
    let mut other = second_window(&player);
    assert!(statistics_show(&mut other, &["Play a game"]));
    win(&mut player);
    other.send(&[Event::Shown]);
    assert!(other.shows("Won: 1"));
}

#[test]
fn the_warning_of_a_loss_covers_neither_back_nor_the_meters() {
    for size in [vec2(320.0, 568.0), vec2(1280.0, 720.0)] {
        let mut player = dealt("link", "level=1");
        player.size = size;
        player.send(&[]);
        win(&mut player);
        player.press("Next");
        player.make_any(0);
        player.memory.files.borrow_mut().remove("results-0000.txt");
        player.relaunch();
        player.settle();
        let toast = player.find("Some games").unwrap().rect.inset(2.0);
        for label in ["Back", "Pairs"] {
            let mut controls = player.output().controls.iter();
            let control = controls.find(|control| control.label.starts_with(label));
            let is_clear = control.unwrap().rect.intersection(toast).is_empty();
            assert!(is_clear, "at {size} the toast covers {label}");
        }
    }
}

#[test]
fn a_move_in_2048_is_announced_as_a_move() {
    let mut player = at("2048", "2,2,./.,.,./.,.,.", "");
    player.key(Key::Arrow(-1, 0));
    let told = &player.output().announcement;
    assert!(
        told.contains("4") && !told.contains(player.word("tell.undone")),
        "{told}"
    );
}
