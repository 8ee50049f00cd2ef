//! Where 2048's board goes, and its ladder or arrow buttons.

use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::Size;
use crate::ui::{vec2, Rect, Style, Vec2};
use crate::views::lattice::{heading, Lattice};

/// The well's rim, in cells.
pub(super) const MARGIN: f32 = 0.06;
const ARROW_SIDE: f32 = 44.0;
const ARROW_GAP: f32 = 6.0;
/// Between the board and the arrows.
const BOARD_GAP: f32 = 8.0;
/// Of four arrows in a line.
const LINE_LENGTH: f32 = 218.0;
const LADDER: Vec2 = vec2(300.0, 62.0);
const LADDER_GAP: f32 = 14.0;
const IN_LINE: [Direction; 4] = [Left, Up, Down, Right];
const IN_SQUARE: [Direction; 4] = [Up, Down, Left, Right];

/// A button that slides without a swipe.
#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub rect: Rect,
    pub direction: Direction,
}

#[derive(Default)]
pub(super) struct Layout {
    pub lattice: Lattice,
    pub arrows: Vec<Arrow>,
    /// Without arrow buttons, the arrows lie unseen on the board's edges, for a screen reader and the keyboard.
    pub shows_arrows: bool,
    pub ladder: Option<Rect>,
}

impl Layout {
    pub fn board_alone(size: Size, area: Rect) -> Self {
        Self {
            lattice: Lattice::fit(size, area, MARGIN),
            ..Self::default()
        }
    }

    pub fn in_play(size: Size, area: Rect, style: Style) -> Self {
        if style.arrow_buttons {
            return Self {
                shows_arrows: true,
                ..Self::with_arrows(size, area, style)
            };
        }
        let mut layout = Self::with_ladder(size, area);
        let well = layout.well();
        let reach = (well.size() - ARROW_SIDE).max(Vec2::ZERO) / 2.0;
        for direction in IN_LINE {
            let rect = Rect::square(well.centre() + heading(direction) * reach, ARROW_SIDE);
            layout.arrows.push(Arrow { rect, direction });
        }
        layout
    }

    /// The ladder has only the room that the board cannot use.
    fn with_ladder(size: Size, area: Rect) -> Self {
        let alone = Self::board_alone(size, area);
        let well = alone.well();
        let height = well.h + LADDER_GAP + LADDER.y;
        if height > area.h || well.w < LADDER.x {
            return alone;
        }
        let mut whole = Rect::around(area.centre(), vec2(well.w, height));
        let ladder = whole.cut_bottom(LADDER.y).narrowed(LADDER.x);
        Self {
            ladder: Some(ladder),
            ..Self::board_alone(size, whole.cut_top(well.h))
        }
    }

    /// The arrows go where they leave the board larger.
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
        // Beside a board that is too low for one column, as in half a phone's screen, the arrows take two.
        let is_low = area.h < LINE_LENGTH;
        let extent = if is_low {
            Vec2::splat(2.0 * ARROW_SIDE + ARROW_GAP)
        } else {
            vec2(ARROW_SIDE, LINE_LENGTH)
        };
        let side = if style.left_handed {
            area.cut_left(BOARD_GAP + extent.x);
            Vec2::NEG_X
        } else {
            area.cut_right(BOARD_GAP + extent.x);
            Vec2::X
        };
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

    pub fn well(&self) -> Rect {
        self.lattice.bounds().inset(-MARGIN * self.lattice.pitch)
    }

    pub fn footprint(&self) -> Rect {
        let arrows = self.arrows.iter().map(|arrow| arrow.rect);
        arrows.chain(self.ladder).fold(self.well(), Rect::union)
    }

    /// The keyboard and screen readers press a control's very centre, which tells an arrow from the cell under it.
    pub fn arrow_centred_on(&self, point: Vec2) -> Option<Direction> {
        let arrow = self
            .arrows
            .iter()
            .find(|arrow| arrow.rect.centre().distance(point) < 0.01)?;
        Some(arrow.direction)
    }

    pub fn arrow_at(&self, point: Vec2) -> Option<Direction> {
        let arrow = self
            .arrows
            .iter()
            .find(|arrow| arrow.rect.contains(point))?;
        Some(arrow.direction)
    }
}

fn arrows(block: Rect, columns: usize, order: [Direction; 4]) -> Vec<Arrow> {
    let rects = block.grid(columns, order.len() / columns, ARROW_GAP);
    rects
        .zip(order)
        .map(|(rect, direction)| Arrow { rect, direction })
        .collect()
}
