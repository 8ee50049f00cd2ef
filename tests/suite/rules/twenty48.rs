use crate::{board_of, deal, move_texts, rows, setup};
use quadrille::testing::rules::twenty48::Twenty48;
use quadrille::testing::rules::{Direction, Log, Rng, Rules, Status};

/// The top row after a slide, with no spawn.
fn slid(row: &str, direction: Direction) -> String {
    let blank = vec!["."; row.split(',').count()].join(",");
    let mut position = setup("2048", &format!("{row}/{blank}/{blank}"), "")
        .timeline::<Twenty48>()
        .now()
        .clone();
    position.slide(direction, &mut Log::off());
    position.board().split('/').next().unwrap().into()
}

/// Turns the board until the move is to the left, then squeezes and pairs each row.
fn reference(mut board: Vec<Vec<u64>>, direction: Direction) -> (Vec<Vec<u64>>, u64) {
    let turn = |board: Vec<Vec<u64>>| {
        (0..board[0].len())
            .map(|x| board.iter().rev().map(|row| row[x]).collect())
            .collect()
    };
    let (turns, mut score) = ([0, 2, 3, 1][direction as usize], 0);
    board = (0..turns).fold(board, |board, _| turn(board));
    for row in &mut board {
        let (mut tiles, mut merged): (Vec<u64>, Vec<u64>) = (
            row.iter().copied().filter(|&tile| tile > 0).collect(),
            Vec::new(),
        );
        while !tiles.is_empty() {
            let mut tile = tiles.remove(0);
            if tiles.first() == Some(&tile) {
                tile += tiles.remove(0);
                score += tile;
            }
            merged.push(tile);
        }
        merged.resize(row.len(), 0);
        *row = merged;
    }
    ((turns..4).fold(board, |board, _| turn(board)), score)
}

#[test]
fn slides_agree_with_the_reference() {
    let mut rng = Rng::new(1);
    let numbers = |board: &str| -> Vec<Vec<u64>> {
        rows(board)
            .iter()
            .map(|row| row.iter().map(|tile| tile.parse().unwrap_or(0)).collect())
            .collect()
    };
    for _ in 0..2000 {
        let (width, height, variety) = (3 + rng.below(6), 3 + rng.below(6), 2 + rng.below(9));
        let mut tile = || {
            Some(rng.below(variety))
                .filter(|&rank| rank > 0)
                .map_or(".".into(), |rank| (1 << rank).to_string())
        };
        let board = board_of(
            &(0..height)
                .map(|_| (0..width).map(|_| tile()).collect::<Vec<String>>())
                .collect::<Vec<_>>(),
        );
        let mut legal = Vec::new();
        for direction in Direction::ALL {
            let (mut game, (mut expected, score)) = (
                setup("2048", &board, ""),
                reference(numbers(&board), direction),
            );
            assert_eq!(
                game.play_text(direction.name()).is_ok(),
                expected != numbers(&board),
                "{board} {direction}"
            );
            if let Some(spawned) = game.report().spawned {
                let [cell] = spawned[..] else {
                    panic!("one tile spawns")
                };
                let (x, y) = (cell.x as usize, cell.y as usize);
                assert_eq!(
                    std::mem::replace(&mut expected[y][x], numbers(&game.board())[y][x]),
                    0
                );
                assert!([2, 4].contains(&expected[y][x]));
                legal.push(direction.name());
            }
            assert_eq!(
                (numbers(&game.board()), game.standing().score),
                (expected, score),
                "{board} {direction}"
            );
        }
        legal.sort();
        let game = setup("2048", &board, "");
        assert_eq!(move_texts(&*game), legal);
        assert_eq!(game.standing().status == Status::Lost, legal.is_empty());
    }
}

#[test]
fn a_tile_merges_once_per_move_starting_from_the_wall() {
    assert_eq!(slid("2,2,4,.", Direction::Left), "4,4,.,.");
    assert_eq!(slid("8,8,16,.", Direction::Left), "16,16,.,.");
    assert_eq!(slid("2,2,2,2", Direction::Left), "4,4,.,.");
    assert_eq!(slid(".,4,4,4", Direction::Right), ".,.,4,8");
    assert_eq!(slid("2,2,2,.", Direction::Right), ".,.,2,4");
    let mut column = setup("2048", "2,.,./2,.,./2,.,./.,.,.", "")
        .timeline::<Twenty48>()
        .now()
        .clone();
    column.slide(Direction::Down, &mut Log::off());
    assert_eq!(column.board(), ".,.,./.,.,./2,.,./4,.,.");
}

#[test]
fn tiles_stop_at_two_to_the_fortieth() {
    assert_eq!(
        slid("549755813888,549755813888,.", Direction::Left),
        "1099511627776,.,."
    );
    assert_eq!(
        slid("1099511627776,1099511627776,.", Direction::Right),
        ".,1099511627776,1099511627776"
    );
}

#[test]
fn a_full_board_with_a_merge_is_still_in_play() {
    assert_eq!(
        setup("2048", "2,4,8/4,8,16/8,16,16", "").standing().status,
        Status::Playing
    );
    assert_eq!(
        setup("2048", "2,4,8/4,8,16/8,16,32", "").standing().status,
        Status::Lost
    );
}

#[test]
fn spawns_are_uniform_and_one_in_ten_is_a_four() {
    let (mut by_cell, mut fours) = ([0; 16], 0);
    for seed in 0..8000 {
        let tiles = rows(&deal("2048", "", seed).board()).concat();
        assert_eq!(tiles.iter().filter(|&tile| tile != ".").count(), 2);
        (0..16).for_each(|i| by_cell[i] += u32::from(tiles[i] != "."));
        fours += tiles.iter().filter(|&tile| tile == "4").count();
    }
    assert!(
        by_cell.iter().all(|count| (890..1110).contains(count)),
        "{by_cell:?}"
    );
    assert!((1470..1730).contains(&fours), "{fours}");
}
