//! Puzzles: a prepared board with gems, and a fixed run of pieces that frees them.

use super::{Block, Blocks, Field, Piece, Placement, Tray, LIMITS, TRAY_SLOTS};
use crate::rules::{
    refuse, sort_by_rank, Cell, Deal, Error, Grid, HiddenState, Keys, Log, Result, Stars,
};

const MAX_PIECES: usize = 60;
/// A search gives up on lines longer than this.
const LONGEST_LINE: usize = MAX_PIECES;
const BEAM_WIDTHS: [usize; 3] = [10, 200, 1500];
/// What a gem costs beside the gaps in its line.
const COST_PER_GEM: u32 = 4;

pub(super) fn read(layout: &str, keys: &mut Keys) -> Result<Deal<Blocks>> {
    let mut opening = Blocks::new(Grid::read(layout, LIMITS, Block::read)?, keys)?;
    opening.stars = Stars::take(keys)?;
    let pieces: Vec<Piece> = keys
        .take("pieces", |text| text.split('+').map(str::parse).collect())?
        .unwrap_or_default();
    let line: Option<Vec<Placement>> =
        keys.take("solution", |text| text.split(',').map(str::parse).collect())?;
    if opening.gems == 0 || !(1..=MAX_PIECES).contains(&pieces.len()) {
        refuse!("a puzzle needs gems, and from 1 to {MAX_PIECES} pieces");
    }
    if opening.field.clone().clear().1 > 0 {
        refuse!("the board has a line that is already full");
    }
    let mut trays = pieces
        .chunks(TRAY_SLOTS)
        .map(|pieces| pieces.iter().copied().collect::<Tray>());
    opening.tray = trays.next().unwrap_or_default();
    opening.moves_left = Some(pieces.len() as u32);
    let deal = Deal {
        opening,
        script: trays.map(|tray| tray.to_string()).collect(),
        line: Vec::new(),
    };
    let hidden = HiddenState {
        seed: 0,
        turn: 0,
        deal: &deal,
    };
    match line {
        Some(line) if hidden.wins(&deal.opening, &line) => Ok(Deal { line, ..deal }),
        Some(_) => Err(Error::new("the solution does not free every gem").in_key("solution")),
        // The line is kept in the file so that dealing never searches.
        None => match solve(&deal.opening, &hidden) {
            Ok(line) => refuse!(
                "the puzzle lacks its line: add solution={}",
                crate::rules::joined(line, ",")
            ),
            Err(error) => refuse!("the puzzle has no solution key, and {error}"),
        },
    }
}

impl Blocks {
    pub fn gem_cells(&self) -> Field {
        self.field
            .with_only(self.blocks.cells_where(|block| block.gem))
    }
}

impl Field {
    /// How far `gems` are from being freed: each costs a fixed part, and more for the gaps in its fullest line.
    pub fn gem_cost(&self, gems: &Field) -> u32 {
        let size = self.size();
        let column = |x: i32| self.rows().iter().filter(|&row| row >> x & 1 == 0).count() as u32;
        let row = |y: i32| size.columns as u32 - self.rows()[y as usize].count_ones();
        let in_box = |gem: Cell| {
            let band = &self.rows()[(gem.y - gem.y % 3) as usize..][..3];
            9 - band
                .iter()
                .map(|row| (row >> (gem.x - gem.x % 3) & 0b111).count_ones())
                .sum::<u32>()
        };
        let gaps = |gem: Cell| {
            let in_line = row(gem.y).min(column(gem.x));
            if self.has_boxes() {
                in_line.min(in_box(gem))
            } else {
                in_line
            }
        };
        gems.cells().map(|gem| COST_PER_GEM + gaps(gem)).sum()
    }
}

/// Ever wider beam searches.
pub(super) fn solve(start: &Blocks, hidden: &HiddenState<Blocks>) -> Result<Vec<Placement>> {
    for width in BEAM_WIDTHS {
        if let Some(line) = beam_search(start, hidden, width) {
            return Ok(line);
        }
    }
    refuse!("the search found no winning line within its budget")
}

/// A move from a position in the beam, and what it leaves.
struct Child {
    cost: u32,
    field: Field,
    tray: Tray,
    /// The position's index in the beam.
    parent: usize,
    placement: Placement,
}

fn beam_search(
    start: &Blocks,
    hidden: &HiddenState<Blocks>,
    width: usize,
) -> Option<Vec<Placement>> {
    let mut beam = vec![(start.clone(), Vec::new())];
    for depth in 0..LONGEST_LINE {
        let mut children = Vec::new();
        for (parent, (position, line)) in beam.iter().enumerate() {
            if position.is_over() {
                continue;
            }
            let gems = position.gem_cells();
            for (placement, piece) in position.field.placements(&position.tray, position.rotate) {
                let (field, cleared, _) = position.field.after(piece, placement.at);
                let cost = field.gem_cost(&gems.without(&cleared));
                let tray = position.tray.without(placement.slot);
                if cost == 0 {
                    return Some([line, &[placement][..]].concat());
                }
                let area_left: u32 = tray.pieces().map(|(_, piece)| piece.area()).sum();
                let cost = (4 * cost).saturating_sub(2 * area_left) + field.count();
                children.push(Child {
                    cost,
                    field,
                    tray,
                    parent,
                    placement,
                });
            }
        }
        sort_by_rank(&mut children, |child| child.field.rank(child.cost as i32));
        children.dedup_by_key(|child| (child.cost, child.field, child.tray));
        let mut grown = Vec::new();
        for child in children.iter().take(width) {
            let (mut position, mut line) = beam[child.parent].clone();
            let played = hidden
                .after(depth)
                .play(&mut position, child.placement, &mut Log::off());
            if played.is_ok() {
                line.push(child.placement);
                grown.push((position, line));
            }
        }
        beam = grown;
    }
    None
}
