//! Reviews, and the way back from a game that has gone wrong.

use super::{coach_of, review};
use crate::{deal, effort, setup, wander, PUZZLE};
use quadrille::testing::coach::{until_some, Prospect, Turning, Verdict, WayBack};
use quadrille::testing::rules::{Game, Rng, Status};

fn way_back(game: &dyn Game) -> Turning {
    let mut coach = coach_of(game);
    let mut search = WayBack::new(game, &*coach);
    until_some(|| search.step(&mut *coach))
}

fn at_random(name: &str, keys: &str, seed: u64, limit: usize) -> Box<dyn Game> {
    let (mut game, mut rng) = (deal(name, keys, seed), Rng::new(seed));
    while game.standing().status == Status::Playing && game.turn() < limit {
        wander(&mut *game, 1, &mut rng);
    }
    game
}

#[test]
fn a_dead_ended_link_game_names_the_move_that_lost_it_and_goes_back_to_it() {
    let mut blamed = 0;
    for seed in 0..100 {
        let mut game = at_random("link", "size=4x4 kinds=8 gravity=down", seed, 99);
        let (review, is_stuck) = (review(&*game), game.standing().status == Status::Stuck);
        assert_eq!(review.notes.len(), usize::from(is_stuck));
        for note in &review.notes {
            assert_eq!(review.verdict, Some(Verdict::Note(0)));
            assert_eq!(review.last_winnable, Some(note.turn - 1));
            assert_eq!(way_back(&*game), Turning::LastSure(note.turn - 1));
            game.seek(note.turn);
            let needs_shuffle = |line: Vec<u32>| game.move_text(line[0]) == "shuffle";
            assert!(game.solution().map_or(true, needs_shuffle));
            game.seek(note.turn - 1);
            game.play(note.better).unwrap();
            assert!(game.solution().is_ok());
            blamed += 1;
        }
    }
    assert!(blamed >= 3, "{blamed}");
}

#[test]
fn a_lost_puzzle_is_blamed_on_its_first_losing_move() {
    let mut game = setup("blocks", PUZZLE.0, PUZZLE.1);
    for mv in ["1@a5", "2@c6", "3@f6"] {
        game.play_text(mv).unwrap();
    }
    let review = review(&*game);
    assert_eq!(review.verdict, Some(Verdict::Note(0)));
    assert_eq!(Vec::from_iter(review.notes.iter().map(|it| it.turn)), [1]);
    assert_eq!(way_back(&*game), Turning::LastSure(0));
    game.seek(2);
    assert_eq!(coach_of(&*game).advise(&*game).prospect, Prospect::Lost);
}

#[test]
fn a_last_slide_that_need_not_have_jammed_the_board_is_named() {
    let mut named = 0;
    for seed in 0..effort(12, 100) {
        let mut game = at_random("2048", "size=3x3", seed, 999);
        let (review, end) = (review(&*game), game.turn());
        game.seek(end - 1);
        let advice = coach_of(&*game).advise(&*game);
        if advice.claim.kind() == "cannot-jam" {
            assert!(
                review
                    .notes
                    .iter()
                    .any(|note| note.turn == end && note.is_fatal),
                "seed {seed}"
            );
            named += 1;
        }
    }
    assert!(named >= 2, "{named}");
}

#[test]
fn a_swap_that_is_missed_again_and_again_is_one_note() {
    for seed in 0..effort(3, 30) {
        let review = review(&*at_random("match3", "", seed, 12));
        for pair in review.notes.windows(2) {
            assert_ne!(pair[0].better, pair[1].better, "seed {seed}");
        }
        assert!(!review.notes.is_empty());
    }
}

#[test]
fn no_lost_game_is_praised_and_each_has_a_way_back() {
    let modes = [
        ("2048", "size=3x3"),
        ("2048", "level=30"),
        ("blocks", "size=6x6"),
        ("blocks", "level=20"),
        ("match3", "level=60"),
    ];
    let mut lost = 0;
    for (name, keys) in modes {
        for seed in 0..effort(2, 20) {
            let game = at_random(name, keys, seed, 999);
            if game.standing().status == Status::Lost {
                let verdict = review(&*game).verdict.unwrap();
                assert!(
                    matches!(
                        verdict,
                        Verdict::Note(_) | Verdict::Slips(_) | Verdict::Fall(_)
                    ),
                    "{name} {keys} {seed}: {verdict:?}"
                );
                assert_ne!(way_back(&*game), Turning::NotFound, "{name} {keys} {seed}");
                lost += 1;
            }
        }
    }
    assert!(lost >= 8, "{lost}");
}

#[test]
fn accuracy_ranks_random_careful_and_coach_play() {
    for (name, keys) in [
        ("link", "level=60"),
        ("match3", ""),
        ("2048", ""),
        ("blocks", ""),
    ] {
        let accuracy = |player: usize, seed: u64| {
            let (mut game, mut rng) = (deal(name, keys, seed), Rng::new(seed));
            let mut coach = coach_of(&*game);
            while game.standing().status == Status::Playing
                && game.turn() < if name == "2048" { 120 } else { 15 }
            {
                let mv = match player {
                    0 => rng.pick(&game.moves()).unwrap(),
                    1 => coach.careful_move(&*game, &mut rng).unwrap(),
                    _ => coach.advise(&*game).mv,
                };
                game.play(mv).unwrap();
            }
            let review = review(&*game);
            assert!(player < 2 || review.notes.is_empty(), "{name}");
            u32::from(review.accuracy)
        };
        let sums = [0, 1, 2].map(|player| (0..3).map(|seed| accuracy(player, seed)).sum::<u32>());
        assert!(sums[0] < sums[1] && sums[1] < sums[2], "{name}: {sums:?}");
    }
}

#[test]
fn a_lost_level_of_match3_does_not_open_on_a_move_where_both_lines_lose() {
    let mut opened = 0;
    for seed in 0..effort(6, 60) {
        let game = at_random("match3", &format!("level={}", 20 + seed), seed, 99);
        let review = review(&*game);
        let Some(index) = review.weightiest.filter(|_| review.chances[0].1 > 0.3) else {
            continue;
        };
        let falls = Vec::from_iter(
            review
                .notes
                .iter()
                .map(|it| it.chances.map(|[played, better]| better - played)),
        );
        assert!(
            review.notes[index].chances.unwrap()[1] >= 0.05,
            "seed {seed}"
        );
        assert!(
            falls.iter().all(|&fall| fall <= falls[index]),
            "seed {seed}"
        );
        opened += 1;
    }
    assert!(opened >= 3, "{opened}");
}

#[test]
fn without_luck_the_graph_falls_only_at_a_mistake() {
    let mut falls = 0;
    for (name, keys) in [
        ("link", "level=45"),
        ("link", "size=4x4 kinds=8 gravity=down"),
        ("2048", "level=30"),
    ] {
        for seed in 0..effort(8, 60) {
            let mut game = at_random(name, keys, seed, 99);
            let review = review(&*game);
            assert!(
                review.chances.windows(2).all(|pair| pair[0].1 >= pair[1].1),
                "{name} {keys} {seed}"
            );
            for &(turn, chance) in &review.chances {
                game.seek(turn);
                let needs_shuffle = game.standing().status == Status::Stuck;
                assert_eq!(
                    game.solution().is_ok() && !needs_shuffle,
                    chance == 1.0,
                    "{name} {keys} {seed} {turn}"
                );
            }
            let has_fallen = review.chances.last().unwrap().1 == 0.0;
            assert_eq!(
                has_fallen,
                review.notes.iter().any(|note| note.shortfall.is_some()),
                "{name} {keys} {seed}"
            );
            falls += usize::from(has_fallen);
        }
    }
    assert!(falls >= 3, "{falls}");
}

#[test]
fn a_blocks_position_that_is_set_up_again_keeps_its_combo() {
    for keys in ["combo=on", ""] {
        let (mut game, mut kept) = (deal("blocks", keys, 1), 0);
        let (coach, mut rng) = (coach_of(&*game), Rng::new(1));
        while game.turn() < 40 && game.standing().status == Status::Playing {
            let mut copy = setup("blocks", &game.board(), &game.keys());
            let (mv, before) = (
                coach.careful_move(&*game, &mut rng).unwrap(),
                game.standing().score,
            );
            kept += usize::from(game.keys().contains("streak="));
            game.play(mv).and(copy.play(mv)).unwrap();
            assert_eq!(copy.standing().score, game.standing().score - before);
        }
        assert!(kept > 3);
    }
}
