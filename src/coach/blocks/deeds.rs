//! The reasons that the coach can give for a placement in Blocks, and how each is measured.

use super::sense::{gaps_around, placed};
use crate::coach::{Deed, Explained, Merit, Stake};
use crate::rules::blocks::{Blocks, Field, Piece, Placement};
use crate::rules::{Cell, Direction, Rules, Size, Status};

const WINS: Merit = Merit::whether("why.wins");
const FREES_GEMS: Merit = Merit::more("why.frees-gems");
const CRACKS_ICE: Merit = Merit::more("why.cracks-ice");
const EMPTIES_BOARD: Merit = Merit::whether("why.empties-board");
const COMBO: Merit = Merit::whether("why.combo");
const CLEARS_LINES: Merit = Merit::more("why.clears-lines");
const NEARS_GEMS: Merit = Merit::fewer("why.nears-gems");
const SETS_UP_LINES: Merit = Merit::more("why.sets-up-lines");
const ROOM_FOR_SQUARE: Merit = Merit::whether("why.room-for-square");
const ROOM_FOR_BARS: Merit = Merit::whether("why.room-for-bars");
const FEWER_HOLES: Merit = Merit::fewer("why.fewer-holes");
const LARGE_FIRST: Merit = Merit::more("why.large-first");
const SNUG: Merit = Merit::more("why.snug");
const ROOM_FOR_SHAPES: Merit = Merit::more("why.room-for-shapes");
const FILLS_LINE: Merit = Merit::more("why.fills-line");

fn piece_of(position: &Blocks, placement: Placement) -> Option<Piece> {
    Some(position.tray().0[placement.slot]?.turned(placement.turns))
}

/// Returns the cells that each of these shapes would cover at the first spot where it fits. The
/// spots may overlap. The list is empty unless every shape fits somewhere.
fn room_for(field: &Field, shapes: &[&str]) -> Vec<Cell> {
    let place = |shape: &&str| {
        let piece: Piece = shape.parse().ok()?;
        Some(Vec::from_iter(
            piece.cells_at(field.anchors(piece).cells().next()?),
        ))
    };
    let places: Option<Vec<_>> = shapes.iter().map(place).collect();
    places.unwrap_or_default().concat()
}

/// Counts the sides of a cell that are against a block or a wall.
fn closed_sides(field: &Field, cell: Cell) -> usize {
    let beside = Direction::ALL.map(|way| cell.step(way)).into_iter();
    beside
        .filter(|&it| field.contains(it) || !field.size().contains(it))
        .count()
}

/// Returns the most lines that one of the pieces left in the tray can clear, and the cells of those
/// lines.
fn next_clear(next: &Blocks) -> (u32, Vec<Cell>) {
    let field = next.field();
    let placements = field.placements(next.tray(), next.rotates());
    let clears = placements.map(|(placement, piece)| field.after(piece, placement.at));
    let best = clears.max_by_key(|&(.., lines)| lines);
    best.map_or((0, Vec::new()), |(_, cells, lines)| {
        (lines, cells.cells().collect())
    })
}

/// Returns the cells still to be filled to free the gems that a goal wants. For each gem, these are
/// the empty cells of the fullest row, column or box through it.
fn gaps_at_gems(next: &Blocks) -> Vec<Cell> {
    let fullest = |gem| {
        gaps_around(next.field(), gem)
            .into_iter()
            .min_by_key(Vec::len)
    };
    next.sketch()
        .gems
        .cells()
        .filter_map(fullest)
        .flatten()
        .collect()
}

/// Returns the filled cells of the fullest row or column that a piece on `cells` lies in. They
/// include the piece's own, and are taken before any line is cleared.
fn fullest_line(field: &Field, cells: &[Cell]) -> Vec<Cell> {
    let filled = Vec::from_iter(field.cells().chain(cells.iter().copied()));
    let lines = cells.iter().flat_map(|cell| {
        let row = filled.iter().filter(|it| it.y == cell.y);
        let column = filled.iter().filter(|it| it.x == cell.x);
        [row.copied().collect(), column.copied().collect()]
    });
    lines.max_by_key(Vec::len).unwrap_or_default()
}

/// Returns the wording for a clear of these cells if any of its `lines` is a box.
fn wording_of_clear(field: &Field, lines: u32, cleared: &[Cell]) -> Option<&'static str> {
    let Size { columns, rows } = field.size();
    let is_row = |&y: &i32| (0..columns).all(|x| cleared.contains(&Cell::new(x, y)));
    let is_column = |&x: &i32| (0..rows).all(|y| cleared.contains(&Cell::new(x, y)));
    match (0..rows).filter(is_row).count() + (0..columns).filter(is_column).count() {
        straight if straight >= lines as usize => None,
        0 => Some("box"),
        _ => Some("both"),
    }
}

impl Explained for Blocks {
    fn deeds(&self, placement: Placement) -> Vec<Deed> {
        let Some(piece) = piece_of(self, placement) else {
            return Vec::new();
        };
        let before = self.field();
        let cells = self.cells_of(placement);
        let next = placed(self, placement);
        let (field, cleared, lines) = before.after(piece, placement.at);
        let cleared = Vec::from_iter(cleared.cells());
        let (ice, mut gems): (Vec<Cell>, Vec<Cell>) =
            cleared.iter().partition(|&&cell| before.has_ice_at(cell));
        gems.retain(|&cell| {
            let own = piece.gem_at(cell.offset(-placement.at.x, -placement.at.y));
            self.blocks()[cell].gem.or(own).is_some()
        });
        let combo = next.scoring().clears();
        let is_combo = lines > 0 && combo > 1 && self.scoring().is_combo();
        let has_won = self.has_goals() && next.standing().status == Status::Won;
        let (lines_to_come, line_to_come) = next_clear(&next);
        let mut deeds = vec![
            WINS.by(has_won, cleared.clone()),
            FREES_GEMS.at(gems),
            CRACKS_ICE.at(ice),
            EMPTIES_BOARD.by(field.count() == 0, cleared.clone()),
            COMBO.by(if is_combo { combo } else { 0 }, cleared.clone()),
            CLEARS_LINES
                .by(lines, cleared.clone())
                .worded(wording_of_clear(before, lines, &cleared)),
            NEARS_GEMS.at(gaps_at_gems(&next)),
            SETS_UP_LINES
                .by(lines_to_come, line_to_come.clone())
                .worded(wording_of_clear(before, lines_to_come, &line_to_come)),
        ];
        // A puzzle's pieces are known, so room for any others is worth nothing.
        if !self.is_puzzle() {
            let free = field.size().cells().filter(|&cell| !field.contains(cell));
            let holes = free.filter(|&cell| closed_sides(&field, cell) == 4);
            deeds.extend([
                ROOM_FOR_SQUARE.at(room_for(&field, &["xxx/xxx/xxx"])),
                ROOM_FOR_BARS.at(room_for(&field, &["xxxxx", "x/x/x/x/x"])),
                FEWER_HOLES.by(holes.count(), Vec::new()),
            ]);
        }
        let sides: usize = cells.iter().map(|&cell| closed_sides(before, cell)).sum();
        let shapes = self.pieces().iter().filter(|&&it| field.has_room_for(it));
        let is_largest = self
            .tray()
            .pieces()
            .all(|(_, it)| it.area() <= piece.area());
        deeds.extend([
            SNUG.by(sides, cells.clone()),
            FILLS_LINE.at(fullest_line(before, &cells)),
            ROOM_FOR_SHAPES.by(shapes.count(), Vec::new()),
            LARGE_FIRST.by(if is_largest { piece.area() } else { 0 }, cells),
        ]);
        deeds
    }

    /// Picks the placement that a hasty player would make instead: the one outside the plan that
    /// clears the most lines. Among equals it prefers the piece that the plan begins with, and then
    /// the snuggest spot. Returns None if there is no other placement.
    fn tempting(&self, plan: &[Placement]) -> Option<Placement> {
        let field = self.field();
        let others = field.placements(self.tray(), self.rotates());
        // A placement that lies within the advised one could not be crossed out on the board.
        let advised = self.cells_of(plan[0]);
        let others = others.filter(|(placement, piece)| {
            !plan.contains(placement)
                && piece
                    .cells_at(placement.at)
                    .any(|it| !advised.contains(&it))
        });
        let appeal = |&(placement, piece): &(Placement, Piece)| {
            let (.., lines) = field.after(piece, placement.at);
            let cells = piece.cells_at(placement.at);
            let sides: usize = cells.map(|cell| closed_sides(field, cell)).sum();
            (lines, placement.slot == plan[0].slot, sides)
        };
        others.max_by_key(appeal).map(|(placement, _)| placement)
    }

    fn cells_of(&self, placement: Placement) -> Vec<Cell> {
        let piece = piece_of(self, placement).into_iter();
        piece.flat_map(|it| it.cells_at(placement.at)).collect()
    }

    fn stake(&self) -> Stake {
        if self.is_puzzle() {
            Stake::Win
        } else {
            Stake::Tray
        }
    }
}
