//! Where the parts of the play screen go, in a window of any shape.

use crate::screens::toolkit::{Surface, GAP, MARGIN, TARGET};
use crate::ui::{vec2, Rect, Vec2};
use std::ops::Range;

/// The gap between the parts and the window's edge.
const EDGE: f32 = 4.0;
/// In an upright window everything but the board is at most this wide.
const WIDEST_COLUMN: f32 = 520.0;
const NARROWEST_COLUMN: f32 = 220.0;
/// A flank is the column on either side of the board in a wide window.
const NARROWEST_FLANK: f32 = 200.0;
const WIDEST_FLANK: f32 = 300.0;
/// In a low window, or if they squeeze it, the board is centred between flanks only if it keeps this
/// share of the area that it would have beside a single column.
const WORTH_CENTRING: f32 = 0.85;
/// The flanks squeeze a board that fills this share of the room between them.
const SQUEEZED: f32 = 0.9;
/// A window whose width is this many times its height has no room for a row or a column of buttons.
const SQUARISH: Range<f32> = 0.86..1.25;
const LARGEST_HOST: f32 = 104.0;
const LARGEST_HOST_IN_FLANK: f32 = 168.0;
/// The host's width, as a share of its height.
const HOST_SHAPE: f32 = 5.0 / 6.0;
/// The height of each meter where they stand one above another.
const STACKED_METER: f32 = 62.0;

#[derive(Default)]
pub(super) struct Layout {
    pub back: Rect,
    pub menu: Rect,
    pub meters: Rect,
    /// Whether the meters stand large, one above another, rather than in a row.
    pub are_meters_stacked: bool,
    /// The slim bar under the meters, with its line of words.
    pub strip: Rect,
    /// The bar that shows who leads a race.
    pub ghost: Rect,
    pub board: Rect,
    /// Where the world's animal stands.
    pub host: Rect,
    /// The room for the host's speech bubble.
    pub speech: Rect,
    /// Whether the bubble is above the host, rather than beside it.
    pub is_speech_above: bool,
    /// The room for Undo and Hint.
    pub dock: Rect,
    /// Whether the dock is part of the top row, and so has room only for icons.
    pub is_dock_in_bar: bool,
    /// The room for the result's card.
    pub result: Rect,
}

/// What the game that is being shown needs room for.
pub(super) struct Needs<'a> {
    pub meters: usize,
    pub has_strip: bool,
    pub has_ghost: bool,
    /// The number of buttons that the dock has when it shows only icons.
    pub dock_buttons: usize,
    /// Returns the part of an area that the board would fill.
    pub footprint: &'a dyn Fn(Rect) -> Rect,
}

/// The heights of the rows, in layout units.
struct Heights {
    bar: f32,
    strip: f32,
    ghost: f32,
    speech: f32,
    dock: f32,
}

impl Heights {
    fn of(ui: &Surface, needs: &Needs, is_tight: bool) -> Self {
        let [bar, strip, ghost, speech, dock] = match is_tight {
            true => [TARGET, 33.0, 20.0, TARGET + EDGE, 50.0],
            false => [54.0, 46.0, 26.0, 66.0, 66.0],
        };
        let growth = ui.growth();
        Self {
            bar: growth.sqrt() * bar,
            strip: if needs.has_strip { growth * strip } else { 0.0 },
            ghost: if needs.has_ghost { growth * ghost } else { 0.0 },
            speech: growth * speech,
            dock,
        }
    }
}

fn button_in(room: Rect) -> Rect {
    Rect::square(room.centre(), TARGET)
}

impl Layout {
    pub(super) fn new(ui: &Surface, needs: &Needs) -> Self {
        let area = ui.area.inset(EDGE);
        if SQUARISH.contains(&(ui.area.w / ui.area.h)) {
            return Self::square(ui, area, needs);
        }
        if !ui.is_wide() {
            return Self::upright(ui, area, needs);
        }
        let at_one_side = Self::with_one_column(ui, area, needs);
        if area.w - 2.0 * (NARROWEST_FLANK + GAP) < 0.9 * area.h {
            return at_one_side;
        }
        let centred = Self::flanked(ui, area, needs);
        let filled = |layout: &Self| (needs.footprint)(layout.board).size().element_product();
        let is_squeezed = filled(&centred) > SQUEEZED * centred.board.size().element_product();
        if (ui.is_short() || is_squeezed)
            && filled(&centred) < WORTH_CENTRING * filled(&at_one_side)
        {
            at_one_side
        } else {
            centred
        }
    }

    /// A small square window has all its buttons in one bar, and leaves Modes to the menu.
    pub(super) fn has_room_for_modes(ui: &Surface) -> bool {
        !SQUARISH.contains(&(ui.area.w / ui.area.h)) || ui.area.w >= WIDEST_COLUMN
    }

    /// Cuts the top row from `column`: Back, the meters and the menu's button.
    fn cut_bar(&mut self, column: &mut Rect, height: f32) {
        let mut bar = column.cut_top(height);
        self.back = button_in(bar.cut_left(TARGET));
        self.menu = button_in(bar.cut_right(TARGET));
        self.meters = bar.padded(5.0, 0.0);
    }

    fn cut_strips(&mut self, column: &mut Rect, heights: &Heights) {
        self.strip = column.cut_top(heights.strip);
        self.ghost = column.cut_top(heights.ghost).padded(0.0, 2.0);
    }

    /// Stands the host at the left of `room`, and gives the rest to its bubble.
    fn place_host(&mut self, ui: &Surface, mut room: Rect) {
        let height = room.h.min(LARGEST_HOST).min(0.27 * room.w / ui.growth());
        let has_host = ui.has_scenery && height >= TARGET - EDGE;
        let size = if has_host {
            vec2(HOST_SHAPE * height, height)
        } else {
            Vec2::ZERO
        };
        self.host = room.cut_left(size.x).cut_bottom(size.y);
        room.cut_left(if has_host { GAP } else { 0.0 });
        room.cut_bottom(EDGE);
        self.speech = room;
    }

    fn upright(ui: &Surface, area: Rect, needs: &Needs) -> Self {
        let heights = Heights::of(ui, needs, ui.area.h < 620.0);
        let mut layout = Self::default();
        let mut column = area.padded(EDGE, 0.0).narrowed(WIDEST_COLUMN);
        layout.cut_bar(&mut column, heights.bar);
        layout.dock = column.cut_bottom(heights.dock);
        layout.result = column;
        layout.cut_strips(&mut column, &heights);
        layout.board = Rect {
            y: column.y,
            h: column.h,
            ..area
        };
        layout.board.cut_top(heights.speech);
        let h = (needs.footprint)(layout.board).y - column.y;
        layout.place_host(ui, Rect { h, ..column });
        layout
    }

    /// Gives a square window to its board. The dock joins the top row, and in a small window the
    /// host's words lie over the strip for as long as they last.
    fn square(ui: &Surface, mut area: Rect, needs: &Needs) -> Self {
        let heights = Heights::of(ui, needs, true);
        let mut layout = Self {
            is_dock_in_bar: true,
            ..Self::default()
        };
        layout.cut_bar(&mut area, TARGET);
        layout.dock = layout
            .meters
            .cut_right(needs.dock_buttons as f32 * (TARGET + 2.0))
            .moved(vec2(4.0, 0.0));
        layout.result = area;
        let spare = area.h - 0.76 * ui.area.size().min_element();
        let strips = heights.strip + heights.ghost;
        let mut head = area.cut_top(
            spare
                .min(strips + 1.2 * heights.speech)
                .max(strips)
                .max(34.0),
        );
        let whole = head.narrowed(WIDEST_COLUMN);
        layout.cut_strips(&mut head, &heights);
        layout.place_host(
            ui,
            if head.h >= TARGET {
                head.narrowed(WIDEST_COLUMN)
            } else {
                whole
            },
        );
        Self {
            board: area,
            ..layout
        }
    }

    /// Centres the board, with the meters on the side away from the thumb, and the host and the
    /// dock on the other.
    fn flanked(ui: &Surface, area: Rect, needs: &Needs) -> Self {
        let mut heights = Heights::of(ui, needs, ui.is_short());
        let margin = if ui.is_short() { 0.0 } else { MARGIN };
        let board = area.padded(NARROWEST_FLANK + GAP, margin);
        let filled = (needs.footprint)(board).w.max(board.h.min(board.w));
        let spare = (area.w - filled) / 2.0;
        let width = (spare - GAP).min(WIDEST_FLANK);
        let distance = filled / 2.0 + (spare / 2.0).min(width / 2.0 + 4.0 * GAP);
        let [mut left, mut right] = [-distance, distance]
            .map(|x| Rect::around(area.centre() + vec2(x, 0.0), vec2(width, board.h)));
        let mut layout = Self {
            board,
            result: board.narrowed(filled),
            is_speech_above: true,
            ..Self::default()
        };
        layout.back = button_in(left.cut_top(TARGET + GAP).cut_left(TARGET));
        layout.menu = button_in(right.cut_top(TARGET + GAP).cut_right(TARGET));
        let (mut far, mut near) = if ui.style.left_handed {
            (right, left)
        } else {
            (left, right)
        };

        // In a flank the strip's words take two lines.
        heights.strip *= 1.5;
        let room = far.h - heights.strip - heights.ghost;
        let stacked = (ui.growth() * STACKED_METER * needs.meters as f32).min(room);
        layout.are_meters_stacked = stacked >= TARGET * needs.meters as f32;
        layout.meters = far.cut_top(if layout.are_meters_stacked {
            stacked
        } else {
            heights.bar
        });
        layout.cut_strips(&mut far, &heights);

        layout.dock = near.cut_bottom(heights.dock);
        near.cut_bottom(GAP);
        let height = if ui.has_scenery {
            (0.42 * near.h).min(LARGEST_HOST_IN_FLANK) / ui.growth()
        } else {
            0.0
        };
        layout.host = near.cut_bottom(height).narrowed(HOST_SHAPE * height);
        near.cut_bottom(GAP);
        Self {
            speech: near,
            ..layout
        }
    }

    fn with_one_column(ui: &Surface, mut board: Rect, needs: &Needs) -> Self {
        let heights = Heights::of(ui, needs, ui.is_short());
        let cut = ui.style.cut_near_thumb();
        let width = (0.36 * board.w).clamp(NARROWEST_COLUMN, WIDEST_FLANK);
        let mut column = cut(&mut board, width);
        cut(&mut board, GAP);
        let mut layout = Self {
            board,
            result: board,
            ..Self::default()
        };
        layout.cut_bar(&mut column, TARGET);
        column.cut_top(EDGE);
        layout.meters = column.cut_top(heights.bar);
        layout.cut_strips(&mut column, &heights);
        layout.dock = column.cut_bottom(heights.dock);
        layout.place_host(ui, column.padded(0.0, EDGE));
        layout
    }

    /// Returns the room for a toast, which covers the host's words but no button, meter or cell.
    pub(super) fn toast_room(&self) -> Rect {
        let room = self.speech.union(if self.host.is_empty() {
            self.speech
        } else {
            self.host
        });
        Rect {
            h: TARGET,
            y: room
                .y
                .min(room.bottom() - TARGET)
                .max(self.menu.bottom() + 2.0),
            ..room
        }
    }
}
