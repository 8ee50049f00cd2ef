//! Cuts glyphs, and the outlines that go behind them. To cut a glyph is to rasterise it for the
//! glyph sheet.

use super::sheet::Patch;
use crate::ui::{vec2, Face, OUTLINE_WIDTH};
use ab_glyph::{Font, GlyphId};

/// Text up to this size in pixels is rasterised at its own size, to the nearest half pixel, so that
/// it is sharp. Larger text shares a few sizes.
const LARGEST_EXACT_SIZE: f32 = 40.0;
const SIZE_STEP: f32 = 8.0;
/// The largest size that text is rasterised at, in pixels. Larger text is stretched from this size.
const LARGEST_SIZE: f32 = 144.0;
/// How much further an outline reaches below its glyph than above it, as a share of the text's
/// size.
const OUTLINE_DROP: f32 = 0.06;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Letter,
    Outline,
}

/// The font size at which a glyph is rasterised, which may differ from the size that it is shown
/// at.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct CutSize {
    half_pixels: u16,
}

impl CutSize {
    /// Returns the size at which to rasterise text of `size` pixels, and the factor by which to
    /// stretch the result when it is drawn.
    pub(super) fn fitting(size: f32) -> (Self, f32) {
        if size <= LARGEST_EXACT_SIZE {
            let half_pixels = (2.0 * size).round().max(2.0) as u16;
            return (Self { half_pixels }, 1.0);
        }
        let pixels = ((size / SIZE_STEP).ceil() * SIZE_STEP).min(LARGEST_SIZE);
        let half_pixels = (2.0 * pixels) as u16;
        (Self { half_pixels }, size / pixels)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Glyph {
    pub face: Face,
    pub id: u16,
    pub size: CutSize,
    pub part: Part,
}

impl Glyph {
    pub(super) fn patch(self) -> Patch {
        let font = &self.face.parsed().outlines;
        let size = f32::from(self.size.half_pixels) / 2.0;
        // The library measures a font from its ascent to its descent, and not by its em.
        let scale = size * font.height_unscaled() / font.units_per_em().unwrap_or(1.0);
        let Some(glyph) = font.outline_glyph(GlyphId(self.id).with_scale(scale)) else {
            return Patch::clear(0, 0);
        };
        let bounds = glyph.px_bounds();
        let (width, height) = (bounds.width() as usize, bounds.height() as usize);
        let mut pixels = vec![0; width * height];
        glyph.draw(|x, y, cover| pixels[y as usize * width + x as usize] = (255.0 * cover) as u8);
        let letter = Patch {
            width,
            height,
            pixels,
            offset: vec2(bounds.min.x, bounds.min.y),
        };
        match self.part {
            Part::Letter => letter,
            Part::Outline => outline(&letter, OUTLINE_WIDTH * size, OUTLINE_DROP * size),
        }
    }
}

/// Returns the image that is drawn behind a letter as its outline: the letter grown by `radius`
/// pixels all round, and by `drop` more downwards. It is made by running a round pen along the
/// letter's edge.
fn outline(letter: &Patch, radius: f32, drop: f32) -> Patch {
    let margin = radius.ceil() as usize + 1;
    let pen_width = 2 * margin + 1;
    let pen_height = pen_width + drop.ceil() as usize;
    // `pen` holds how far inside the pen each of its pixels is, in 255ths of a pixel.
    let mut pen = Vec::with_capacity(pen_width * pen_height);
    for y in 0..pen_height {
        for x in 0..pen_width {
            let from_tip = vec2(x as f32, y as f32) - margin as f32;
            let distance = from_tip.distance(vec2(0.0, from_tip.y.clamp(0.0, drop)));
            pen.push((255.0 * (radius - distance)) as i16);
        }
    }
    let width = letter.width + pen_width - 1;
    let height = letter.height + pen_height - 1;
    let mut pixels = vec![0; width * height];
    for (index, &cover) in letter.pixels.iter().enumerate() {
        let x = index % letter.width;
        let y = index / letter.width;
        if cover == 0 {
            continue;
        }
        if is_deep_inside(letter, x, y) {
            pixels[(y + margin) * width + x + margin] = u8::MAX;
            continue;
        }
        for (row, depths) in pen.chunks(pen_width).enumerate() {
            let line = &mut pixels[(y + row) * width + x..];
            for (pixel, depth) in line.iter_mut().zip(depths) {
                let ink = (depth + i16::from(cover)).clamp(0, 255) as u8;
                *pixel = ink.max(*pixel);
            }
        }
    }
    Patch {
        width,
        height,
        pixels,
        offset: letter.offset - margin as f32,
    }
}

fn is_deep_inside(letter: &Patch, x: usize, y: usize) -> bool {
    const NEARLY_SOLID: u8 = 250;
    if x == 0 || y == 0 || x + 1 == letter.width || y + 1 == letter.height {
        return false;
    }
    let index = y * letter.width + x;
    let neighbours = [
        index - 1,
        index + 1,
        index - letter.width,
        index + letter.width,
    ];
    neighbours
        .iter()
        .all(|&index| letter.pixels[index] >= NEARLY_SOLID)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_is_round_solid_and_deeper_below() {
        let square = Patch {
            width: 10,
            height: 10,
            pixels: vec![255; 100],
            offset: vec2(0.0, 0.0),
        };
        let grown = outline(&square, 4.0, 2.0);
        let at = |x: f32, y: f32| {
            let place = vec2(x, y) - grown.offset;
            grown.pixels[place.y as usize * grown.width + place.x as usize]
        };
        assert_eq!(
            [at(5.0, 5.0), at(-4.0, 5.0), at(5.0, -4.0), at(5.0, 15.0)],
            [255; 4]
        );
        assert_eq!(
            [at(-5.0, 5.0), at(5.0, -5.0), at(5.0, 16.0), at(-4.0, -4.0)],
            [0; 4]
        );
    }
}
