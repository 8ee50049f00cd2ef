//! Chooses where a bee flies: to the cell that the goals most need to have hit.

use super::{Blast, Match3, Shape, Square, Target};
use crate::rules::{Cell, Direction, Grid};

/// The worth to a bee, as it chooses its cell, of a hit that helps the goal of an element such as
/// jelly. It is more than that of a fruit, because a thing that stays in its cell is harder to come
/// by.
const FOR_ELEMENT: u32 = 100;
const FOR_FRUIT_OF_GOAL: u32 = 20;
/// The extra worth to a bee of a hit that helps an element's goal, for each side of the cell from
/// which no run can come, because the edge or a hole is there.
const FOR_WALL: u32 = 10;
const FOR_OBSTACLE: u32 = 8;
const FOR_SPECIAL: u32 = 4;

impl Match3 {
    /// Returns the cell that a bee flies to, which is the one that the goals most need to have hit,
    /// or None if the wave has already hit every cell. A bee that carries a `load` counts all the
    /// cells that the load's blast will hit. If cells tie, it takes the last, since a gap low down
    /// stirs the board most.
    pub(super) fn bee_target(&self, load: Option<Shape>, is_hit: &Grid<bool>) -> Option<Cell> {
        let squares = &self.squares;
        let mut needs = Grid::new(squares.size(), 0);
        let mut open = squares.cells_where(|square| !square.item.is_absent());
        open.retain(|&cell| !is_hit[cell]);
        for &cell in &open {
            needs[cell] = self.need_at(cell);
        }
        open.into_iter().max_by_key(|&at| match load {
            None => needs[at],
            Some(shape) => {
                let blast = Blast {
                    at,
                    shape,
                    depth: 0,
                };
                let covered = needs
                    .iter()
                    .filter(|&(it, _)| blast.covers(it, squares[it].item));
                covered.map(|(_, need)| need).sum()
            }
        })
    }

    fn need_at(&self, cell: Cell) -> u32 {
        let square = self.squares[cell];
        let mut need = worth_without_goals(square);
        for quest in self.quests().iter().filter(|quest| quest.left() > 0) {
            need += match quest.target {
                Target::Fruit(kind) if square.item.kind() == Some(kind) => FOR_FRUIT_OF_GOAL,
                target if target.is_served_at(&self.squares, cell) => {
                    FOR_ELEMENT + FOR_WALL * self.walls_around(cell)
                }
                _ => 0,
            };
        }
        need
    }

    fn walls_around(&self, cell: Cell) -> u32 {
        let beside = Direction::ALL.map(|way| self.squares.get(cell.step(way)));
        let walls = beside
            .iter()
            .filter(|it| it.is_none_or(|it| it.item.is_absent()));
        walls.count() as u32
    }
}

fn worth_without_goals(square: Square) -> u32 {
    match square.top_piece() {
        Some(piece) if piece.layers() > 0 => FOR_OBSTACLE,
        _ if square.item.is_special() => FOR_SPECIAL,
        _ => square.item.is_fruit().into(),
    }
}
