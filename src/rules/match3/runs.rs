//! Finds the matches on a board, and the swaps that make them.

use super::elements::NO_KIND;
use super::kinds::Kinds;
use super::{Board, Item, Power, Swap};
use crate::rules::{Cell, Size};

/// The shapes of like fruit that count as a match in Match 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Patterns {
    #[default]
    Runs,
    /// Four like fruit in a square of two by two match, as a run does, and leave a bee.
    RunsAndSquares,
}

/// A set of matches that are joined by shared cells, and the special that they leave.
pub(super) struct Group {
    pub cells: Vec<Cell>,
    /// The special that the group leaves, and the cell where it is born unless a swapped cell is in
    /// the group. It is None for a plain run of three.
    reward: Option<(Item, Cell)>,
}

impl Group {
    fn of(run: Vec<Cell>, kind: u8) -> Self {
        let middle = run[(run.len() - 1) / 2];
        // A run of four is made by a swap across it, and its stripes point the way of that swap.
        let stripe = if run[0].y == run[1].y {
            Power::Column
        } else {
            Power::Row
        };
        let reward = match run.len() {
            3 => None,
            4 => Some((Item::Fruit(kind, stripe), middle)),
            _ => Some((Item::Rainbow, middle)),
        };
        Self { cells: run, reward }
    }

    /// Returns the cell where the group's special is born, and that special. The cell is the first
    /// of these that has no cover: a swapped cell, the cell that the match's shape picks, any cell
    /// of the group. Returns None if the group earns no special, or if all its cells are covered.
    pub(super) fn birth(&self, squares: &Board, swap: Option<Swap>) -> Option<(Cell, Item)> {
        let (special, usual) = self.reward?;
        let mut places = Vec::new();
        if let Some(Swap(a, b)) = swap {
            places.extend([a, b]);
            places.retain(|cell| self.cells.contains(cell));
        }
        places.push(usual);
        places.extend(&self.cells);
        places.retain(|&cell| squares[cell].cover.is_none());
        Some((*places.first()?, special))
    }

    fn rainbow(&self) -> Option<(Item, Cell)> {
        self.reward.filter(|&(item, _)| item == Item::Rainbow)
    }

    /// Merges into this group of matches another that crosses it. Runs that cross leave a bomb,
    /// unless one of them leaves a rainbow.
    fn absorb(&mut self, other: Self, kind: u8, crossing: Cell) {
        let bomb = (Item::Fruit(kind, Power::Bomb), crossing);
        self.reward = self.rainbow().or(other.rainbow()).or(Some(bomb));
        self.cells.extend(other.cells);
    }

    /// Returns the rank of the special that the group of matches leaves: 0 for none, then bee,
    /// stripe, bomb, and 4 for a rainbow. A match that has earned two specials leaves the one of
    /// higher rank.
    fn rank(&self) -> u8 {
        match self.reward {
            None => 0,
            Some((Item::Fruit(_, Power::Bee), _)) => 1,
            Some((Item::Fruit(_, Power::Row | Power::Column), _)) => 2,
            Some((Item::Fruit(..), _)) => 3,
            Some(_) => 4,
        }
    }
}

/// Returns the cells of the two by two square with this top left corner, in reading order.
fn square_at(corner: Cell) -> [Cell; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| corner.offset(dx, dy))
}

/// Returns the top left cell and the kind of every two by two square of one kind. There are none if
/// `patterns` allows only runs.
pub(super) fn square_matches(squares: &Board, patterns: Patterns) -> Vec<(Cell, u8)> {
    let mut found = Vec::new();
    if patterns == Patterns::Runs {
        return found;
    }
    let size = squares.size();
    for corner in Size::new(size.columns - 1, size.rows - 1).cells() {
        let kind = squares[corner].item.kind().unwrap_or(NO_KIND);
        let is_alike = |cell: &Cell| squares[*cell].item.kind() == Some(kind);
        if kind != NO_KIND && square_at(corner)[1..].iter().all(is_alike) {
            found.push((corner, kind));
        }
    }
    found
}

/// Adds a two by two match to the groups. It merges with those that it shares a cell with, and the
/// best of their specials stays.
fn add_square(groups: &mut Vec<Group>, corner: Cell, kind: u8) {
    let cells = square_at(corner);
    let mut square = Group {
        cells: cells.into(),
        reward: Some((Item::Fruit(kind, Power::Bee), cells[2])),
    };
    let overlaps = |group: &mut Group| group.cells.iter().any(|cell| cells.contains(cell));
    for other in groups.extract_if(.., overlaps) {
        if other.rank() >= square.rank() {
            square.reward = other.reward;
        }
        square.cells.extend(other.cells);
    }
    groups.push(square);
}

pub(super) fn groups(squares: &Board, patterns: Patterns) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for run in runs(squares) {
        let kind = squares[run[0]].item.kind().unwrap_or(NO_KIND);
        let mut group = Group::of(run, kind);
        let mut index = 0;
        while let Some(other) = groups.get(index) {
            match other.cells.iter().find(|cell| group.cells.contains(cell)) {
                Some(&crossing) => group.absorb(groups.remove(index), kind, crossing),
                None => index += 1,
            }
        }
        groups.push(group);
    }
    for (corner, kind) in square_matches(squares, patterns) {
        add_square(&mut groups, corner, kind);
    }
    groups
}

/// Returns the cells of every run of three or more like fruit, those in rows before those in
/// columns.
pub(super) fn runs(squares: &Board) -> Vec<Vec<Cell>> {
    let (kinds, size) = (Kinds::of(squares), squares.size());
    // Runs are rare, so one quick pass marks the rows and the columns that have any.
    let (mut rows, mut columns) = (0u16, 0u16);
    for y in 0..size.rows {
        let [row, next, last] = [0, 1, 2].map(|down| kinds.row(y + down));
        for x in 0..size.columns as usize {
            let kind = row[x];
            rows |= u16::from((kind == row[x + 1]) & (kind == row[x + 2])) << y;
            columns |= u16::from((kind == next[x]) & (kind == last[x])) << x;
        }
    }
    let mut runs = Vec::new();
    for y in (0..size.rows).filter(|y| rows >> y & 1 == 1) {
        kinds.add_runs(size.columns, |x| Cell::new(x, y), &mut runs);
    }
    for x in (0..size.columns).filter(|x| columns >> x & 1 == 1) {
        kinds.add_runs(size.rows, |y| Cell::new(x, y), &mut runs);
    }
    runs
}

impl Patterns {
    /// Whether a fruit of `kind` at `cell` would be in a match, if the cell `vacated` were empty.
    pub(super) fn completes(self, squares: &Board, cell: Cell, kind: u8, vacated: Cell) -> bool {
        Kinds::of(squares).complete(cell, kind, vacated, self == Self::RunsAndSquares)
    }

    pub(super) fn allow(self, squares: &Board, swap: Swap) -> bool {
        self.allow_among(&Kinds::of(squares), squares, swap)
    }

    #[inline(always)]
    fn allow_among(self, kinds: &Kinds, squares: &Board, Swap(a, b): Swap) -> bool {
        let (Some(first), Some(second)) = (squares.get(a), squares.get(b)) else {
            return false;
        };
        let matches_at = |to: Cell, from: Cell, item: Item| {
            item.kind()
                .is_some_and(|kind| kinds.complete(to, kind, from, self == Self::RunsAndSquares))
        };
        a.distance(b) == 1
            && first.is_loose()
            && second.is_loose()
            && (first.item.pairs_with(second.item)
                || matches_at(b, a, first.item)
                || matches_at(a, b, second.item))
    }

    pub(super) fn swaps(self, squares: &Board) -> impl Iterator<Item = Swap> + '_ {
        let kinds = Kinds::of(squares);
        let neighbours =
            |cell: Cell| [Swap(cell, cell.offset(1, 0)), Swap(cell, cell.offset(0, 1))];
        squares
            .size()
            .cells()
            .flat_map(neighbours)
            .filter(move |&swap| self.allow_among(&kinds, squares, swap))
    }

    pub(super) fn has_swap(self, squares: &Board) -> bool {
        self.swaps(squares).next().is_some()
    }

    /// Whether the board has a valid swap and no ready match.
    pub(super) fn is_playable(self, squares: &Board) -> bool {
        self.has_swap(squares) && groups(squares, self).is_empty()
    }
}
