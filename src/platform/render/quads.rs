//! Turns the draw list into quads for one shader. It needs no GL, so benchmarks can measure it.

use crate::app::Output;
use crate::ui::{vec2, Figure, Fonts, Rect, Shape, Vec2, Weight};
use std::collections::HashMap;

pub const ATLAS_SIZE: Vec2 = vec2(2048.0, 1024.0);
pub const GLYPH_SIDE: usize = 1024;
/// As many as 16-bit indices reach.
pub const QUADS_PER_CALL: usize = 16_000;
/// Larger text is stretched from this many pixels.
const LARGEST_GLYPH: f32 = 144.0;

const ROUNDED: f32 = 0.0;
const SPRITE: f32 = 1.0;
const GLYPH: f32 = 4.0;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Vertex {
    position: [f32; 2],
    /// Pixels from the shape's centre, then its half size.
    local: [f32; 4],
    /// The kind; then radius, stroke and blur, or else texture coordinates.
    style: [f32; 4],
    color: [u8; 4],
}

/// Where each picture is in `assets/atlas.png`.
pub struct Atlas(HashMap<&'static str, Rect>);

impl Default for Atlas {
    fn default() -> Self {
        let place = |line: &'static str| {
            let (name, numbers) = line.split_once(' ')?;
            let mut numbers = numbers.split(' ').map(|number| number.trim().parse::<u16>().ok().map(f32::from));
            let (x, y, side) = (numbers.next()??, numbers.next()??, numbers.next()??);
            Some((name, Rect::new(x, y, side, side)))
        };
        Self(include_str!("../../../assets/atlas.txt").lines().filter_map(place).collect())
    }
}

impl Atlas {
    pub fn find(&self, name: &str) -> Option<Rect> {
        self.0.get(name).copied()
    }
}

/// A glyph's place in the glyph sheet, and its offset from the pen.
#[derive(Clone, Copy)]
struct Cut {
    place: Rect,
    offset: Vec2,
}

#[derive(Default)]
pub struct Quads {
    pub vertices: Vec<Vertex>,
    /// Glyphs to copy into the sheet before drawing: x, y, width, height and coverage.
    pub uploads: Vec<([usize; 4], Vec<u8>)>,
    atlas: Atlas,
    cuts: HashMap<((usize, u16), u16), Cut>,
    /// The next free spot in the sheet, and the bottom of its row.
    shelf: (usize, usize, usize),
}

impl Quads {
    pub fn build(&mut self, output: &Output, fonts: &Fonts) {
        // When the sheet fills up, it starts afresh with what this frame needs.
        for _ in 0..2 {
            self.vertices.clear();
            if output.shapes.iter().filter(|shape| self.add(shape, output.scale, fonts).is_none()).count() == 0 {
                return;
            }
            self.cuts.clear();
            self.shelf = (0, 0, 0);
        }
    }

    fn add(&mut self, shape: &Shape, scale: f32, fonts: &Fonts) -> Option<()> {
        let in_pixels = |rect: Rect| Rect::around(rect.centre() * scale, rect.size() * scale);
        let (rect, clip) = (in_pixels(shape.rect), in_pixels(shape.clip));
        match shape.figure {
            Figure::Rounded { radius, stroke, blur } => {
                let style =
                    [ROUNDED, (radius * scale).min(rect.size().min_element() / 2.0), stroke * scale, blur * scale];
                self.quad(shape, rect, rect.inset(-1.0 - blur * scale), clip, |_| style);
            }
            Figure::Sprite { name, stripes } => {
                if let Some(place) = self.atlas.find(name) {
                    self.textured(shape, rect, clip, SPRITE + f32::from(stripes as u8), place, ATLAS_SIZE);
                }
            }
            Figure::Text { ref text, baseline, size, scale: stretch, weight } => {
                return self.text(shape, clip, fonts, (text, weight), baseline * scale, (size * scale, stretch));
            }
        }
        Some(())
    }

    fn text(
        &mut self,
        shape: &Shape,
        clip: Rect,
        fonts: &Fonts,
        (text, weight): (&str, Weight),
        mut pen: Vec2,
        (size, stretch): (f32, f32),
    ) -> Option<()> {
        // Small text is cut at its own size and set on whole pixels, to be sharp. Large text shares a few sizes.
        let cut_size =
            if size <= 40.0 { (2.0 * size).round() / 2.0 } else { ((size / 8.0).ceil() * 8.0).min(LARGEST_GLYPH) };
        let factor = if size <= 40.0 { stretch } else { stretch * size / cut_size };
        for glyph in text.chars().map(|character| fonts.glyph(character, weight)) {
            let Cut { place, offset } = self.cut(fonts, glyph, cut_size.max(1.0))?;
            let corner = if stretch == 1.0 { pen.round() } else { pen } + offset * factor;
            self.textured(
                shape,
                Rect::new(corner.x, corner.y, place.w * factor, place.h * factor),
                clip,
                GLYPH,
                place,
                Vec2::splat(GLYPH_SIDE as f32),
            );
            pen.x += fonts.advance(glyph) * size * stretch;
        }
        Some(())
    }

    fn cut(&mut self, fonts: &Fonts, glyph: (usize, u16), size: f32) -> Option<Cut> {
        let key = (glyph, (2.0 * size) as u16);
        if let Some(&cut) = self.cuts.get(&key) {
            return Some(cut);
        }
        let (metrics, coverage) = fonts.face(glyph.0).rasterize_indexed(glyph.1, size);
        // A clear border keeps the neighbours out when the glyph is stretched.
        let (width, height) = (metrics.width + 4, metrics.height + 4);
        let (x, y, bottom) =
            if self.shelf.0 + width > GLYPH_SIDE { (0, self.shelf.2, self.shelf.2) } else { self.shelf };
        if y + height > GLYPH_SIDE {
            return None;
        }
        self.shelf = (x + width, y, bottom.max(y + height));
        let mut bordered = vec![0; width * height];
        for (row, line) in bordered.chunks_mut(width).skip(2).zip(coverage.chunks(metrics.width.max(1))) {
            row[2..2 + line.len()].copy_from_slice(line);
        }
        self.uploads.push(([x, y, width, height], bordered));
        let offset = vec2(metrics.xmin as f32, -(metrics.ymin + metrics.height as i32) as f32) - 1.0;
        let cut = Cut { place: Rect::new(x as f32, y as f32, width as f32, height as f32).inset(1.0), offset };
        self.cuts.insert(key, cut);
        Some(cut)
    }

    fn textured(&mut self, shape: &Shape, rect: Rect, clip: Rect, kind: f32, place: Rect, sheet: Vec2) {
        self.quad(shape, rect, rect, clip, |local| {
            let uv = (place.centre() + local / rect.size() * place.size()) / sheet;
            [kind, uv.x, uv.y, 0.0]
        });
    }

    /// Covers `extent` with a quad that knows where in `rect` each of its pixels is.
    fn quad(&mut self, shape: &Shape, rect: Rect, extent: Rect, clip: Rect, style: impl Fn(Vec2) -> [f32; 4]) {
        let (extent, turn) = if shape.angle == 0.0 {
            (extent.intersection(clip), Vec2::X)
        } else {
            (extent, Vec2::from_angle(shape.angle))
        };
        if extent.is_empty() || rect.is_empty() {
            return;
        }
        self.vertices.extend([vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)].map(|corner| {
            let local = extent.corner() + corner * extent.size() - rect.centre();
            let position = (rect.centre() + turn.rotate(local)).into();
            Vertex {
                position,
                local: [local.x, local.y, rect.w / 2.0, rect.h / 2.0],
                style: style(local),
                color: shape.color.0,
            }
        }));
    }
}
