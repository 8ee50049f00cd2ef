//! The pieces of friendly trays, and how often each is drawn. That follows from the score alone.

use super::{Piece, Tray, TRAY_SLOTS};
use crate::rules::Rng;
use std::sync::LazyLock;

/// The scores at which the mix takes each of its equal steps from the gentlest to the hardest. They
/// double, because combos make a score grow ever faster.
const STEPS: [u64; 7] = [250, 500, 1_000, 2_000, 4_000, 8_000, 16_000];

/// Each shape, with its weight in the gentlest mix and in the hardest. Its rotations share that
/// weight. Each column adds up to 200, so two units are one piece in a hundred.
const SHAPES: [(&str, usize, usize); 15] = [
    ("x", 10, 4),
    ("xx", 20, 8),
    ("xxx", 24, 10),
    ("xxxx", 20, 14),
    ("xxxxx", 10, 16),
    ("xx/xx", 30, 14),
    ("xxx/xxx", 26, 20),
    ("xxx/xxx/xxx", 4, 16),
    ("x./xx", 22, 12),
    ("x./x./xx", 10, 12),
    (".x/.x/xx", 10, 12),
    ("x../x../xxx", 2, 20),
    ("xxx/.x.", 8, 14),
    (".xx/xx.", 2, 9),
    ("xx./.xx", 2, 9),
];
/// The five-cell T, S and Z, which fit worst of all. They are weighted as the other shapes are.
const AWKWARD_SHAPES: [(&str, usize, usize); 3] = [
    ("xxx/.x./.x.", 0, 4),
    (".xx/.x./xx.", 0, 3),
    ("xx./.x./.xx", 0, 3),
];

struct Table {
    /// Every piece in each of its rotations, with the awkward ones last.
    pieces: Vec<Piece>,
    /// The weight of each of those pieces in the gentlest mix and in the hardest.
    weights: Vec<(usize, usize)>,
    first_awkward: usize,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let turned = |&(shape, gentle, hard): &(&str, usize, usize)| {
        let piece: Piece = shape.parse().expect("a test deals every shape");
        let share = 4 / piece.turnings(true).count();
        let turnings = piece.turnings(true);
        turnings.map(move |(_, piece)| (piece, (share * gentle, share * hard)))
    };
    let shapes = SHAPES.iter().chain(&AWKWARD_SHAPES);
    let (pieces, weights) = shapes.flat_map(turned).unzip();
    Table {
        pieces,
        weights,
        first_awkward: SHAPES.iter().flat_map(turned).count(),
    }
});

/// Returns every piece that a friendly tray can hold, in each of its rotations.
pub(super) fn pieces() -> &'static [Piece] {
    &TABLE.pieces
}

/// Returns the pieces that the dealer may choose for the board's sake, which are all but the
/// awkward ones.
pub(super) fn handy_pieces() -> &'static [Piece] {
    &TABLE.pieces[..TABLE.first_awkward]
}

pub(super) fn count_awkward(tray: &Tray) -> usize {
    let awkward = &TABLE.pieces[TABLE.first_awkward..];
    tray.pieces().filter(|it| awkward.contains(&it.1)).count()
}

/// Draws a tray from the mix of this score.
pub fn draw_from_mix(score: u64, rng: &mut Rng) -> Tray {
    let taken = STEPS.iter().filter(|&&step| score >= step).count();
    let mut total = 0;
    let ends = Vec::from_iter(TABLE.weights.iter().map(|&(gentle, hard)| {
        total += gentle * (STEPS.len() - taken) + hard * taken;
        total
    }));
    Tray([(); TRAY_SLOTS].map(|()| {
        let lot = rng.below(total);
        Some(TABLE.pieces[ends.partition_point(|&end| end <= lot)])
    }))
}
