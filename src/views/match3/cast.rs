//! The board with a tag on each item, so that one fruit can be followed as it falls.

use crate::rules::match3::{Board, Item, Patterns, Square};
use crate::rules::{Cell, Direction, Grid};

/// The identity of one item on screen. A fruit that turns into a special gets a new tag, since it
/// is not the thing that the player saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tag(pub u32);

/// A counter that gives each new item on screen an identity of its own, its tag.
#[derive(Default)]
pub(super) struct Tags(u32);

impl Tags {
    pub(super) fn next(&mut self) -> Tag {
        self.0 = self.0.wrapping_add(1);
        Tag(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Actor {
    pub tag: Tag,
    pub square: Square,
}

#[derive(Clone)]
pub(super) struct Cast(pub Grid<Actor>);

impl Cast {
    pub(super) fn new(board: &Board, mut tag: impl FnMut(Cell) -> Tag) -> Self {
        let mut actors = board.map(|square| Actor {
            tag: Tag(0),
            square,
        });
        for cell in board.size().cells() {
            actors[cell].tag = tag(cell);
        }
        Self(actors)
    }

    /// Returns a later `board` with a tag, or identity, on each item. The items in `cells` get new
    /// tags, and the rest keep the tag that their cell had.
    pub(super) fn renewed(&self, board: &Board, cells: &[Cell], tags: &mut Tags) -> Self {
        Self::new(board, |cell| {
            if cells.contains(&cell) {
                tags.next()
            } else {
                self.0[cell].tag
            }
        })
    }

    pub(super) fn find(&self, tag: Tag) -> Option<Cell> {
        self.0
            .iter()
            .find(|(_, actor)| actor.tag == tag && actor.square.item != Item::Empty)
            .map(|(cell, _)| cell)
    }

    /// Swaps two items and their tags. The floors stay where they are.
    pub(super) fn swap(&mut self, a: Cell, b: Cell) {
        for (cell, other) in [(a, self.0[b]), (b, self.0[a])] {
            self.0[cell].tag = other.tag;
            self.0[cell].square.item = other.square.item;
        }
    }

    /// Returns the tags of the items that a swap would match, or of the two specials that it would
    /// pair. The list is empty if the swap does neither.
    pub(super) fn taken_by(&self, a: Cell, b: Cell, patterns: Patterns) -> Vec<Tag> {
        let first = self.0[a];
        let second = self.0[b];
        if first.square.item.pairs_with(second.square.item) {
            return vec![first.tag, second.tag];
        }
        let mut swapped = self.clone();
        swapped.swap(a, b);
        let lines = [
            [Direction::Left, Direction::Right],
            [Direction::Up, Direction::Down],
        ];
        let runs = [a, b]
            .into_iter()
            .flat_map(|cell| lines.map(|line| swapped.run_through(cell, line)));
        let mut taken: Vec<Tag> = runs.filter(|run| run.len() >= 3).flatten().collect();
        if patterns == Patterns::RunsAndSquares {
            taken.extend(
                [a, b]
                    .into_iter()
                    .flat_map(|it| swapped.squares_through(it)),
            );
        }
        taken
    }

    fn squares_through(&self, cell: Cell) -> Vec<Tag> {
        let kind = |cell: Cell| self.0.get(cell)?.square.item.kind();
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
        let squares = corners.map(|(dx, dy)| {
            [
                cell,
                cell.offset(dx, 0),
                cell.offset(0, dy),
                cell.offset(dx, dy),
            ]
        });
        let is_alike = |&other: &Cell| kind(other).is_some() && kind(other) == kind(cell);
        let matched = squares.iter().filter(|cells| cells.iter().all(is_alike));
        matched.flatten().map(|&cell| self.0[cell].tag).collect()
    }

    fn run_through(&self, cell: Cell, line: [Direction; 2]) -> Vec<Tag> {
        let kind = self.0[cell].square.item.kind();
        let mut run = vec![self.0[cell].tag];
        for direction in line {
            let mut next = cell.step(direction);
            while let Some(actor) = self
                .0
                .get(next)
                .filter(|actor| kind.is_some() && actor.square.item.kind() == kind)
            {
                run.push(actor.tag);
                next = next.step(direction);
            }
        }
        run
    }
}
