//! Wiggles a possible swap, once, for a player who has been looking for a while.

use super::film::Film;
use super::nudges::{Motion, WIGGLE_TIME};
use crate::rules::match3::{Match3, Swap};
use crate::rules::Rules;
use crate::ui::motion::scatter;
use crate::ui::Canvas;
use crate::views::lattice::spot;

const PATIENCE: f64 = 7.0;

#[derive(Clone, Copy, Default)]
pub(super) enum Idle {
    /// The player has just acted, so the wait before a possible swap wiggles starts anew with the
    /// next frame.
    #[default]
    Interrupted,
    Since(f64),
    /// The wait is over for this position, so no further swap wiggles until the position changes.
    Wiggled,
}

impl Idle {
    pub(super) fn interrupt(&mut self) {
        if let Self::Since(_) = self {
            *self = Self::Interrupted;
        }
    }

    pub(super) fn wait(&mut self, canvas: &mut Canvas, position: &Match3, film: &mut Film) {
        let since = match *self {
            Self::Wiggled => return,
            Self::Interrupted => canvas.now,
            Self::Since(since) => since,
        };
        let due = since.max(film.busy_until()) + PATIENCE;
        if canvas.now < due {
            *self = Self::Since(since);
            return canvas.wake_at(due);
        }
        *self = Self::Wiggled;
        // If the wiggle is long overdue, the board was out of sight, so it is skipped.
        if canvas.now > due + WIGGLE_TIME {
            return;
        }
        if let Some(Swap(a, b)) = any_swap(position) {
            for (from, to) in [(a, b), (b, a)] {
                let motion = Motion::WiggleTowards(spot(to) - spot(from));
                film.nudges.add(film.last.0[from].tag, canvas.now, motion);
            }
        }
    }
}

/// Returns a legal swap to wiggle for an idle player, or None if there is none. The choice is
/// arbitrary, so that the wiggle is not advice.
fn any_swap(position: &Match3) -> Option<Swap> {
    let swaps = position.moves();
    let lot = scatter(position.score() as u32 + swaps.len() as u32);
    swaps.get((lot * swaps.len() as f32) as usize).copied()
}
