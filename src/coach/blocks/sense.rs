//! What the proof checker and the careful player need to know about Blocks.

use crate::coach::{Careful, Foresight, Provable};
use crate::rules::blocks::{Blocks, Field, Gem, Piece, Placement};
use crate::rules::{mix, supply_by_lot, Cell, Log, Rng, Rules, Status, Trays};

/// What the careful player, a bot, deducts from a move's worth for each piece of the tray that then
/// fits nowhere. It is on the scale of [`roughness`], and for games with no goals.
const HOMELESS_COST: i64 = 2_000;
const POINT_WORTH: i64 = 3;

// These weights make up the roughness. The daily medals and the levels rest on them.
const FILLED_CELL_COST: u32 = 50;
const EDGE_COST: u32 = 65;
const NARROW_CELL_COST: u32 = 24;
const SHUT_CELL_COST: u32 = 85;
const SQUARE_BONUS: i32 = 10;

/// Returns how untidy a board is, where lower is better. It counts filled cells, edges between
/// filled and free ones, and above all free cells that are nearly shut in. Each place for the 3×3
/// square lowers it.
fn roughness(field: &Field) -> i32 {
    let rows = field.rows();
    let full = field.full_row();
    let mut cost = 0;
    for (y, &row) in rows.iter().enumerate() {
        let free = !row & full;
        let above = y.checked_sub(1).map_or(full, |y| rows[y]);
        let below = rows.get(y + 1).copied().unwrap_or(full);
        let left = !(free << 1);
        let right = !(free >> 1);
        let edges = (free & left).count_ones() + (free & above).count_ones();
        let narrow = (free & left & right).count_ones() + (free & above & below).count_ones();
        let shut = free & (left & right & (above | below) | above & below & (left | right));
        let deep = if y >= 2 {
            free & !rows[y - 1] & !rows[y - 2]
        } else {
            0
        };
        let squares = (deep & deep >> 1 & deep >> 2).count_ones();
        let penalty = FILLED_CELL_COST * row.count_ones()
            + EDGE_COST * edges
            + NARROW_CELL_COST * narrow
            + SHUT_CELL_COST * shut.count_ones();
        cost += penalty as i32 - SQUARE_BONUS * squares as i32;
    }
    cost
}

/// Returns the empty cells of each line through a cell: its row, its column and, on a board with
/// boxes, its box.
pub(super) fn gaps_around(field: &Field, cell: Cell) -> Vec<Vec<Cell>> {
    let gaps = |is_in_line: &dyn Fn(Cell) -> bool| {
        let cells = field.size().cells();
        Vec::from_iter(cells.filter(|&it| is_in_line(it) && !field.contains(it)))
    };
    let mut lines = vec![gaps(&|it| it.y == cell.y), gaps(&|it| it.x == cell.x)];
    if field.has_boxes() {
        lines.push(gaps(&|it| it.x / 3 == cell.x / 3 && it.y / 3 == cell.y / 3));
    }
    lines
}

/// Whether the puzzle's remaining pieces are too small to fill any line through some sapphire. Such
/// a gem stays out of reach, since clears only ever add gaps. It is false whenever one of those
/// pieces brings a sapphire of its own.
fn has_gem_out_of_reach(position: &Blocks) -> bool {
    let trays = position.upcoming().iter().chain([position.tray()]);
    let pieces = Vec::from_iter(trays.flat_map(|tray| tray.pieces()).map(|(_, piece)| piece));
    let reach = |side: fn(Piece) -> i32| pieces.iter().map(|&it| side(it) as usize).sum();
    let longest = reach(|piece| piece.size().columns.max(piece.size().rows));
    let reaches: [usize; 3] = [
        if position.rotates() {
            longest
        } else {
            reach(|piece| piece.size().columns)
        },
        if position.rotates() {
            longest
        } else {
            reach(|piece| piece.size().rows)
        },
        reach(|piece| piece.area() as i32),
    ];
    let sapphire = Some(Gem::Sapphire);
    let is_brought = pieces
        .iter()
        .any(|piece| piece.gem().map(|it| it.1) == sapphire);
    let mut gems = position.sketch().gems.cells();
    !is_brought
        && gems.any(|gem| {
            let lines = gaps_around(position.field(), gem);
            position.blocks()[gem].gem == sapphire
                && lines
                    .iter()
                    .zip(reaches)
                    .all(|(gaps, reach)| gaps.len() > reach)
        })
}

/// Returns the position after a placement. No new tray is dealt, even if the placement empties the
/// tray.
pub(super) fn placed(position: &Blocks, placement: Placement) -> Blocks {
    let mut next = position.clone();
    let _ = next.play(placement, &mut Rng::new(0), &mut Log::off());
    next
}

impl Provable for Blocks {
    /// Always true. Outside a puzzle the later trays are hidden, but there a proof is only about
    /// placing the present tray.
    fn hides_nothing(&self) -> bool {
        true
    }

    fn fingerprint(&self) -> u64 {
        let byte = |cell: Cell| {
            let block = self.blocks()[cell];
            1 + u64::from(block.ice) + block.gem.map_or(0, |gem| 2 + 2 * gem as u64)
        };
        let cells = self.field().cells();
        let cells = cells.map(|cell| byte(cell) << 8 | (16 * cell.y + cell.x) as u64);
        let slots = self.tray().pieces().map(|(slot, _)| slot as u64);
        let goals = self.standing().goals.into_iter().map(|goal| goal.have);
        let scoring = [self.scoring().clears().into(), self.sketch().combo_worth()];
        let parts = cells.chain(slots).chain(goals).chain(scoring);
        parts.fold(self.upcoming().len() as u64, mix)
    }

    fn effort(&self) -> u64 {
        10
    }

    fn has_succeeded(&self) -> bool {
        self.wants_supply() || self.standing().status == Status::Won
    }

    fn moves_to_try(&self) -> Vec<Placement> {
        if self.is_puzzle() && self.moves_left() > Some(0) && has_gem_out_of_reach(self) {
            return Vec::new();
        }
        self.moves()
    }

    /// Returns the position after a placement. If that uses up a puzzle's tray, the next one is
    /// dealt.
    fn after(&self, placement: Placement) -> Self {
        let mut next = placed(self, placement);
        if next.wants_supply() && !next.upcoming().is_empty() {
            supply_by_lot(&mut next, 0);
        }
        next
    }
}

impl Careful for Blocks {
    const FORESIGHT: Foresight = Foresight {
        candidates: 6,
        samples: 1,
        depth: 2,
    };
    const HORIZON: Option<u32> = Some(30);

    fn supply_in_trial(&mut self, seed: u64) {
        match self.trays() {
            Trays::Friendly if !self.has_goals() => {
                self.deal_friendly_in_trial(&mut Rng::new(seed))
            }
            _ => supply_by_lot(self, seed),
        }
    }

    fn has_luck(&self) -> bool {
        !self.is_puzzle()
    }

    /// Returns how good a placement looks, where higher is better. It favours getting near to the
    /// goals or, with no goals, scoring well and leaving a tidy board. Either way it favours
    /// leaving room for the rest of the tray.
    fn worth(&self, placement: Placement) -> i64 {
        let next = placed(self, placement);
        let pieces = next.tray().pieces();
        let homeless = pieces.filter(|&(slot, _)| !next.has_room_for(slot)).count() as i64;
        if !self.has_goals() {
            let points = POINT_WORTH * next.score() as i64;
            return points - i64::from(roughness(next.field())) - HOMELESS_COST * homeless;
        }
        match i64::from(next.sketch().cost()) {
            0 => i64::MAX,
            cost => -4 * cost - i64::from(next.field().count()) - 40 * homeless,
        }
    }
}
