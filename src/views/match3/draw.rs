//! Match 3's squares, fruit and blasts.

use crate::rules::match3::{Blast, Board, Item, Power, Shape, Square, Swap, FRUIT};
use crate::rules::Cell;
use crate::ui::motion::{bump, ease_out};
use crate::ui::{vec2, Canvas, Color, Figure, Rect, Strings, Stripes};
use crate::views::lattice::{spot, Lattice};

pub(super) const MARGIN: f32 = 0.08;
const JUICE: [u32; 7] = [
    0xef3350, 0xffd22e, 0x2f7ff0, 0x74c636, 0x8a45d6, 0xff9018, 0x96603a,
];
const JELLY: [(u32, u32); 2] = [(0xc4ebfb, 0x58b7e6), (0x7fd0f5, 0x1f86c2)];

pub(super) fn color(item: Item) -> Color {
    match item {
        Item::Fruit(kind, _) => Color::hex(JUICE[usize::from(kind - 1)]),
        Item::Crate(_) => Color::hex(0xc98d52),
        _ => Color::GOLD,
    }
}

/// The cells and their jelly. The tray follows the board's outline.
pub(super) fn ground(canvas: &mut Canvas, lattice: &Lattice, squares: &Board) {
    let (pitch, theme) = (lattice.pitch, canvas.theme);
    let cells = || {
        squares
            .iter()
            .filter(|(_, square)| square.item != Item::Hole)
    };
    if cells().count() == lattice.size.area() {
        lattice.draw_tray(canvas, MARGIN);
    } else {
        cells().for_each(|(cell, _)| {
            canvas.fill(
                lattice.rect(cell).inset(-MARGIN * pitch),
                0.24 * pitch,
                theme.board,
            )
        });
    }
    for (cell, square) in cells() {
        let rect = lattice.rect(cell).scaled(0.94);
        let Some(&(fill, edge)) = JELLY.get(usize::from(square.jelly).wrapping_sub(1)) else {
            canvas.fill(
                rect,
                0.18 * pitch,
                if theme.scheme == crate::ui::Scheme::Dark {
                    theme.surface
                } else {
                    theme.tile
                },
            );
            continue;
        };
        canvas.fill(rect, 0.18 * pitch, Color::hex(fill));
        // The layers are told by the number of rims as well as by the shade.
        for layer in 0..square.jelly {
            let inset = 0.09 * pitch * f32::from(layer);
            canvas.ring(
                rect.inset(inset),
                0.18 * pitch - inset / 2.0,
                0.045 * pitch,
                Color::hex(edge),
            );
        }
    }
}

/// `rect` is the whole cell.
pub(super) fn item(canvas: &mut Canvas, rect: Rect, item: Item) {
    match item {
        Item::Empty | Item::Hole => {}
        Item::Crate(hits) => canvas.sprite(
            ["crate1", "crate2", "crate3"][usize::from(hits - 1)],
            rect.scaled(0.98),
        ),
        Item::Cargo => canvas.sprite("cargo", rect.scaled(0.88)),
        Item::Rainbow => canvas.sprite("rainbow", rect.scaled(0.88)),
        Item::Fruit(kind, Power::Bomb) => {
            canvas.sprite("bomb", rect);
            canvas.sprite(
                FRUIT[usize::from(kind - 1)],
                rect.scaled(0.6).moved(vec2(-0.02, 0.04) * rect.size()),
            );
        }
        Item::Fruit(kind, power) => {
            let (stripes, way) = match power {
                Power::Row => (Stripes::Across, vec2(1.0, 0.0)),
                Power::Column => (Stripes::Upright, vec2(0.0, 1.0)),
                _ => (Stripes::None, vec2(0.0, 0.0)),
            };
            canvas.push(
                rect.scaled(0.82),
                Color::WHITE,
                0.0,
                Figure::Sprite {
                    name: FRUIT[usize::from(kind - 1)],
                    stripes,
                },
            );
            for way in [way, -way].into_iter().filter(|_| power != Power::Plain) {
                let (at, figure) = (
                    rect.centre() + way * 0.41 * rect.size(),
                    Figure::Sprite {
                        name: "play",
                        stripes: Stripes::None,
                    },
                );
                canvas.push(
                    Rect::square(at, 0.2 * rect.w),
                    canvas.theme.ink,
                    way.to_angle(),
                    figure,
                );
            }
        }
    }
}

pub(super) fn square(canvas: &mut Canvas, rect: Rect, square: Square) {
    item(canvas, rect, square.item);
    if let (Item::Crate(_), Some(&(_, edge))) = (
        square.item,
        JELLY.get(usize::from(square.jelly).wrapping_sub(1)),
    ) {
        canvas.ring(
            rect,
            0.2 * rect.w,
            0.07 * rect.w * f32::from(square.jelly),
            Color::hex(edge),
        );
    }
    if square.locked {
        canvas.sprite("lock", rect);
    }
}

pub(super) fn hint(canvas: &mut Canvas, lattice: &Lattice, Swap(a, b): Swap) {
    let (pitch, theme) = (lattice.pitch, canvas.theme);
    let (middle, way) = (lattice.among([a, b].into_iter()), spot(b) - spot(a));
    canvas.ring(
        Rect::around(middle, (way + 1.06) * pitch),
        0.26 * pitch,
        0.08 * pitch,
        theme.accent,
    );
    canvas.disc(middle, 0.2 * pitch, theme.accent);
    for way in [way, -way] {
        canvas.arrow(
            Rect::square(middle + way * 0.05 * pitch, 0.24 * pitch),
            way,
            theme.on_accent,
        );
    }
}

/// A blast, `t` of the way through.
pub(super) fn blast(canvas: &mut Canvas, lattice: &Lattice, blast: &Blast, before: &Board, t: f32) {
    let (centre, pitch, board) = (lattice.centre(blast.at), lattice.pitch, lattice.bounds());
    let (tint, fade) = (color(before[blast.at].item), 1.0 - t * t);
    match blast.shape {
        Shape::Rows(reach) | Shape::Columns(reach) => {
            let way = if matches!(blast.shape, Shape::Rows(_)) {
                vec2(1.0, 0.0)
            } else {
                vec2(0.0, 1.0)
            };
            let length = 2.0 * board.size().max_element() * ease_out((1.6 * t).min(1.0));
            for (width, color) in [
                (1.0, tint.faded(0.75 * fade)),
                (0.45, Color::WHITE.faded(fade)),
            ] {
                let thickness =
                    pitch * (2.0 * reach as f32 + 0.8) * width * (0.35 + 0.65 * bump(t));
                canvas.fill(
                    Rect::around(centre, way * length + (1.0 - way) * thickness)
                        .intersection(board),
                    pitch / 2.0,
                    color,
                );
            }
        }
        Shape::Square(reach) => shock(
            canvas,
            Rect::square(centre, pitch * (2.4 * reach as f32 + 1.2)),
            tint,
            t,
        ),
        Shape::Everything => shock(
            canvas,
            Rect::square(centre, 2.2 * board.size().max_element()),
            tint,
            t,
        ),
        Shape::Kind(_) => {
            for (cell, square) in before
                .iter()
                .filter(|&(cell, square)| blast.covers(cell, square.item))
            {
                let tip = centre.lerp(lattice.centre(cell), (3.0 * t).min(1.0));
                canvas.line(
                    centre.lerp(tip, t * t),
                    tip,
                    0.13 * pitch * fade,
                    color(square.item).faded(0.85),
                );
                canvas.icon(
                    "sparkle",
                    Rect::square(tip, 0.7 * pitch * fade),
                    Color::GOLD,
                );
            }
        }
    }
}

fn shock(canvas: &mut Canvas, reach: Rect, tint: Color, t: f32) {
    let rect = reach.scaled(0.2 + 0.8 * ease_out(t));
    canvas.fill(rect, rect.w, Color::GOLD.faded(0.4 * (1.0 - t)));
    canvas.ring(
        rect,
        rect.w,
        0.5 + 0.12 * reach.w.min(200.0) * (1.0 - t),
        tint.faded(1.0 - t * t),
    );
}

pub(super) fn describe(strings: &Strings, squares: &Board, cell: Cell) -> String {
    let Square {
        item,
        jelly,
        locked,
    } = squares[cell];
    let mut words = match item {
        Item::Empty => strings.get("cell.empty").into(),
        Item::Hole => strings.get("cell.hole").into(),
        Item::Crate(hits) => strings.fill("cell.crate", &[&hits]),
        Item::Cargo => strings.get("face.cargo").into(),
        Item::Rainbow => strings.get("face.rainbow").into(),
        Item::Fruit(kind, _) => {
            String::from(strings.get(&format!("face.{}", FRUIT[usize::from(kind - 1)])))
        }
    };
    let power = if let Item::Fruit(_, power) = item {
        power as usize
    } else {
        0
    };
    let traits = [
        ["", "cell.row", "cell.column", "cell.bomb"][power],
        ["", "cell.locked"][usize::from(locked)],
        ["", "cell.jelly", "cell.thick-jelly"][usize::from(jelly)],
    ];
    for key in traits.into_iter().filter(|key| !key.is_empty()) {
        words = format!("{words}, {}", strings.get(key));
    }
    words
}
