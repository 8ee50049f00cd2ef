//! Jelly tells its layers by the number of rims as well as by the shade.

use super::Look;
use crate::ui::{Canvas, Color, Rect, Sprite};
use crate::views::match3::draw::{TILE_CORNER, TILE_SIZE};

struct Thickness {
    fill: Color,
    rim: Color,
    label: &'static str,
}

const THIN: Thickness = Thickness {
    fill: Color::hex(0xc4ebfb),
    rim: Color::hex(0x58b7e6),
    label: "cell.jelly",
};
const THICK: Thickness = Thickness {
    fill: Color::hex(0x7fd0f5),
    rim: Color::hex(0x1f86c2),
    label: "cell.thick-jelly",
};
/// As a share of the cell. Rims are as far apart as they are wide.
const RIM_WIDTH: f32 = 0.045;

pub(super) static LOOK: Look = Look {
    draw,
    draw_over_fixed_item,
    describe: |strings, layers| strings.get(thickness(layers).label).into(),
    tip: Some("new.jelly"),
    picture: Some(Sprite::JELLY),
    ..Look::DEFAULT
};

fn thickness(layers: u8) -> Thickness {
    match layers {
        1 => THIN,
        _ => THICK,
    }
}

fn draw(canvas: &mut Canvas, cell: Rect, layers: u8) {
    let Thickness { fill, rim, .. } = thickness(layers);
    let tile = cell.scaled(TILE_SIZE);
    let corner = TILE_CORNER * cell.w;
    let width = RIM_WIDTH * cell.w;
    canvas.fill(tile, corner, fill);
    for layer in 0..layers {
        let inset = 2.0 * width * f32::from(layer);
        canvas.ring(tile.inset(inset), corner - inset / 2.0, width, rim);
    }
}

fn draw_over_fixed_item(canvas: &mut Canvas, cell: Rect, layers: u8) {
    let width = 0.07 * cell.w * f32::from(layers);
    canvas.ring(cell, 0.2 * cell.w, width, thickness(layers).rim);
}
