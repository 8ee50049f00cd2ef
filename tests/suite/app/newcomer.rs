//! What a new player meets in the first minutes, and what must not mislead them.

use super::at;
use super::journey::{mood, on_phone, win_levels};
use crate::deal;
use crate::player::Player;
use quadrille::testing::catalog::GAMES;
use quadrille::testing::coach::Review;
use quadrille::testing::content::Mood;
use quadrille::testing::rules::link::Link;
use quadrille::testing::rules::match3::{Event, Match3};
use quadrille::testing::rules::Status;
use quadrille::testing::ui::{Figure, Key, Layer, Role, Sprite, Vec2};

/// Where the resting hand's drag began, and where its fingertip is.
fn drag_of_hand(player: &Player) -> Option<(Vec2, Vec2)> {
    let shapes = player.output().shapes.iter();
    let [trail, start, _hand] = shapes
        .filter(|shape| shape.layer == Layer::Hand)
        .collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let from = start.rect.centre();
    Some((from, 2.0 * trail.rect.centre() - from))
}

#[test]
fn following_the_hand_never_loses_a_puzzle() {
    let blocks = quadrille::testing::catalog::find("blocks").unwrap();
    for level in blocks.ruleset.levels().into_iter().take(8) {
        let mut player = on_phone();
        player.sit_down(deal("blocks", &format!("level={level}"), 1));
        player.skip_news();
        player.rest();
        while let Some((from, to)) = drag_of_hand(&player) {
            let turn = player.game().turn();
            player.drag(1, from, to);
            assert_eq!(player.game().turn(), turn + 1);
            player.rest();
        }
        assert!(player.game().turn() > 0);
        assert!(player.game().solution().is_ok(), "level {level}");
    }
}

#[test]
fn the_hand_shows_what_each_match3_lesson_says() {
    let mut player = on_phone();
    player.sit_down(deal("match3", "", 1));
    player.rest();
    assert!(player.shows("Swap to line up three") && drag_of_hand(&player).is_some());
    player.make_any(0);
    player.rest();
    let has_hand = player
        .output()
        .shapes
        .iter()
        .any(|it| it.layer == Layer::Hand);
    assert!(player.shows("or tap it and then") && has_hand && drag_of_hand(&player).is_none());
    while !player.shows("Four or more") {
        assert!(player.game().turn() < 50);
        player.make_any(0);
        player.rest();
    }
    let (turn, (from, to)) = (player.game().turn(), drag_of_hand(&player).unwrap());
    player.drag(1, from, to);
    assert_eq!(player.game().turn(), turn + 1);
    let (_, events) = player.game().timeline::<Match3>().last_move().unwrap();
    assert_ne!(events.iter().find_map(Event::wave).unwrap().born, []);
}

#[test]
fn the_lesson_about_corners_shows_a_path_with_one() {
    let mut lessons = 0;
    for seed in 0..20 {
        let mut player = on_phone();
        player.sit_down(deal("link", "level=1", seed));
        player.make_any(0);
        player.rest();
        if player.shows(player.word("lesson.link.2")) {
            let link = player.game().timeline::<Link>().now();
            let taught = (GAMES[0].about().lesson)(player.game(), 1)[0];
            let text = player.game().move_text(taught);
            let (a, b) = text.split_once('-').unwrap();
            let path = link.path(a.parse().unwrap(), b.parse().unwrap()).unwrap();
            assert!(path.len() > 2, "seed {seed}: {text}");
            lessons += 1;
        }
    }
    assert!(lessons > 10, "{lessons}");
}

#[test]
fn a_jump_to_a_later_world_tells_of_its_things_before_the_basics() {
    let mut player = on_phone();
    player.sit_down(deal("link", "level=68", 1));
    assert!(player.shows("Link the ones in cages"));
}

#[test]
fn a_lost_level_is_no_new_best_whatever_it_scores() {
    let mut player = on_phone();
    player.sit_down(deal("link", "level=68", 1));
    player.win();
    let winning_score = player.game().standing().score;
    player.sit_down(deal("link", "level=68", 1));
    while player.game().standing().status == Status::Playing {
        player.make_any(0);
    }
    player.rest();
    let standing = player.game().standing();
    assert!(standing.status == Status::Lost && standing.score > winning_score);
    assert!(player.lacks(player.word("result.new-best")) && mood(&player) == Some(Mood::Worry));
}

#[test]
fn the_host_is_calm_at_the_start_of_a_short_puzzle() {
    let mut player = on_phone();
    player.open_map("Blocks");
    player.follow(&["Play", "Start here"]);
    assert!(player.game().standing().moves_left.unwrap() < 4);
    assert_eq!(mood(&player), Some(Mood::Rest));
}

#[test]
fn a_goal_is_asked_for_in_the_words_of_the_chosen_tiles() {
    let mut player = on_phone();
    win_levels(&mut player, "blocks", 1..=12);
    player.visit("Collection");
    player.press("Jewels");
    player.sit_down(deal("match3", "level=1", 1));
    player.win();
    player.sit_down(deal("match3", "level=2", 1));
    player.rest();
    assert!(player.shows("Goal: 18 topazes, 18 sapphires"));
}

#[test]
fn a_missed_score_is_told_in_points() {
    let board = "1,1,2,1,3/2,3,4,5,6/3,4,5,6,1/4,5,6,1,2/5,6,1,2,3";
    let mut player = at("match3", board, "moves=1 goals=score:900");
    player.make("c1-d1");
    player.rest();
    let short = 900 - player.game().standing().score;
    assert!(player.shows(&format!("{short} points")));
}

#[test]
fn a_look_at_another_level_or_mode_does_not_move_continue() {
    let mut player = on_phone();
    win_levels(&mut player, "link", [1, 2]);
    for keys in ["level=53", "size=4x4"] {
        player.sit_down(deal("link", keys, 1));
        player.go_home();
        assert!(player.shows("Match 3 · The Meadow 1"));
        player.press("Continue: ");
        assert_eq!((player.game().name(), player.game().turn()), ("match3", 0));
    }
}

#[test]
fn continue_calls_a_daily_deal_by_its_name() {
    let mut player = on_phone();
    player.play_today("Blocks");
    player.make_any(0);
    player.go_home();
    assert!(player.find("Continue: Blocks, Daily, 25 Dec").is_some());
}

#[test]
fn an_arrow_too_many_at_the_end_of_a_game_goes_to_play_again() {
    let mut player = at("2048", "4,8,8/16,32,64/128,256,512", "");
    player.key(Key::Arrow(-1, 0));
    player.pause(1.2);
    assert_eq!(player.game().standing().status, Status::Lost);
    player.key(Key::Arrow(0, 1));
    player.key(Key::Arrow(0, -1));
    player.rest();
    assert_eq!(
        player.output().focus,
        Some(player.find("Play again").unwrap().id)
    );
    for _ in 0..20 {
        player.key(Key::Tab);
        let mut controls = player.output().controls.iter();
        let focused = controls.find(|control| Some(control.id) == player.output().focus);
        assert_eq!(focused.unwrap().role, Role::Button);
    }
}

#[test]
fn no_later_star_lights_before_the_win() {
    let mut player = on_phone();
    player.sit_down(deal("match3", "level=61", 1));
    let is_gold = |figure: &Figure| matches!(figure, Figure::Sprite { sprite, .. } if *sprite == Sprite::GOLD_STAR);
    for mv in player.game().solution().unwrap() {
        assert!(!player
            .output()
            .shapes
            .iter()
            .any(|shape| is_gold(&shape.figure)));
        player.make(&player.game().move_text(mv));
        player.rest();
    }
    assert_eq!(player.game().standing().stars_earned(), 3);
}

#[test]
fn new_tiles_are_one_tap_from_their_news_and_home_marks_them_until_seen() {
    let mut player = on_phone();
    win_levels(&mut player, "blocks", [1]);
    assert!(player.find("You, Collection: something new").is_none());
    player.sit_down(deal("blocks", "level=2", 1));
    player.win();
    while !player.shows("New tiles") {
        assert!(player.time < 100.0);
        player.pause(0.5);
    }
    assert!(player.find("Take a look").is_some());
    player.go_home();
    player.press("You, Collection: something new");
    player.press("Collection");
    assert!(player.find("Snacks").unwrap().enabled);
    player.press("Back");
    assert!(player.find("You, Collection: something new").is_none());
}

#[test]
fn a_custom_board_steps_over_sizes_that_cannot_be_dealt() {
    let mut player = on_phone();
    player.open_modes("Link");
    player.press("Custom game");
    player.press("Next: One side");
    assert!(player.shows("One side: 8") && player.find("Play this").unwrap().enabled);
}

#[test]
fn a_review_finds_no_mistake_in_the_first_move_that_the_hand_shows() {
    for (kind, seed) in GAMES
        .iter()
        .flat_map(|kind| (0..6).map(move |seed| (kind, seed)))
    {
        let classic = kind.about().modes[0].to_string();
        let mut player = on_phone();
        player.sit_down(deal(kind.ruleset.name, &classic, seed));
        player.skip_news();
        player.rest();
        match drag_of_hand(&player) {
            Some((from, to)) => player.drag(1, from, to),
            None => {
                let shown = (kind.about().lesson)(player.game(), 0)[0];
                player.make(&player.game().move_text(shown));
            }
        }
        player.rest();
        let game = player.game();
        assert_eq!(game.turn(), 1);
        let review = Review::new(game, (kind.coach)()).finish();
        assert!(review.notes.is_empty(), "{} {seed}", game.name());
    }
}

#[test]
fn the_hand_places_a_piece_where_pieces_can_be_turned_too() {
    for seed in 0..8 {
        let mut player = on_phone();
        player.sit_down(deal("blocks", "rotate=on", seed));
        player.skip_news();
        player.rest();
        let (from, to) = drag_of_hand(&player).expect("a lesson has a hand");
        player.drag(1, from, to);
        assert_eq!(player.game().turn(), 1);
    }
}
