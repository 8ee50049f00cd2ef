//! Where Link's board and its zoom button go.

use crate::rules::link::{Gravity, Link};
use crate::ui::{Rect, Style};
use crate::views::lattice::Lattice;

/// Room for a path around the board, in cells.
pub(super) const RING: f32 = 0.3;
/// A board with smaller cells can be zoomed.
const SMALLEST_TILE: f32 = 36.0;
const BUTTON: f32 = 44.0;
const BUTTON_GAP: f32 = 6.0;
/// A board is turned on its side only if its tiles grow by this factor.
const WORTH_TURNING: f32 = 1.1;

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// The whole board in view.
    pub overview: Lattice,
    /// What a zoomed board may fill.
    pub area: Rect,
    /// The zoom button, where there is need of one.
    pub button: Option<Rect>,
}

impl Layout {
    pub fn board_alone(position: &Link, area: Rect) -> Self {
        Self {
            overview: overview(position, area),
            area,
            button: None,
        }
    }

    pub fn in_play(position: &Link, mut area: Rect, style: Style) -> Self {
        let alone = Self::board_alone(position, area);
        if alone.overview.pitch >= SMALLEST_TILE || position.pairs_left() == 0 {
            return alone;
        }
        let button = cut_button(&mut area, alone.overview.bounds(), style);
        Self {
            button: Some(button),
            ..Self::board_alone(position, area)
        }
    }

    pub fn footprint(&self) -> Rect {
        match self.button {
            Some(button) => self.area.union(button),
            None => self.overview.bounds().inset(-RING * self.overview.pitch),
        }
    }
}

/// Gravity has a direction, so such a board never turns.
fn overview(position: &Link, area: Rect) -> Lattice {
    let size = position.slots().size();
    let upright = Lattice::fit(size, area, RING);
    let turned = Lattice::fit_turned(size, area, RING);
    if position.gravity() == Gravity::None && turned.pitch > WORTH_TURNING * upright.pitch {
        turned
    } else {
        upright
    }
}

/// Takes the zoom button's room from the side of `area` that the `board` needs least.
fn cut_button(area: &mut Rect, board: Rect, style: Style) -> Rect {
    let cut_side = if style.left_handed {
        Rect::cut_left
    } else {
        Rect::cut_right
    };
    let spare = area.size() - board.size();
    let mut strip = if spare.x > spare.y {
        cut_side(area, BUTTON)
    } else {
        area.cut_bottom(BUTTON + BUTTON_GAP)
    };
    cut_side(&mut strip.cut_bottom(BUTTON), BUTTON)
}
