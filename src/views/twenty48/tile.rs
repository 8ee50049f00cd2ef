//! A 2048 tile's colour and number.

use crate::rules::twenty48::Tile;
use crate::ui::{vec2, Canvas, Color, Rect, TextStyle};

/// Backgrounds for ink numbers, from 2 up.
const PALE: [u32; 5] = [0xfffaf0, 0xffedc2, 0xffcf7d, 0xffab5e, 0xff8d66];
/// Backgrounds for white numbers, from 64 up, with gold for 2048. They repeat, darker, past 131072.
const DEEP: [u32; 12] = [
    0xd5364f, 0xbd3788, 0x8a48cf, 0x505bd9, 0x127c8c, 0xffc928, 0x1b7f4b, 0x33294d, 0x9c2f2f,
    0x1c4f9c, 0x7a4a12, 0x5a2a82,
];
const GOLDEN: u8 = 11;
/// A set's picture has a little air around its tile.
const SPRITE_SCALE: f32 = 1.02;

pub(super) fn colors(Tile(rank): Tile) -> (Color, Color) {
    match usize::from(rank) {
        rank @ 1..=5 => (Color::hex(PALE[rank - 1]), Color::INK),
        _ if rank == GOLDEN => (Color::hex(DEEP[5]), Color::INK),
        rank => {
            let index = rank.saturating_sub(6) % DEEP.len();
            let round = rank.saturating_sub(6) / DEEP.len();
            let darkness = if index == 5 { 0.45 } else { 0.0 } + 0.18 * round as f32;
            (
                Color::hex(DEEP[index]).mix(Color::BLACK, darkness),
                Color::WHITE,
            )
        }
    }
}

/// The digits while they fit legibly, and then with K, M, G or T for each factor of 1024.
fn label(Tile(rank): Tile, side: f32) -> String {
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

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, tile: Tile, scale: f32) {
    let (paper, ink) = colors(tile);
    let whole = rect.scaled(scale);
    let face = match canvas.style.tile_set {
        Some(set) => {
            canvas.icon(set.sprite(0), whole.scaled(SPRITE_SCALE), paper);
            whole.moved(vec2(0.0, -0.02 * whole.h))
        }
        None => canvas.cap(whole, 0.19 * whole.w, paper, false),
    };
    canvas.text(
        &label(tile, rect.w),
        Rect::around(face.centre(), vec2(0.82, 0.6) * rect.w),
        TextStyle::art(0.45 * rect.w, ink, scale),
    );
}
