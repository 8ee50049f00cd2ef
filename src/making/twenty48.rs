//! Making puzzles of 2048.

use super::motif::{among, pairs_among, Spot};
use super::{Brief, Brush, Craft, Drawing, Kit, Paint};
use crate::coach::Proved;
use crate::rules::twenty48::{Solver, Twenty48, Verdict, LIMITS, MAKE, SINGLE, THAW};
use crate::rules::{joined, Game, LevelSpec, Move, Rng, Rules, Size, Stars};

const TILES: &str = "2 4 8 16 32 64 128 256 512 1024 2048";

pub(crate) static CRAFT: Craft = Craft {
    is_fixed: |_| true,
    search,
    loosened: |_| None,
    design,
    candidates: 5,
    spends_spare_moves: false,
    kit: Kit {
        limits: LIMITS,
        blank: (Size::new(4, 4), "goals=tile:16"),
        plain: ".",
        filler: "2",
        brushes: &[
            Brush::new("thing.piece.2048", Paint::Base, TILES),
            Brush::new("brush.eraser", Paint::Base, "."),
            Brush::new("thing.stone", Paint::Base, "#"),
            Brush::new(
                "thing.2048-ice",
                Paint::Mark(1, |base| !base.starts_with(['.', '#'])),
                "i",
            ),
            Brush::new(
                "thing.place",
                Paint::Flag,
                "16 32 64 128 256 512 1024 2048 2 4 8",
            ),
            Brush::new("thing.spawns", Paint::Coming, TILES),
        ],
        knobs: &[],
        goals: |spec| {
            let thaw = spec.board.contains('i').then_some((THAW, &[][..]));
            [
                (
                    MAKE,
                    &[16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 4, 8][..],
                ),
                (SINGLE, &[]),
            ]
            .into_iter()
            .chain(thaw)
            .collect()
        },
        takes_moves: |_| true,
        pieces: None,
    },
};

fn search(game: &dyn Game) -> Proved<u32> {
    let standing = game.standing();
    let longest = standing.moves_left.unwrap_or(0) - Stars::demands(standing.stars).spare_moves;
    match Solver::new(game.now()).finish() {
        Verdict::Shortest(line) if line.len() as u32 <= longest => {
            Proved::Wins(line.into_iter().map(Move::pack).collect())
        }
        Verdict::Shortest(_) | Verdict::Impossible => Proved::Lost,
        Verdict::Unknown => Proved::Nothing,
    }
}

/// Splits a tile into this many that merge back into it.
fn split(tile: u32, count: usize, rng: &mut Rng) -> Vec<u32> {
    let mut tiles = vec![tile];
    while tiles.len() < count {
        let place = rng.below(tiles.len());
        if tiles[place] > 2 {
            tiles[place] /= 2;
            tiles.push(tiles[place]);
        }
    }
    rng.shuffle(&mut tiles);
    tiles
}

/// Draws a puzzle whose tiles add up to its goal, among stones that stand in a pattern.
fn design(brief: Brief, rng: &mut Rng) -> Option<LevelSpec> {
    let size = Size::new(
        among(4..=brief.pick([4, 4, 5, 5, 5]), rng),
        among(4..=brief.pick([4, 5, 5, 5, 5]), rng),
    );
    let mut drawing = Drawing::filled(size, ".");
    let stones = (size.area() - 12) / 5 + rng.below(2) + 1;
    drawing.put(
        &pairs_among(&drawing.cells_of("."), stones, size, rng),
        |_| "#".into(),
    );

    let cells = pairs_among(
        &drawing.cells_of("."),
        brief.pick([2, 3, 3, 3, 3]),
        size,
        rng,
    );
    let (goal, coming) = (
        32 << rng.below(brief.pick([3, 3, 4, 4, 5])),
        rng.below(brief.pick([1, 2, 2, 3, 3])),
    );
    let mut tiles = split(goal, cells.len() + coming, rng);
    let free = Vec::from_iter(
        drawing
            .cells_of(".")
            .into_iter()
            .filter(|&cell| Spot::of(cell, size).depth() == 0 && !cells.contains(&cell)),
    );
    let spawns = tiles
        .split_off(cells.len())
        .into_iter()
        .map(|tile| Some(format!("{tile}@{}", rng.pick(&free)?)));
    let spawns = joined(spawns.collect::<Option<Vec<_>>>()?, ",");
    for (&cell, tile) in cells.iter().zip(&tiles) {
        drawing[cell] = tile.to_string();
    }
    let goals = match rng.below(brief.pick([2, 3, 4, 4, 4])) {
        0 => format!("tile:{goal}"),
        1 => {
            let mut flags = drawing.cells_of(".");
            flags
                .retain(|&cell| Spot::of(cell, size).across == 0 || Spot::of(cell, size).side == 0);
            format!("place:{goal}@{}", rng.pick(&flags)?)
        }
        2 => "single".into(),
        _ => {
            let largest = cells.iter().zip(&tiles).max_by_key(|it| it.1)?.0;
            drawing[*largest] += "i";
            format!("tile:{goal}")
        }
    };
    let spawns = if spawns.is_empty() {
        spawns
    } else {
        format!("spawns={spawns}")
    };
    LevelSpec::read(
        &drawing.board(),
        &format!("goals={goals} {spawns}"),
        Twenty48::LEVEL_KEYS,
    )
    .ok()
}
