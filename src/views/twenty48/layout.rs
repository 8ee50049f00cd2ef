//! Where 2048's board, its arrow buttons and its band go. The band is the strip that shows the
//! ladder.

use crate::rules::twenty48::Twenty48;
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::Size;
use crate::ui::{vec2, Rect, Style, Vec2};
use crate::views::lattice::{heading, Lattice};

/// The width of the dark rim around the board's cells, in cells.
pub(super) const MARGIN: f32 = 0.06;
const ARROW_SIDE: f32 = 44.0;
const ARROW_GAP: f32 = 6.0;
/// The gap between the board and the arrow buttons, in layout units.
const BOARD_GAP: f32 = 8.0;
/// The length of the four arrow buttons in a line, in layout units.
const LINE_LENGTH: f32 = 218.0;
const LADDER_LENGTH: f32 = 300.0;
const BAND_DEPTH: f32 = 62.0;
const BAND_GAP: f32 = 12.0;
/// A board shrinks to make room for the ladder, the row of largest tiles beside it, only if its
/// shorter side stays at least this many layout units.
const AMPLE_BOARD: f32 = 400.0;
const IN_LINE: [Direction; 4] = [Left, Up, Down, Right];
const IN_SQUARE: [Direction; 4] = [Up, Down, Left, Right];

/// An arrow button, which slides the tiles in one direction without a swipe.
#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub rect: Rect,
    pub direction: Direction,
}

#[derive(Default)]
pub(super) struct Layout {
    pub lattice: Lattice,
    pub arrows: Vec<Arrow>,
    /// Whether the arrows are drawn as buttons. If not, they lie unseen on the board's edges, where
    /// a screen reader and the keyboard can still use them.
    pub shows_arrows: bool,
    pub band: Option<Rect>,
}

impl Layout {
    pub(super) fn board_alone(size: Size, area: Rect) -> Self {
        Self {
            lattice: Lattice::fit(size, area, MARGIN),
            ..Self::default()
        }
    }

    pub(super) fn in_play(position: &Twenty48, area: Rect, style: Style) -> Self {
        let size = position.tiles().size();
        let plain = Self::without_band(size, area, style);
        if position.is_puzzle() {
            return plain;
        }
        let below = Self::band_below(size, area, style);
        let beside = Self::band_beside(size, area, style);
        let mut banded = if below.lattice.pitch >= beside.lattice.pitch {
            below
        } else {
            beside
        };
        let side = banded.well().size().min_element();
        let is_free = banded.lattice.pitch > 0.99 * plain.lattice.pitch;
        if side < LADDER_LENGTH || !is_free && side < AMPLE_BOARD {
            return plain;
        }
        let shorten =
            |it: Rect| Rect::around(it.centre(), it.size().min(Vec2::splat(LADDER_LENGTH)));
        banded.band = banded.band.map(shorten);
        banded
    }

    fn without_band(size: Size, area: Rect, style: Style) -> Self {
        if style.arrow_buttons {
            return Self {
                shows_arrows: true,
                ..Self::with_arrows(size, area, style)
            };
        }
        let mut layout = Self::board_alone(size, area);
        let well = layout.well();
        let reach = (well.size() - ARROW_SIDE).max(Vec2::ZERO) / 2.0;
        for direction in IN_LINE {
            let rect = Rect::square(well.centre() + heading(direction) * reach, ARROW_SIDE);
            layout.arrows.push(Arrow { rect, direction });
        }
        layout
    }

    fn band_below(size: Size, mut area: Rect, style: Style) -> Self {
        area.cut_bottom(BAND_GAP + BAND_DEPTH);
        let mut layout = Self::without_band(size, area, style);
        let y = layout.footprint().bottom() + BAND_GAP;
        let length = layout.well().w.max(LADDER_LENGTH);
        layout.band = Some(Rect::new(area.x, y, area.w, BAND_DEPTH).narrowed(length));
        layout
    }

    /// Returns a layout with the band, which shows the largest tiles, beside the board on the side
    /// away from the thumb.
    fn band_beside(size: Size, mut area: Rect, style: Style) -> Self {
        let cut = if style.left_handed {
            Rect::cut_right
        } else {
            Rect::cut_left
        };
        cut(&mut area, BAND_GAP + BAND_DEPTH);
        let mut layout = Self::without_band(size, area, style);
        let mut around = layout.footprint().padded(-BAND_GAP - BAND_DEPTH, 0.0);
        layout.band = Some(cut(&mut around, BAND_DEPTH));
        layout
    }

    /// Returns a layout with the arrow buttons below or beside the board, whichever leaves the
    /// board larger.
    fn with_arrows(size: Size, area: Rect, style: Style) -> Self {
        let below = Self::arrows_below(size, area);
        let beside = Self::arrows_beside(size, area, style);
        if below.lattice.pitch >= beside.lattice.pitch {
            below
        } else {
            beside
        }
    }

    fn arrows_below(size: Size, mut area: Rect) -> Self {
        area.cut_bottom(BOARD_GAP + ARROW_SIDE);
        let mut layout = Self::board_alone(size, area);
        let well = layout.well();
        let centre = vec2(
            well.centre().x,
            well.bottom() + BOARD_GAP + ARROW_SIDE / 2.0,
        );
        let block = Rect::around(centre, vec2(LINE_LENGTH, ARROW_SIDE));
        layout.arrows = arrows(block, 4, IN_LINE);
        layout
    }

    fn arrows_beside(size: Size, mut area: Rect, style: Style) -> Self {
        // If the area is too low for one column of arrows, as in half of a phone's screen, they
        // take two columns.
        let is_low = area.h < LINE_LENGTH;
        let extent = if is_low {
            Vec2::splat(2.0 * ARROW_SIDE + ARROW_GAP)
        } else {
            vec2(ARROW_SIDE, LINE_LENGTH)
        };
        style.cut_near_thumb()(&mut area, BOARD_GAP + extent.x);
        let side = Vec2::X * style.towards_thumb();
        let mut layout = Self::board_alone(size, area);
        let well = layout.well();
        let reach = well.w / 2.0 + BOARD_GAP + extent.x / 2.0;
        let block = Rect::around(well.centre() + side * reach, extent);
        layout.arrows = if is_low {
            arrows(block, 2, IN_SQUARE)
        } else {
            arrows(block, 1, IN_LINE)
        };
        layout
    }

    pub(super) fn well(&self) -> Rect {
        self.lattice.bounds().inset(-MARGIN * self.lattice.pitch)
    }

    pub(super) fn footprint(&self) -> Rect {
        let arrows = self.arrows.iter().map(|arrow| arrow.rect);
        arrows.chain(self.band).fold(self.well(), Rect::union)
    }

    /// Returns the direction of the arrow button whose exact centre is at `point`, if there is one.
    /// The keyboard and screen readers press a control's exact centre, which tells an unseen arrow
    /// from the cell under it.
    pub(super) fn arrow_centred_on(&self, point: Vec2) -> Option<Direction> {
        self.arrow_where(|rect| rect.centre().distance(point) < 0.01)
    }

    pub(super) fn arrow_at(&self, point: Vec2) -> Option<Direction> {
        self.arrow_where(|rect| rect.contains(point))
    }

    fn arrow_where(&self, fits: impl Fn(Rect) -> bool) -> Option<Direction> {
        Some(self.arrows.iter().find(|it| fits(it.rect))?.direction)
    }
}

fn arrows(block: Rect, columns: usize, order: [Direction; 4]) -> Vec<Arrow> {
    let rects = block.grid(columns, order.len() / columns, ARROW_GAP);
    rects
        .zip(order)
        .map(|(rect, direction)| Arrow { rect, direction })
        .collect()
}
