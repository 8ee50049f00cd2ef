//! The whole game in the real window, by mouse and keys alone, with screenshots to look through.

use super::hands::Hands;
use crate::player::Player;
use quadrille::testing::catalog::{GameKind, GAMES};
use quadrille::testing::content::{course, Stage, World};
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
        hands.settle();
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

/// Wins each level of a world from its first, which is about to be dealt, and then the finale.
fn travel(hands: &mut Hands, world: World) {
    let steps = quadrille::testing::catalog::path().iter();
    for step in steps.filter(|it| it.world == world) {
        hands.follow_deal();
        hands.win(step.game == "2048");
        assert_eq!(hands.twin.game().standing().stars_earned(), 3);
        hands.go_on();
    }
    hands.follow_deal();
    for board in 1..=GAMES.len() {
        hands.win(false);
        hands.rest();
        hands.look("after a board of the finale");
        if board < GAMES.len() {
            hands.go_on();
        }
    }
    let farewell = format!("world.{}.farewell", world.name());
    assert!(hands.twin.shows(hands.twin.word(&farewell)));
    hands.go_on();
    hands.follow_deal();
    hands.look("the next world");
    go_home(hands);
    hands.look("home");
    report(hands);
}

#[test]
#[ignore = "it takes many minutes: run tools/test playthrough"]
fn the_first_world_with_2048_by_keys() {
    let hands = &mut from_nothing("first-world", PHONE, "en");
    hands.press("Start here");
    travel(hands, World::Meadow);
}

#[test]
#[ignore = "it takes many minutes: run tools/test playthrough"]
fn the_second_world_in_arabic() {
    let hands = &mut from_nothing("second-world", PHONE, "ar");
    for key in ["tab.journey", "map.overview", "world.shore"] {
        hands.press_word(key);
    }
    hands.look("map");
    hands.go_on();
    travel(hands, World::Shore);
}

#[test]
#[ignore = "it takes many minutes: run tools/test playthrough"]
fn each_classic_to_its_end() {
    let hands = &mut from_nothing("classics", PHONE, "en");
    for game in ["Blocks, ", "Match 3, ", "2048, ", "Link, "] {
        hands.press(game);
        hands.follow_deal();
        lose(hands);
        hands.press("Top ten");
        hands.look("top ten");
        go_home(hands);
    }
    report(hands);
}

#[test]
#[ignore = "it takes many minutes: run tools/test playthrough"]
fn a_medley_to_its_end() {
    let hands = &mut from_nothing("medley", PHONE, "en");
    hands.press("Medley");
    hands.follow_deal();
    for _ in 0..3 {
        hands.win(false);
        hands.rest();
        hands.look("choice");
        hands.go_on();
    }
    hands.press("Menu");
    while hands.twin.find("End Medley").is_none() {
        hands.press("Give up");
        hands.press("Give up");
        hands.settle();
        hands.go_on();
        hands.press("Menu");
    }
    hands.press("End Medley");
    hands.press("End Medley");
    hands.rest();
    hands.settle();
    hands.look("end");
    assert!(hands.twin.shows("boards won"), "{:?}", hands.twin.labels());
    report(hands);
}

#[test]
#[ignore = "it takes many minutes: run tools/test playthrough"]
fn each_level_that_brings_in_an_element_in_chinese() {
    let hands = &mut from_nothing("elements", PHONE, "zh_CN");
    for kind in GAMES {
        let stages = kind.campaign().stages().iter();
        for stage in stages
            .filter(|it| it.world != World::Meadow && !kind.campaign().new_features(it).is_empty())
        {
            visit(hands, kind, stage);
        }
    }
    report(hands);
}

#[test]
#[ignore = "it takes many minutes: run tools/test playthrough"]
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
#[ignore = "it takes many minutes: run tools/test playthrough"]
fn a_week_of_dailies_and_a_race() {
    let hands = &mut from_nothing("dailies", PHONE, "en");
    for day in 2..=8 {
        for label in ["Daily", "Calendar", "Previous: month"] {
            hands.press(label);
        }
        let mut days = hands.twin.labels().into_iter();
        hands.press(&days.find(|it| it.contains(&format!(" {day}: "))).unwrap());
        hands.press("Link, ");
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
    while !hands.twin.game().standing().status.is_over() && !hands.twin.game().moves().is_empty() {
        let moves = hands.twin.game().moves();
        hands.make(moves[7 * hands.twin.game().turn() % moves.len()], false);
        hands.settle();
    }
    hands.look("lost");
}

#[test]
#[ignore = "it takes many minutes: run tools/test playthrough"]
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
