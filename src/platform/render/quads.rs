//! Turns the draw list into quads for one shader. It needs no GL, so benchmarks can measure it.

use super::picture::Picture;
use super::sheet::{Cut, Patch, Sheet};
use crate::app::Output;
use crate::ui::{vec2, Figure, Fonts, Rect, Shape, Vec2, Weight};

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

pub struct Quads {
    pub vertices: Vec<Vertex>,
    /// By picture, and how many times smaller than its file.
    pub(super) pictures: Sheet<(Picture, usize)>,
    /// By glyph, and size in half pixels.
    pub(super) glyphs: Sheet<((usize, u16), u16)>,
}

impl Default for Quads {
    fn default() -> Self {
        // At their largest, the sheets hold 49 pictures in full size, and a page of Chinese.
        Self {
            vertices: Vec::new(),
            pictures: Sheet::new(400, 1260, 4),
            glyphs: Sheet::new(512, 1024, 1),
        }
    }
}

impl Quads {
    /// Returns whether the sheets had room for everything.
    pub fn build(&mut self, output: &Output, fonts: &Fonts) -> bool {
        // A sheet is at its largest by the third try.
        (0..3).any(|_| {
            self.pictures.make_room();
            self.glyphs.make_room();
            self.vertices.clear();
            output
                .shapes
                .iter()
                .filter(|shape| self.add(shape, output.scale, fonts).is_none())
                .count()
                == 0
        })
    }

    fn add(&mut self, shape: &Shape, scale: f32, fonts: &Fonts) -> Option<()> {
        let in_pixels = |rect: Rect| Rect::around(rect.centre() * scale, rect.size() * scale);
        let (rect, clip) = (in_pixels(shape.rect), in_pixels(shape.clip));
        match shape.figure {
            Figure::Rounded {
                radius,
                stroke,
                blur,
            } => {
                let style = [
                    ROUNDED,
                    (radius * scale).min(rect.size().min_element() / 2.0),
                    stroke * scale,
                    blur * scale,
                ];
                self.quad(shape, rect, rect.inset(-1.0 - blur * scale), clip, |_| {
                    style
                });
            }
            Figure::Sprite { name, stripes } => {
                if let Some(picture) = Picture::named(name) {
                    let place = self.cut_picture(picture, rect.size().max_element())?.place;
                    self.textured(
                        shape,
                        rect,
                        clip,
                        SPRITE + f32::from(stripes as u8),
                        place,
                        self.pictures.side,
                    );
                }
            }
            Figure::Text {
                ref text,
                baseline,
                size,
                scale: stretch,
                weight,
            } => {
                return self.text(
                    shape,
                    clip,
                    fonts,
                    (text, weight),
                    baseline * scale,
                    (size * scale, stretch),
                );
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
        let cut_size = if size <= 40.0 {
            (2.0 * size).round() / 2.0
        } else {
            ((size / 8.0).ceil() * 8.0).min(LARGEST_GLYPH)
        };
        let factor = if size <= 40.0 {
            stretch
        } else {
            stretch * size / cut_size
        };
        for glyph in text.chars().map(|character| fonts.glyph(character, weight)) {
            let Cut { place, offset } = self.cut_glyph(fonts, glyph, cut_size.max(1.0))?;
            let corner = if stretch == 1.0 { pen.round() } else { pen } + offset * factor;
            self.textured(
                shape,
                Rect::new(corner.x, corner.y, place.w * factor, place.h * factor),
                clip,
                GLYPH,
                place,
                self.glyphs.side,
            );
            pen.x += fonts.advance(glyph) * size * stretch;
        }
        Some(())
    }

    fn cut_glyph(&mut self, fonts: &Fonts, glyph: (usize, u16), size: f32) -> Option<Cut> {
        let Cut { place, offset } = self.glyphs.cut((glyph, (2.0 * size) as u16), || {
            let (metrics, pixels) = fonts.face(glyph.0).rasterize_indexed(glyph.1, size);
            let offset = vec2(
                metrics.xmin as f32,
                -(metrics.ymin + metrics.height as i32) as f32,
            );
            Patch {
                width: metrics.width,
                height: metrics.height,
                pixels,
                offset,
            }
        })?;
        // With a pixel of the border, the edge fades instead of being cut off.
        Some(Cut {
            place: place.inset(-1.0),
            offset: offset - 1.0,
        })
    }

    /// The smallest copy that is not much smaller than `side` pixels.
    fn cut_picture(&mut self, picture: Picture, side: f32) -> Option<Cut> {
        let step = [8, 4, 2]
            .into_iter()
            .find(|step| (picture.side() / step) as f32 >= 0.9 * side)
            .unwrap_or(1);
        let side = picture.side() / step;
        self.pictures.cut((picture, step), || Patch {
            width: side,
            height: side,
            pixels: picture.shrunk(step),
            offset: Vec2::ZERO,
        })
    }

    fn textured(
        &mut self,
        shape: &Shape,
        rect: Rect,
        clip: Rect,
        kind: f32,
        place: Rect,
        sheet: usize,
    ) {
        self.quad(shape, rect, rect, clip, |local| {
            let uv = (place.centre() + local / rect.size() * place.size()) / sheet as f32;
            [kind, uv.x, uv.y, 0.0]
        });
    }

    /// Covers `extent` with a quad that knows where in `rect` each of its pixels is.
    fn quad(
        &mut self,
        shape: &Shape,
        rect: Rect,
        extent: Rect,
        clip: Rect,
        style: impl Fn(Vec2) -> [f32; 4],
    ) {
        let (extent, turn) = if shape.angle == 0.0 {
            (extent.intersection(clip), Vec2::X)
        } else {
            (extent, Vec2::from_angle(shape.angle))
        };
        if extent.is_empty() || rect.is_empty() {
            return;
        }
        let centre = rect.centre();
        let (left, top) = (extent.x - centre.x, extent.y - centre.y);
        let (right, bottom) = (left + extent.w, top + extent.h);
        for local in [
            vec2(left, top),
            vec2(right, top),
            vec2(right, bottom),
            vec2(left, bottom),
        ] {
            let position = (centre + turn.rotate(local)).into();
            self.vertices.push(Vertex {
                position,
                local: [local.x, local.y, rect.w / 2.0, rect.h / 2.0],
                style: style(local),
                color: shape.color.0,
            });
        }
    }
}
