//! Home, the map, the ceremonies and the collection, as a player meets them.

use super::{at, dealt};
use crate::deal;
use crate::grouped;
use crate::player::{open_store, Player};
use quadrille::testing::app::{Effect, Event, System, Wake};
use quadrille::testing::catalog;
use quadrille::testing::content::{Mood, Subject, World};
use quadrille::testing::store::{Memory, Step};
use quadrille::testing::ui::{vec2, Figure, Key, Layer, Rect, Role, Sound, Sprite};

pub fn on_phone() -> Player {
    Player::on(Memory::default(), vec2(390.0, 844.0), System::default())
}

/// As if they had been played in another window, each with a help that still counts.
pub fn win_levels(player: &mut Player, game: &str, levels: impl IntoIterator<Item = u32>) {
    let mut store = open_store(&player.memory, 77);
    for level in levels {
        let mut save = store.start(deal(game, &format!("level={level}"), 1));
        for mv in save.game().solution().unwrap() {
            store.step(&mut save, Step::Play(mv)).unwrap();
        }
        store.close(save);
    }
    player.relaunch();
    if player.shows("Your stars have built") {
        player.go_home();
    }
}

fn drawings(player: &Player) -> Vec<(World, Subject, Rect)> {
    let shapes = player.output().shapes.iter();
    let drawings = shapes.filter_map(|shape| match shape.figure {
        Figure::Drawing(artwork) => Some((artwork.world, artwork.subject, shape.rect)),
        _ => None,
    });
    drawings.collect()
}

fn gold_stars(player: &Player, layer: Layer) -> usize {
    let is_gold = |figure: &Figure| {
        matches!(
            figure,
            Figure::Sprite {
                sprite: Sprite::GOLD_STAR,
                ..
            }
        )
    };
    player
        .output()
        .shapes
        .iter()
        .filter(|shape| shape.layer == layer && is_gold(&shape.figure))
        .count()
}

pub fn sounds(player: &Player) -> Vec<Sound> {
    let sounds = player.effects.iter().filter_map(|effect| match effect {
        Effect::Sound(sound, _) => Some(*sound),
        _ => None,
    });
    sounds.collect()
}

fn buttons(player: &Player) -> Vec<&str> {
    let controls = player.output().controls.iter();
    controls
        .filter(|control| control.role == Role::Button)
        .map(|control| &*control.label)
        .collect()
}

#[test]
fn a_games_card_opens_its_classic_and_the_journey_its_first_level() {
    for kind in catalog::GAMES {
        let mut player = on_phone();
        let name = player.word(&format!("game.{}", kind.ruleset.name));
        player.press(&format!("{name}, "));
        assert_eq!(*player.game().mode(), kind.ruleset.classic());
        player.press("Back");
        player.open_map(name);
        player.press(&format!("{name}, The Meadow 1,"));
        assert_eq!(player.game().name(), kind.ruleset.name);
        assert_eq!(player.game().mode().to_string(), "level=1");
    }
}

#[test]
fn a_link_to_a_game_still_opens_its_classic_board() {
    let mut player = on_phone();
    player.send(&[Event::Open("match3".into())]);
    player.settle();
    assert_eq!(player.game().mode().to_string(), "stages=on");
}

#[test]
fn continue_leads_to_the_game_last_played_and_after_a_win_to_the_next_level() {
    let mut player = on_phone();
    for name in ["Blocks, ", "2048, "] {
        player.press(name);
        player.make_any(0);
        player.go_home();
    }
    player.press("Continue: ");
    assert_eq!((player.game().name(), player.game().turn()), ("2048", 1));
    player.go_home();
    win_levels(&mut player, "link", [1]);
    player.press("Continue: ");
    assert_eq!(
        (player.game().name(), &*player.game().mode().to_string()),
        ("link", "level=2")
    );
}

#[test]
fn a_games_card_gives_the_best_of_its_classic() {
    let mut player = on_phone();
    let mut scores = Vec::new();
    for keys in ["", "size=3x3"] {
        let mut game = deal("2048", keys, 1);
        let mut store = open_store(&player.memory, 5 + scores.len() as u64);
        let mut save = store.start(game.duplicate());
        while let Some(&mv) = game.moves().get(game.turn() % 2).or(game.moves().first()) {
            game.play(mv).unwrap();
            store.step(&mut save, Step::Play(mv)).unwrap();
        }
        store.close(save);
        scores.push(game.standing().score);
    }
    assert!(scores[1] < scores[0] && scores[1] < 1000);
    player.relaunch();
    assert!(player
        .find(&format!("2048, Best {}", grouped(scores[0])))
        .is_some());
}

#[test]
fn play_has_two_buttons_under_the_board_and_redo_only_when_there_is_something_to_redo() {
    let mut player = dealt("2048", "");
    player.make_any(0);
    player.rest();
    assert_eq!(buttons(&player)[4..], ["Modes", "Undo", "Hint"]);
    player.press("Undo");
    assert_eq!(buttons(&player)[4..], ["Modes", "Undo", "Hint", "Redo"]);
}

#[test]
fn a_level_is_played_in_its_world_unless_the_scenery_is_plain_or_the_contrast_high() {
    let mut player = dealt("match3", "level=120");
    let shown: Vec<_> = drawings(&player)
        .into_iter()
        .map(|(world, subject, _)| (world, subject))
        .collect();
    assert_eq!(
        shown,
        [
            (World::Space, Subject::Backdrop),
            (World::Space, Subject::Host(Mood::Rest))
        ]
    );
    player.system.high_contrast = true;
    player.send(&[]);
    assert_eq!(drawings(&player), []);
    player.system.high_contrast = false;
    player.change_setting("Scenery");
    assert_eq!(drawings(&player), []);
}

#[test]
fn stars_land_one_by_one() {
    let mut player = on_phone();
    player.sit_down(deal("blocks", "level=1", 1));
    let line = player.game().solution().unwrap();
    for &mv in &line {
        player.settle();
        player.make(&player.game().move_text(mv));
    }
    let mut counts = vec![0];
    while player.output().wake == Wake::NextFrame {
        player.send(&[]);
        counts.push(gold_stars(&player, Layer::Result));
    }
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 3]);

    let mut rung = sounds(&player);
    rung.retain(|sound| matches!(sound, Sound::Star(_)));
    assert_eq!(rung, [1, 2, 3].map(Sound::Star));
}

#[test]
fn a_tap_skips_the_ceremony_and_the_next_shows_the_final_board() {
    let mut player = on_phone();
    player.sit_down(deal("blocks", "level=1", 1));
    for mv in player.game().solution().unwrap() {
        player.settle();
        player.make(&player.game().move_text(mv));
    }
    while player.lacks_button("button.next") {
        player.send(&[]);
    }
    let beside_the_card = vec2(15.0, 200.0);
    player.pause(0.35);
    player.tap(beside_the_card);
    assert!(gold_stars(&player, Layer::Result) == 3 && player.find("Next: ").is_some());
    player.pause(0.1);
    player.tap(player.place("Next: ") - vec2(0.0, 45.0));
    assert!(
        player.find("Next: ").is_some(),
        "a near miss put the card away"
    );
    player.tap(beside_the_card);
    assert!(player.lacks_button("button.next"));
    player.press("Result");
    assert!(player.find("Next: ").is_some());
}

#[test]
fn a_loss_says_how_near_it_was() {
    let mut player = at(
        "match3",
        "1,1,2,1,3/2,3,4,5,6/3,4,5,6,1/4,5,6,1,2/5,6,1,2,3",
        "moves=1 goals=strawberry:40",
    );
    player.make("c1-d1");
    player.rest();
    let goal = player.game().standing().goals[0];
    assert!(player.shows(&format!("{} strawberries", 40 - goal.have)));
}

#[test]
fn a_game_that_made_2048_ends_with_that_and_not_with_its_jam() {
    let mut player = at("2048", "2048,8,8/16,32,64/128,256,512", "");
    player.make("left");
    player.rest();
    let mut controls = player.output().controls.iter();
    let heading = controls.rfind(|control| control.role == Role::Heading);
    assert!(heading.unwrap().label.ends_with(" 2048!") && player.shows("No room left"));
}

#[test]
fn the_map_gives_a_glimpse_of_what_is_new() {
    let mut player = on_phone();
    player.open_map("Match 3");
    player.send(&[Event::Focus(
        player.find("Match 3, The Meadow 11, ").unwrap().id,
    )]);
    let badges = player
        .output()
        .controls
        .iter()
        .filter(|control| control.label == "Something new here");
    let level_11 = player.find("Match 3, The Meadow 11, ").unwrap().rect;
    assert!(badges
        .into_iter()
        .any(|badge| !badge.rect.intersection(level_11).is_empty()));
}

#[test]
fn the_last_level_of_a_world_leads_to_its_finale() {
    let mut player = on_phone();
    player.open_map("Blocks");
    player.press("Blocks, The Meadow 12,");
    player.win();
    player.press("Next: ");
    player.settle();
    assert!(player.shows("Board 1 of 1"));
    assert_eq!(player.output().world, World::Meadow);
}

#[test]
fn a_custom_game_is_listed_remembered_and_named_as_it_is_drawn() {
    let mut player = on_phone();
    player.open_modes("Link");
    player.press("Custom game");
    (0..3).for_each(|_| player.press("Next: One side"));
    player.press("Play this");
    let cells = player
        .output()
        .controls
        .iter()
        .filter_map(|control| match control.role {
            Role::Cell(row, column) => Some((column + 1, row + 1)),
            _ => None,
        });
    assert_eq!(cells.max(), Some((5, 12)));
    assert!(player.shows("Link · 5 × 12"));
    player.make_any(0);
    player.go_home();
    player.relaunch();
    player.open_modes("Link");
    assert!(player
        .find("Custom, 5 × 12")
        .unwrap()
        .label
        .contains("Go on"));
    player.press("Custom game");
    assert!(player.shows("One side: 12"));
}

#[test]
fn a_replay_in_landscape_minds_the_left_hand() {
    let mut player = dealt("2048", "");
    player.size = vec2(1280.0, 720.0);
    player.make_any(0);
    player.choose("Replay");
    assert!(player.place("Next move").x > 640.0);
    player.key(Key::Back);
    player.change_setting("Left hand");
    player.choose("Replay");
    assert!(player.place("Next move").x < 640.0);
}

#[test]
fn music_is_off_until_turned_on_and_then_follows_the_world_while_the_app_is_shown() {
    let mut player = dealt("match3", "level=120");
    assert_eq!(player.output().music, None);
    player.change_setting("Music");
    player.rest();
    let playing = player.output().music.unwrap();
    assert_eq!(playing.world, World::Space);
    player.pause(60.0);
    assert_eq!(player.output().music, Some(playing), "nothing renews it");
    assert_eq!(player.output().wake, Wake::OnInput);
    player.make_any(0);
    assert!(player.output().music.unwrap().last_input > playing.last_input);
    player.send(&[Event::Hidden]);
    assert_eq!(player.output().music, None);
}

pub fn mood(player: &Player) -> Option<Mood> {
    drawings(player)
        .into_iter()
        .find_map(|(_, subject, _)| match subject {
            Subject::Host(mood) => Some(mood),
            _ => None,
        })
}

#[test]
fn the_host_cheers_a_pairing_then_rests_and_worries_on_the_last_moves() {
    let board = "1h,2b,3,4,5/3,4,5,6,1/5,6,1,2,3/1,2,3,4,5/3,4,5,6,1";
    for (moves, afterwards) in [(20, Mood::Rest), (2, Mood::Worry)] {
        let keys = format!("moves={moves} goals=strawberry:400");
        let mut player = at("match3", board, &keys);
        player.make("a1-b1");
        let mut moods = Vec::new();
        while player.output().wake == Wake::NextFrame {
            player.send(&[]);
            moods.extend(mood(&player));
        }
        assert!(moods.contains(&Mood::Cheer));
        assert_eq!(moods.last(), Some(&afterwards));
    }
}

#[test]
fn stars_unlock_a_set_of_tiles_which_stays_chosen() {
    let shows_jewels = |player: &mut Player| {
        player.open(&*deal("match3", "", 1));
        let has_rubies = player.shows("ruby");
        assert_ne!(has_rubies, player.shows("strawberry"));
        player.go_home();
        has_rubies
    };
    let mut player = on_phone();
    player.visit("Collection");
    assert!(!player.find("Jewels").unwrap().enabled);
    win_levels(&mut player, "blocks", 1..=12);
    assert!(!shows_jewels(&mut player), "the player chooses");
    player.visit("Collection");
    player.press("Jewels");
    player.relaunch();
    assert!(shows_jewels(&mut player));
}
