//! Getting about: resuming, history, replays, codes and the coach.

use super::dealt;
use crate::grouped;
use crate::player::Player;
use quadrille::testing::app::{Effect, Event, Wake};
use quadrille::testing::rules::Status;
use quadrille::testing::store::{Entry, Help};
use quadrille::testing::ui::{vec2, Key, Phase};

fn latest(player: &Player) -> &Entry {
    player.app.store().places().iter().next().unwrap().1
}

fn win(player: &mut Player) {
    for mv in player.game().solution().unwrap() {
        player.make(&player.game().move_text(mv));
        player.rest();
    }
}

#[test]
fn a_launch_returns_to_where_the_player_was_and_each_game_keeps_its_place() {
    let mut player = Player::new();
    let records = ["Link", "Match 3", "2048", "Blocks"].map(|name| {
        player.press(&format!("{name}, "));
        player.make_any(0);
        let record = player.game().record().clone();
        player.relaunch();
        assert_eq!(player.game().record(), &record);
        player.go_home();
        (name, record)
    });
    player.relaunch();
    assert!(player.app.game().is_none());
    for (name, record) in records {
        player.press(&format!("{name}, "));
        assert_eq!(player.game().record(), &record);
        player.key(Key::Back);
    }
}

#[test]
fn back_closes_a_panel_then_goes_home_then_leaves() {
    let mut player = dealt("link", "");
    player.press("Menu");
    assert!(player.find("Settings").is_some());
    player.key(Key::Back);
    assert!(player.lacks_button("title.settings") && player.find("Hint").is_some());
    player.key(Key::Back);
    assert!(player.app.game().is_none() && !player.effects.contains(&Effect::Leave));
    player.key(Key::Back);
    assert!(player.effects.contains(&Effect::Leave));
}

#[test]
fn restart_deals_the_same_board_and_the_old_game_can_be_watched_and_played_on() {
    let mut player = dealt("2048", "");
    let opening = player.game().board();
    (0..10).for_each(|n| player.make_any(n));
    let record = player.game().record().clone();
    player.choose("Restart");
    assert_eq!(
        (player.game().board(), latest(&player).state.help()),
        (opening, Help::LaterTry)
    );
    player.go_home();
    player.visit("History");
    player.press("Watch this game");
    assert!(player.shows("Move 10 of 10"));
    let track = player.find("Move 10 of 10").unwrap().rect;
    player.drag(
        1,
        track.centre(),
        track.corner() + vec2(0.3 * track.w, 20.0),
    );
    player.press("Next move");
    player.press("Play on from here");
    assert_eq!(player.game().record().moves, record.moves[..4]);
    player.go_home();
    player.visit("History");
    assert_eq!(
        player
            .output()
            .controls
            .iter()
            .filter(|control| control.label.starts_with("2048, Classic"))
            .count(),
        2
    );
}

#[test]
fn the_clock_stands_still_while_the_app_is_hidden() {
    let mut player = Player::new();
    player.follow(&["Settings", "Show the clock"]);
    player.open(&*crate::deal("match3", "", 1));
    player.make("a1-a1");
    player.make(&player.game().move_text(player.game().moves()[0]));
    player.time += 10.0;
    player.send(&[Event::Hidden]);
    player.effects.clear();
    assert_eq!(
        (player.output().wake, latest(&player).seconds),
        (Wake::OnInput, 10)
    );
    player.time += 120.0;
    player.send(&[Event::Shown]);
    player.settle();
    assert!(player.shows("Time: 0:10") && player.effects.is_empty());
    assert!(
        matches!(player.output().wake, Wake::At(tick) if tick - player.time <= 1.0),
        "a visible clock ticks"
    );
}

#[test]
fn a_won_level_gives_stars_and_leads_to_the_next() {
    let mut player = Player::new();
    player.open_map("Link");
    (0..3).for_each(|_| player.press("Next world"));
    player.press("Link, The Dunes 3, 0 stars");
    win(&mut player);
    player.press("Next: ");
    assert_eq!(player.game().mode().to_string(), "level=23");
    player.press("Back");
    assert!(player.shows("The Dunes 3, ") && !player.shows("The Dunes 3, 0 stars"));
}

#[test]
fn after_a_loss_the_winning_line_can_be_watched() {
    let mut player = dealt("match3", "level=119");
    while player.game().standing().status == Status::Playing {
        player.make_any(0);
    }
    player.rest();
    let length = player.game().record().head.line.len();
    player.press("Solution");
    assert!(player.shows("A winning line") && player.shows(&format!("Move {length} of {length}")));
}

#[test]
fn a_custom_game_is_checked_before_it_can_start() {
    let mut player = Player::new();
    player.open_modes("Blocks");
    player.press("Custom game");
    player.press("Next: Boxes");
    assert!(!player.find("Play this").unwrap().enabled && player.shows("must be 6, 9 or 12"));
    player.follow(&[
        "Back",
        "Back",
        "Link, ",
        "Modes",
        "Custom game",
        "Next: Other side",
        "Next: One side",
        "Next: Gravity",
        "Previous: Kinds",
        "Play this",
    ]);
    assert_eq!(
        player.game().mode().to_string(),
        "size=7x6 kinds=4 gravity=down"
    );
}

#[test]
fn a_shared_deal_carries_its_score_and_a_shared_game_does_not_count() {
    let mut sharer = dealt("match3", "");
    sharer.make_any(0);
    let score = sharer.game().standing().score;
    let [deal, game] = ["This board", "The whole game"].map(|choice| {
        sharer.rest();
        sharer.choose("Share");
        sharer.press(choice);
        let Some(Effect::Share { text, link: code }) = sharer.effects.last() else {
            panic!("nothing was shared")
        };
        Event::Open(format!("{text}\n{code}"))
    });
    let mut friend = Player::new();
    friend.send(&[deal]);
    assert_eq!(
        (friend.game().turn(), latest(&friend).state.rival),
        (0, score)
    );
    assert!(friend.shows(&friend.word("play.rival").replace("{0}", &grouped(score))));
    friend.send(&[game, Event::Open("Q1-cut".into())]);
    assert_eq!(
        (friend.game().board(), latest(&friend).best),
        (sharer.game().board(), 0)
    );
    assert!(friend.shows("missing or mistyped"));
}

#[test]
fn a_backup_goes_out_and_comes_in_through_settings() {
    let mut old = dealt("blocks", "");
    old.make_any(0);
    old.follow(&["Menu", "Settings", "Export"]);
    let Some(Effect::Export { text, .. }) = old.effects.last() else {
        panic!("nothing was exported")
    };
    let mut new = Player::new();
    // A window that a file is dropped on does not have the focus.
    new.send(&[Event::Hidden, Event::File(text.clone().into())]);
    assert!(new.output().announcement.contains("Imported 1 game."));
    new.rest();
    new.press("Continue: Blocks");
    assert_eq!(new.game().record(), old.game().record());
}

#[test]
fn a_full_disk_is_mentioned_once_and_play_goes_on() {
    let mut player = dealt("2048", "");
    player.memory.is_full.set(true);
    player.make_any(0);
    assert!(player.shows("Storage is full"));
    player.rest();
    player.make_any(1);
    assert!(player.lacks("Storage is full") && player.game().turn() == 2);
}

#[test]
fn the_coach_plays_until_a_touch_and_its_score_is_not_the_players() {
    let mut player = dealt("2048", "");
    player.start_coach();
    player.pause(0.35);
    (0..2).for_each(|_| {
        player.tap(player.place(if player.find("Slow").is_some() {
            "Slow"
        } else {
            "Fast"
        }))
    });
    (0..300).for_each(|_| player.send(&[]));
    player.touch(1, Phase::Down, player.cell("b2"));
    let turn = player.game().turn();
    player.rest();
    assert!(turn > 40 && player.game().turn() == turn);
    assert_eq!(
        (latest(&player).state.help(), latest(&player).best),
        (Help::Coach, 0)
    );
}

#[test]
fn a_game_that_the_coach_won_says_that_it_does_not_count() {
    let mut player = dealt("link", "level=1");
    player.start_coach();
    player.rest();
    assert!(
        player.game().standing().status == Status::Won
            && player.shows("doesn’t count")
            && latest(&player).stars == 0
    );
}

#[test]
fn each_game_teaches_three_moves_and_a_new_obstacle_once() {
    let mut player = dealt("match3", "level=11");
    let mut lines = vec![
        "Swap to line up three",
        "or tap it and then",
        "Four or more",
        "Match on jelly",
    ];
    // The third lesson waits for a swap that makes a special.
    while !lines.is_empty() {
        lines.retain(|line| !player.shows(line));
        player.make_any(0);
    }
    player.relaunch();
    assert!(player.lacks("Match on jelly") && player.lacks("Swap to line up"));
}

#[test]
fn a_toast_leaves_the_game_in_view_and_does_not_follow_to_another_screen() {
    for size in [vec2(320.0, 480.0), vec2(360.0, 640.0), vec2(1280.0, 720.0)] {
        let mut player = super::taught_at("256,256,./.,.,./.,.,.");
        player.size = size;
        player.send(&[]);
        player.make("left");
        player.settle();
        let toast = player.find("Achievement").unwrap().rect.inset(2.0);
        for label in ["Score", "b1 "] {
            let mut controls = player.output().controls.iter();
            let control = controls.find(|control| control.label.starts_with(label));
            let is_clear = control.unwrap().rect.intersection(toast).is_empty();
            assert!(is_clear, "at {size} the toast covers {label}");
        }
        player.key(Key::Char('?'));
        assert!(player.lacks("Achievement: Getting there"));
    }
}

#[test]
fn an_achievement_is_announced_once_and_kept() {
    let mut player = super::taught_at("256,256,./.,.,./.,.,.");
    player.make("left");
    player.settle();
    assert!(player.shows("Achievement: Getting there"));
    player.rest();
    player.press("Undo");
    player.make("left");
    player.settle();
    assert!(player.lacks("Achievement"));
    player.relaunch();
    player.go_home();
    player.visit("Collection");
    assert!(player.shows("2 of 44 earned"));
}
