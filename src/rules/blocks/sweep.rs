//! Searches for a sweep, which is a run of placements that leaves the board empty.
//!
//! Both searches rest on one fact. The lines that a sweep clears must cover every filled cell, and
//! the gaps in those lines must all be filled on the way.

use super::{mix, Field, Fit, Piece, Placement, Tray, TRAY_SLOTS};
use crate::rules::Cell;

/// The most steps that the dealer may take in looking for pieces that sweep the board.
pub(super) const BUDGET: u32 = 20_000;
/// The most placements that may be tried in fitting the rest of a tray on the swept board.
const FIT_BUDGET: u64 = 2_000;

impl Field {
    /// Returns the placements with which this tray sweeps the board, and after which the rest of it
    /// still fits. They begin with `first`, which must be legal, and are at most `most`. It tries
    /// every order and place, and each placement takes one from `budget`. It gives up once that is
    /// spent.
    pub fn sweep_from(
        &self,
        first: Placement,
        tray: &Tray,
        rotate: bool,
        most: usize,
        budget: &mut u64,
    ) -> Option<Vec<Placement>> {
        *budget = budget.checked_sub(1)?;
        let piece = tray.0[first.slot]?.turned(first.turns);
        let ((next, ..), rest) = (self.after(piece, first.at), tray.without(first.slot));
        if next.is_empty() {
            return next.takes(&rest, rotate).then(|| vec![first]);
        }
        let area = rest.pieces().map(|(_, piece)| piece.area()).sum();
        if most <= 1 || area == 0 || !next.has_cover_within(area) {
            return None;
        }
        let mut seconds = next.placements(&rest, rotate);
        let line =
            seconds.find_map(|(mv, _)| next.sweep_from(mv, &rest, rotate, most - 1, budget))?;
        Some([vec![first], line].concat())
    }

    /// Whether friendly trays know of pieces that would sweep this board.
    pub fn invites_sweep(&self) -> bool {
        pieces_that_sweep(self, mix::handy_pieces(), BUDGET).is_some()
    }

    /// Whether a short search finds a way to place the whole tray.
    pub(super) fn takes(&self, tray: &Tray, rotate: bool) -> bool {
        matches!(self.fit(tray, rotate, &mut { FIT_BUDGET }), Fit::Found(_))
    }

    fn has_cover_within(&self, most_gaps: u32) -> bool {
        self.any_cover(self.with_only([]), most_gaps, &mut |_| true)
    }

    /// Offers `accept` the gaps of each set of lines that covers every filled cell, includes the
    /// cells of `lines`, and has at most `most_gaps`. Returns whether it has accepted one.
    fn any_cover(&self, lines: Self, most_gaps: u32, accept: &mut dyn FnMut(Self) -> bool) -> bool {
        let gaps = lines.without(self);
        if gaps.count() > most_gaps {
            return false;
        }
        match self.without(&lines).first() {
            None => accept(gaps),
            Some(cell) => lines
                .with_each_line_through(cell)
                .any(|lines| self.any_cover(lines, most_gaps, accept)),
        }
    }
}

/// Chooses up to a trayful of `pieces` that sweep the board, and as few as it can, because a short
/// sweep is easier to see. It prefers those that are listed first. It looks only for pieces that
/// fill the gaps of some lines exactly, either at once or after one other clear, so it can miss a
/// more roundabout sweep.
pub(super) fn pieces_that_sweep(
    field: &Field,
    pieces: &[Piece],
    budget: u32,
) -> Option<Vec<Piece>> {
    let mut tiler = Tiler {
        pieces,
        largest: pieces.iter().map(|piece| piece.area()).max()?,
        placed: Vec::new(),
        budget,
    };
    if field.is_empty() || !field.has_cover_within(tiler.largest * TRAY_SLOTS as u32) {
        return None;
    }
    if let Some(found) = (1..=TRAY_SLOTS).find_map(|most| tiler.sweep(field, most)) {
        return Some(found);
    }
    if tiler.budget == 0 {
        return None;
    }
    // A line that clears opens a new gap in each line that crosses it, which no tiling foresees.
    pieces.iter().find_map(|&piece| {
        let afters = field
            .anchors(piece)
            .cells()
            .map(|at| field.after(piece, at));
        let mut clears = afters.filter(|&(.., lines)| lines > 0);
        let rest = clears.find_map(|(next, ..)| tiler.sweep(&next, TRAY_SLOTS - 1))?;
        Some([vec![piece], rest].concat())
    })
}

/// Fills the gaps of lines exactly, with pieces of its own choosing.
struct Tiler<'a> {
    pieces: &'a [Piece],
    /// The area of the largest of those pieces.
    largest: u32,
    placed: Vec<(Piece, Cell)>,
    budget: u32,
}

impl Tiler<'_> {
    fn sweep(&mut self, field: &Field, most: usize) -> Option<Vec<Piece>> {
        let (no_lines, most_gaps) = (field.with_only([]), self.largest * most as u32);
        let is_found = self.budget > 0
            && field.any_cover(no_lines, most_gaps, &mut |it| self.tile(field, it, most));
        is_found.then(|| self.placed.drain(..).map(|(piece, _)| piece).collect())
    }

    /// Whether at most `most` more pieces fill these gaps so that the board is swept. If so, they
    /// are left in `placed`.
    fn tile(&mut self, field: &Field, gaps: Field, most: usize) -> bool {
        let Some(first) = gaps.first() else {
            return sweeps_in_some_order(field, &self.placed);
        };
        if self.budget == 0 || gaps.count() > self.largest * most as u32 {
            return false;
        }
        self.budget -= 1;
        for &piece in self.pieces {
            // Only a piece's own first cell can fill the first gap.
            let at = first.offset(-(piece.rows()[0].trailing_zeros() as i32), 0);
            if let Some(rest) = gaps.without_piece(piece, at) {
                self.placed.push((piece, at));
                if self.tile(field, rest, most - 1) {
                    return true;
                }
                self.placed.pop();
            }
        }
        false
    }
}

/// Whether these pieces, which overlap nothing, leave the board empty in some order. The order
/// matters, because a line that clears too early takes cells from those that cross it.
fn sweeps_in_some_order(field: &Field, placed: &[(Piece, Cell)]) -> bool {
    if placed.is_empty() {
        return field.is_empty();
    }
    (0..placed.len()).any(|index| {
        let mut rest = placed.to_vec();
        let (piece, at) = rest.remove(index);
        sweeps_in_some_order(&field.after(piece, at).0, &rest)
    })
}
