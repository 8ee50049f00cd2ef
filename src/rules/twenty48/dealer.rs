//! The dealer of 2048's openings. Free play opens with two tiles, a sprint with a crowded board,
//! and a puzzle exactly as it is written.

use super::{Cells, Content, Tile, Twenty48, LIMITS};
use crate::rules::{Checked, Deal, Feature, Grid, Log, Options, Rng, Size};

const USUAL_SIZE: Size = Size::new(4, 4);
/// A sprint, the short game of 2048, opens with this many eighths of its cells taken. On an empty
/// board, skill would make little difference in so few moves.
const CROWD_EIGHTHS: usize = 5;
const LARGEST_IN_CROWD: Tile = Tile(6);

pub(super) fn plan_free(options: &mut Options) -> Checked<Deal<Twenty48>> {
    let size = options.settle_size(USUAL_SIZE, LIMITS)?;
    let mut opening = Twenty48::new(&Grid::new(size, Content::Loose(Tile::EMPTY)));
    opening.moves_left = options.sprint_length()?;
    Ok(Deal::new(opening, Vec::new()))
}

pub(super) fn deal(plan: &Deal<Twenty48>, seed: u64, attempt: u32) -> Deal<Twenty48> {
    let mut deal = plan.clone();
    let opening = &mut deal.opening;
    let mut rng = Rng::for_dealer(seed, 0, attempt);
    if opening.is_sprint() && opening.tile_count() > 0 {
        scatter(opening, &mut rng);
    } else if opening.is_sprint() {
        let mut cells: Vec<_> = opening.tiles.size().cells().collect();
        rng.shuffle(&mut cells);
        for &cell in &cells[..cells.len() * CROWD_EIGHTHS / 8] {
            opening.tiles[cell] = Tile(1 + rng.below(LARGEST_IN_CROWD.0.into()) as u8);
        }
    } else if !opening.is_puzzle() {
        opening.spawn(&mut rng, &mut Log::off());
        opening.spawn(&mut rng, &mut Log::off());
    }
    deal
}

/// Shuffles the opening tiles of a daily deal over all the cells that hold no stone. A frozen tile
/// takes its ice with it.
fn scatter(opening: &mut Twenty48, rng: &mut Rng) {
    let mut cells: Vec<_> = opening.tiles.size().cells().collect();
    cells.retain(|&cell| !opening.stones.contains(cell));
    let mut contents: Vec<_> = cells.iter().map(|&cell| opening.content(cell)).collect();
    rng.shuffle(&mut contents);
    let mut ice = Vec::new();
    for (cell, content) in cells.into_iter().zip(contents) {
        opening.tiles[cell] = content.tile();
        ice.extend(matches!(content, Content::Frozen(_)).then_some(cell));
    }
    opening.ice = Cells::of(ice);
}

pub(super) fn features(opening: &Twenty48) -> Vec<Feature> {
    let mut features = Feature::those([
        (Feature::Thing("stone"), opening.stones.count() > 0),
        (Feature::Thing("ice"), opening.ice.count() > 0),
        (Feature::Rule("spawns"), !opening.coming().is_empty()),
    ]);
    let goals = opening
        .objectives
        .iter()
        .map(|objective| objective.kind().name());
    features.extend(goals.map(Feature::Goal));
    features
}
