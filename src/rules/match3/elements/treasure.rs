//! A treasure lies under several cells, and is collected once none of them has sand. The board
//! holds it only in the top left one of those cells.

use super::{Definition, Element, GoalRule, Layer, Merit, Outcome, Quota};
use crate::rules::match3::Board;
use crate::rules::{Cell, Checked, Problem, Size};

const SIZES: [(i32, i32); 6] = [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3)];
const WORK_TO_COLLECT: i64 = 20;
const WORK_PER_LAYER: i64 = 20;

pub(super) static DEFINITION: Definition = Definition {
    name: "treasure",
    layer: Layer::Device,
    spellings: &["t1x2", "t2x1", "t2x2", "t2x3", "t3x2", "t3x3"],
    notation_help: "t1x2 to t3x3 for treasure",
    check: Some(check),
    layers: |_| 0,
    exits: Some(dug_out),
    points: 300,
    goal: Some(GoalRule {
        work_left: Some(|board| {
            let count = Element::Treasure.count_on(board) as i64;
            WORK_TO_COLLECT * count + WORK_PER_LAYER * sand_over_all(board) as i64
        }),
        is_served_at: Some(|board, cell| board[cell].has(Element::Sand) && lies_under(board, cell)),
        ..GoalRule::new(
            "treasure",
            Quota::WholeBoard(|board| Element::Treasure.count_on(board)),
        )
    }),
    merit: Some(merit),
    ..Definition::DEFAULT
};

/// Returns the size, in cells, of a treasure in this state.
pub(crate) fn extent(state: u8) -> Size {
    let (columns, rows) = SIZES[usize::from(state - 1)];
    Size::new(columns, rows)
}

fn cells((corner, state): (Cell, u8)) -> impl Iterator<Item = Cell> {
    let cells = extent(state).cells();
    cells.map(move |cell| cell.offset(corner.x, corner.y))
}

/// Whether any treasure lies under this cell.
pub(crate) fn lies_under(board: &Board, cell: Cell) -> bool {
    let mut all = Element::Treasure.places_on(board).flat_map(cells);
    all.any(|covered| covered == cell)
}

fn sand_over(board: &Board, treasure: (Cell, u8)) -> u64 {
    let sand = cells(treasure).filter_map(|cell| board[cell].piece_of(Element::Sand));
    sand.map(|piece| u64::from(piece.layers())).sum()
}

fn sand_over_all(board: &Board) -> u64 {
    let treasures = Element::Treasure.places_on(board);
    treasures.map(|treasure| sand_over(board, treasure)).sum()
}

fn dug_out(board: &Board) -> Vec<Cell> {
    let treasures = Element::Treasure.places_on(board);
    let bare = treasures.filter(|&treasure| sand_over(board, treasure) == 0);
    bare.map(|(corner, _)| corner).collect()
}

fn merit(wave: &Outcome) -> Merit {
    Merit {
        key: "why.digs",
        amount: sand_over_all(wave.before) - sand_over_all(wave.after),
    }
}

fn check(board: &Board, _kinds: u8) -> Checked<()> {
    let mut taken = Vec::new();
    for treasure in Element::Treasure.places_on(board) {
        let (corner, _) = treasure;
        for cell in cells(treasure) {
            if board.get(cell).is_none_or(|it| it.item.is_absent()) {
                return Err(Problem::TreasureOffBoard.at(corner));
            }
            if taken.contains(&cell) {
                return Err(Problem::TreasuresOverlap.at(cell));
            }
            taken.push(cell);
        }
        if sand_over(board, treasure) == 0 {
            return Err(Problem::TreasureIsBare.at(corner));
        }
    }
    Ok(())
}
