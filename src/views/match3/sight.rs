//! A sight is what one frame showed. It lets a swap that was made on that frame be carried over to
//! the position, which may be further on.

use super::cast::{Actor, Cast, Tag};
use super::pose::Pose;
use crate::rules::match3::{Item, Patterns, Square};
use crate::rules::{Cell, Grid};
use crate::ui::Vec2;
use crate::views::lattice::Lattice;

/// A popping fruit that has shrunk to this share of its cell counts as gone, so a touch cannot take
/// it.
const VISIBLE_SIZE: f32 = 0.3;

#[derive(Clone)]
pub(super) struct Sight {
    lattice: Lattice,
    /// The items that were seen, each in the cell nearest to where it was drawn.
    pub cast: Cast,
    centres: Grid<Option<Vec2>>,
}

impl Sight {
    pub(super) fn of(poses: &[Pose], lattice: Lattice) -> Self {
        let nobody = Actor {
            tag: Tag(0),
            square: Square::of(Item::Empty),
        };
        let mut cast = Cast(Grid::new(lattice.size, nobody));
        let mut centres = Grid::new(lattice.size, None);
        for pose in poses {
            if pose.rect.w <= VISIBLE_SIZE * lattice.pitch {
                continue;
            }
            if let Some(cell) = lattice.cell_at(pose.rect.centre()) {
                cast.0[cell] = pose.actor;
                centres[cell] = Some(pose.rect.centre());
            }
        }
        Self {
            lattice,
            cast,
            centres,
        }
    }

    /// Returns the cell in `cast` of the item that was drawn at this point. If no item was, it
    /// returns the board's cell there, or None off the board.
    pub(super) fn cell_under(&self, point: Vec2) -> Option<Cell> {
        let mut nearest = self.lattice.cell_at(point);
        let mut least = f32::INFINITY;
        for (cell, centre) in self.centres.iter() {
            let Some(centre) = centre else {
                continue;
            };
            let offset = centre - point;
            let is_under = offset.abs().max_element() <= self.lattice.pitch / 2.0;
            if is_under && offset.length() < least {
                nearest = Some(cell);
                least = offset.length();
            }
        }
        nearest
    }

    /// Returns the cells that the fruit seen at `a` and `b` will have in `last`, the board once all
    /// animation is over. Returns None unless they are still neighbours there, and swapping them
    /// still makes the match that the player saw.
    pub(super) fn carry_over(
        &self,
        a: Cell,
        b: Cell,
        last: &Cast,
        patterns: Patterns,
    ) -> Option<(Cell, Cell)> {
        let meant = self.cast.taken_by(a, b, patterns);
        let a = last.find(self.cast.0[a].tag)?;
        let b = last.find(self.cast.0[b].tag)?;
        let taken = last.taken_by(a, b, patterns);
        let is_same_match = !meant.is_empty() && meant.iter().all(|tag| taken.contains(tag));
        (a.distance(b) == 1 && is_same_match).then_some((a, b))
    }
}
