//! Turns the draw list into quads for one shader. It needs no GL, so benchmarks can measure it.

use super::glyph::{CutSize, Glyph, Part};
use super::picture::Picture;
use super::sheet::{Cut, Patch, Sheet};
use crate::app::Output;
use crate::ui::{vec2, Figure, Fonts, Rect, Shape, Vec2};

/// As many as 16-bit indices reach.
pub const QUADS_PER_CALL: usize = 16_000;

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
    pub(super) glyphs: Sheet<Glyph>,
}

impl Default for Quads {
    fn default() -> Self {
        // At their usual sizes, the sheets hold 49 pictures in full size, and a page of Chinese.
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
        self.pictures.begin_frame();
        self.glyphs.begin_frame();
        loop {
            self.vertices.clear();
            for shape in &output.shapes {
                self.add(shape, output.scale, fonts);
            }
            let has_room_for_pictures = self.pictures.make_room();
            let has_room_for_glyphs = self.glyphs.make_room();
            if !has_room_for_pictures && !has_room_for_glyphs {
                return !self.pictures.is_full() && !self.glyphs.is_full();
            }
        }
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
            Figure::Sprite { sprite, stripes } => {
                if let Some(picture) = Picture::named(sprite.name()) {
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
            Figure::Text { outline, .. } => {
                if let Some(outline) = outline {
                    // Neighbouring outlines overlap, which would show if they faded no faster than the letters.
                    let opacity = f32::from(shape.color.0[3]) / 255.0;
                    let color = outline.faded(opacity * opacity);
                    self.text(shape, scale, fonts, Part::Outline, color)?;
                }
                self.text(shape, scale, fonts, Part::Letter, shape.color)?;
            }
        }
        Some(())
    }

    fn text(
        &mut self,
        shape: &Shape,
        scale: f32,
        fonts: &Fonts,
        part: Part,
        color: crate::ui::Color,
    ) -> Option<()> {
        let Figure::Text {
            ref text,
            baseline,
            size,
            scale: stretch,
            weight,
            ..
        } = shape.figure
        else {
            return None;
        };
        let clip = Rect::around(shape.clip.centre() * scale, shape.clip.size() * scale);
        let (cut_size, factor) = CutSize::fitting(size * scale);
        let factor = factor * stretch;
        let is_still = stretch == 1.0 && shape.angle == 0.0;
        let pivot = shape.rect.centre() * scale;
        let turn = Vec2::from_angle(shape.angle);
        let inked = Shape {
            color,
            figure: Figure::Rounded {
                radius: 0.0,
                stroke: 0.0,
                blur: 0.0,
            },
            ..*shape
        };
        let mut pen = baseline * scale;
        for character in text.chars() {
            let id = fonts.glyph(character, weight);
            let glyph = Glyph {
                id,
                size: cut_size,
                part,
            };
            let cut = self.glyphs.cut(glyph, || glyph.patch(fonts))?;
            // With a pixel of the border, the edge fades instead of being cut off.
            let place = cut.place.inset(-1.0);
            let origin = if is_still { pen.round() } else { pen };
            let corner = origin + (cut.offset - 1.0) * factor;
            let mut rect = Rect::new(corner.x, corner.y, place.w * factor, place.h * factor);
            if !is_still {
                rect = Rect::around(pivot + turn.rotate(rect.centre() - pivot), rect.size());
            }
            self.textured(&inked, rect, clip, GLYPH, place, self.glyphs.side);
            pen.x += fonts.advance(id) * size * scale * stretch;
        }
        Some(())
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
