//! Cards that come and go, and ways back that a player needs.

use super::journey::{on_phone, win_levels};
use super::{dealt, frames};
use crate::deal;
use crate::grouped;
use crate::player::Player;
use quadrille::testing::rules::Status;
use quadrille::testing::ui::{vec2, Key};

fn with_news() -> Player {
    let mut player = on_phone();
    player.sit_down(deal("match3", "level=120", 1));
    assert!(player.shows("New on this board"));
    player
}

#[test]
fn a_card_that_is_left_unread_comes_back() {
    let mut player = with_news();
    player.press("Back");
    player.go_home();
    player.sit_down(deal("match3", "level=120", 2));
    assert!(player.shows("New on this board"));
}

#[test]
fn enter_and_escape_put_a_card_away_and_stay_in_the_game() {
    for keys in [&[Key::Enter][..], &[Key::Tab, Key::Enter], &[Key::Back]] {
        let mut player = with_news();
        keys.iter().for_each(|&key| player.key(key));
        assert!(
            player.lacks("New on this board") && player.find("Hint").is_some(),
            "{keys:?}"
        );
    }
}

#[test]
fn the_goal_stays_until_the_first_move_and_the_stars_are_told_of_after_it() {
    let mut player = on_phone();
    win_levels(&mut player, "link", [1, 2]);
    crate::player::open_store(&player.memory, 0).set("taught.match3", "3");
    player.sit_down(deal("match3", "level=120", 1));
    player.skip_news();
    assert!(player.shows("Goal: "));
    player.make_any(0);
    assert!(player.shows(player.word("new.stars")));
}

#[test]
fn the_ladder_and_the_clock_tell_what_they_are() {
    let mut player = on_phone();
    player.sit_down(deal("2048", "", 1));
    player.tap(player.cell("b4") + vec2(0.0, 90.0));
    assert!(player.shows(player.word("ladder.rule")));

    player.sit_down(deal("link", "rush=on", 1));
    player.skip_news();
    player.press_word("play.explain-prizes");
    assert!(player.shows(player.word("new.rush")));
}

#[test]
fn one_tap_takes_ones_own_game_back_from_the_coach() {
    let mut player = dealt("blocks", "");
    player.make_any(0);
    let own = player.game().board();
    player.start_coach();
    frames(&mut player, 5.0);
    player.press("Take over");
    assert!(player.game().turn() > 2 && player.shows("not counted"));
    player.press("Rewind");
    assert!(player.game().board() == own && player.lacks("not counted"));
}

#[test]
fn a_game_that_is_rewound_and_ends_lower_is_measured_against_its_own_best() {
    let finish = |player: &mut Player, way: usize| {
        while player.game().standing().status == Status::Playing {
            player.make_any(way * player.game().turn());
        }
        player.rest();
        player.game().standing().score
    };
    let mut player = dealt("2048", "size=3x3");
    let best = finish(&mut player, 3);
    (0..player.game().turn()).for_each(|_| player.key(Key::Char('u')));
    let lower = finish(&mut player, 1);
    assert!(lower < best, "{lower}, {best}");
    assert!(player.shows(&format!("{} short of your best", grouped(best - lower))));
}

#[test]
fn a_crossed_out_move_is_named() {
    let mut crosses = 0;
    for seed in 0..6 {
        let mut player = on_phone();
        player.sit_down(deal("match3", "", seed));
        player.follow(&["Hint", "Why?"]);
        let is_crossed = !crate::boards::rig::sprites(&player.output().shapes, "close").is_empty();
        assert_eq!(player.shows("crossed-out"), is_crossed, "seed {seed}");
        crosses += usize::from(is_crossed);
    }
    assert!(crosses > 0);
}
