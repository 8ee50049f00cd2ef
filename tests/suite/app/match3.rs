//! What Match 3 shows and sounds as a move plays out.

use super::at;
use super::journey::win_levels;
use super::screen::{fruit, shows_cross};
use crate::player::{open_store, Player};
use quadrille::testing::app::{Effect, Wake};
use quadrille::testing::rules::Cell;
use quadrille::testing::ui::{Figure, Rect, Sound, Sprite, TileSet, Vec2};

/// The swap c4-c5 pops three grapes, and three strawberries then fall into line.
const GRAPES_THEN_STRAWBERRIES: &str = "2,3,4,6,2/3,4,6,2,3/4,6,1,3,4/5,5,2,1,1/6,3,5,4,6";
const THREE_STRAWBERRIES: &str = "goals=strawberry:3 moves=7";

/// The swap c3-d3 pairs these two.
fn pairing(first: &str, second: &str) -> Player {
    let board = format!("2,3,4,6,2/3,4,6,2,3/4,6,{first},{second},4/5,5,2,1,1/6,3,5,4,6");
    at("match3", &board, "")
}

fn meter(player: &Player, key: &str) -> Rect {
    let name = player.word(key);
    let mut controls = player.output().controls.iter();
    let meter = controls.find(|control| control.label.starts_with(name));
    meter.unwrap_or_else(|| panic!("no meter for {name}")).rect
}

/// The number written on a meter. One whose goal is met has none.
fn reading(player: &Player, key: &str) -> u32 {
    let meter = meter(player, key);
    for shape in &player.output().shapes {
        if let Figure::Text { text, .. } = &shape.figure {
            if let (true, Ok(number)) = (meter.contains(shape.rect.centre()), text.parse()) {
                return number;
            }
        }
    }
    0
}

fn places_of(player: &Player, wanted: Sprite) -> Vec<Vec2> {
    let mut places = Vec::new();
    for shape in &player.output().shapes {
        if matches!(shape.figure, Figure::Sprite { sprite, .. } if sprite == wanted) {
            places.push(shape.rect.centre());
        }
    }
    places
}

fn strawberries_on_their_meter(player: &Player) -> usize {
    let meter = meter(player, "face.strawberry");
    let mut places = places_of(player, Sprite::STRAWBERRY);
    places.retain(|&place| meter.contains(place));
    places.len()
}

fn sounds(player: &Player) -> Vec<Sound> {
    let mut sounds = Vec::new();
    for effect in &player.effects {
        if let Effect::Sound(sound, _) = effect {
            sounds.push(*sound);
        }
    }
    sounds
}

fn is_moving(player: &Player) -> bool {
    player.output().wake == Wake::NextFrame
}

fn reduce_motion(player: &mut Player) {
    player.system.reduced_motion = true;
    player.send(&[]);
}

#[test]
fn on_a_winning_move_each_meter_changes_when_its_cause_is_seen() {
    let mut player = at("match3", GRAPES_THEN_STRAWBERRIES, THREE_STRAWBERRIES);
    player.make("c4-c5");
    let mut readings = Vec::new();
    let mut arrivals = 0;
    while is_moving(&player) {
        let now = (
            reading(&player, "meter.moves"),
            reading(&player, "face.strawberry"),
        );
        if readings.last().is_some_and(|&(_, left)| left != now.1) {
            assert!(arrivals > 1, "{now:?} with no strawberry landing");
        }
        if readings.last() != Some(&now) {
            readings.push(now);
        }
        if now == (0, 0) {
            break;
        }
        arrivals = strawberries_on_their_meter(&player);
        player.send(&[]);
    }
    let collecting = (0..=3).rev().map(|left| (6, left));
    let draining = (0..6).rev().map(|moves| (moves, 0));
    assert_eq!(readings, Vec::from_iter(collecting.chain(draining)));
}

#[test]
fn a_tap_skips_the_spare_moves_but_not_the_move_that_won() {
    let frames_after_a_tap_at = |moves_left: u32| {
        let mut player = at("match3", GRAPES_THEN_STRAWBERRIES, THREE_STRAWBERRIES);
        player.make("c4-c5");
        while reading(&player, "meter.moves") > moves_left {
            player.send(&[]);
        }
        player.tap(player.cell("a1"));
        let mut frames = 0;
        while !sounds(&player).contains(&Sound::Win) {
            assert!(!shows_cross(&player) && is_moving(&player));
            player.send(&[]);
            frames += 1;
        }
        frames
    };
    assert!(frames_after_a_tap_at(5) <= 10);
    assert!(frames_after_a_tap_at(6) > 60);
}

#[test]
fn with_reduced_motion_nothing_flies_and_the_goal_counts_as_the_fruit_pops() {
    let mut player = at("match3", GRAPES_THEN_STRAWBERRIES, THREE_STRAWBERRIES);
    reduce_motion(&mut player);
    player.make("c4-c5");
    while reading(&player, "face.strawberry") == 3 {
        assert_eq!(strawberries_on_their_meter(&player), 1);
        player.send(&[]);
    }
    assert_eq!(fruit(&player)[&Cell::new(4, 3)].name, "strawberry");
    assert_eq!(reading(&player, "face.strawberry"), 0);
}

#[test]
fn a_bomb_shakes_the_board_unless_motion_is_reduced() {
    let furthest_shake = |mut player: Player| {
        let corner = Cell::new(4, 0);
        let home = fruit(&player)[&corner].rect.centre();
        player.make("c4-c5");
        let mut furthest: f32 = 0.0;
        for _ in 0..36 {
            player.send(&[]);
            furthest = furthest.max(fruit(&player)[&corner].rect.centre().distance(home));
        }
        furthest
    };
    let board = "2,3,4,6,2/3,4,6,2,3/4,6,7,3,4/5b,5,2,1,1/6,3,5,4,6";
    assert!(furthest_shake(at("match3", board, "")) > 2.0);
    let mut calm = at("match3", board, "");
    reduce_motion(&mut calm);
    assert_eq!(furthest_shake(calm), 0.0);
}

#[test]
fn each_pairing_has_its_own_sound_and_comes_to_rest() {
    let pairings = [
        ("1h", "3v", Sound::TwoStripes),
        ("1h", "3b", Sound::StripeAndBomb),
        ("1b", "3b", Sound::TwoBombs),
        ("*", "3h", Sound::RainbowAndStripe),
        ("*", "3b", Sound::RainbowAndBomb),
        ("*", "*", Sound::TwoRainbows),
    ];
    for (first, second, own) in pairings {
        let mut player = pairing(first, second);
        player.make("c3-d3");
        player.settle();
        let mut heard = sounds(&player);
        heard.retain(|sound| pairings.iter().any(|pairing| pairing.2 == *sound));
        assert_eq!(heard, [own]);
    }
}

#[test]
fn a_rainbow_pops_its_fruit_one_after_another() {
    let mut player = pairing("*", "3");
    player.make("c3-d3");
    let mut counts = Vec::new();
    while counts.last() != Some(&0) {
        let seen = fruit(&player);
        counts.push(seen.values().filter(|it| it.name == "blueberry").count());
        player.send(&[]);
    }
    counts.dedup();
    assert!(counts.ends_with(&[5, 4, 3, 2, 1, 0]), "{counts:?}");
}

#[test]
fn after_a_wait_one_possible_swap_wiggles_once_and_is_no_help() {
    let mut player = at("match3", GRAPES_THEN_STRAWBERRIES, "");
    let at_rest = fruit(&player);
    let labels = player.output().controls.clone();
    let Wake::At(due) = player.output().wake else {
        panic!("{:?}", player.output().wake);
    };
    assert!(due > player.time + 3.0);
    player.pause(due - player.time);
    let mut moved = Vec::new();
    while is_moving(&player) {
        for (cell, seen) in fruit(&player) {
            if seen != at_rest[&cell] && !moved.contains(&cell) {
                moved.push(cell);
            }
        }
        player.send(&[]);
    }
    assert_eq!(player.output().wake, Wake::OnInput);
    assert_eq!(player.output().controls, labels);
    let [a, b] = moved[..] else {
        panic!("{moved:?}");
    };
    player.make(&format!("{a}-{b}"));
    assert_eq!(player.game().turn(), 1);
}

#[test]
fn nothing_wiggles_once_that_is_turned_off_or_motion_is_reduced() {
    let mut player = at("match3", GRAPES_THEN_STRAWBERRIES, "");
    reduce_motion(&mut player);
    assert_eq!(player.output().wake, Wake::OnInput);

    let mut player = at("match3", GRAPES_THEN_STRAWBERRIES, "");
    player.change_setting(player.word("setting.nudges"));
    assert!(player.find("c3 ").is_some());
    assert_eq!(player.output().wake, Wake::OnInput);
}

#[test]
fn goals_labels_and_hints_follow_the_tile_set() {
    let mut player = Player::new();
    win_levels(&mut player, "blocks", 1..=5);
    open_store(&player.memory, 5).set("tiles.match3", TileSet::Jewels.name());
    player.relaunch();
    let board = "2,2,4,2,3/3,4,6,2,3/4,6,7,3,4/1,1,2,7,5/6,3,1,4,6";
    player.open(&*crate::setup(
        "match3",
        board,
        "kinds=7 moves=7 goals=strawberry:4",
    ));
    let ruby = player.word("face.jewels-1");
    assert!(player.find(&format!("a4 {ruby}")).is_some());
    let meter = meter(&player, "face.jewels-1");
    let rubies = places_of(&player, TileSet::Jewels.sprite(0));
    assert!(rubies.iter().any(|&place| meter.contains(place)));
    assert_eq!(places_of(&player, Sprite::STRAWBERRY), []);

    player.press("Hint");
    player.press("Why?");
    let strings = quadrille::testing::ui::Strings::new(0);
    assert!(player.shows(&strings.fill("why.collects", &[&3, &"", &ruby])));
}

#[test]
fn every_tile_of_every_set_can_be_asked_for_in_words() {
    let strings = quadrille::testing::ui::Strings::new(0);
    for set in [TileSet::Jewels, TileSet::Sweets] {
        for name in set.sprites() {
            assert!(strings.find(&format!("goal.{name}")).is_some(), "{name}");
        }
    }
}

#[test]
fn a_custom_game_can_have_stages_or_thirty_moves() {
    for (step, keys) in [
        ("Next: Length", "stages=on"),
        ("Previous: Length", "moves=30"),
    ] {
        let mut player = Player::new();
        player.open_modes("Match 3");
        player.follow(&["Custom game", step, "Play this"]);
        assert_eq!(player.game().mode().to_string(), keys);
    }
}
