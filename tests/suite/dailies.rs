//! The daily deals: fair, the same for everyone, and with medals that skill earns.

use crate::player::open_store;
use crate::typist::{solution, Text};
use crate::{deal, effort, wander};
use quadrille::testing::catalog::{self, GAMES};
use quadrille::testing::coach::Bot;
use quadrille::testing::rules::blocks::{Blocks, Fit, Tray};
use quadrille::testing::rules::twenty48::{Event, Twenty48};
use quadrille::testing::rules::{Date, Game, Medal, Rng, Status, DAILY_REVISION};
use quadrille::testing::store::Memory;
use serde_json::{json, Value};

fn daily(name: &str, day: Date) -> Box<dyn Game> {
    deal(name, &format!("daily={day}"), 0)
}

fn days_from(first: &str, count: i32) -> impl Iterator<Item = Date> {
    let Date(first) = first.parse().unwrap();
    (first..first + count).map(Date)
}

/// Every recipe's turn comes in four weeks, and the rest are spread over ten years.
#[test]
fn every_daily_is_short_and_has_rising_medals_and_a_line_to_gold() {
    let later = days_from("2027-01-01", 3653).step_by(effort(263, 1));
    for day in days_from("2026-12-07", 28).chain(later) {
        for kind in GAMES {
            let mut game = daily(kind.ruleset.name, day);
            let at = format!("{} of {day}", game.name());
            let medals = game.medals().unwrap();
            let [bronze, silver, gold] = Medal::ALL.map(|medal| medals.score(medal));
            assert!(0 < bronze && bronze < silver && silver < gold, "{at}");
            assert!(game.standing().moves_left.unwrap_or(0) <= 300, "{at}");
            for mv in game.solution().unwrap() {
                game.play(mv).unwrap();
            }
            let end = game.standing();
            assert!(
                end.score >= gold && (20..=300).contains(&game.turn()),
                "{at}"
            );
            assert!(
                end.moves_left.unwrap_or(0) == 0 && !end.conduct.has_shuffled,
                "{at}"
            );
            assert_eq!(end.status, Status::Won, "{at}");
        }
    }
}

/// The browser's tests read the same file. If this fails, raise `DAILY_REVISION` and pin the new deals.
#[test]
fn the_daily_deals_are_pinned() {
    let mut lines = vec![format!("revision {DAILY_REVISION}")];
    for day in days_from("2026-12-21", 7) {
        for kind in GAMES {
            let mut game = deal(kind.ruleset.name, &format!("daily={day}"), day.0 as u64);
            for mv in game.solution().unwrap() {
                game.play(mv).unwrap();
            }
            let sum = crc32fast::hash(crate::story_of(&*game).as_bytes());
            lines.push(format!(
                "{day} {} {} {sum:08x}",
                game.name(),
                game.medals().unwrap()
            ));
        }
    }
    let dealt = lines.join("\n") + "\n";
    assert!(
        dealt == include_str!("../dailies.txt"),
        "they are now:\n{dealt}"
    );
}

/// The first deals of these days jam a careful player within a few moves, and their silver is 140 to 230.
#[test]
fn a_days_sprint_is_one_deal_whether_it_ends_as_lost_or_as_won() {
    let mut record = deal("2048", "daily=2026-12-25", 0).record().clone();
    record.head.keys = record
        .head
        .keys
        .replace("sprint=120", "sprint=120 finish=lost");
    let ruleset = &quadrille::testing::catalog::find("2048").unwrap().ruleset;
    let old = quadrille::testing::store::code::of_game(&*ruleset.load(record).unwrap(), ruleset);
    let mut text = Text::on(&Memory::default());
    text.say(&format!("open {old}"));
    assert_eq!(text.play(&solution(SPRINT))["status"], "lost");
    assert_eq!(
        [text.latest("mode"), text.latest("medal")],
        ["daily=2026-12-25", "gold"]
    );
    text.say(SPRINT);
    text.wander(1);
    assert_eq!(text.latest("help"), "assisted", "it is a later try");
}

#[test]
fn a_deal_that_soon_jams_is_passed_over() {
    for (name, day) in [
        ("2048", "2027-01-30"),
        ("2048", "2027-06-26"),
        ("blocks", "2027-02-06"),
        ("blocks", "2027-07-24"),
    ] {
        let medals = daily(name, day.parse().unwrap()).medals().unwrap();
        assert!(medals.score(Medal::Silver) > 400, "{name} {day}: {medals}");
    }
}

#[test]
fn chance_alone_seldom_earns_a_medal() {
    for kind in GAMES {
        let earns = |day: Date| {
            let mut game = daily(kind.ruleset.name, day);
            wander(&mut *game, 400, &mut Rng::new(day.0 as u64));
            assert!(game.standing().status.is_over());
            game.medals().unwrap().earned_by(game.standing().score)
        };
        let medals = days_from("2028-02-01", 21).filter_map(earns).count();
        assert!(medals <= 5, "{}: {medals}", kind.ruleset.name);
    }
}

#[test]
fn the_sprint_opens_crowded_and_everyone_meets_the_same_tiles() {
    let day = "2026-12-21".parse().unwrap();
    let spawns = |seed: u64| {
        let mut game = daily("2048", day).timeline::<Twenty48>().clone();
        assert!(2 * game.now().tile_count() > game.now().tiles().size().area() as u64);
        let mut rng = Rng::new(seed);
        let mut tiles = Vec::new();
        while let Some(mv) = Bot::Relaxed.choose(game.now(), &mut rng) {
            game.play(mv).unwrap();
            let (_, events) = game.last_move().unwrap();
            tiles.extend(events.iter().filter_map(|event| match event {
                Event::Spawned { tile, .. } => Some(tile.value()),
                _ => None,
            }));
        }
        (tiles, game.record().moves.clone())
    };
    let [(ours, our_moves), (theirs, their_moves)] = [1, 2].map(spawns);
    let both = ours.len().min(theirs.len());
    assert!(both > 40 && ours[..both].contains(&4) && our_moves != their_moves);
    assert_eq!(ours[..both], theirs[..both]);
}

/// Each tray's place in the sequence is in its record. What one player was dealt, another skipped only if it did not fit.
#[test]
fn trays_come_from_one_sequence_and_only_one_that_does_not_fit_is_skipped() {
    let opening = daily("blocks", "2026-12-26".parse().unwrap());
    let mut sequence = std::collections::BTreeMap::<u32, Tray>::new();
    let mut skipped = Vec::new();
    for seed in 0..60 {
        let mut game = opening.timeline::<Blocks>().clone();
        let mut rng = Rng::new(seed);
        while let Some(mv) = Bot::Relaxed.choose(game.now(), &mut rng) {
            game.play(mv).unwrap();
        }
        let keys = &game.record().head.keys;
        let drawn = keys.split(' ').find_map(|key| key.strip_prefix("drawn="));
        let mut last: u32 = drawn.unwrap().parse().unwrap();
        for supply in &game.record().supplies {
            let (place, tray) = supply.text.split_once(':').unwrap();
            let (place, tray) = (place.parse().unwrap(), tray.parse().unwrap());
            let field = *game.position_at(supply.turn + 1).field();
            assert!(matches!(
                field.fit(&tray, false, &mut u64::MAX.clone()),
                Fit::Found(_)
            ));
            assert_eq!(*sequence.entry(place).or_insert(tray), tray);
            skipped.extend((last + 1..place).map(|place| (place, field)));
            last = place;
        }
    }
    skipped.retain(|(place, _)| sequence.contains_key(place));
    assert!(skipped.len() > 10, "{}", skipped.len());
    for (place, field) in skipped {
        let fit = field.fit(&sequence[&place], false, &mut u64::MAX.clone());
        assert_eq!(fit, Fit::Impossible);
    }
}

const SPRINT: &str = "new 2048 daily=2026-12-25";

#[test]
fn text_mode_tells_the_medals_and_the_one_earned_and_the_sprint_ends_as_won() {
    let mut text = Text::on(&Memory::default());
    let start = text.say(SPRINT);
    let medals: Vec<u64> = serde_json::from_value(start["medals"].clone()).unwrap();
    assert_eq!((medals.len(), &start["medal"]), (3, &Value::Null));
    for mv in solution(SPRINT) {
        let reply = text.say(&format!("play {mv}"));
        let score = reply["score"].as_u64().unwrap();
        let passed = medals.iter().filter(|&&medal| medal <= score).count();
        assert_eq!(
            reply["medal"],
            json!([null, "bronze", "silver", "gold"])[passed]
        );
        let is_last = reply["moves_left"] == 0;
        assert_eq!(reply["status"], if is_last { "won" } else { "playing" });
    }
    assert_eq!(
        [text.latest("medal"), text.latest("help")],
        ["gold", "alone"]
    );
    assert_eq!(text.say("new 2048")["medals"], Value::Null);
}

fn days_medal(memory: &Memory) -> Option<Medal> {
    let day = "2026-12-25".parse().unwrap();
    open_store(memory, 99).tally().medal("2048", day)
}

#[test]
fn the_first_finished_try_is_the_days_result_whatever_comes_later() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    let golden = solution(SPRINT);
    text.say(SPRINT);
    text.play(&golden[..1]);
    let begun_first = text.say("history")["games"][0]["id"].clone();
    text.say(SPRINT);
    text.wander(300);
    assert_eq!(text.latest("medal"), Value::Null);

    (0..text.latest("turn").as_u64().unwrap()).for_each(|_| drop(text.say("undo")));
    assert_eq!(text.play(&golden)["medal"], "gold");
    text.say(SPRINT);
    assert_eq!(text.play(&golden)["medal"], "gold");
    assert!(text.history().iter().any(|game| game["id"] == begun_first));
    assert_eq!(days_medal(&memory), None);
    memory.files.borrow_mut().remove("index.txt");
    assert_eq!(days_medal(&memory), None);
}

#[test]
fn importing_another_devices_first_try_lowers_no_medal() {
    let [good, poor] = [(); 2].map(|()| Memory::default());
    let mut text = Text::on(&good);
    (0..3).for_each(|_| drop((text.say("new link"), text.wander(1))));
    text.say(SPRINT);
    text.play(&solution(SPRINT));
    let mut text = Text::on(&poor);
    text.say(SPRINT);
    text.wander(300);
    for (from, to) in [(&poor, &good), (&good, &poor)] {
        let (backup, _) = open_store(from, 7).export().unwrap();
        open_store(to, 8).import(backup.as_bytes()).unwrap();
        assert_eq!(days_medal(to), Some(Medal::Gold));
    }
}

#[test]
fn a_code_cannot_bring_easier_medals() {
    let mut record = daily("2048", "2026-12-25".parse().unwrap())
        .record()
        .clone();
    record.head.medals = "1,2,3".parse().ok();
    let ruleset = catalog::find("2048").unwrap().ruleset;
    let code = quadrille::testing::store::code::of_game(&*ruleset.load(record).unwrap(), &ruleset);
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    assert_eq!(text.say(&format!("open {code}"))["medals"], Value::Null);
    assert_eq!(text.wander(300)["medal"], Value::Null);
    assert_eq!(
        (text.latest("mode"), days_medal(&memory)),
        (json!("shared"), None)
    );
}
