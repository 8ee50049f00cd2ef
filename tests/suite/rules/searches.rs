//! The solvers, and what the dealers fall back on when chance does not serve.

use super::position;
use crate::{deal, setup, wander};
use quadrille::testing::rules::blocks::Blocks;
use quadrille::testing::rules::link::{Link, Solver, Verdict};
use quadrille::testing::rules::match3::Match3;
use quadrille::testing::rules::{joined, Cell, Deal, HiddenState, Log, Rng, Rules, Status};

/// Hints must be the same on every platform, so the search's order and effort are part of what it gives.
#[test]
fn the_link_solver_spends_the_same_nodes_everywhere() {
    let mut work = Vec::new();
    for (keys, seed) in [
        "size=8x6 kinds=20 gravity=down",
        "size=8x6 kinds=12",
        "size=10x8 kinds=24 gravity=centre",
    ]
    .into_iter()
    .flat_map(|keys| (0..12).map(move |seed| (keys, seed)))
    {
        let mut game = deal("link", keys, seed);
        wander(&mut *game, 6, &mut Rng::new(seed));
        let mut solver = Solver::new(game.timeline::<Link>().now());
        let verdict = solver.work(400_000);
        if let Some(Verdict::Clears(line)) = &verdict {
            assert_eq!(solver.best_try(), line.first().copied());
        }
        let ending = match verdict {
            Some(Verdict::Clears(line)) => joined(line, ","),
            Some(Verdict::Dead) => "dead".into(),
            None => joined(solver.best_try(), ""),
        };
        work.push((solver.nodes, format!("{} {ending}", solver.nodes)));
    }
    let nodes: u64 = work.iter().map(|work| work.0).sum();
    let story = joined(work.iter().map(|work| &work.1), " ");
    assert_eq!(
        format!("{nodes} {:08x}", crc32fast::hash(story.as_bytes())),
        "181936 356a32d5"
    );
}

#[test]
fn after_a_shuffle_the_solution_is_the_line_that_came_with_it() {
    let mut shuffles = 0;
    for seed in 0..40 {
        let (mut game, mut rng) = (
            deal("link", "size=6x6 kinds=18 gravity=down", seed),
            Rng::new(seed),
        );
        let dealt = game.solution().unwrap();
        while game.record().supplies.is_empty() && !game.moves().is_empty() {
            wander(&mut *game, 1, &mut rng);
        }
        let Some(supply) = game.record().supplies.first().cloned() else {
            continue;
        };
        assert_eq!(game.solution().unwrap(), supply.line);
        game.seek(supply.turn);
        assert_eq!(game.solution().unwrap()[1..], supply.line);
        game.seek(0);
        assert_eq!(game.solution().unwrap(), dealt);
        shuffles += 1;
    }
    assert!(shuffles >= 3, "{shuffles}");
}

/// Nearly all free cells are walled in, so scattering the tiles at random will not do.
#[test]
fn a_shuffle_among_stones_finds_the_few_places_that_clear() {
    let cells = |last: &str| format!("{}/#,{}{last}", ["#"; 31].join(","), ".,#,".repeat(14));
    let walled = [cells(".,#").as_str(); 8].join("/") + "/" + &["#"; 31].join(",");
    let board = |top: &str, rest: &str| format!("{top}{}/{rest}", ",#".repeat(27));
    let stuck = board(
        ".,.,.,.",
        &walled.replacen('.', "1", 2).replacen('.', "2", 2),
    );
    let mut given = setup("link", &stuck, "");
    given.play_text("shuffle").unwrap();
    given
        .solution()
        .unwrap()
        .into_iter()
        .for_each(|mv| given.play(mv).unwrap());
    assert_eq!(given.standing().status, Status::Won);

    // A dealt game goes back to a shape on its own line.
    let line = ["a1-b1", "c1-d1"].map(|mv| mv.parse().unwrap());
    let dealt = Deal::new(
        position::<Link>(&board("1,1,2,2", &walled), ""),
        line.into(),
    );
    let mut last_pair = position::<Link>(&board("2,2,.,.", &walled.replacen('.', "1", 2)), "");
    last_pair
        .play(line[0], &mut Rng::new(0), &mut Log::off())
        .unwrap();
    let supplies = (0..8).map(|seed| {
        last_pair
            .supply(&HiddenState {
                seed,
                turn: 2,
                deal: &dealt,
            })
            .unwrap()
    });
    assert!(
        supplies
            .filter(|(board, found)| board.starts_with(".,.,1,1") && found[..] == line[1..])
            .count()
            >= 6
    );
}

/// One corner has room for a run and the fruit that feeds it, so most random fills have no swap.
#[test]
fn a_match_3_dealer_plants_a_swap_where_there_is_room_for_just_one() {
    for rows in [
        "???/?##", "???/#?#", "???/##?", "????", "??/?#/?#", "?#/??/?#", "?#/?#/??", "?/?/?/?",
    ] {
        let cells: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
        let cell = |x: usize, y: usize| {
            cells
                .get(y)
                .and_then(|row| row.get(x))
                .map_or('#', |&cell| cell.into())
        };
        let row = |y| {
            (0..5)
                .map(|x| format!("{} ", cell(x, y)))
                .collect::<String>()
                + "\n"
        };
        let file = format!(
            "level 1: a\nkinds=7 moves=1 goals=score:1\n{}",
            (0..5).map(row).collect::<String>()
        );
        for seed in 0..20 {
            let game = crate::rules::begin_written::<Match3>(&file, seed)
                .unwrap()
                .step()
                .unwrap();
            assert!(
                game.is_some_and(|game| !game.moves().is_empty()),
                "{rows} seed {seed}"
            );
        }
    }
    for rows in [
        "? ? ? # #\n# # # # #",
        "? ? # # #\n? ? # # #",
        "? ? ? # #\n?l # # # #",
        "? ? x1 # #\n? ? # # #",
    ] {
        let file = format!(
            "level 1: a\nmoves=1 goals=score:1\n{rows}\n{}",
            "# # # # #\n".repeat(3)
        );
        let error = crate::rules::begin_written::<Match3>(&file, 0)
            .err()
            .unwrap();
        assert!(
            error.to_string().contains("no swap can ever be made"),
            "{rows}"
        );
    }
}

#[test]
fn a_reshuffle_leaves_locked_fruit_and_cargo_where_they_are() {
    let game = position::<Match3>("c,4,1l,6,7/1,1,7,3,4/7,3,4,5l,6/4,5,6,7,3/6,7,3,4,5", "");
    let dealt = Deal::new(game.clone(), Vec::new());
    for seed in 0..10 {
        let cells = crate::rows(
            &game
                .supply(&HiddenState {
                    seed,
                    turn: 1,
                    deal: &dealt,
                })
                .unwrap()
                .0,
        );
        assert_eq!(
            [&cells[0][0], &cells[0][2], &cells[2][3]],
            ["c", "1l", "5l"]
        );
    }
}

#[test]
fn a_gems_cost_is_the_gaps_in_its_fullest_line_or_box() {
    for seed in 0..30 {
        let boxes = seed % 2 == 0;
        let mut game = deal("blocks", if boxes { "boxes=on" } else { "size=7x10" }, seed);
        wander(&mut *game, 9, &mut Rng::new(seed));
        let (board, game) = (game.board(), game.timeline::<Blocks>().now());
        let (field, empty) = (
            game.field(),
            game.blocks().cells_where(|block| !block.is_filled()),
        );
        assert_eq!(field.count() as usize + empty.len(), field.size().area());
        assert!(field
            .size()
            .cells()
            .all(|cell| field.contains(cell) != empty.contains(&cell)));
        assert!(!field.contains(Cell::new(-1, 0)));
        for gem in field.cells() {
            let gaps = |shares: &dyn Fn(&Cell) -> bool| {
                empty.iter().filter(|cell| shares(cell)).count() as u32
            };
            let line = gaps(&|cell| cell.x == gem.x).min(gaps(&|cell| cell.y == gem.y));
            let in_box = gaps(&|cell| (cell.x / 3, cell.y / 3) == (gem.x / 3, gem.y / 3));
            let mut cells = crate::rows(&board);
            cells[gem.y as usize][gem.x as usize].push('g');
            let keys = if boxes { "boxes=on" } else { "" };
            let with_gem = position::<Blocks>(&crate::board_of(&cells), keys);
            assert_eq!(
                with_gem.sketch().cost(),
                4 + if boxes { line.min(in_box) } else { line }
            );
        }
    }
}

#[test]
fn cargo_counts_as_progress_the_lower_it_gets() {
    let progress = [0, 1, 2, 3].map(|row| {
        let mut cells = crate::rows("3,4,1,6,7/1,1,7,3,4/7,3,4,5,6/4,5,6,7,3/6,7,3,4,5");
        cells[row][4] = "c".into();
        position::<Match3>(&crate::board_of(&cells), "goals=cargo").progress()
    });
    assert_eq!(progress, [-10_000, -8_000, -6_000, -4_000]);
}

#[test]
fn fields_rank_by_cost_with_equal_ones_side_by_side() {
    let blank = *deal("blocks", "", 0).timeline::<Blocks>().now().field();
    let fields: Vec<_> = blank
        .size()
        .cells()
        .map(|cell| blank.with_only([cell, Cell::new(0, 0)]))
        .collect();
    let ranks: std::collections::BTreeSet<i64> = fields.iter().map(|field| field.rank(5)).collect();
    assert_eq!(ranks.len(), fields.len());
    assert!(ranks
        .iter()
        .all(|rank| (blank.rank(5)..blank.rank(6)).contains(rank)));
}
