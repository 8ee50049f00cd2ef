use crate::{board_of, deal, effort, move_texts, rows, setup, wander};
use quadrille::testing::catalog;
use quadrille::testing::rules::match3::{Board, Element, Event, Item, Layer, Match3, Power};
use quadrille::testing::rules::{Cell, Game, Rng, Status};
use std::collections::BTreeSet;

/// Every cell that is one of three in line, by looking at each three in turn.
fn matched(board: &Board) -> BTreeSet<Cell> {
    let kind = |cell: Cell| board.get(cell).and_then(|square| square.item.kind());
    let threes = board.size().cells().flat_map(|cell| {
        [(1, 0), (0, 1)].map(|(dx, dy)| [0, 1, 2].map(|i| cell.offset(dx * i, dy * i)))
    });
    threes
        .filter(|three| {
            kind(three[0]).is_some() && three.iter().all(|&cell| kind(cell) == kind(three[0]))
        })
        .flatten()
        .collect()
}

fn swapped(board: &Board, a: Cell, b: Cell) -> Board {
    let mut board = board.clone();
    (board[a], board[b]) = (board[b], board[a]);
    board
}

fn squares(game: &dyn Game) -> &Board {
    game.timeline::<Match3>().now().squares()
}

fn swaps(board: &Board) -> Vec<String> {
    let pairs = board
        .size()
        .cells()
        .flat_map(|cell| [(cell, cell.offset(1, 0)), (cell, cell.offset(0, 1))]);
    let valid = pairs
        .filter(|&(a, b)| board.size().contains(b) && !matched(&swapped(board, a, b)).is_empty());
    valid
        .map(|(a, b)| format!("{a}-{b}"))
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

#[test]
fn every_start_is_still_and_has_the_swaps_of_the_reference() {
    for keys in [
        "",
        "size=5x5 kinds=7",
        "size=5x10 kinds=4",
        "size=10x6 kinds=7",
    ] {
        for seed in 0..1000 {
            let game = deal("match3", keys, seed);
            assert!(
                matched(squares(&*game)).is_empty() && !game.moves().is_empty(),
                "{keys} seed {seed}"
            );
            assert!(
                seed >= 100 || move_texts(&*game) == swaps(squares(&*game)),
                "{keys} seed {seed}"
            );
        }
    }
}

#[test]
fn cascades_agree_with_the_reference() {
    let mut rng = Rng::new(6);
    let mut later_waves = 0;
    for seed in 0..1500 {
        let mut game = deal(
            "match3",
            &format!(
                "size={}x{} kinds={}",
                5 + rng.below(6),
                5 + rng.below(6),
                4 + rng.below(4)
            ),
            seed,
        );
        wander(&mut *game, 1, &mut rng);
        let (before, events) = game.timeline::<Match3>().last_move().unwrap();
        let mut board = before.squares().clone();
        let mut points = 0;
        for event in events {
            match event {
                Event::Swapped(swap) => board = swapped(&board, swap.0, swap.1),
                Event::Cleared(wave) => {
                    let expected = matched(&board);
                    assert!(expected.iter().all(|cell| wave.cleared.contains(cell)));
                    if wave.blasts.is_empty() {
                        assert_eq!(wave.cleared, Vec::from_iter(expected));
                        assert_eq!(
                            wave.points,
                            10 * u64::from(wave.number) * wave.cleared.len() as u64
                                + 50 * wave.born.len() as u64
                        );
                    }
                    assert!(board
                        .iter()
                        .all(|(cell, square)| wave.cleared.contains(&cell)
                            || wave.after[cell] == square));
                    board = wave.after.clone();
                    points += wave.points;
                    later_waves += u32::from(wave.number > 1);
                }
                Event::Fell { after, .. } => {
                    for x in 0..board.size().columns {
                        let column = |board: &Board| {
                            board
                                .iter()
                                .filter(|(cell, square)| cell.x == x && square.item != Item::Empty)
                                .map(|(_, square)| square.item)
                                .collect::<Vec<_>>()
                        };
                        let new = column(after)
                            .strip_suffix(&column(&board)[..])
                            .expect("what was left keeps its order at the bottom")
                            .to_vec();
                        assert!(new
                            .iter()
                            .all(|item| matches!(item, Item::Fruit(1.., Power::Plain))));
                        assert_eq!(column(after).len(), board.size().rows as usize);
                    }
                    board = after.clone();
                }
                _ => {}
            }
        }
        assert!(matched(&board).is_empty());
        assert_eq!(game.standing().score, points);
    }
    assert!(later_waves > 500);
}

#[test]
fn every_cascade_leaves_no_run_and_no_gap_that_could_be_filled() {
    let mut rng = Rng::new(7);
    let levels = (1..=catalog::find("match3").unwrap().ruleset.levels().len())
        .map(|level| format!("level={level}"));
    for (keys, seed) in levels
        .chain(["size=10x10 kinds=4".into()])
        .flat_map(|keys| (0..effort(1, 20)).map(move |seed| (keys.clone(), seed)))
    {
        let mut game = deal("match3", &keys, seed);
        while game.standing().status == Status::Playing && game.turn() < 60 {
            wander(&mut *game, 1, &mut rng);
            let board = squares(&*game);
            assert!(
                matched(board).is_empty() && game.standing().status != Status::Stuck,
                "{keys} seed {seed}: {board}"
            );
            for gap in board.cells_where(|square| square.item == Item::Empty) {
                let way_in = board[gap].to_string();
                let way_in = way_in
                    .split_once('o')
                    .map(|(_, number)| format!("i{number}"));
                let mut ways_in = board.values().iter().filter(|it| {
                    way_in
                        .as_ref()
                        .is_some_and(|end| it.to_string().ends_with(end))
                });
                let above = (0..gap.y)
                    .rev()
                    .map(|y| board[Cell::new(gap.x, y)])
                    .find(|square| !square.item.is_absent());
                let above = ways_in.next().copied().or(above);
                let diagonals = [-1, 1].map(|dx| board.get(gap.offset(dx, -1)));
                assert!(
                    above.is_some()
                        && !diagonals
                            .into_iter()
                            .chain([above])
                            .flatten()
                            .any(|square| square.is_loose()),
                    "{keys}: {gap} in {board}"
                );
            }
        }
    }
}

#[test]
fn a_board_left_without_a_swap_is_reshuffled_for_free() {
    let mut rng = Rng::new(8);
    let mut reshuffles = 0;
    for seed in 0..100 {
        let mut game = deal("match3", "size=5x5 kinds=7 moves=30", seed);
        for turn in 1..30 {
            wander(&mut *game, 1, &mut rng);
            assert!(matched(squares(&*game)).is_empty() && !game.moves().is_empty());
            assert_eq!(game.standing().moves_left, Some(30 - turn));
            if let [.., Event::Fell { after, .. }, Event::Reshuffled] =
                game.timeline::<Match3>().last_move().unwrap().1
            {
                assert!(swaps(after).is_empty());
                reshuffles += 1;
            }
        }
        wander(&mut *game, 1, &mut rng);
        assert_eq!(
            (game.standing().status, game.moves().len()),
            (Status::Won, 0)
        );
    }
    assert!(reshuffles > 100, "{reshuffles}");
}

#[test]
fn one_swap_can_make_a_run_for_each_of_its_tiles_along_the_last_row() {
    let mut game = setup(
        "match3",
        "3,4,5,6,3,4/5,6,3,4,5,6/3,4,5,6,3,4/5,6,3,4,5,6/1,1,2,1,2,2",
        "",
    );
    game.play_text("d5-c5").unwrap();
    let Event::Cleared(wave) = &game.timeline::<Match3>().last_move().unwrap().1[1] else {
        panic!("a wave follows the swap")
    };
    assert_eq!(
        wave.cleared,
        (0..6).map(|x| Cell::new(x, 4)).collect::<Vec<_>>()
    );
}

#[test]
fn a_given_board_with_no_swap_is_stuck() {
    let board = board_of(
        &(0..5)
            .map(|y| (0..5).map(|x| 1 + (x + 2 * y) % 6).collect())
            .collect::<Vec<Vec<_>>>(),
    );
    let game = setup("match3", &board, "");
    assert_eq!(
        (game.standing().status, rows(&game.board())),
        (Status::Stuck, rows(&board))
    );
}

/// Fails when a new element takes a spelling or a letter that is in use.
#[test]
fn every_spelling_of_every_element_reads_back() {
    let rest = "4,5,6,7/5,6,7,3,4/1,1,2,1,5/3,4,5,6,7/5,6,7,3,4";
    for &element in Element::ALL {
        let definition = element.definition();
        for (state, spelling) in (1..).zip(definition.spellings) {
            let board = match definition.layer {
                Layer::Item(_) => format!("{spelling},{rest}"),
                Layer::Floor | Layer::Cover => format!("3h{spelling},{rest}"),
                // Each needs a partner, so their own tests read them back.
                Layer::Device => continue,
            };
            let game = setup("match3", &board, "");
            let piece = squares(&*game)[Cell::new(0, 0)].piece_of(element);
            assert_eq!(piece.map(|piece| piece.state), Some(state), "{board}");
            assert_eq!(game.board(), board);
        }
    }
}
