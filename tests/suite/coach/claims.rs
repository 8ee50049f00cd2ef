//! Nothing that the coach says is false.

use super::{coach_of, reference, review};
use crate::{deal, effort, setup, wander, MODES};
use quadrille::testing::catalog::GAMES;
use quadrille::testing::coach::{Claim, Ground};
use quadrille::testing::rules::{Game, Rng, Status};
use std::collections::BTreeMap;

fn fault(game: &dyn Game, mv: u32, claim: &Claim) -> Option<(String, String)> {
    let fault = reference::check(game, mv, claim).err()?;
    let rival = claim.contrast.as_ref().map(|it| game.move_text(it.mv));
    let (name, board, keys, mv) = (game.name(), game.board(), game.keys(), game.move_text(mv));
    let story = format!(
        "setup {name} {board} {keys}: {mv} {:?} against {rival:?}: {fault}",
        claim.amount()
    );
    Some((claim.kind().into(), story))
}

fn check_hints_and_notes(name: &str) {
    let kind = quadrille::testing::catalog::find(name).unwrap();
    let (modes, levels) = (
        Vec::from_iter(MODES.iter().filter(|it| it.0 == name)),
        kind.ruleset.levels(),
    );
    let mut coach = (kind.coach)();
    let mut probable_shares = Vec::new();
    let (mut checked, mut general, mut faults) = (0, 0, BTreeMap::new());
    for seed in 0.. {
        let mut rng = Rng::new(seed);
        let keys = match seed % 3 {
            0 => rng.pick(&modes).unwrap().1.into(),
            _ => format!("level={}", rng.pick(&levels).unwrap()),
        };
        let mut game = deal(name, &keys, seed);
        while !game.moves().is_empty() && game.turn() < effort(25, 120) {
            let advice = coach.advise(&*game);
            faults.extend(fault(&*game, advice.mv, &advice.claim));
            checked += 1;
            if advice.claim.is_probable {
                probable_shares.push(reference::share_true(&*game, advice.mv, &advice.claim));
            }
            general += usize::from(advice.claim.is_general());
            if rng.pick(&[0, 1, 2, 3]) == Some(0) {
                wander(&mut *game, 1, &mut rng);
            } else {
                game.play(advice.mv).unwrap();
            }
        }
        for note in &review(&*game).notes {
            game.seek(note.turn - 1);
            faults.extend(fault(&*game, note.better, &note.claim));
            let rival = note.claim.contrast.as_ref().map(|it| it.mv);
            assert!(
                rival == Some(note.played) || note.claim.ground == Ground::BestFound,
                "{note:?}"
            );
            checked += 1;
        }
        if checked >= effort(200, 10_000) {
            break;
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    let (probable, come_true) = (probable_shares.len(), probable_shares.iter().sum::<f64>());
    println!("{name}: {probable} of {checked} claims say probably, and {come_true:.0} of those come true");
    assert!(
        5 * probable <= checked && come_true >= 0.8 * probable as f64,
        "{probable}, {come_true}"
    );
    assert!(
        10 * general <= checked,
        "{general} of {checked} are general"
    );
}

#[test]
fn every_claim_in_link_is_true() {
    check_hints_and_notes("link");
}

#[test]
fn every_claim_in_match3_is_true() {
    check_hints_and_notes("match3");
}

#[test]
fn every_claim_in_2048_is_true() {
    check_hints_and_notes("2048");
}

#[test]
fn every_claim_in_blocks_is_true() {
    check_hints_and_notes("blocks");
}

#[test]
fn the_reference_refuses_a_claim_that_is_moved_to_the_rival() {
    for kind in GAMES {
        let mut game = deal(kind.ruleset.name, "", 3);
        let (mut coach, mut refused) = ((kind.coach)(), 0);
        while game.turn() < 12 && game.standing().status == Status::Playing {
            let advice = coach.advise(&*game);
            let mut claim = advice.claim.clone();
            if let (Ground::Deed(_), Some(contrast)) = (&claim.ground, &mut claim.contrast) {
                let rival = std::mem::replace(&mut contrast.mv, advice.mv);
                assert!(
                    reference::check(&*game, rival, &claim).is_err(),
                    "{claim:?}"
                );
                refused += 1;
            }
            game.play(advice.mv).unwrap();
        }
        assert!(refused > 2, "{}", kind.ruleset.name);
    }
    let dead = setup("link", "2,3/1,1/3,2", "gravity=down");
    let verdict = coach_of(&*dead).advise(&*dead).claim;
    let alive = setup("link", "2,2/1,1/3,3", "gravity=down");
    assert!(reference::check(&*alive, alive.moves()[0], &verdict).is_err());
}

#[test]
fn a_tile_that_crosses_the_board_is_not_said_to_keep_its_corner() {
    let game = setup("2048", ".,8,16,8/.,16,4,2/2,2,4,2/.,.,.,32", "");
    let advice = coach_of(&*game).advise(&*game);
    assert_eq!(fault(&*game, advice.mv, &advice.claim), None);
    assert!(game.move_text(advice.mv) != "left" || advice.claim.kind() != "keeps-corner");
}

#[test]
fn the_last_move_of_a_rescue_is_not_followed_by_more_of_its_kind() {
    let game = setup("link", "2,2,2,2/2,2,1,3/4,1,3,4", "goals=fox moves=1");
    let advice = coach_of(&*game).advise(&*game);
    assert_eq!(advice.claim.kind(), "dead-board");
    let mut position = game.duplicate();
    position.play(game.moves()[0]).unwrap();
    assert_eq!(review(&*position).graded(), 0);
}

#[test]
fn specials_that_a_cascade_fires_are_not_said_to_be_saved() {
    let game = deal("match3", "level=178", 5);
    let advice = coach_of(&*game).advise(&*game);
    assert_eq!(fault(&*game, advice.mv, &advice.claim), None);
    assert!(advice.claim.kind() != "saves-specials" || advice.claim.is_probable);
}

#[test]
fn a_hint_ignores_the_seed_and_what_is_to_come() {
    for (seed, (name, keys)) in (0..).zip(MODES) {
        let game = deal(name, keys, seed);
        let mut reseeded = game.record().clone();
        reseeded.head.seed += 1;
        // A puzzle's script is its later trays, which are on show.
        if game.details().upcoming.is_none() {
            reseeded.head.script.clear();
        }
        let other = quadrille::testing::catalog::find(name)
            .unwrap()
            .ruleset
            .load(reseeded)
            .unwrap();
        assert_eq!(
            coach_of(&*game).advise(&*game),
            coach_of(&*game).advise(&*other)
        );
    }
}
