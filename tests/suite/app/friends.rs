//! A friend's deals and races beside one's own games: one deal, one game, and help only if asked.

use super::dealt;
use crate::grouped;
use crate::player::Player;
use crate::store::forge;
use crate::typist::Text;
use crate::{deal, wander};
use quadrille::testing::app::{Effect, Event};
use quadrille::testing::catalog;
use quadrille::testing::rules::{Game, Record, Rng};
use quadrille::testing::store::{code, Help};

const TODAY: &str = "daily=2026-12-25";

fn played(game: &str, keys: &str, moves: usize) -> Box<dyn Game> {
    let mut game = deal(game, keys, 7);
    wander(&mut *game, moves, &mut Rng::new(3));
    game
}

fn race(game: &dyn Game) -> String {
    code::of_race(
        game,
        Help::None,
        &catalog::find(game.name()).unwrap().ruleset,
    )
}

fn deal_code(game: &dyn Game) -> String {
    code::of_deal(
        game,
        game.standing().score,
        &catalog::find(game.name()).unwrap().ruleset,
    )
}

fn receive(player: &mut Player, code: &str) {
    player.send(&[Event::Open(code.into())]);
    player.settle();
    player.pause(0.35);
}

fn play(player: &mut Player, moves: usize) -> Record {
    for n in 0..moves {
        if !player.game().standing().status.is_over() {
            player.make_any(n);
        }
    }
    player.rest();
    player.game().record().clone()
}

/// The origin and the help of each game, the latest first.
fn marks(player: &Player) -> Vec<String> {
    let games = Text::on(&player.memory).history();
    games
        .iter()
        .map(|game| format!("{} {}", game["origin"], game["help"]).replace('"', ""))
        .collect()
}

fn has_earned(player: &Player, name: &str) -> bool {
    let awards = Text::on(&player.memory).say("awards");
    awards["awards"]
        .as_array()
        .unwrap()
        .iter()
        .any(|it| it["name"] == name && it["earned"] == true)
}

#[test]
fn a_friends_link_joins_the_daily_that_is_under_way() {
    let theirs = played("2048", TODAY, 200);
    for (link, beside) in [
        (race(&*theirs), "Friend: "),
        (deal_code(&*theirs), &*grouped(theirs.standing().score)),
    ] {
        let mut player = Player::new();
        player.play_today("2048");
        let own = play(&mut player, 8);
        receive(&mut player, &link);
        assert_eq!(player.game().record(), &own);
        let own = play(&mut player, 1);
        player.relaunch();
        for way in [&["Continue"][..], &["Daily", "2048, "]] {
            player.go_home();
            player.follow(way);
            assert!(
                player.game().record() == &own && player.shows(beside),
                "{way:?}"
            );
        }
        assert_eq!(marks(&player), ["own alone"]);
    }
}

#[test]
fn a_friends_deal_has_its_own_card_and_leaves_continue_and_the_mode_alone() {
    let mut player = dealt("2048", "");
    let own = play(&mut player, 20);
    let links = [
        deal_code(&*played("2048", "", 50)),
        race(&*played("match3", "", 9)),
    ];
    receive(&mut player, &links[1]);
    receive(&mut player, &links[0]);
    let friends = play(&mut player, 2);
    for way in [
        &["Continue"][..],
        &["2048, Go on"],
        &["2048, ", "Modes", "Classic"],
    ] {
        player.go_home();
        player.follow(way);
        assert_eq!(player.game().record(), &own, "{way:?}");
    }
    receive(&mut player, &links[0]);
    assert_eq!(
        player.game().record(),
        &friends,
        "its link leads back to it"
    );
    player.choose("New game");
    assert_eq!(
        player.game().record(),
        &own,
        "a new game from it does not replace one's own"
    );
    player.go_home();
    player.follow(&["Next friend’s game", "A friend’s Match 3", "Back"]);
    for card in ["A friend’s 2048", "A friend’s Match 3"] {
        assert!(player.shows(card));
        player.press("Put this friend’s game away");
        player.relaunch();
    }
    assert!(player.lacks("A friend’s"));
    assert_eq!(marks(&player), ["friend alone", "own alone"]);
}

#[test]
fn a_friends_level_and_a_level_won_again_give_stars_and_leave_continue_where_it_was() {
    let mut player = Player::new();
    for _ in 0..2 {
        player.press(if player.shows("Start here") {
            "Start here"
        } else {
            "Continue"
        });
        player.win();
        player.go_home();
    }
    let is_at_level_3 = |player: &mut Player| {
        player.go_home();
        let lead = player.find("Continue").unwrap();
        lead.label.ends_with("Match 3 · The Meadow 1")
    };
    receive(&mut player, &race(&*played("link", "level=60", 3)));
    player.win();
    assert!(is_at_level_3(&mut player));
    player.press("Journey");
    assert!(player.shows("Village, 6 of"));
    player.sit_down(deal("link", "level=1", 99));
    player.win();
    assert!(is_at_level_3(&mut player));
    player.play_today("Match 3");
    play(&mut player, 99);
    assert!(is_at_level_3(&mut player));
}

#[test]
fn the_same_link_again_resumes_the_race() {
    let (mut player, link) = (Player::new(), race(&*played("2048", TODAY, 200)));
    receive(&mut player, &link);
    let own = play(&mut player, 20);
    receive(&mut player, &link);
    assert!(player.game().record() == &own && player.lacks("rematch") && player.lacks("before"));
    assert_eq!(marks(&player), ["own alone"]);
}

#[test]
fn the_game_asks_before_a_friends_moves_cost_ones_own_daily() {
    for way in [
        &["Undo"][..],
        &["Menu", "Review"],
        &["Menu", "Replay"],
        &["Back", "You", "History", "Watch"],
    ] {
        for (answer, help) in [("Cancel", "own alone"), ("Show me", "own assisted")] {
            let mut player = Player::new();
            player.open(&*played("match3", TODAY, 99));
            player.follow(way);
            assert!(player.shows("See the moves?"), "{way:?}");
            player.press(answer);
            player.go_home();
            player.play_today("Match 3");
            play(&mut player, 1);
            assert_eq!(marks(&player)[0], help, "{way:?}");
        }
    }
}

#[test]
fn the_game_asks_before_a_move_in_a_friends_unfinished_daily() {
    let mut player = Player::new();
    player.open(&*played("2048", TODAY, 9));
    player.make_any(0);
    assert!(player.shows("See the moves?") && player.game().turn() == 9);
    player.press("Show me");
    player.pause(0.35);
    player.make_any(0);
    assert_eq!(player.game().turn(), 10);
}

#[test]
fn comparing_in_mid_game_asks_first_and_the_mark_waits_for_the_result() {
    let mut player = Player::new();
    receive(&mut player, &race(&*played("match3", "moves=6", 3)));
    play(&mut player, 3);
    player.follow(&["Compare", "Cancel"]);
    assert_eq!(marks(&player), ["friend alone"]);
    player.follow(&["Compare", "Show me", "Back"]);
    assert!(marks(&player) == ["friend assisted"] && player.lacks("ith help"));
    play(&mut player, 3);
    assert!(player.shows("You had help on this board"));
}

#[test]
fn only_winning_a_race_makes_a_friendly_rival() {
    let mut theirs = deal("2048", "", 7);
    for n in 0..25 {
        theirs
            .play(theirs.moves()[n % theirs.moves().len()])
            .unwrap();
    }
    let mut player = Player::new();
    receive(&mut player, &race(&*theirs));
    play(&mut player, 60);
    assert!(player.shows("a tie") && player.game().standing().score > theirs.standing().score);
    assert!(!has_earned(&player, "rival"));
    receive(&mut player, &race(&*played("link", "level=3", 2)));
    player.win();
    assert!(!has_earned(&player, "rival") || player.shows("You finished"));
    receive(&mut player, &race(&*played("match3", TODAY, 99)));
    player.win();
    assert!(has_earned(&player, "rival"));
}

#[test]
fn racing_ones_best_again_takes_the_new_best_and_is_a_later_try() {
    let mut player = Player::new();
    player.play_today("Match 3");
    play(&mut player, 99);
    player.follow(&["Menu", "Race", "Race my best"]);
    player.win();
    player.rest();
    let best = grouped(player.game().standing().score);
    player.press("Again");
    assert!(player.shows(&format!("Race your best: {best} in")));
    let rows = player.history();
    assert!(
        rows[0].ends_with("Gold · later try") && rows[1].ends_with("· Finished"),
        "{rows:?}"
    );
}

#[test]
fn each_greeting_is_true() {
    let mut player = Player::new();
    receive(&mut player, &race(&*played("2048", TODAY, 20)));
    assert!(player.shows("A race to move 20!") && player.shows("It counts as your daily too"));
    receive(
        &mut player,
        &race(&*played("match3", "daily=2026-12-22", 99)),
    );
    assert!(player.shows("It counts as your daily for 22 Dec too"));
    play(&mut player, 99);
    let own = grouped(player.game().standing().score);
    receive(
        &mut player,
        &race(&*played("match3", "daily=2026-12-22", 99)),
    );
    assert!(
        player.shows(&format!("played it before, and made {own}")) && player.lacks("daily too")
    );
}

#[test]
fn a_race_from_tomorrow_opens_that_deal_alone() {
    let mut player = Player::new();
    receive(
        &mut player,
        &race(&*played("match3", "daily=2026-12-26", 99)),
    );
    play(&mut player, 99);
    assert!(player.lacks("Next: "));
    player.press("Back");
    assert!(player.app.game().is_none() && player.shows("Friday’s four"));
}

#[test]
fn a_daily_row_opens_and_shares_the_try_that_it_shows() {
    let mut player = Player::new();
    player.play_today("Match 3");
    let first = play(&mut player, 99);
    player.press("Undo");
    player.make_any(1);
    player.rest();
    player.press("Again");
    player.win();
    player.go_home();
    player.follow(&["Daily", "Match 3, "]);
    assert_eq!(player.game().record(), &first);

    // Nor does deleting the first try let the later one's gold stand for the day.
    let labels = |player: &mut Player| {
        player.go_home();
        player.press("Daily");
        player.labels()
    };
    let before = labels(&mut player);
    while !player.history().is_empty() {
        player.follow(&["Delete this game", "Delete"]);
    }
    assert!(labels(&mut player) == before && player.lacks("Gold"));
}

#[test]
fn sharing_a_past_day_tells_no_streak() {
    let mut player = Player::new();
    player.press("Daily");
    for (day, button, has_streak) in [
        ("24 Dec", "Share this day", false),
        ("25 Dec", "Share today", true),
    ] {
        [day, "Link, "].iter().for_each(|label| player.press(label));
        player.win();
        player.key(quadrille::testing::ui::Key::Back);
        player.rest();
        player.press(button);
        let Some(Effect::Share { text, .. }) = player.effects.last() else {
            panic!()
        };
        assert_eq!(text.contains("running"), has_streak);
    }
}

#[test]
fn a_race_with_its_own_trays_is_refused_whatever_dealer_it_names() {
    let board = [".,.,.,.,."; 5].join("/");
    for (dealer, mode) in [(1, ""), (99, ""), (0, ""), (99, TODAY)] {
        let text = format!("deal blocks 1 {dealer} 7|{mode}|{board}|tray=x+-+-||\n1 1 0\n0 x+x+x");
        let reply =
            Text::on(&Default::default()).try_to(&format!("race {}", forge::code(&text, &[0, 0])));
        assert!(
            reply["error"]
                .as_str()
                .unwrap()
                .contains("not those of its deal"),
            "{reply}"
        );
    }
}

#[test]
fn a_paused_rush_stays_hidden_in_history_and_text_modes_undo_is_help() {
    let mut player = dealt("link", "rush=on");
    player.make_any(0);
    player.history();
    player.press("Watch");
    assert!(player.shows("stays hidden") && player.lacks("a1 "));
    player.press("Link, Rush");
    assert!(player.shows("Paused") && player.lacks("a1 "));
    for command in ["undo", "review"] {
        let mut text = Text::on(&Default::default());
        text.say("new link rush=on");
        text.wander(2);
        text.say(command);
        assert_eq!(text.latest("help"), "assisted");
    }
}

#[test]
fn a_bare_score_never_ends_a_race_and_its_card_says_how_it_stands() {
    let theirs = played("2048", "sprint=20", 20);
    let mut player = Player::new();
    receive(&mut player, &race(&*theirs));
    play(&mut player, 6);
    receive(&mut player, &deal_code(&*theirs));
    assert!(player.shows("Friend: "));
    let scores = [player.game(), &*theirs].map(|game| grouped(game.standing().score));
    player.go_home();
    assert!(player.shows(&format!("You {} · Friend {}", scores[0], scores[1])));
}

#[test]
fn a_race_that_is_decided_is_not_announced_again() {
    let link = race(&*played("2048", "", 3));
    let mut player = Player::new();
    receive(&mut player, &link);
    assert!(player.shows("A race to move 3"));
    play(&mut player, 3);
    receive(&mut player, &link);
    assert!(player.lacks("A race to move 3") && player.shows("Compare"));
    assert!(
        !player.history()[0].contains("Friend"),
        "three moves are no score to beat"
    );
}

#[test]
fn the_hand_shows_no_winning_move_against_a_friend() {
    let has_hand = |player: &Player| format!("{:?}", player.output().shapes).contains("\"hand\"");
    assert!(has_hand(&dealt("2048", "level=3")));
    let mut player = Player::new();
    receive(&mut player, &race(&*played("2048", "level=3", 4)));
    assert!(!has_hand(&player));
}
