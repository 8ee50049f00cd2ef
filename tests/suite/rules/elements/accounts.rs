//! On boards with every element thrown together, each event accounts for all that changes.

use crate::{board_of, effort, wander};
use quadrille::testing::catalog;
use quadrille::testing::rules::match3::{Board, Element, Event, Item, Match3, Square, Target};
use quadrille::testing::rules::{Cell, Game, Rng};
use quadrille::testing::store::code;
use std::collections::BTreeSet;

const ITEMS: [&str; 12] = [
    "?h", "?v", "?b", "?w", "*", "c", "x2", "y", "f1", "n", "?l", "#",
];
const FLOORS: [&str; 5] = ["j", "jj", "s", "ss", "m"];

/// Two halves joined by burrows, with a stream or a ring, a treasure, and the rest by chance.
fn layout(rng: &mut Rng) -> String {
    let mut rows = vec![vec![String::new(); 9]; 8];
    for cell in rows.iter_mut().flatten() {
        let item = rng
            .pick(&ITEMS)
            .filter(|_| rng.below(5) == 0)
            .unwrap_or("?");
        let floor = rng
            .pick(&FLOORS)
            .filter(|_| item != "#" && rng.below(3) == 0);
        *cell = format!("{item}{}", floor.unwrap_or(""));
    }
    let mut put = |x: usize, y: usize, device: &str| {
        if rows[y][x].starts_with(['#', 'n']) {
            rows[y][x] = "?".into();
        }
        rows[y][x] += device;
    };
    for number in 1..=rng.below(4) {
        put(number, 7, &format!("i{number}"));
        put(9 - number, 0, &format!("o{number}"));
    }
    (0..4).for_each(|x| put(x, 4, ">"));
    for (x, y, way) in [(6, 5, ">"), (7, 5, "_"), (7, 6, "<"), (6, 6, "^")] {
        put(x, y, way);
    }
    rows[2][5] = "?sst2x1".into();
    rows[2][6] = "?s".into();
    rows[0][0] = "cm".into();
    rows[6][0] = "y".into();
    rows.iter_mut().for_each(|row| row[4] = "#".into());
    board_of(&rows)
}

fn game(seed: u64) -> Box<dyn Game> {
    let layout = layout(&mut Rng::new(seed))
        .replace(',', " ")
        .replace('/', "\n");
    let level = format!("level 1: a\nkinds=5 squares=on moves=1 goals=score:1\n{layout}");
    let dealt = crate::rules::begin_written::<Match3>(&level, seed)
        .unwrap()
        .finish()
        .unwrap();
    let goals = ["ivy,jam,cargo", "treasure,ivy,jam"][seed as usize % 2];
    let keys = format!("kinds=5 squares=on moves=40 goals={goals}");
    let ruleset = catalog::find("match3").unwrap().ruleset;
    ruleset.setup(&dealt.board(), &keys, seed).unwrap()
}

/// Every cell of three in line or of a square, by looking at each in turn.
fn matched(board: &Board) -> BTreeSet<Cell> {
    let kind = |cell: &Cell| board.get(*cell).and_then(|square| square.item.kind());
    let shapes: [&[(i32, i32)]; 3] = [
        &[(1, 0), (2, 0)],
        &[(0, 1), (0, 2)],
        &[(1, 0), (0, 1), (1, 1)],
    ];
    let mut cells = BTreeSet::new();
    for (corner, shape) in board
        .size()
        .cells()
        .flat_map(|it| shapes.map(|shape| (it, shape)))
    {
        let others = shape.iter().map(|&(dx, dy)| corner.offset(dx, dy));
        if kind(&corner).is_some() && others.clone().all(|it| kind(&it) == kind(&corner)) {
            cells.extend(others.chain([corner]));
        }
    }
    cells
}

fn swapped(board: &Board, a: Cell, b: Cell) -> Board {
    let mut after = board.clone();
    after[a].item = board[b].item;
    after[b].item = board[a].item;
    after
}

fn ground(board: &Board) -> Vec<impl PartialEq + std::fmt::Debug> {
    board
        .values()
        .iter()
        .map(|it| (it.floor, it.device))
        .collect()
}

fn load(board: &Board) -> Vec<String> {
    let bare = |it: &Square| {
        Square {
            cover: it.cover,
            ..Square::of(it.item)
        }
        .to_string()
    };
    let mut items: Vec<String> = board.values().iter().map(bare).collect();
    items.sort();
    items
}

/// Checks one event against the board before it, and gives the board after it.
fn account(board: &Board, event: &Event) -> Board {
    match event {
        Event::Swapped(swap) => swapped(board, swap.0, swap.1),
        Event::Charged { cells, after, .. } => {
            assert!(board
                .iter()
                .all(|(cell, it)| (after[cell] != it) == cells.contains(&cell)));
            after.clone()
        }
        Event::Cleared(wave) => {
            let hits: BTreeSet<Cell> = wave.hits.iter().map(|hit| hit.0).collect();
            assert!(wave.number == 1 && !wave.blasts.is_empty() || matched(board).is_subset(&hits));
            for (cell, square) in board.iter().filter(|(cell, _)| !hits.contains(cell)) {
                let mut left = square;
                if square.has(Element::Cargo) && wave.cleared.contains(&cell) {
                    left.item = Item::Empty;
                }
                if square.has(Element::Treasure) && !square.has(Element::Sand) {
                    left.device = wave.after[cell].device;
                }
                assert_eq!(wave.after[cell], left, "{cell} in {board}");
            }
            wave.after.clone()
        }
        Event::Fell { steps, after } => {
            let mut moved = board.clone();
            for step in steps {
                assert_eq!(moved[step.to].item, Item::Empty);
                moved[step.to].item = match step.is_new {
                    true => Item::Fruit(0, quadrille::testing::rules::match3::Power::Plain),
                    false => {
                        assert!(moved[step.from].is_loose());
                        std::mem::replace(&mut moved[step.from].item, Item::Empty)
                    }
                };
            }
            for (cell, square) in moved.iter() {
                let is_new = square.item.kind() == Some(0) && after[cell].is_loose_plain_fruit();
                assert!(is_new || after[cell] == square, "{cell} in {board}");
            }
            assert_eq!(ground(after), ground(board));
            after.clone()
        }
        Event::Stepped {
            element,
            change,
            after,
            ..
        } => {
            let mut grown = board.clone();
            for &cell in &change.replaced {
                assert!(*element == Element::Ivy && board[cell].is_loose_plain_fruit());
                grown[cell].item = after[cell].item;
            }
            assert_eq!((load(after), ground(after)), (load(&grown), ground(board)));
            after.clone()
        }
        Event::Climbed { .. } | Event::Reshuffled => board.clone(),
    }
}

fn left_on(board: &Board, element: Element) -> u64 {
    let is_bare = |it: Square| !it.has(element) && !it.has(Element::Nest) && !it.item.is_absent();
    match element {
        Element::Jam => board.cells_where(is_bare).len() as u64,
        _ => element.count_on(board),
    }
}

#[test]
fn cascades_end_and_nothing_is_made_or_lost_unaccounted() {
    let mut steps = BTreeSet::new();
    for seed in 0..effort(60, 3000) {
        let mut game = game(seed);
        let mut rng = Rng::new(seed);
        while !game.moves().is_empty() {
            wander(&mut *game, 1, &mut rng);
            let timeline = game.timeline::<Match3>();
            let (before, events) = timeline.last_move().unwrap();
            let end = events
                .iter()
                .fold(before.squares().clone(), |it, event| account(&it, event));
            let now = timeline.now();
            assert!(&end == now.squares() || events.contains(&Event::Reshuffled));
            assert!(matched(now.squares()).is_empty(), "seed {seed}");
            for quest in now.quests() {
                let Target::Element(element) = quest.target else {
                    continue;
                };
                assert_eq!(quest.left(), left_on(now.squares(), element), "seed {seed}");
            }
            steps.extend(events.iter().filter_map(|event| match event {
                Event::Stepped { element, .. } => Some(element.definition().name),
                Event::Fell { steps, .. } => {
                    steps.iter().any(|it| it.is_burrowing).then_some("burrow")
                }
                _ => None,
            }));
        }
    }
    assert_eq!(Vec::from_iter(steps), ["burrow", "ivy", "stream"]);
}

#[test]
fn the_swaps_with_squares_are_those_of_the_reference() {
    for seed in 0..effort(40, 1000) {
        let game = game(seed);
        let position = game.timeline::<Match3>().now();
        let board = position.squares();
        let pairs = board
            .size()
            .cells()
            .flat_map(|it| [(it, it.offset(1, 0)), (it, it.offset(0, 1))]);
        let valid = pairs.filter(|&(a, b)| {
            board.get(b).is_some_and(Square::is_loose)
                && board[a].is_loose()
                && (board[a].item.pairs_with(board[b].item)
                    || !matched(&swapped(board, a, b)).is_empty())
        });
        let expected = BTreeSet::from_iter(valid.map(|(a, b)| format!("{a}-{b}")));
        assert_eq!(crate::move_texts(&*game), Vec::from_iter(expected));
    }
}

#[test]
fn undo_restores_all_and_a_code_round_trips() {
    let ruleset = catalog::find("match3").unwrap().ruleset;
    for seed in 0..effort(10, 300) {
        let mut game = game(seed);
        let mut rng = Rng::new(seed);
        let mut positions = Vec::new();
        while !game.moves().is_empty() {
            positions.push(game.timeline::<Match3>().now().clone());
            wander(&mut *game, 1, &mut rng);
        }
        let code = code::of_game(&*game, &ruleset);
        let mut copy = code::open(&code, &catalog::rulesets()).unwrap().game;
        assert_eq!(
            copy.timeline::<Match3>().now(),
            game.timeline::<Match3>().now()
        );
        while let Some(position) = positions.pop() {
            copy.undo().unwrap();
            assert_eq!(copy.timeline::<Match3>().now(), &position);
        }
    }
}
