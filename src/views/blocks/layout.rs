//! Where Blocks' board and its tray of pieces go.

use crate::rules::blocks::{Blocks, Piece, TRAY_SLOTS};
use crate::rules::Size;
use crate::ui::{space, vec2, Rect, Style, Vec2};
use crate::views::lattice::{Lattice, LEAST_PITCH};

/// The width of the dark rim around the board's cells, in cells.
pub(super) const MARGIN: f32 = 0.1;
/// The least gap between the board and the tray, in layout units. Spare room widens it, which helps
/// a finger that reaches for the nearest row.
const GAP: f32 = 10.0;
const WIDEST_GAP: f32 = 34.0;
/// The gap between the tray and the button for a puzzle's later trays, in layout units.
const BUTTON_GAP: f32 = 5.0;
const LEAST_DEPTH: f32 = 64.0;
/// The tray's depth may take this share of the area, even if the board must shrink for it.
const LEAST_SHARE: f32 = 0.18;
/// A tray's greatest depth, as a share of its length.
const DEEPEST: f32 = 0.34;
/// An area counts as upright until it is this many times as wide as it is high.
const UPRIGHT: f32 = 1.15;
/// On an upright screen the tray stays below the board, under the thumb, unless moving it to the
/// side would make the board larger by this factor.
const WORTH_MOVING: f32 = 1.3;
/// A slot of the tray has room for a piece this many cells across. A longer piece is drawn smaller.
const SLOT_CELLS: i32 = 4;
/// The space that is left around a piece in its slot, in cells.
const SLOT_AIR: f32 = 0.6;
/// A piece in the tray is at most this share of its size on the board.
const TRAY_SCALE: f32 = 0.7;

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub lattice: Lattice,
    pub tray: Rect,
    pub slots: [Rect; TRAY_SLOTS],
    /// The button that opens a puzzle's later trays. It is None if no trays are to come.
    pub button: Option<Rect>,
    /// The direction from the tray to the board, as a unit vector.
    pub away: Vec2,
}

/// Returns the depth of a tray that lies along one side of an area, which is at least
/// `LEAST_DEPTH`. The area measures `along` on that side and `across` the other way. The largest
/// board would leave `spare` of `across` free.
fn tray_depth(along: f32, across: f32, spare: f32) -> f32 {
    let room = (spare - GAP).max(LEAST_SHARE * across);
    (DEEPEST * along).min(room).max(LEAST_DEPTH)
}

/// Returns the size on screen of the largest board, with its rim, that fits in `room`.
fn well_size(size: Size, room: Vec2) -> Vec2 {
    let extent = vec2(size.columns as f32, size.rows as f32) + 2.0 * MARGIN;
    extent * (room / extent).min_element().max(LEAST_PITCH)
}

impl Layout {
    pub(super) fn board_alone(size: Size, area: Rect) -> Self {
        Self {
            lattice: Lattice::fit(size, area, MARGIN),
            ..Self::default()
        }
    }

    pub(super) fn with_tray(position: &Blocks, area: Rect, style: Style) -> Self {
        let size = position.blocks().size();
        let below = Self::tray_below(size, area);
        let beside = Self::tray_beside(size, area, style);
        let preference = if area.w < UPRIGHT * area.h {
            WORTH_MOVING
        } else {
            1.0
        };
        if below.lattice.pitch * preference >= beside.lattice.pitch {
            below
        } else {
            beside
        }
    }

    /// Shortens the tray, and puts the button for the later trays at its end. The board does not
    /// move or shrink, so the button can go once the last tray has been dealt.
    pub(super) fn make_room_for_button(&mut self) {
        let cut = if self.away == Vec2::NEG_Y {
            Rect::cut_right
        } else {
            Rect::cut_bottom
        };
        let mut tray = self.tray;
        let button = Rect::square(cut(&mut tray, space::TARGET).centre(), space::TARGET);
        cut(&mut tray, BUTTON_GAP);
        *self = Self::new(self.lattice, tray, self.away);
        self.button = Some(button);
    }

    fn tray_below(size: Size, area: Rect) -> Self {
        let spare = area.size() - well_size(size, area.size());
        let depth = tray_depth(area.w, area.h, spare.y);
        let well = well_size(size, area.size() - vec2(0.0, depth + GAP));
        let gap = (area.h - well.y - depth).clamp(GAP, WIDEST_GAP);
        let width = well.x.max(TRAY_SLOTS as f32 * depth).min(area.w);
        let mut whole = Rect::around(area.centre(), vec2(width, well.y + gap + depth));
        let tray = whole.cut_bottom(depth);
        whole.cut_bottom(gap);
        Self::new(Lattice::fit(size, whole, MARGIN), tray, Vec2::NEG_Y)
    }

    fn tray_beside(size: Size, area: Rect, style: Style) -> Self {
        let spare = area.size() - well_size(size, area.size());
        let depth = tray_depth(area.h, area.w, spare.x);
        let well = well_size(size, area.size() - vec2(depth + GAP, 0.0));
        let gap = (area.w - well.x - depth).clamp(GAP, WIDEST_GAP);
        let height = well.y.max(TRAY_SLOTS as f32 * depth).min(area.h);
        let mut whole = Rect::around(area.centre(), vec2(well.x + gap + depth, height));
        let cut = style.cut_near_thumb();
        let away = Vec2::NEG_X * style.towards_thumb();
        let tray = cut(&mut whole, depth);
        cut(&mut whole, gap);
        Self::new(Lattice::fit(size, whole, MARGIN), tray, away)
    }

    fn new(lattice: Lattice, tray: Rect, away: Vec2) -> Self {
        let columns = if away == Vec2::NEG_Y { TRAY_SLOTS } else { 1 };
        let mut places = tray.grid(columns, TRAY_SLOTS / columns, 0.0);
        let slots = [(); TRAY_SLOTS].map(|()| places.next().unwrap_or_default());
        Self {
            lattice,
            tray,
            slots,
            button: None,
            away,
        }
    }

    /// Returns the side of a piece's cells while it waits in the tray, in layout units.
    pub(super) fn tray_pitch(&self, piece: Piece) -> f32 {
        let cells = piece.size().columns.max(piece.size().rows).max(SLOT_CELLS);
        let roomiest = self.slots[0].size().min_element() / (cells as f32 + SLOT_AIR);
        roomiest.min(TRAY_SCALE * self.lattice.pitch)
    }

    pub(super) fn well(&self) -> Rect {
        self.lattice.bounds().inset(-MARGIN * self.lattice.pitch)
    }

    pub(super) fn footprint(&self) -> Rect {
        self.well().union(self.tray)
    }

    /// Returns how far a point is past the tray's edge towards the board, in layout units. It is
    /// negative inside the tray.
    pub(super) fn beyond_tray(&self, point: Vec2) -> f32 {
        (point - self.tray.centre()).dot(self.away) - self.depth_of(self.tray.size()) / 2.0
    }

    /// Returns the length of `size` in the direction from the tray to the board.
    pub(super) fn depth_of(&self, size: Vec2) -> f32 {
        size.dot(self.away.abs())
    }
}
