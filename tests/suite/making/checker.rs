//! The checker against a search of every line, which knows only how to list and play moves.

use crate::{deal, effort};
use quadrille::testing::catalog::{self, GameKind};
use quadrille::testing::making::{Demand, Verdict};
use quadrille::testing::rules::{joined, Blueprint, Game, LevelSpec, Mode, Problem, Rng, Status};
use std::collections::HashSet;

const KEYS: &str = "kinds gravity goals moves stars squares spawns pieces rotate solution";

fn check(game: &str, board: &str, keys: &str) -> Verdict {
    let kind = catalog::find(game).unwrap();
    let level = Blueprint::nameless(
        kind.ruleset.name,
        LevelSpec::read(board, keys, KEYS).unwrap(),
    );
    kind.maker
        .check(level, Demand::default())
        .unwrap_or_else(|fault| panic!("{game} {board} {keys}: {fault}"))
}

fn can_win(game: &dyn Game, stars: u8, seen: &mut HashSet<String>) -> bool {
    let standing = game.standing();
    if standing.status != Status::Playing {
        return standing.status == Status::Won && standing.stars_earned() >= stars;
    }
    game.moves().into_iter().any(|mv| {
        let mut next = game.duplicate();
        next.play(mv).unwrap();
        seen.insert(format!(
            "{} {:?} {:?}",
            next.board(),
            next.details(),
            next.standing()
        )) && can_win(&*next, stars, seen)
    })
}

fn rows(cells: &[String], columns: usize) -> String {
    joined(cells.chunks(columns).map(|row| row.join(",")), "/")
}

fn maybe_moves(most: usize, rng: &mut Rng) -> String {
    if rng.below(3) == 0 {
        String::new()
    } else {
        format!(" moves={}", 1 + rng.below(most))
    }
}

fn link(rng: &mut Rng) -> (String, String) {
    let (columns, pairs) = (3 + rng.below(2), 3 + rng.below(3));
    let mut cells = Vec::from_iter((0..pairs).flat_map(|pair| vec![(1 + pair % 4).to_string(); 2]));
    cells.resize_with(12, || rng.pick(&["#", "#", "."]).unwrap().into());
    rng.shuffle(&mut cells);
    if let Some(tile) = cells
        .iter_mut()
        .find(|it| *it == "2")
        .filter(|_| rng.below(4) == 0)
    {
        *tile += "i";
    }
    let gravity = rng
        .pick(&["none", "none", "down", "left", "centre"])
        .unwrap();
    let rescue = if rng.below(2) == 0 {
        format!(" goals=fox{}", maybe_moves(4, rng))
    } else {
        String::new()
    };
    (rows(&cells, columns), format!("gravity={gravity}{rescue}"))
}

fn twenty48(rng: &mut Rng) -> (String, String) {
    let mut cells = Vec::from_iter((0..8).map(|_| {
        rng.pick(&[".", ".", ".", "2", "2", "4", "8", "4i", "#"])
            .unwrap()
            .to_string()
    }));
    cells.splice(..0, ["2".into()]);
    cells[8] = "2".into();
    let goal = rng
        .pick(&["tile:16", "tile:32", "single", "place:8@a1"])
        .unwrap();
    (
        rows(&cells, 3),
        format!(
            "goals={goal}{}{}",
            rng.pick(&["", " spawns=2@a1,4@c3"]).unwrap(),
            maybe_moves(7, rng)
        ),
    )
}

fn blocks(rng: &mut Rng) -> (String, String) {
    let is_open = |cell: usize| cell % 5 == (cell / 5 * 2) % 5;
    let mut cells = Vec::from_iter((0..25).map(|cell| {
        if is_open(cell) || rng.below(3) == 0 {
            "."
        } else {
            "1"
        }
        .to_string()
    }));
    (0..1 + rng.below(2)).for_each(|_| {
        cells[*[1, 5, 13, 17, 24].get(rng.below(5)).unwrap()] =
            rng.pick(&["1g", "1g", "1gi"]).unwrap().into()
    });
    let pieces = (0..1 + rng.below(4)).map(|_| {
        rng.pick(&["x", "xx", "x/x", "xxx", "xx/x.", "x/x/x"])
            .unwrap()
    });
    (rows(&cells, 5), format!("pieces={}", joined(pieces, "+")))
}

fn match3(rng: &mut Rng) -> (String, String) {
    let board = deal("match3", "size=5x5 kinds=5", rng.below(1 << 30) as u64).board();
    let mut cells = Vec::from_iter(board.split([',', '/']).map(String::from));
    (0..1 + rng.below(3)).for_each(|_| {
        let cell = &mut cells[rng.below(25)];
        *cell = format!("{}j", &cell[..1]);
    });
    let (goal, moves) = (
        rng.pick(&["jelly", "jelly", "pear:6", "score:400", "crates"])
            .unwrap(),
        3 + rng.below(2),
    );
    (
        rows(&cells, 5),
        format!("kinds=5 goals={goal} moves={moves}"),
    )
}

/// Whether some deal of the level can be won. A board that the rules refuse to set up cannot.
fn is_winnable(kind: &GameKind, board: &str, keys: &str) -> bool {
    let mut spec = LevelSpec::read(board, keys, KEYS).unwrap();
    if let Some(pieces) = spec.pieces.take() {
        let pieces = Vec::from_iter(pieces.split('+'));
        let trays = Vec::from_iter(pieces.chunks(3).map(|tray| tray.join("+")));
        let mut record = crate::setup(
            "blocks",
            board,
            &format!("tray={} moves={}", trays[0], pieces.len()),
        )
        .record()
        .clone();
        record.head.script = trays[1..].into();
        return can_win(&*kind.ruleset.load(record).unwrap(), 0, &mut HashSet::new());
    }
    spec.options.moves = spec
        .options
        .moves
        .or((!spec.goals.is_empty()).then_some(30));
    (0..3).any(|seed| {
        kind.ruleset
            .setup(board, &spec.keys(), seed)
            .is_ok_and(|game| can_win(&*game, 0, &mut HashSet::new()))
    })
}

fn agrees(game: &str, draw: fn(&mut Rng) -> (String, String)) {
    let (kind, boards, mut counts) = (
        catalog::find(game).unwrap(),
        effort(if game == "match3" { 60 } else { 300 }, 2_000),
        [0; 3],
    );
    for seed in 0..boards {
        let (board, keys) = draw(&mut Rng::new(seed));
        match check(game, &board, &keys) {
            Verdict::Fair(fair) => {
                let mut dealt = kind
                    .ruleset
                    .begin_made(&fair.level, &Mode::Made(1), seed)
                    .unwrap()
                    .finish()
                    .unwrap();
                assert!(can_win(&*dealt, 3, &mut HashSet::new()), "{board} {keys}");
                dealt
                    .solution()
                    .unwrap()
                    .into_iter()
                    .for_each(|mv| dealt.play(mv).unwrap());
                assert_eq!(
                    (
                        dealt.standing().stars_earned(),
                        dealt.standing().conduct.has_shuffled
                    ),
                    (3, false),
                    "{board} {keys}"
                );
                counts[0] += 1;
            }
            Verdict::Impossible(why) => {
                assert!(!is_winnable(kind, &board, &keys), "{board} {keys}: {why}");
                counts[1] += 1;
            }
            Verdict::Unknown => counts[2] += 1,
        }
    }
    println!("{game}: fair, impossible and unknown: {counts:?}");
    assert!(
        counts[0] > boards / 10 && counts[1] > boards / 10 && counts[2] <= boards / 10,
        "{counts:?}"
    );
}

#[test]
fn the_checker_agrees_with_every_line_of_link() {
    agrees("link", link);
}

#[test]
fn the_checker_agrees_with_every_line_of_match3() {
    agrees("match3", match3);
}

#[test]
fn the_checker_agrees_with_every_line_of_2048() {
    agrees("2048", twenty48);
}

#[test]
fn the_checker_agrees_with_every_line_of_blocks() {
    agrees("blocks", blocks);
}

#[test]
fn an_impossible_level_names_its_reason_and_its_cell() {
    let empty = "/.,.,.,.,.".repeat(4);
    for (game, board, keys, problem, cell) in [
        ("link", "1,1/2,.", "", Problem::OddKind(2), Some("a2")),
        (
            "link",
            "?,?/g1,.",
            "",
            Problem::GateWithoutKeys(1),
            Some("a2"),
        ),
        (
            "link",
            "?,#,./#,?,#/.,#,.",
            "",
            Problem::TileWalledIn,
            Some("a1"),
        ),
        ("link", "1,2/2,1", "", Problem::NoLineWins, None),
        (
            "link",
            "?,?,?,?/?,1,?,?/?,?,1,?/?,?,?,?",
            "goals=fox moves=1",
            Problem::NoLineWins,
            None,
        ),
        (
            "2048",
            "2,2,./.,.,./.,.,4",
            "goals=tile:16",
            Problem::GoalOutOfReach("tile:16".into()),
            None,
        ),
        (
            "2048",
            "2,2,./.,.,./.,.,4",
            "goals=tile:8 moves=3 stars=spare:1,spare:2",
            Problem::NoLineEarnsStars,
            None,
        ),
        (
            "blocks",
            &format!("1,1,1,1,.{empty}"),
            "pieces=r+x goals=ruby:2",
            Problem::GoalOutOfReach("ruby".into()),
            None,
        ),
    ] {
        let Verdict::Impossible(fault) = check(game, board, keys) else {
            panic!("{board} is not impossible")
        };
        assert_eq!(
            (fault.problem, fault.cell.map(|it| it.to_string())),
            (problem, cell.map(String::from)),
            "{board}"
        );
    }
}

#[test]
fn what_the_maker_sets_is_kept_and_the_bots_set_the_rest() {
    let board = "?,?,?,?/?,1,?,?/?,?,1,?/?,?,?,?";
    let Verdict::Fair(fair) = check("link", board, "goals=fox moves=7") else {
        panic!()
    };
    for seed in 0..10 {
        let game = catalog::GAMES[0]
            .ruleset
            .begin_made(&fair.level, &Mode::Made(1), seed)
            .unwrap()
            .finish()
            .unwrap();
        assert_eq!(game.standing().moves_left, Some(7));
    }
    let Verdict::Fair(fair) = check("2048", "2,2,./.,.,./.,.,4", "goals=tile:8") else {
        panic!()
    };
    assert!(fair.level.spec.options.moves >= Some(4) && fair.level.spec.stars.is_some());
}

#[test]
fn a_level_of_the_path_is_fair_when_copied() {
    for kind in catalog::GAMES {
        for written in kind.ruleset.written_levels().iter().step_by(effort(23, 1)) {
            let spec = written
                .spec(&format!("{KEYS} boxes combo set trays aim"))
                .unwrap();
            let spec = LevelSpec {
                may_add_moves: false,
                stars: None,
                ..spec
            };
            let level =
                Blueprint::nameless(kind.ruleset.name, spec).with(|it| it.options.moves = None);
            let verdict = kind.maker.check(level, Demand::default());
            assert!(
                matches!(verdict, Ok(Verdict::Fair(_))),
                "{} {:?}: {verdict:?}",
                kind.ruleset.name,
                written.id()
            );
        }
    }
}
