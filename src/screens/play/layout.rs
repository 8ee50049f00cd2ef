//! Lays out the play screen. The board is as large as it can be, and everything else goes around
//! it.

use super::pill;
use crate::screens::toolkit::{Surface, GAP, MARGIN, TARGET};
use crate::ui::{vec2, Rect, Vec2};

/// The margin at the edge of the screen, in layout units. On a phone it is all that lies beside the
/// board.
const EDGE: f32 = 4.0;
const WIDEST_COLUMN: f32 = 460.0;
const NARROWEST_COLUMN: f32 = 220.0;
const NARROWEST_FLANK: f32 = 200.0;
/// On a short screen, the board is centred only if it keeps this share of the area that it would
/// have at one side.
const WORTH_CENTRING: f32 = 0.85;
const WIDEST_FLANK: f32 = 300.0;
/// A phone whose height is more than this many times its width has room to spare around a square
/// board.
const TALL_PHONE: f32 = 2.0;
const LARGEST_HOST: f32 = 104.0;
const LARGEST_HOST_IN_FLANK: f32 = 168.0;
/// The width of the host, the world's animal, as a share of its height.
const HOST_SHAPE: f32 = 5.0 / 6.0;

pub(super) struct Layout {
    pub bar: Bar,
    pub meters: Rect,
    /// The gap under the meters, for the tag which says that help has stopped the game from
    /// counting.
    pub tag: Rect,
    /// The room for stars, medals, a time bar or a gauge. It is empty if the game has none of them.
    pub strip: Rect,
    /// The room for the bar that shows who is ahead in a race. It is empty if there is no race.
    pub ghost: Rect,
    pub board: Rect,
    pub host: Rect,
    /// The room for the speech bubble of the host, the world's animal, either beside it or above
    /// it.
    pub speech: Speech,
    pub dock: Rect,
    /// The room for the result card, which comes up at a game's end.
    pub result: Rect,
}

/// The rectangles of the play screen's title bar: the whole bar, the title, and the Home and menu
/// buttons to either side of it.
pub(super) struct Bar {
    pub whole: Rect,
    pub home: Rect,
    pub title: Rect,
    pub menu: Rect,
}

impl Bar {
    fn new(whole: Rect) -> Self {
        let mut title = whole;
        Self {
            whole,
            home: button_in(title.cut_left(TARGET)),
            menu: button_in(title.cut_right(TARGET)),
            title,
        }
    }

    /// Makes a title bar that is split over the two columns that flank the board. `whole` is the
    /// half with the title. The Home button goes to the far left, and the menu button to the far
    /// right.
    fn split(whole: Rect, mut other: Rect) -> Self {
        let mut title = whole;
        let (home, menu) = if whole.x < other.x {
            (title.cut_left(TARGET), other.cut_right(TARGET))
        } else {
            (other.cut_left(TARGET), title.cut_right(TARGET))
        };
        Self {
            whole,
            home: button_in(home),
            menu: button_in(menu),
            title,
        }
    }
}

fn button_in(room: Rect) -> Rect {
    Rect::square(room.centre(), TARGET)
}

#[derive(Clone, Copy)]
pub(super) enum Speech {
    BesideHost(Rect),
    AboveHost(Rect),
}

/// What the play screen's layout must know of a game: which bars need room, and the board's shape.
pub(super) struct Needs<'a> {
    pub has_strip: bool,
    /// Whether the strip under the meters holds three stars or medals, which need more height when
    /// they are stacked beside the board.
    pub has_prizes: bool,
    pub has_ghost: bool,
    /// Whether the game has no goals and no limit on moves, so that the score is shown by itself.
    pub has_score_alone: bool,
    /// A function that returns the part of a given area that the board would fill.
    pub footprint: &'a dyn Fn(Rect) -> Rect,
}

/// The heights of the play screen's parts, in layout units. They are smaller on a short screen.
#[derive(Clone, Copy)]
struct Heights {
    bar: f32,
    meters: f32,
    tag: f32,
    strip: f32,
    ghost: f32,
    speech: f32,
    dock: f32,
}

impl Heights {
    fn of(ui: &Surface, needs: &Needs) -> Self {
        let mut heights = if ui.is_short() {
            Self {
                bar: TARGET,
                meters: 44.0,
                tag: 9.0,
                strip: 20.0,
                ghost: 18.0,
                speech: 38.0,
                dock: 50.0,
            }
        } else {
            Self {
                bar: 48.0,
                meters: 58.0,
                tag: 10.0,
                strip: 26.0,
                ghost: 22.0,
                speech: 54.0,
                dock: 66.0,
            }
        };
        heights.speech *= ui.style.text_scale.sqrt();
        let is_roomy = ui.is_wide() || ui.area.h > TALL_PHONE * ui.area.w;
        if is_roomy {
            heights.tag *= 1.8;
        }
        if needs.has_score_alone && is_roomy {
            heights.meters *= 1.4;
        }
        if !needs.has_strip {
            heights.strip = 0.0;
        }
        if !needs.has_ghost {
            heights.ghost = 0.0;
        }
        heights
    }

    /// Cuts five rectangles from the top of `column`, and returns them in order: the title bar, the
    /// meters, the tag for help, the strip for prizes or time, and the race bar.
    fn cut_head(&self, column: &mut Rect) -> [Rect; 5] {
        let bar = column.cut_top(self.bar);
        column.cut_top(2.0);
        let meters = column.cut_top(self.meters);
        let tag = column.cut_top(self.tag);
        let strip = column.cut_top(self.strip);
        column.cut_top(0.25 * self.strip.min(self.ghost));
        [bar, meters, tag, strip, column.cut_top(self.ghost)]
    }
}

impl Layout {
    pub(super) fn new(ui: &Surface, needs: &Needs) -> Self {
        let heights = Heights::of(ui, needs);
        let area = ui.area.inset(EDGE);
        if !ui.is_wide() {
            return Self::upright(ui, area, &heights, needs);
        }
        let at_one_side = Self::with_one_column(ui, area, &heights);
        if area.w - 2.0 * (NARROWEST_FLANK + GAP) < 0.9 * area.h {
            return at_one_side;
        }
        let centred = Self::flanked(ui, area, &heights, needs);
        let filled = |layout: &Self| (needs.footprint)(layout.board).size().element_product();
        if ui.is_short() && filled(&centred) < WORTH_CENTRING * filled(&at_one_side) {
            at_one_side
        } else {
            centred
        }
    }

    /// Lays out an upright screen in one column, with the host standing on top of the board.
    fn upright(ui: &Surface, area: Rect, heights: &Heights, needs: &Needs) -> Self {
        let mut column = area.padded(EDGE, 0.0).narrowed(WIDEST_COLUMN);
        let [bar, meters, tag, strip, ghost] = heights.cut_head(&mut column);
        let dock = column.cut_bottom(heights.dock);
        let mut board = Rect {
            y: column.y,
            h: column.h,
            ..area
        };
        board.cut_top(heights.speech);

        let standing_room = Rect {
            h: (needs.footprint)(board).y - column.y,
            ..column
        };
        let (host, speech) = side_by_side(ui, standing_room);
        let result = Rect {
            y: bar.bottom(),
            h: dock.y - bar.bottom(),
            ..column
        };
        Self {
            bar: Bar::new(bar),
            meters,
            tag,
            strip,
            ghost,
            board,
            host,
            speech,
            dock,
            result,
        }
    }

    /// Lays out a wide screen with the board in the centre. The host and the buttons are on the
    /// side of the player's thumb, and the meters are on the other.
    fn flanked(ui: &Surface, area: Rect, heights: &Heights, needs: &Needs) -> Self {
        let margin = if ui.is_short() { 0.0 } else { MARGIN };
        let board = area.padded(NARROWEST_FLANK + GAP, margin);
        let filled = (needs.footprint)(board).w.max(board.h.min(board.w));
        let spare = (area.w - filled) / 2.0;
        let width = (spare - GAP).min(WIDEST_FLANK);
        let distance = filled / 2.0 + (spare / 2.0).min(width / 2.0 + 4.0 * GAP);
        let towards_thumb = ui.style.towards_thumb();
        let flank = |side: f32| {
            Rect::around(
                area.centre() + vec2(side * distance, 0.0),
                vec2(width, board.h),
            )
        };

        let mut heights = *heights;
        if needs.has_prizes {
            heights.strip = pill::stacked_height(heights.strip);
        }
        let [bar, meters, tag, strip, ghost] = heights.cut_head(&mut flank(-towards_thumb));
        let mut near = flank(towards_thumb);
        let bar = Bar::split(bar, near.cut_top(heights.bar));
        let dock = near.cut_bottom(heights.dock);
        near.cut_bottom(GAP);
        let height = if ui.has_scenery {
            (0.42 * near.h).min(LARGEST_HOST_IN_FLANK)
        } else {
            0.0
        };
        let host = near.cut_bottom(height).narrowed(HOST_SHAPE * height);
        near.cut_bottom(GAP);
        let result = board.narrowed(filled);
        Self {
            bar,
            meters,
            tag,
            strip,
            ghost,
            board,
            host,
            speech: Speech::AboveHost(near),
            dock,
            result,
        }
    }

    fn with_one_column(ui: &Surface, mut board: Rect, heights: &Heights) -> Self {
        let cut = ui.style.cut_near_thumb();
        let width = (0.36 * board.w).clamp(NARROWEST_COLUMN, WIDEST_FLANK);
        let mut column = cut(&mut board, width);
        cut(&mut board, GAP);
        let [bar, meters, tag, strip, ghost] = heights.cut_head(&mut column);
        let dock = column.cut_bottom(heights.dock);
        let (host, speech) = side_by_side(ui, column.padded(0.0, EDGE));
        Self {
            bar: Bar::new(bar),
            meters,
            tag,
            strip,
            ghost,
            board,
            host,
            speech,
            dock,
            result: board,
        }
    }
}

/// Stands the host, the world's animal, in the bottom left corner of `room`. Returns its rectangle,
/// which is empty if scenery is off, and the room beside it for its words.
fn side_by_side(ui: &Surface, mut room: Rect) -> (Rect, Speech) {
    let height = room.h.min(LARGEST_HOST).min(0.27 * room.w);
    let size = if ui.has_scenery {
        vec2(HOST_SHAPE * height, height)
    } else {
        Vec2::ZERO
    };
    room.cut_left(EDGE);
    let host = room.cut_left(size.x).cut_bottom(size.y);
    room.cut_left(if ui.has_scenery { GAP } else { 0.0 });
    room.cut_bottom(EDGE);
    (host, Speech::BesideHost(room))
}
