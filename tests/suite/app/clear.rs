//! What a board tells of itself: its things, its news, its goal, its result, and Easy to see.

use super::journey::{on_phone, win_levels};
use super::{at, selected};
use crate::deal;
use crate::grouped;
use crate::player::{open_store, Player};
use quadrille::testing::app::System;
use quadrille::testing::catalog::GAMES;
use quadrille::testing::content::{Mood, Subject};
use quadrille::testing::rules::{Game, Status};
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Color, Figure, Key, Phase, Role};

fn tells(player: &Player, key: &str) -> bool {
    player.shows(player.word(key))
}

fn hold(player: &mut Player, cell: &str) {
    let place = player.cell(cell);
    player.touch(1, Phase::Down, place);
    player.pause(0.7);
    player.touch(1, Phase::Up, place);
}

const WITH_THINGS: &str = "1,1,2,1,3/2,3,x1,5,6/3,4,5,6b,1/4,5,6,1,2/5,6,1,2,3";

#[test]
fn a_tap_tells_an_obstacles_rule_and_a_hold_that_of_a_thing_that_a_tap_would_move() {
    let mut player = at("match3", WITH_THINGS, "moves=9 goals=crates");
    player.skip_news();
    assert!(!player.shows(player.word("new.crate")));
    player.tap(player.cell("c2"));
    assert!(tells(&player, "new.crate") && player.output().announcement.contains("Crate"));

    player.tap(player.cell("d3"));
    assert!(selected(&player) == ["d3"] && !player.shows(player.word("new.bomb")));
    player.tap(player.cell("d3"));
    hold(&mut player, "d3");
    assert!(tells(&player, "new.bomb") && selected(&player).is_empty());

    player.make("c1-d1");
    assert!(player.game().turn() == 1 && !player.shows(player.word("new.bomb")));
}

#[test]
fn signs_and_boxes_tell_their_rules_too() {
    let mut player = super::dealt("link", "size=4x4 gravity=down");
    player.make_any(0);
    let mut controls = player.output().controls.iter();
    let sign = controls.find(|it| it.label.starts_with("Gravity")).unwrap();
    player.tap(sign.rect.centre() * player.output().scale);
    assert!(player.shows(&format!("Gravity: {}", player.word("new.gravity"))));

    let burrows = "1,1,2,1,3/2,3,4i1,5,6/#,#,#,#,#/4,5,6o1,1,2/5,6,1,2,3";
    let mut player = at("match3", burrows, "moves=9 goals=strawberry:40");
    player.make("c1-d1");
    player.rest();
    player.tap(player.cell("c2").lerp(player.cell("c3"), 0.75));
    assert!(player.shows(&format!("Burrow: {}", player.word("new.burrow"))));

    let mut player = super::dealt("blocks", "size=9x9 boxes=on");
    player.make_any(0);
    player.tap(player.cell("e9"));
    assert!(player.shows(&format!(": {}", player.word("new.boxes"))));
}

#[test]
fn a_tap_on_a_card_reaches_nothing_under_it() {
    let mut player = at("link", "1i,2i,1i,2i/3i,3i,4i,4i/5,5,6,6/7,7,8,8", "");
    player.skip_news();
    for cell in ["b1", "b2"] {
        player.pause(0.4);
        player.tap(player.cell(cell));
        player.press("Close");
        assert!(player.lacks_button("button.close") && selected(&player).is_empty());
    }
}

#[test]
fn keys_ask_for_a_rule_too() {
    let mut player = at("match3", WITH_THINGS, "moves=9 goals=crates");
    player.skip_news();
    let cell = player.find("c2 ").unwrap().id;
    player.send(&[quadrille::testing::app::Event::Focus(cell)]);
    player.key(Key::Char('i'));
    assert!(tells(&player, "new.crate"));
}

#[test]
fn a_tap_explains_the_meters_and_the_stars() {
    let mut player = on_phone();
    win_levels(&mut player, "link", [1, 2]);
    player.sit_down(deal("match3", "level=1", 1));
    player.press_word("play.explain-meters");
    assert!(tells(&player, "meter.moves.rule") && player.shows("Goal: "));
    player.press("Close");
    player.press_word("play.explain-prizes");
    assert!(tells(&player, "star.win") && player.shows("5 moves to spare"));
}

#[test]
fn how_to_play_opens_on_this_boards_things() {
    let mut player = at("match3", WITH_THINGS, "moves=9 goals=crates");
    player.choose("How to play");
    let in_view = |key: &str| {
        let mut controls = player.output().controls.iter();
        controls.any(|it| it.label.contains(player.word(key)) && !it.visible.is_empty())
    };
    assert!(in_view("new.crate") && in_view("new.bomb") && !in_view("new.ivy"));
}

#[test]
fn all_that_is_new_is_told_before_the_first_move_of_any_level_that_is_skipped_to() {
    for kind in GAMES {
        let stages = kind.campaign().stages().iter().step_by(7);
        let levels = stages.map(|stage| format!("level={}", stage.level));
        let rush = (kind.ruleset.name == "link").then(|| "rush=on".to_string());
        for keys in levels.chain(rush) {
            let mut player = on_phone();
            player.sit_down(deal(kind.ruleset.name, &keys, 1));
            player.rest();
            for thing in (kind.about().things)(player.game()) {
                assert!(
                    player.shows(player.word(thing.key)),
                    "{keys}: {}",
                    thing.key
                );
            }
        }
    }
}

#[test]
fn the_first_level_of_match_3_states_its_goal() {
    let mut player = on_phone();
    player.open_map("Match 3");
    player.follow(&["Play", "Start here"]);
    assert!(player.shows("Goal: "));
}

#[test]
fn a_hint_shows_one_move_and_why_brings_the_reason() {
    for kind in GAMES {
        let name = kind.ruleset.name;
        let mut player = on_phone();
        open_store(&player.memory, 0).set(&format!("taught.{name}"), "3");
        player.sit_down(deal(name, "", 1));
        (0..3).for_each(|n| player.make_any(n));
        player.press("Hint");
        let (words, shapes) = (player.labels(), player.output().shapes.clone());
        player.press("Why?");
        assert!(player.lacks_button("hint.why"), "{name}");
        assert!(
            player.labels().iter().any(|it| !words.contains(it)),
            "{name}"
        );
        assert!(player.output().shapes != shapes, "{name}");
    }
    let mut player = at("link", "1,1/2,2", "");
    player.press("Hint");
    assert!(player.shows("Link these "));
}

fn play_out(player: &mut Player, mut game: Box<dyn Game>) -> u64 {
    while let Some(&mv) = game.moves().get(game.turn() % 2).or(game.moves().first()) {
        game.play(mv).unwrap();
    }
    let last = game.move_text(game.record().moves[game.turn() - 1]);
    game.undo().unwrap();
    player.sit_down(game);
    player.make(&last);
    player.rest();
    player.game().standing().score
}

fn heading(player: &Player) -> &str {
    let mut controls = player.output().controls.iter();
    &controls.rfind(|it| it.role == Role::Heading).unwrap().label
}

fn cries(player: &Player) -> bool {
    let mut figures = player.output().shapes.iter().map(|shape| &shape.figure);
    figures
        .any(|it| matches!(it, Figure::Drawing(art) if art.subject == Subject::Host(Mood::Worry)))
}

#[test]
fn a_result_leads_with_what_was_achieved_and_the_host_cries_only_when_nothing_was() {
    let mut player = on_phone();
    let (mut scores, mut seen) = (Vec::new(), [false; 3]);
    for seed in 0..14 {
        let score = play_out(&mut player, deal("2048", "size=3x3", seed));
        let rank = scores.iter().filter(|&&other| other >= score).count();
        match (rank, scores.iter().max()) {
            (_, None) => assert!(heading(&player).ends_with('!')),
            (0, Some(best)) => {
                assert_eq!(heading(&player), "A new best!");
                assert!(player.shows(&format!("{} more than before", grouped(score - best))));
            }
            (1..5, _) => assert!(player.shows(&format!("Number {}: {score}", rank + 1))),
            _ => assert!(player.shows("No room left")),
        }
        // A score that beats no other is no achievement, even while the list has room for it.
        let is_achieved = seed == 0 || rank < scores.len().min(5);
        assert_eq!(
            heading(&player) != "No room left",
            is_achieved,
            "seed {seed}"
        );
        assert_eq!(cries(&player), !is_achieved, "seed {seed}");
        seen[rank.div_ceil(4).min(2)] |= seed > 0;
        scores.push(score);
    }
    assert_eq!(seen, [true; 3]);
}

#[test]
fn a_loss_tells_what_is_left_and_a_win_what_was_to_spare() {
    let stages = GAMES[1].campaign().stages().iter();
    let mut stages = stages.filter(|it| on_phone().word(&it.name_key()) == "Creeping Ivy");
    let keys = format!("level={}", stages.next().unwrap().level);
    let mut player = on_phone();
    win_levels(&mut player, "link", [1, 2]);
    play_out(&mut player, deal("match3", &keys, 1));
    assert_eq!(player.game().standing().status, Status::Lost);
    let ivy = player
        .labels()
        .iter()
        .filter(|it| it.ends_with(" ivy"))
        .count();
    assert!(
        player.shows(&format!("{ivy} ivy left")),
        "{:?}",
        player.labels()
    );

    player.sit_down(deal("match3", "level=1", 1));
    player.win();
    player.rest();
    let spare = player.game().standing().conduct.spare_moves;
    let mut lines = player.labels();
    lines.retain(|line| line.contains("to spare"));
    assert_eq!(lines, [format!("{spare} moves to spare")]);
}

fn with_large_text() -> Player {
    let system = System {
        text_scale: 1.5,
        ..System::default()
    };
    let mut player = Player::on(Memory::default(), vec2(390.0, 844.0), system);
    player.rest();
    player
}

#[test]
fn easy_to_see_is_offered_once_and_only_with_large_text() {
    assert!(on_phone().lacks_button("easy.accept"));
    let mut player = with_large_text();
    player.press_word("easy.decline");
    player.relaunch();
    player.rest();
    assert!(player.lacks_button("easy.accept"));
    player.press("Link, ");
    assert_eq!(*player.game().mode(), GAMES[0].ruleset.classic());
}

#[test]
fn easy_to_see_has_classics_of_its_own_and_leaves_levels_and_dailies_alone() {
    let (mut easy, mut usual) = (with_large_text(), on_phone());
    easy.press_word("easy.accept");
    for name in ["Link", "Match 3", "Blocks"] {
        let [large, small] = [&mut easy, &mut usual].map(|player| {
            player.press(&format!("{name}, "));
            let seen = (
                player.game().mode().clone(),
                player.find("a1 ").unwrap().rect.w,
            );
            player.go_home();
            seen
        });
        assert!(
            large.0 != small.0 && large.1 > 1.05 * small.1,
            "{name}: {large:?}, {small:?}"
        );
    }
    let [large, small] = [&mut easy, &mut usual].map(|player| {
        player.play_today("Link");
        let daily = player.game().board();
        player.go_home();
        player.press("Start here");
        (daily, player.game().mode().clone())
    });
    assert_eq!(large, small);
}

#[test]
fn the_black_theme_is_true_black() {
    let mut player = on_phone();
    player.follow(&["Settings", "Theme: Black", "Back", "2048, "]);
    assert_eq!(player.output().background, Color::hex(0));
}
