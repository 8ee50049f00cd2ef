//! 2048's stones, ice, puzzles and sprint.

use super::position;
use crate::{board_of, deal, effort, move_texts, rows, setup, wander};
use quadrille::testing::catalog;
use quadrille::testing::rules::twenty48::{Solver, Twenty48, Verdict};
use quadrille::testing::rules::{Direction, Game, Log, Rng, Rules, Status};

fn slid(board: &str, direction: Direction) -> String {
    let mut position: Twenty48 = position(board, "");
    position.slide(direction, &mut Log::off());
    position.board()
}

fn after(board: &str, keys: &str, moves: &str) -> Box<dyn Game> {
    let mut game = setup("2048", board, keys);
    moves
        .split_whitespace()
        .for_each(|mv| game.play_text(mv).unwrap());
    game
}

#[test]
fn stones_and_ice_part_a_row() {
    for (row, left) in [
        (".,2,#,.,2", "2,.,#,2,."),
        ("2,#,2,.,2", "2,#,4,.,."),
        (".,4i,.,2,.", ".,4i,2,.,."),
        (".,4i,.,4,4", ".,8,4,.,."),
        ("4,4i,.,.,.", "4,4i,.,.,."),
        ("4i,4i,4,.,.", "4i,8,.,.,."),
        ("4i,#,4,.,.", "4i,#,4,.,."),
        ("4i,2,2,.,.", "4i,4,.,.,."),
    ] {
        let rest = "/.,.,.,.,.".repeat(2);
        assert_eq!(
            slid(&format!("{row}{rest}"), Direction::Left),
            format!("{left}{rest}")
        );
    }
}

/// Moves one tile one cell at a time, those nearest the wall first.
fn reference(board: &str, direction: Direction) -> String {
    let mut cells = rows(board);
    let (dx, dy) = direction.delta();
    let mut order: Vec<(i32, i32)> = (0..16).map(|index| (index % 4, index / 4)).collect();
    order.sort_by_key(|&(x, y)| -(x * dx + y * dy));
    let mut merged = Vec::new();
    for (mut x, mut y) in order {
        let Ok(value) = cells[y as usize][x as usize].parse::<u32>() else {
            continue;
        };
        while (0..4).contains(&(x + dx)) && (0..4).contains(&(y + dy)) {
            let next = (x + dx, y + dy);
            let ahead = cells[next.1 as usize][next.0 as usize].clone();
            let merges =
                ahead.trim_end_matches('i') == value.to_string() && !merged.contains(&next);
            if ahead != "." && !merges {
                break;
            }
            cells[y as usize][x as usize] = ".".into();
            (x, y) = next;
            cells[y as usize][x as usize] = (value << u32::from(merges)).to_string();
            if merges {
                merged.push(next);
                break;
            }
        }
    }
    board_of(&cells)
}

fn any_board(rng: &mut Rng) -> String {
    let cells = [".", ".", ".", ".", "2", "2", "4", "8", "2i", "4i", "#"];
    board_of(&[(); 4].map(|()| (0..4).map(|_| rng.pick(&cells).unwrap()).collect()))
}

#[test]
fn slides_among_stones_and_ice_agree_with_the_reference() {
    let mut rng = Rng::new(1);
    for _ in 0..effort(2_000, 100_000) {
        let board = any_board(&mut rng);
        let game = setup("2048", &board, "");
        for direction in Direction::ALL {
            let expected = reference(&board, direction);
            assert_eq!(slid(&board, direction), expected, "{board} {direction}");
            assert_eq!(
                move_texts(&*game).contains(&direction.to_string()),
                expected != board
            );
        }
    }
}

#[test]
fn nothing_spawns_in_a_stone() {
    let mut game = setup("2048", "2,.,#/#,.,#/#,.,.", "");
    wander(&mut *game, 100, &mut Rng::new(1));
    assert_eq!(
        (game.board().matches('#').count(), game.standing().status),
        (4, Status::Lost)
    );
}

#[test]
fn each_goal_is_won_and_all_must_hold_at_once() {
    let board = "2,2,./.,.,./.,.,4i";
    for (goals, moves) in [
        ("tile:4,place:4@a1", "left"),
        ("place:4@a3", "left down"),
        ("tile:8", "right down"),
        ("ice", "right down"),
        ("single", "right down"),
        ("ice,place:8@a3", "right down left"),
    ] {
        let board = if goals.starts_with("tile:4") {
            "2,2,./.,.,./.,.,2i"
        } else {
            board
        };
        let mut game = after(board, &format!("goals={goals} moves=3"), moves);
        assert_eq!(game.standing().status, Status::Won, "{goals}");
        game.undo().unwrap();
        assert_eq!(game.standing().status, Status::Playing, "{goals}");
    }
    let game = after(board, "goals=place:4@c3 moves=2", "right down");
    assert_eq!(
        game.standing().status,
        Status::Lost,
        "the tile has grown too large"
    );
}

#[test]
fn listed_tiles_come_one_a_move_unless_their_cell_is_taken() {
    let keys = "goals=tile:64 moves=9 spawns=4@c3,8@a1,2@b2";
    let mut game = after(".,.,2/.,.,./.,.,.", keys, "left");
    assert_eq!(game.board(), "2,.,./.,.,./.,.,4");
    assert_eq!(game.details().upcoming.unwrap(), ["8@a1", "2@b2"]);
    let boards = ["up", "down", "up"].map(|mv| {
        game.play_text(mv).unwrap();
        game.board()
    });
    assert_eq!(
        boards,
        [
            "2,.,4/.,.,./.,.,.",
            ".,.,./.,2,./2,.,4",
            "2,2,4/.,.,./.,.,."
        ]
    );
}

#[test]
fn the_winning_move_brings_no_tile_and_a_puzzle_is_no_milestone() {
    let game = after(
        "2,2,./.,.,./.,.,.",
        "goals=single moves=1 spawns=2@c3",
        "left",
    );
    assert_eq!(
        (game.standing().status, &*game.board()),
        (Status::Won, "4,.,./.,.,./.,.,.")
    );
    let game = after("2048,2,./.,.,./.,.,.", "goals=single moves=1", "down");
    assert!(!game.standing().counts_as_win());
}

fn fewest_moves(position: &Twenty48) -> Option<usize> {
    if position.goals_met() {
        return Some(0);
    }
    let lengths = position.moves().into_iter().filter_map(|mv| {
        let mut next = position.clone();
        next.play(mv, &mut Rng::new(0), &mut Log::off()).unwrap();
        Some(fewest_moves(&next)? + 1)
    });
    lengths.min()
}

#[test]
fn the_solver_agrees_with_trying_every_line() {
    let mut rng = Rng::new(2);
    let mut outcomes = [0, 0];
    for _ in 0..effort(60, 3_000) {
        let board = any_board(&mut rng);
        let puzzle = [
            "goals=tile:32 moves=5",
            "goals=tile:32 moves=5 spawns=8@b2,4@c3",
        ][rng.below(2)];
        let Ok(game) = catalog::find("2048")
            .unwrap()
            .ruleset
            .setup(&board, puzzle, 0)
        else {
            continue;
        };
        let now = game.timeline::<Twenty48>().now();
        let found = match Solver::new(now).finish() {
            Verdict::Shortest(line) => Some(line.len()),
            _ => None,
        };
        assert_eq!(found, fewest_moves(now), "{board} {puzzle}");
        outcomes[usize::from(found.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 3), "{outcomes:?}");
}

#[test]
fn a_sprint_starts_crowded_and_is_won_by_reaching_its_last_move() {
    let mut game = deal("2048", "sprint=5", 3);
    assert_eq!(game.board().matches('.').count(), 6);
    wander(&mut *game, 9, &mut Rng::new(0));
    assert_eq!((game.turn(), game.standing().status), (5, Status::Won));
    let jammed = after("8,16,8/16,8,16/.,32,64", "sprint=5", "left");
    assert_eq!(jammed.standing().status, Status::Lost);
}

#[test]
fn a_bad_puzzle_is_refused_with_its_cause() {
    let ruleset = catalog::find("2048").unwrap().ruleset;
    for (keys, expected) in [
        (
            "goals=place:4@c1 moves=3",
            "at c1, no tile can enter a stone",
        ),
        ("goals=place:4@d1 moves=3", "d1 is off the board"),
        (
            "goals=tile:8 moves=3 spawns=2@c1",
            "at c1, no tile can enter a stone",
        ),
        (
            "goals=tile:2 moves=3",
            "the goal tile:2 is met before the first move",
        ),
        (
            "goals=ice moves=3",
            "the goal ice is met before the first move",
        ),
        ("goals=tile:12 moves=3", "'12' is not a 2048 tile"),
        ("goals=tile:8", "a puzzle needs both goals and moves"),
        ("moves=3", "unknown key 'moves'"),
    ] {
        let error = ruleset
            .setup("2,2,#/.,.,./.,.,.", keys, 0)
            .err()
            .unwrap()
            .to_string();
        assert!(error.starts_with(expected), "{keys}: {error}");
    }
}
