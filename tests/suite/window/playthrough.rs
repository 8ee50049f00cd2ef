//! The whole game in the real window, by mouse and keys alone, with screenshots to look through.

use super::hands::Hands;
use crate::player::Player;
use quadrille::testing::catalog::{GameKind, GAMES};
use quadrille::testing::content::{course, Stage, World};
use quadrille::testing::rules::Status;
use quadrille::testing::ui::{vec2, Key, Language, Strings, Vec2};

const PHONE: Vec2 = vec2(390.0, 844.0);

fn from_nothing(name: &str, size: Vec2, locale: &str) -> Hands {
    Hands::start(name, tempfile::tempdir().unwrap(), size, locale)
}

fn strings(twin: &Player) -> Strings {
    Strings::new(Language::for_locale(twin.output().language))
}

fn go_home(hands: &mut Hands) {
    while hands.twin.can_go_back() {
        hands.key("Escape", Key::Back);
    }
    hands.rest();
}

fn report(hands: &Hands) {
    println!(
        "{} moves, and {} gestures made again",
        hands.moves, hands.repeated
    );
}

/// From Home by way of the map, to three stars, and Home again.
fn visit(hands: &mut Hands, kind: &GameKind, stage: &Stage) {
    let strings = strings(&hands.twin);
    let name = strings.get(&format!("game.{}", kind.ruleset.name));
    hands.press_word("tab.journey");
    hands.press_word("map.overview");
    let world = strings.get(&format!("world.{}", stage.world.name()));
    hands.press(world);
    hands.press(&format!("{name}, {world} {},", stage.number));
    hands.follow_deal();
    hands.win(false);
    assert_eq!(hands.twin.game().standing().stars_earned(), 3);
    go_home(hands);
}

#[test]
#[ignore = "it takes a quarter of an hour: run tools/test playthrough"]
fn the_first_world_with_2048_by_keys() {
    let hands = &mut from_nothing("first-world", PHONE, "en");
    hands.press("Start here");
    for step in quadrille::testing::catalog::path()
        .iter()
        .filter(|it| it.world == World::Meadow)
    {
        hands.follow_deal();
        hands.win(step.game == "2048");
        assert_eq!(hands.twin.game().standing().stars_earned(), 3);
        hands.press(if hands.twin.shows("On to") {
            "On to"
        } else {
            "Next: "
        });
    }
    go_home(hands);
    hands.look("home");
    report(hands);
}

#[test]
#[ignore = "it takes a quarter of an hour: run tools/test playthrough"]
fn each_level_that_brings_in_an_element_in_chinese() {
    let hands = &mut from_nothing("elements", PHONE, "zh_CN");
    for kind in GAMES {
        let stages = kind.campaign().stages().iter();
        for stage in stages.filter(|it| it.world != World::Meadow && !it.new_features.is_empty()) {
            visit(hands, kind, stage);
        }
    }
    report(hands);
}

#[test]
#[ignore = "it takes a quarter of an hour: run tools/test playthrough"]
fn each_worlds_showpiece_in_landscape() {
    let hands = &mut from_nothing("showpieces", vec2(PHONE.y, PHONE.x), "en");
    for kind in GAMES {
        let lasts = World::ALL[1..]
            .iter()
            .map(|&world| kind.campaign().stages_in(world).last());
        for stage in lasts.flatten() {
            visit(hands, kind, stage);
        }
    }
    report(hands);
}

#[test]
#[ignore = "it takes a quarter of an hour: run tools/test playthrough"]
fn a_week_of_dailies_and_a_race() {
    let hands = &mut from_nothing("dailies", PHONE, "en");
    for day in 2..=8 {
        for label in [
            "Daily",
            "Calendar",
            "Previous: month",
            &format!("{day} "),
            "Link, ",
        ] {
            hands.press(label);
        }
        for _ in GAMES {
            hands.follow_deal();
            hands.win(false);
            assert!(hands.twin.shows("Gold!"));
            if hands.twin.find("Next: ").is_some() {
                hands.press("Next: ");
            }
        }
        if day == 8 {
            race_own_best(hands);
        }
        hands.press("See your day");
        hands.rest();
        hands.look("day");
        go_home(hands);
    }
    report(hands);
}

fn race_own_best(hands: &mut Hands) {
    for label in ["Menu", "Race", "Race a friend"] {
        hands.press(label);
    }
    hands.look("invitation");
    for label in ["Back", "Menu", "Race", "Race my best"] {
        hands.press(label);
    }
    hands.follow_deal();
    lose(hands);
    hands.press("Side by side");
    hands.look("side by side");
    hands.press("Back");
    hands.settle();
}

fn lose(hands: &mut Hands) {
    while hands.twin.game().standing().status == Status::Playing {
        let moves = hands.twin.game().moves();
        hands.make(moves[7 * hands.twin.game().turn() % moves.len()], false);
        hands.settle();
    }
    hands.look("lost");
}

#[test]
#[ignore = "it takes a quarter of an hour: run tools/test playthrough"]
fn a_player_of_the_first_release_returns_and_reviews_a_game_and_trains() {
    let folder = tempfile::tempdir().unwrap();
    for file in std::fs::read_dir("tests/formats/player-1/folder")
        .unwrap()
        .flatten()
    {
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let hands = &mut Hands::start("returning", folder, PHONE, "en");
    go_home(hands);
    hands.look("home");
    let ways: [&[&str]; 6] = [
        &["Daily", "Calendar"],
        &["You", "History"],
        &["You", "Statistics"],
        &["You", "Collection"],
        &["Journey", "All worlds"],
        &["Blocks, ", "Modes"],
    ];
    for way in ways {
        go_home(hands);
        for label in way {
            hands.press(label);
            hands.look(label);
        }
    }
    hands.press("Classic");
    hands.follow_deal();
    lose(hands);
    hands.press("Review");
    hands.rest();
    hands.look("review");
    go_home(hands);
    hands.press("You");
    hands.press("Train");
    hands.look("train");
    hands.press("Link");
    for (number, exercise) in course("link").take(5).enumerate() {
        let first = format!("course.link.{}", exercise.idea);
        hands.press_word(if number == 0 { &first } else { "drill.next" });
        hands.look("drill");
        let game = crate::setup("link", exercise.board, exercise.keys);
        let mv = game.move_text((GAMES[0].coach)().advise(&*game).mv);
        for cell in mv.split('-') {
            hands.press(&format!("{cell} "));
        }
        hands.settle();
        assert!(hands.twin.shows("Correct!"));
        hands.look("drill solved");
    }
    let ledger = super::rig::stored_lines(hands.folder.path(), "attempt");
    assert_eq!(
        ledger.iter().filter(|line| line.contains("right")).count(),
        5
    );
    report(hands);
}
