//! A 2048 tile's colour and number.

use crate::rules::twenty48::Tile;
use crate::ui::{vec2, Canvas, Color, Rect, Scheme, TextStyle};

/// The tiles' colours, from 2 upwards. They start warm and pale, turn deep from 64, are gold for
/// 2048, and are bright again beyond it. Past the end of the list, they repeat from the colour of
/// 64.
const COLORS: [u32; 17] = [
    0xfffaf0, 0xffedc2, 0xffcf7d, 0xffab5e, 0xff8d66, 0xd9354f, 0xc63590, 0x8f4bdb, 0x5562e8,
    0x0f8194, 0xffc928, 0x5fe0a0, 0x7cc8ff, 0xff9ad0, 0xc9b0ff, 0xc8e85a, 0x6fe6e0,
];
const FIRST_REPEATED: usize = 5;
/// A colour with this much contrast against black stands out from a dark cell by itself.
const PALE: f32 = 7.0;
/// The smallest tile that is drawn with a halo, which is 512.
const HALO_FROM: Tile = Tile(9);
/// A tile's corner radius, as a share of its side. `OUTLINE` and `NUMBER_SIZE` are such shares too.
const RADIUS: f32 = 0.19;
const OUTLINE: f32 = 0.035;
const NUMBER_SIZE: f32 = 0.47;
/// A tile set's picture has a small margin around its tile, so it is drawn at this many times the
/// tile's size.
const SPRITE_SCALE: f32 = 1.02;

pub(super) fn color(tile: Tile) -> Color {
    let index = usize::from(tile.0).saturating_sub(1);
    let repeated = &COLORS[FIRST_REPEATED..];
    match index.checked_sub(FIRST_REPEATED) {
        Some(index) => Color::hex(repeated[index % repeated.len()]),
        None => Color::hex(COLORS[index]),
    }
}

/// Returns the text for a tile that is `side` layout units wide. It is the whole number if that
/// fits legibly. Otherwise K, M, G or T stands for a power of 1024, so that 16384 becomes 16K.
pub(super) fn label(Tile(rank): Tile, side: f32) -> String {
    let digits = Tile(rank).to_string();
    if rank < 10 || digits.len() <= 4 || digits.len() <= 7 && side / digits.len() as f32 >= 7.5 {
        return digits;
    }
    format!(
        "{}{}",
        1 << (rank % 10),
        ["K", "M", "G", "T"][usize::from(rank / 10 - 1)]
    )
}

/// Draws a tile. `scale` stretches it without making new glyphs for its number, so it is cheap to
/// animate.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, tile: Tile, scale: f32) {
    let paper = color(tile);
    let whole = rect.scaled(scale);
    let side = whole.size().min_element();
    if tile >= HALO_FROM {
        let halo = paper.mix(Color::WHITE, 0.35).faded(0.75);
        canvas.glow(
            whole.inset(-0.03 * side),
            1.3 * RADIUS * side,
            0.08 * side,
            halo,
        );
    }
    let face = match canvas.style.tile_set {
        Some(set) => {
            // The outline is a slightly larger copy of the picture, behind it.
            let mut picture = whole.scaled(SPRITE_SCALE);
            if let Some(color) = outline(paper, canvas.style.scheme) {
                canvas.icon(set.sprite(0), picture, color);
                picture = picture.inset(OUTLINE * side);
            }
            canvas.icon(set.sprite(0), picture, paper);
            whole.moved(vec2(0.0, -0.02 * side))
        }
        None => draw_plain(canvas, whole, paper),
    };
    let room = Rect::around(face.centre(), vec2(0.82, 0.6) * rect.size());
    let style = TextStyle::art(NUMBER_SIZE * rect.w, paper.ink(), scale);
    canvas.text(&label(tile, rect.w), room, style);
}

/// Returns the colour of the outline that sets a tile off from its cell, if it needs one. A deep
/// colour gets a pale outline, except on the pale cells of high contrast.
fn outline(paper: Color, scheme: Scheme) -> Option<Color> {
    if scheme == Scheme::HighContrast {
        return Some(Color::BLACK);
    }
    let is_deep = paper.contrast(Color::BLACK) < PALE;
    is_deep.then(|| paper.mix(Color::WHITE, 0.75))
}

/// Draws a tile without its number, when no tile set is in use. Returns the rectangle of its face.
fn draw_plain(canvas: &mut Canvas, rect: Rect, paper: Color) -> Rect {
    let side = rect.size().min_element();
    let face = canvas.cap(rect, RADIUS * side, paper, false);
    if canvas.style.scheme != Scheme::HighContrast {
        if let Some(color) = outline(paper, canvas.style.scheme) {
            canvas.ring(rect, RADIUS * side, OUTLINE * side, color);
        }
    }
    let glint = Rect::new(
        face.x + 0.13 * side,
        face.y + 0.09 * side,
        0.26 * side,
        0.065 * side,
    );
    canvas.fill(glint, side, Color::WHITE.faded(0.42));
    face
}
