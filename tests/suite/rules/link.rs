use crate::{board_of, deal, effort, move_texts, rows, setup, wander};
use quadrille::testing::rules::link::{Gravity, Link, LinkMove, Solver, Verdict};
use quadrille::testing::rules::{Cell, Direction, Game, Rng, Status};

/// Walks every path of at most three legs, and gives the fewest legs and then the least length.
pub fn reference(board: &[Vec<String>], from: Cell, to: Cell) -> Option<(usize, i32)> {
    fn walk(
        board: &[Vec<String>],
        at: Cell,
        to: Cell,
        legs: usize,
        length: i32,
        found: &mut Vec<(usize, i32)>,
    ) {
        for direction in Direction::ALL.into_iter().filter(|_| legs < 3) {
            let (mut cell, mut length) = (at.step(direction), length + 1);
            while cell != to && is_free(board, cell) {
                walk(board, cell, to, legs + 1, length, found);
                (cell, length) = (cell.step(direction), length + 1);
            }
            found.extend((cell == to).then_some((legs + 1, length)));
        }
    }
    let mut found = Vec::new();
    walk(board, from, to, 0, 0, &mut found);
    found.into_iter().min()
}

fn is_free(board: &[Vec<String>], Cell { x, y }: Cell) -> bool {
    let in_ring =
        (-1..=board[0].len() as i32).contains(&x) && (-1..=board.len() as i32).contains(&y);
    in_ring
        && board
            .get(y as usize)
            .and_then(|row| row.get(x as usize))
            .is_none_or(|slot| slot == ".")
}

fn random_board(rng: &mut Rng, largest: usize, kinds: usize) -> Vec<Vec<String>> {
    let (width, height) = (2 + rng.below(largest - 1), 2 + rng.below(largest - 1));
    let mut slots: Vec<String> = (0..1 + rng.below(width * height / 2))
        .flat_map(|_| vec![(1 + rng.below(kinds)).to_string(); 2])
        .collect();
    slots.resize_with(width * height, || {
        if rng.below(4) == 0 { "#" } else { "." }.into()
    });
    rng.shuffle(&mut slots);
    slots.chunks(width).map(<[_]>::to_vec).collect()
}

fn replays_to_a_win(mut game: Box<dyn Game>) -> bool {
    let line = game.solution().unwrap();
    line.into_iter()
        .all(|mv| game.move_text(mv) != "shuffle" && game.play(mv).is_ok())
        && game.standing().status == Status::Won
}

#[test]
fn paths_agree_with_the_reference() {
    let mut rng = Rng::new(2);
    for _ in 0..400 {
        let board = random_board(&mut rng, 8, 3);
        let (game, slot) = (setup("link", &board_of(&board), ""), |cell: Cell| {
            &board[cell.y as usize][cell.x as usize]
        });
        let position = game.timeline::<Link>().now();
        let (tiles, mut expected) = (
            position.slots().cells_where(|slot| slot.is_tile()),
            Vec::new(),
        );
        for (a, b) in tiles
            .iter()
            .flat_map(|&a| tiles.iter().map(move |&b| (a, b)))
            .filter(|&(a, b)| a < b && slot(a) == slot(b))
        {
            let path = position.path(a, b);
            let measured = path.as_ref().map(|path| {
                (
                    path.len() - 1,
                    path.windows(2).map(|leg| leg[0].distance(leg[1])).sum(),
                )
            });
            assert_eq!(
                measured,
                reference(&board, a, b),
                "{} {a}-{b}",
                board_of(&board)
            );
            for leg in path.iter().flat_map(|path| path.windows(2)) {
                assert!(leg[0].x == leg[1].x || leg[0].y == leg[1].y);
                let along = (0..=leg[0].distance(leg[1])).map(|i| {
                    leg[0].offset(
                        (leg[1].x - leg[0].x).signum() * i,
                        (leg[1].y - leg[0].y).signum() * i,
                    )
                });
                assert!(along
                    .into_iter()
                    .all(|cell| cell == a || cell == b || is_free(&board, cell)));
            }
            expected.extend(path.map(|_| format!("{a}-{b}")));
        }
        assert_eq!(game.standing().status == Status::Stuck, expected.is_empty());
        expected.sort();
        assert_eq!(
            move_texts(&*game),
            if expected.is_empty() {
                vec!["shuffle".into()]
            } else {
                expected
            }
        );
    }
}

#[test]
fn a_path_may_use_the_ring() {
    let mut game = setup("link", "1,2,1/3,2,3", "");
    game.play_text("c1-a1").unwrap();
    let path = game.report().path.unwrap();
    let points: Vec<_> = path.iter().map(|cell| (cell.x, cell.y)).collect();
    assert_eq!(points, [(0, 0), (0, -1), (2, -1), (2, 0)]);
}

#[test]
fn every_deal_has_even_counts_and_clears() {
    for (keys, seeds) in [
        ("", 1000),
        ("size=2x2", 1000),
        ("size=3x8 kinds=12", 1000),
        ("size=14x10 kinds=16", 1000),
        ("size=18x8 kinds=36", effort(100, 1000)),
        ("size=32x20 kinds=24", effort(10, 1000)),
    ] {
        for seed in 0..seeds {
            assert!(
                replays_to_a_win(deal("link", keys, seed)),
                "{keys} seed {seed}"
            );
        }
    }
}

#[test]
fn deals_and_shuffles_clear_under_every_gravity() {
    let (mut rng, mut shuffles) = (Rng::new(3), 0);
    for (gravity, size) in Gravity::ALL.into_iter().flat_map(|gravity| {
        [
            "4x3 kinds=6",
            "7x6 kinds=21",
            "14x10 kinds=24",
            "10x8 kinds=36",
        ]
        .map(|size| (gravity, size))
    }) {
        for seed in 0..effort(20, 200) {
            let mut game = deal("link", &format!("size={size} gravity={gravity}"), seed);
            assert!(
                replays_to_a_win(game.duplicate()),
                "{size} {gravity} seed {seed}"
            );
            while game.standing().status != Status::Won {
                let was_stuck = game.standing().status == Status::Stuck;
                wander(&mut *game, 1, &mut rng);
                shuffles += u32::from(was_stuck);
                assert!(
                    !was_stuck || replays_to_a_win(game.duplicate()),
                    "shuffle of {size} {gravity} seed {seed}"
                );
            }
        }
    }
    assert!(shuffles > 100, "only {shuffles} shuffles were tried");
}

#[test]
fn twins_lie_side_by_side_hardly_more_often_than_by_chance() {
    let neighbours = |slots: &[String]| {
        (0..140)
            .map(|i| {
                usize::from(i % 14 < 13 && slots[i] == slots[i + 1])
                    + usize::from(i < 126 && slots[i] == slots[i + 14])
            })
            .sum::<usize>()
    };
    let (mut dealt, mut shuffled, mut rng) = (0, 0, Rng::new(4));
    for seed in 0..300 {
        let mut slots = rows(&deal("link", "size=14x10 kinds=16", seed).board()).concat();
        dealt += neighbours(&slots);
        rng.shuffle(&mut slots);
        shuffled += neighbours(&slots);
    }
    println!(
        "side by side: {:.2} times as often as in a uniform shuffle",
        dealt as f64 / shuffled as f64
    );
    assert!(2 * dealt <= 3 * shuffled, "{dealt} against {shuffled}");
}

#[test]
fn each_gravity_pulls_its_own_way() {
    let after = |gravity: &str| {
        let mut game = setup(
            "link",
            "1,1,2,./3,.,.,2/.,#,3,./.,4,.,4",
            &format!("gravity={gravity}"),
        );
        game.play_text("a1-b1").unwrap();
        game.board()
    };
    assert_eq!(after("none"), ".,.,2,./3,.,.,2/.,#,3,./.,4,.,4");
    assert_eq!(after("down"), ".,.,.,./.,.,.,./.,#,2,2/3,4,3,4");
    assert_eq!(after("up"), "3,.,2,2/.,.,3,4/.,#,.,./.,4,.,.");
    assert_eq!(after("left"), "2,.,.,./3,2,.,./.,#,3,./4,4,.,.");
    assert_eq!(after("right"), ".,.,.,2/.,.,3,2/.,#,.,3/.,.,4,4");
    assert_eq!(after("apart-x"), ".,.,.,2/3,.,.,2/.,#,.,3/4,.,.,4");
    assert_eq!(after("apart-y"), "3,.,2,2/.,.,.,./.,#,.,./.,4,3,4");
    assert_eq!(after("together-x"), ".,.,2,./.,3,2,./.,#,3,./.,4,4,.");
    assert_eq!(after("together-y"), ".,.,.,./3,.,2,2/.,#,3,4/.,4,.,.");
    assert_eq!(after("centre"), ".,.,2,./.,3,2,./.,#,3,./.,4,4,.");
    let mut game = setup("link", ".,.,5/1,1,./2,2,./3,3,./4,4,5", "gravity=cycle");
    let boards = ["a2-b2", "a3-b3", "a4-b4", "a1-b1"]
        .map(|mv| game.play_text(mv).map(|()| game.board()).unwrap());
    assert_eq!(boards[0], ".,.,./.,.,./2,2,./3,3,5/4,4,5");
    assert_eq!(boards[2], "4,4,5/.,.,5/.,.,./.,.,./.,.,.");
    assert_eq!(boards[3], ".,.,5/.,.,5/.,.,./.,.,./.,.,.");
}

#[test]
fn a_dead_end_says_so_and_its_shuffle_clears() {
    for gravity in Gravity::ALL {
        let mut game = setup("link", "1,2/2,1", &format!("gravity={gravity}"));
        assert_eq!(
            (game.standing().status, move_texts(&*game)),
            (Status::Stuck, vec!["shuffle".into()])
        );
        game.play_text("shuffle").unwrap();
        assert!(replays_to_a_win(game));
    }
    assert!(setup("link", "1,1/2,2", "").play_text("shuffle").is_err());
}

#[test]
fn a_shuffle_moves_tiles_out_of_a_walled_cell() {
    let mut game = setup("link", "#,#,#,./#,1,#,./#,#,#,1", "");
    game.play_text("shuffle").unwrap();
    assert_eq!(rows(&game.board())[1][1], ".");
    assert!(replays_to_a_win(game));
    let error = setup("link", "#,#,#,#,#/#,1,#,1,#/#,#,#,#,#", "")
        .play_text("shuffle")
        .unwrap_err();
    assert!(error.to_string().contains("wall tiles in"));
}

#[test]
fn the_solution_minds_gravity() {
    assert!(replays_to_a_win(setup("link", "2,3/1,1/3,2", "")));
    let error = setup("link", "2,3/1,1/3,2", "gravity=down")
        .solution()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "no line clears this board without a shuffle"
    );
}

#[test]
fn the_solver_agrees_with_trying_everything() {
    fn clears(game: &mut dyn Game) -> bool {
        game.standing().status == Status::Won
            || game.standing().status == Status::Playing
                && game.moves().into_iter().any(|mv| {
                    game.play(mv).unwrap();
                    (clears(game), game.undo()).0
                })
    }
    let (mut rng, mut dead) = (Rng::new(5), 0);
    for gravity in Gravity::ALL.into_iter().cycle().take(1100) {
        let mut game = setup(
            "link",
            &board_of(&random_board(&mut rng, 4, 6)),
            &format!("gravity={gravity}"),
        );
        let verdict = Solver::new(game.timeline::<Link>().now())
            .work(u64::MAX / 2)
            .unwrap();
        assert_eq!(
            verdict != Verdict::Dead,
            clears(&mut *game),
            "{} {gravity}",
            game.board()
        );
        dead += u32::from(verdict == Verdict::Dead);
        if let Verdict::Clears(line) = verdict {
            line.iter()
                .for_each(|mv: &LinkMove| game.play_text(&mv.to_string()).unwrap());
            assert_eq!(game.standing().status, Status::Won);
        }
    }
    assert!(dead > 50, "{dead}");
}

#[test]
fn long_paths_and_runs_of_one_kind_score_more() {
    let mut game = setup("link", "1,1,1,.,1/2,2,1,1,.", "");
    let scores = ["a1-b1", "c1-e1", "a2-b2", "c2-d2"]
        .map(|mv| game.play_text(mv).map(|()| game.standing().score).unwrap());
    assert_eq!(scores, [10, 10 + 2 * 11, 42, 52]);
}

/// This line was found when Link had 24 kinds, and its keys were numbered after those.
#[test]
fn more_kinds_have_not_changed_the_line_that_the_solver_finds() {
    let board = "1,2,24,k1/3,g1,2,1/k1,24,3,4/2,1,4,./1,2,3,3";
    let game = setup("link", board, "gravity=down");
    let line = game.solution().unwrap();
    let line = Vec::from_iter(line.into_iter().map(|mv| game.move_text(mv)));
    assert_eq!(
        line.join(" "),
        "a1-a5 a5-b5 c3-a4 d2-a5 b3-c3 c4-d4 c5-d5 b4-c5 b5-d5"
    );
}
