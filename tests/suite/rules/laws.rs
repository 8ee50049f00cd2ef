//! What holds for all four games.

use crate::{deal, setup, wander, MODES};
use quadrille::testing::catalog;
use quadrille::testing::rules::{blocks::Blocks, link::Link, match3::Match3};
use quadrille::testing::rules::{mix, Date, Game, Rng, DEALER_REVISION};

fn state(game: &dyn Game) -> String {
    format!(
        "{} {:?} {:?} {}",
        game.board(),
        game.standing(),
        game.details(),
        game.turn()
    )
}

#[test]
fn a_game_follows_from_its_record_at_every_turn() {
    for (seed, (name, keys)) in (0..).zip(MODES) {
        let (mut game, mut rng) = (deal(name, keys, seed), Rng::new(seed));
        let mut states = vec![state(&*game)];
        while states.len() < 300 && !game.moves().is_empty() {
            wander(&mut *game, 1, &mut rng);
            states.push(state(&*game));
        }
        let mut loaded = catalog::find(name)
            .unwrap()
            .ruleset
            .load(game.record().clone())
            .unwrap();
        for expected in states.iter().rev().skip(1) {
            loaded.undo().unwrap();
            assert_eq!(&state(&*loaded), expected);
        }
        assert!(loaded.undo().is_err());
        for expected in &states[1..] {
            loaded.redo().unwrap();
            assert_eq!(&state(&*loaded), expected);
        }
        assert!(loaded.redo().is_err());
    }
}

#[test]
fn illegal_moves_and_undo_never_change_what_comes() {
    for (seed, (name, keys)) in (0..).zip(MODES) {
        let (mut plain, mut fussy, mut rng) = (
            deal(name, keys, seed),
            deal(name, keys, seed),
            Rng::new(seed),
        );
        while let Some(mv) = rng.pick(&plain.moves()).filter(|_| plain.turn() < 150) {
            let (before, mut trial) = (fussy.record().clone(), fussy.duplicate());
            let wild = rng.below(1 << catalog::find(name).unwrap().ruleset.move_bits) as u32;
            if trial.play(wild).is_err() {
                assert_eq!((trial.record(), state(&*trial)), (&before, state(&*fussy)));
                fussy = trial;
            }
            let other = rng.pick(&fussy.moves()).unwrap();
            fussy
                .play(other)
                .and_then(|()| fussy.undo())
                .and_then(|()| fussy.play(mv))
                .unwrap();
            plain.play(mv).unwrap();
            assert_eq!(state(&*fussy), state(&*plain), "{name} {keys}");
            assert_eq!(plain.read_move(&plain.move_text(mv)), Ok(mv));
        }
    }
}

#[test]
fn a_move_that_changes_nothing_spawns_nothing() {
    let board = "2,4,8,./.,.,.,./.,.,.,./.,.,.,.";
    let (mut tried, mut untried) = (setup("2048", board, ""), setup("2048", board, ""));
    assert!(tried.play_text("left").is_err() && tried.board() == board && tried.undo().is_err());
    tried
        .play_text("down")
        .and_then(|()| untried.play_text("down"))
        .unwrap();
    assert_eq!(tried.board(), untried.board());
}

#[test]
fn the_generator_gives_its_known_answers() {
    let mut rng = Rng::for_turn(7, 3);
    assert_eq!(
        format!(
            "{:x} {:?}",
            mix(1, 2),
            [10, 10, 1000, 1_000_000].map(|bound| rng.below(bound))
        ),
        "70335fc3daf3d8a7 [0, 6, 455, 717395]"
    );
}

#[test]
fn shuffles_reach_every_order_evenly() {
    let (mut counts, mut rng) = (std::collections::BTreeMap::new(), Rng::new(0));
    for _ in 0..24_000 {
        let mut items = [0, 1, 2, 3];
        rng.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert!(
        counts.len() == 24 && counts.values().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}

fn checksum_of_stories(modes: &[(&str, &str)]) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for (name, keys) in modes {
        for seed in 0..4 {
            let mut game = deal(name, keys, seed);
            wander(&mut *game, 60, &mut Rng::new(seed));
            hasher.update(crate::story_of(&*game).as_bytes());
        }
    }
    format!("{DEALER_REVISION} {:08x}", hasher.finalize())
}

/// If this fails, the dealer has changed: raise `DEALER_REVISION` and pin the new deals.
#[test]
fn free_plays_deals_and_supplies_are_pinned() {
    let (first_release, later) = MODES[..25].split_at(16);
    assert_eq!(checksum_of_stories(&MODES[29..]), "1 d468c19e");
    let [first_release, later] = [first_release, later].map(|modes| {
        let mut modes = modes.to_vec();
        modes.retain(|(_, keys)| !keys.starts_with("level") && !keys.starts_with("daily"));
        checksum_of_stories(&modes)
    });
    assert_eq!([first_release, later], ["1 b3ac75ac", "1 c5863d7b"]);
}

/// If this fails, the dealer has changed, as above.
#[test]
fn links_stages_are_pinned() {
    let mut hasher = crc32fast::Hasher::new();
    for keys in ["stages=on", "stages=on size=5x7"] {
        let mut game = deal("link", keys, 1);
        for _ in 0..25 {
            hasher.update(game.board().as_bytes());
            let line = game.solution().unwrap();
            line.into_iter().for_each(|mv| game.play(mv).unwrap());
        }
    }
    assert_eq!(
        format!("{DEALER_REVISION} {:08x}", hasher.finalize()),
        "1 ba143915"
    );
}

/// If this fails after a change to the bars, stored runs would replay otherwise: see
/// `Rules::REVISION`.
#[test]
fn match3s_stages_are_pinned() {
    let mut modes = MODES.to_vec();
    modes.retain(|&(name, keys)| name == "match3" && keys.starts_with("stages"));
    assert_eq!(checksum_of_stories(&modes), "1 9b0d4142");
}

#[test]
fn dates_count_through_leap_years() {
    let mut day = Date::new(1999, 12, 31);
    for (year, month) in (2000..2102).flat_map(|year| (1..=12).map(move |month| (year, month))) {
        let february = if year % 4 == 0 && year != 2100 {
            29
        } else {
            28
        };
        for number in 1..=[31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1]
        {
            day.0 += 1;
            assert_eq!(
                (day.parts(), day.to_string().parse()),
                ((year, month, number), Ok(day))
            );
        }
    }
    assert_eq!(
        (Date::new(1970, 1, 1), Date::new(2026, 12, 25).weekday()),
        (Date(0), 4)
    );
}

#[test]
fn a_win_earns_one_star_and_each_mark_another() {
    let stars = |marks: &str, moves: &[&str]| {
        let mut game = setup("link", "1,1/2,2", &format!("stars={marks}"));
        moves.iter().for_each(|mv| game.play_text(mv).unwrap());
        let goal = &game.standing().goals[0];
        assert_eq!((goal.have, goal.need), (moves.len() as u64, 2));
        game.standing().stars_earned()
    };
    assert_eq!(
        ["21,22", "20,21", "19,20"].map(|marks| stars(marks, &["a1-b1", "a2-b2"])),
        [1, 2, 3]
    );
    assert_eq!(stars("1,2", &["a1-b1"]), 0);
}

#[test]
fn reaching_2048_is_a_win_that_plays_on() {
    let mut game = setup("2048", "1024,1024,./.,.,./.,.,.", "");
    assert!(!game.standing().counts_as_win());
    game.play_text("left").unwrap();
    assert!(game.standing().counts_as_win() && !game.standing().status.is_over());
}

#[test]
fn what_views_and_coaches_read_agrees_with_the_standing() {
    let [mut link, mut match3, mut blocks] =
        [("link", ""), ("match3", "moves=9"), ("blocks", "moves=9")]
            .map(|(name, keys)| deal(name, keys, 0));
    [&mut link, &mut match3, &mut blocks]
        .into_iter()
        .for_each(|game| wander(&mut **game, 1, &mut Rng::new(0)));
    let fruit = match3.timeline::<Match3>().now();
    assert_eq!(
        (fruit.score(), fruit.moves_left()),
        (match3.standing().score, Some(8))
    );
    assert_eq!(
        (
            blocks.timeline::<Blocks>().now().moves_left(),
            blocks.standing().goals.len()
        ),
        (Some(8), 0)
    );
    assert_eq!(
        link.timeline::<Link>().now().run().map(|run| run.1),
        Some(1)
    );
}
