//! Where Link's board, its zoom button and its gravity sign go.

use super::draw::RADIUS;
use super::gravity;
use crate::rules::link::{Gravity, Link};
use crate::ui::{Rect, Style, Vec2};
use crate::views::lattice::Lattice;

/// The width of the rim in which a path goes round the outside of the board, as a share of the
/// area's shorter side.
const RIM_SHARE: f32 = 0.028;
/// The board's rim is at least this many layout units wide, unless that would be more than
/// `WIDEST_RIM` cells.
const LEAST_RIM: f32 = 10.5;
const WIDEST_RIM: f32 = 0.3;
/// A board can be zoomed if its cells are smaller than this many layout units.
const SMALLEST_TILE: f32 = 36.0;
const ZOOM_WELL_RADIUS: f32 = 12.0;
const BUTTON: f32 = 44.0;
const BUTTON_GAP: f32 = 6.0;
/// How far the tab that shows gravity reaches from the cells, in layout units. It takes room from
/// the tiles only to reach `SLIMMEST_TAB`, or `SLIMMEST_SPLIT_TAB` if it has several arrows.
const TAB: f32 = 40.0;
const SLIMMEST_TAB: f32 = 22.0;
const SLIMMEST_SPLIT_TAB: f32 = 32.0;
/// The tab's length along the rim, in layout units.
const TAB_LENGTH: f32 = 56.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// Where the cells lie on screen when the whole board is in view.
    pub overview: Lattice,
    /// The area that a zoomed board may fill.
    pub area: Rect,
    /// Whether the board can be zoomed, because its cells are too small to tap.
    zooms: bool,
    /// Where the zoom button is on screen. It is None if the board needs no zoom, or has no pairs
    /// left.
    pub button: Option<Rect>,
    /// Where the sign that shows gravity is on screen, if the board has any. It is a tab on the
    /// rim, but lies beside the zoom button if zooming can take the rim out of view.
    pub gravity_sign: Option<Rect>,
}

impl Layout {
    fn bare(position: &Link, area: Rect) -> Self {
        Self {
            overview: overview(position, area),
            area,
            ..Self::default()
        }
    }

    /// Lays out a board that cannot be zoomed. Its gravity tab goes below it, or on its right if
    /// there is clearly more room there.
    pub(super) fn board_alone(position: &Link, mut area: Rect) -> Self {
        let bare = Self::bare(position, area);
        if position.gravity() == Gravity::None {
            return bare;
        }
        let rim = bare.rim(&bare.overview);
        let spare = area.size() - bare.well(&bare.overview).size();
        let (out, cut): (_, fn(&mut Rect, f32) -> Rect) = if spare.x > spare.y.max(0.0) + rim {
            (Vec2::X, Rect::cut_right)
        } else {
            (Vec2::Y, Rect::cut_bottom)
        };
        let is_one_way = gravity::is_one_way(position.gravity());
        let least = if is_one_way {
            SLIMMEST_TAB
        } else {
            SLIMMEST_SPLIT_TAB
        };
        // On a small picture of a board, the tab shrinks with the tiles.
        let scale = (bare.overview.pitch / SMALLEST_TILE).min(1.0);
        let depth = (spare.dot(out) + rim).clamp(least * scale, TAB * scale);
        cut(&mut area, (depth - rim).max(0.0));
        let layout = Self::bare(position, area);
        let board = layout.overview.bounds();
        let centre = board.centre() + out * (board.size() + depth) / 2.0;
        let size = out * depth + (1.0 - out) * TAB_LENGTH * scale;
        Self {
            gravity_sign: Some(Rect::around(centre, size)),
            ..layout
        }
    }

    pub(super) fn in_play(position: &Link, mut area: Rect, style: Style) -> Self {
        let alone = Self::board_alone(position, area);
        if alone.overview.pitch >= SMALLEST_TILE {
            return alone;
        }
        let board = overview(position, area).bounds();
        let [button, sign] = cut_buttons(&mut area, board, style);
        Self {
            zooms: true,
            button: (position.pairs_left() > 0).then_some(button),
            gravity_sign: (position.gravity() != Gravity::None).then_some(sign),
            ..Self::bare(position, area)
        }
    }

    /// Returns the width of the rim around the board at the zoom of `lattice`, in layout units.
    pub(super) fn rim(&self, lattice: &Lattice) -> f32 {
        full_rim(self.area).min(WIDEST_RIM * lattice.pitch)
    }

    /// Returns the well, the dark ground under the board, at the zoom of `lattice`. In an upright
    /// window zooming does not move the well's top edge, because the world's animal stands on it.
    pub(super) fn well(&self, lattice: &Lattice) -> Rect {
        let well = lattice.bounds().inset(-self.rim(lattice));
        if !self.zooms {
            return well;
        }
        let is_upright = self.area.w < self.area.h;
        let Rect { y, h, .. } = if is_upright { self.area } else { well };
        Rect { y, h, ..well }.intersection(self.area)
    }

    /// Returns the corner radius of the board's dark ground, in layout units. On a board that
    /// cannot be zoomed, the corners follow the curve of the corner tiles.
    pub(super) fn well_radius(&self) -> f32 {
        if self.zooms {
            ZOOM_WELL_RADIUS
        } else {
            self.rim(&self.overview) + RADIUS * self.overview.pitch
        }
    }

    pub(super) fn footprint(&self) -> Rect {
        let most = if self.zooms {
            self.area
        } else {
            self.well(&self.overview)
        };
        let beside = self.button.into_iter().chain(self.gravity_sign);
        beside.fold(most, Rect::union)
    }
}

/// Cuts room for two buttons from the side of `area` that the `board` needs least, and returns
/// their places. The first is the one nearer to the thumb.
fn cut_buttons(area: &mut Rect, board: Rect, style: Style) -> [Rect; 2] {
    let cut_side = style.cut_near_thumb();
    let spare = area.size() - board.size();
    let cuts = [cut_side, Rect::cut_bottom];
    let [cut_across, cut_along] = if spare.x > spare.y {
        cuts
    } else {
        [cuts[1], cuts[0]]
    };
    let mut strip = cut_across(area, BUTTON);
    cut_across(area, BUTTON_GAP);
    let first = cut_along(&mut strip, BUTTON);
    cut_along(&mut strip, BUTTON_GAP);
    [first, cut_along(&mut strip, BUTTON)]
}

fn full_rim(area: Rect) -> f32 {
    (RIM_SHARE * area.size().min_element()).max(LEAST_RIM)
}

/// Returns where the cells lie when the whole board is in view, turned on its side if that makes
/// them larger. A board with gravity has a right way up, and is never turned.
fn overview(position: &Link, area: Rect) -> Lattice {
    let size = position.slots().size();
    let inner = area.inset(full_rim(area));
    let larger = |a: Lattice, b: Lattice| if a.pitch > b.pitch { a } else { b };
    let upright = larger(
        Lattice::fit(size, inner, 0.0),
        Lattice::fit(size, area, WIDEST_RIM),
    );
    let turned = larger(
        Lattice::fit_turned(size, inner, 0.0),
        Lattice::fit_turned(size, area, WIDEST_RIM),
    );
    let may_turn = position.gravity() == Gravity::None;
    if may_turn && turned.pitch > upright.pitch {
        turned
    } else {
        upright
    }
}
