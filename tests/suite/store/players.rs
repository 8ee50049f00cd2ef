//! Several players on one device, in the window and on the command line.

use crate::command_line::{replies, run};
use crate::player::Player;
use crate::typist::solution;
use quadrille::testing::app::{Effect, Event, System};
use serde_json::json;

fn with_a_win_and_a_game() -> Player {
    let mut player = Player::new();
    player.press("Start here");
    player.win();
    player.sit_down(crate::deal("2048", "", 1));
    (0..5).for_each(|n| player.make_any(n));
    player.go_home();
    player
}

fn press_all(player: &mut Player, labels: &[&str]) {
    labels.iter().for_each(|label| player.press(label));
    player.rest();
}

/// Presses a button of the Players page, and then the same words in the question that follows.
fn confirm(player: &mut Player, button: &str) {
    press_all(player, &["You", "Players", button, button]);
}

#[test]
fn each_player_has_their_own_games_results_and_settings() {
    let mut player = with_a_win_and_a_game();
    assert!(
        player.lacks("change player"),
        "whoever is alone never has to choose"
    );
    press_all(&mut player, &["Settings", "Theme: Light", "Back"]);
    let koalas = player.screens();
    press_all(&mut player, &["You", "Players", "Add a player"]);
    assert!(player.shows("Monkey") && !player.shows("Butterfly"));
    press_all(&mut player, &["Owl"]);
    assert!(player.shows("Owl: change player") && player.shows("Start here"));
    player.press("Settings");
    assert_eq!(player.find("Theme: Light").unwrap().selected, Some(true));
    press_all(&mut player, &["Theme: Dark", "Back", "Daily", "Link, "]);
    player.make_any(0);
    player.relaunch();
    assert_eq!(
        player.game().turn(),
        1,
        "it opens with the player who last played"
    );
    player.go_home();
    press_all(&mut player, &["Owl: change player"]);
    assert!(player.shows("Koala, 3 stars") && player.shows("Owl, 0 stars"));
    press_all(&mut player, &["Koala, "]);
    let mut now = player.screens();
    now.retain(|label| !label.ends_with("change player"));
    assert_eq!(now, koalas);
}

#[test]
fn six_players_are_the_most_and_removing_one_asks_and_offers_a_backup() {
    let mut player = with_a_win_and_a_game();
    let before = player.screens();
    for animal in ["Fox", "Frog", "Panda", "Chick", "Pig"] {
        press_all(&mut player, &["You", "Players", "Add a player", animal]);
    }
    player.visit("Players");
    assert!(player.lacks_button("players.add"));
    press_all(
        &mut player,
        &[
            "Koala, ",
            "You",
            "Players",
            "Remove Koala",
            "Cancel",
            "Remove Koala",
        ],
    );
    player.press("Export a backup first");
    let Some(Effect::Export { text, .. }) = player.effects.last().cloned() else {
        panic!("no backup was offered");
    };
    press_all(&mut player, &["Remove Koala"]);
    player.relaunch();
    assert!(player.shows("Fox: change player") && player.shows("Start here"));
    assert!(player
        .memory
        .files
        .borrow()
        .keys()
        .all(|name| name.contains("-1.") || name == "player.txt"));

    player.send(&[Event::File(text.into())]);
    let mut now = player.screens();
    now.retain(|label| !label.ends_with("change player"));
    assert_eq!(now, before);
}

#[test]
fn starting_afresh_puts_everything_aside_and_can_be_taken_back() {
    let mut player = with_a_win_and_a_game();
    player.play_today("Link");
    player.win();
    let (before, fresh) = (player.screens(), Player::new().screens());
    confirm(&mut player, "Start afresh");
    player.relaunch();
    assert_eq!(player.screens(), fresh);
    confirm(&mut player, "Bring them back");
    assert_eq!(player.screens(), before);

    confirm(&mut player, "Start afresh");
    player.play_today("Link");
    assert_eq!(
        player.game().turn(),
        0,
        "a day that was finished before is a fresh try"
    );
    player.win();
    player.rest();
    assert!(player.shows("This is your result for the day"));
    player.go_home();
    confirm(&mut player, "Bring them back");
    player.relaunch();
    player.go_home();
    assert!(player.shows("2048, Go on"));
    assert_eq!(
        player.history().len(),
        4,
        "what was played since is kept too"
    );
}

#[test]
fn a_backup_after_a_fresh_start_gives_the_screens_that_its_maker_saw() {
    let mut player = with_a_win_and_a_game();
    confirm(&mut player, "Start afresh");
    player.play_today("Blocks");
    player.make_any(0);
    let backup = Event::File(player.export().into());
    let before = player.screens();
    let mut newcomer = Player::new();
    for importer in [&mut newcomer, &mut player] {
        importer.send(std::slice::from_ref(&backup));
        assert_eq!(importer.screens(), before);
    }
}

#[test]
fn another_window_goes_along_with_a_fresh_start() {
    let mut player = with_a_win_and_a_game();
    let mut other = Player::on(player.memory.clone(), player.size, System::default());
    other.press("Continue");
    confirm(&mut player, "Start afresh");
    other.send(&[Event::Shown]);
    assert!(other.app.game().is_none() && other.shows("another window"));
    assert_eq!(other.screens(), player.screens());
}

#[test]
fn the_command_line_names_a_player_by_their_animal() {
    let folder = tempfile::tempdir().unwrap();
    let [games, file] =
        ["games", "owl.txt"].map(|it| folder.path().join(it).to_str().unwrap().to_string());
    let as_player = |name: &'static str| ["--data-dir", &games, "--player", name];
    let deal = "new link level=1 seed=1";
    replies(
        &as_player("OWL"),
        format!("{deal}\nplay {}", solution(deal).join("\nplay ")),
    );
    let first = replies(&["--data-dir", &games], "players\nhistory");
    let players = json!([{"name": "koala", "stars": 0}, {"name": "owl", "stars": 3}]);
    assert_eq!(
        (&first[0]["players"], &first[1]["games"]),
        (&players, &json!([]))
    );

    let obey = |words: &[&str], name| run(&[words, &as_player(name)].concat(), b"");
    assert!(obey(&["export", &file], "owl").status.success());
    assert!(obey(&["import", &file], "fox").status.success());
    assert_eq!(
        replies(&as_player("fox"), "history")[0]["games"][0]["stars"],
        3
    );
    let refusal = |words: &[&str], name| String::from_utf8(obey(words, name).stderr).unwrap();
    assert!(refusal(&["export", &file], "cat").contains("has no player 'cat'"));
    assert!(refusal(&["text"], "dragon").contains("'dragon' is not a player's name: use fox, frog"));
    let tile_only = refusal(&["text"], "zebra");
    assert!(tile_only.contains("monkey, koala") && !tile_only.contains("giraffe"));
    ["cat", "dog", "pig"]
        .into_iter()
        .for_each(|name| assert!(obey(&["text"], name).status.success()));
    assert!(refusal(&["text"], "cow").contains("already 6 players"));
}

#[test]
fn the_backup_before_a_removal_has_what_was_put_aside_and_names_its_player() {
    let mut player = with_a_win_and_a_game();
    let before = player.history();
    player.go_home();
    press_all(&mut player, &["You", "Players", "Add a player", "Owl"]);
    press_all(&mut player, &["Owl: change", "Koala, "]);
    confirm(&mut player, "Start afresh");
    player.play_today("Link");
    player.make_any(0);
    player.go_home();
    player.visit("Players");
    press_all(&mut player, &["Remove Koala", "Export a backup first"]);
    let Some(Effect::Export { name, text }) = player.effects.last().cloned() else {
        panic!("no backup was offered");
    };
    assert_eq!(name, "quadrille-backup-koala-2026-12-25.txt");
    let mut newcomer = Player::new();
    newcomer.send(&[Event::File(text.into())]);
    let rows = newcomer.history();
    assert!(rows.len() == before.len() + 1 && before.iter().all(|row| rows.contains(row)));
}

#[test]
fn only_ones_own_backup_mends_a_loss() {
    let mut player = with_a_win_and_a_game();
    let own = player.export();
    let mut stranger = Player::new();
    stranger.pause(1.0);
    stranger.relaunch();
    stranger.sit_down(crate::deal("blocks", "", 9));
    stranger.make_any(0);
    let foreign = stranger.export();
    player
        .memory
        .files
        .borrow_mut()
        .get_mut("results-0000.txt")
        .unwrap()
        .truncate(40);
    player.relaunch();
    let before = player.history();
    player.send(&[Event::File(foreign.into())]);
    assert!(player.app.store().has_loss() && player.shows("Nothing was imported"));
    assert_eq!(player.history(), before);
    player.send(&[Event::File(own.into())]);
    assert!(!player.app.store().has_loss() && player.shows("is back"));
}

#[test]
fn going_on_without_what_is_lost_asks_first() {
    let mut player = with_a_win_and_a_game();
    player.memory.files.borrow_mut().remove("results-0000.txt");
    player.relaunch();
    press_all(&mut player, &["Fix it", "Go on without them", "Cancel"]);
    assert!(player.app.store().has_loss());
    player.press("Go on without them");
    player.rest();
    let answer = player
        .output()
        .controls
        .iter()
        .rfind(|it| it.label == "Go on without them");
    player.send(&[Event::Activate(answer.unwrap().id)]);
    assert!(!player.app.store().has_loss() && player.shows("are being saved"));
}
