//! Generated levels. `tools/examples/making.rs` measures 200 of each game.

use crate::typist::Text;
use crate::{deal, effort};
use quadrille::testing::catalog::GAMES;
use quadrille::testing::rules::{Rng, Status};
use quadrille::testing::store::Memory;
use std::collections::HashSet;

#[test]
fn surprises_are_fair_and_different_and_the_hardest_are_harder() {
    for kind in GAMES {
        let (mut boards, coach, seeds) = (HashSet::new(), (kind.coach)(), effort(6, 40));
        let [gentle, fierce] = [1, 5].map(|difficulty| {
            let wins = (0..seeds).map(|seed| {
                let game = deal(kind.ruleset.name, &format!("surprise={difficulty}"), seed);
                let mut solved = game.duplicate();
                game.solution()
                    .unwrap()
                    .into_iter()
                    .for_each(|mv| solved.play(mv).unwrap());
                assert_eq!(solved.standing().stars_earned(), 3);
                assert!(boards.insert(game.record().head.blueprint.clone()));
                let wins = |luck: &u64| {
                    let (mut game, mut rng) = (game.duplicate(), Rng::new(*luck));
                    while game.standing().status == Status::Playing {
                        game.play(coach.careful_move(&*game, &mut rng).unwrap())
                            .unwrap();
                    }
                    game.standing().status == Status::Won
                };
                (0..4).filter(wins).count()
            });
            wins.sum::<usize>()
        });
        assert!(
            gentle > fierce,
            "{}: {gentle} and {fierce}",
            kind.ruleset.name
        );
    }
}

#[test]
fn a_surprise_follows_from_its_seed_and_earns_no_stars_on_the_map() {
    let mut typist = Text::on(&Memory::default());
    let first = typist.say("new blocks surprise=2 seed=5");
    assert_eq!(
        typist.say("new blocks Surprise = 2 seed=5")["board"],
        first["board"]
    );
    let line = typist.moves("solution");
    assert_eq!(typist.play(&line)["stars"], 3);
    assert_eq!(
        (
            typist.latest("mode"),
            typist.say("players")["players"][0]["stars"].clone()
        ),
        ("surprise=2".into(), 0.into())
    );
    for wrong in [
        "surprise=0",
        "surprise=6",
        "surprise=2 size=8x8",
        "surprise=2 level=1",
    ] {
        assert!(
            typist.try_to(&format!("new blocks {wrong}"))["error"]
                .as_str()
                .unwrap()
                .contains("surprise"),
            "{wrong}"
        );
    }
}
