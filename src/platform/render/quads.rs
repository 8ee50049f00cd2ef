//! Turns the draw list into quads for one shader. It needs no GL, so tests and benchmarks can run
//! it.

use super::batches::{Batches, Source};
use super::glyph::{CutSize, Glyph, Part};
use super::overdraw::{around, Cover};
use super::painter::Painting;
use super::picture::Picture;
use super::sheet::{Patch, Sheet};
use crate::app::Output;
use crate::ui::{vec2, Artwork, Color, Figure, Rect, Shape, Sprite, Stripes, Vec2, BASELINE};
use foldhash::fast::FixedState;
use glam::{vec4, UVec2};
use macroquad::models::Vertex;
use std::collections::HashMap;

/// The kinds of textured quad, which `quad.frag` reads from a vertex's depth. A depth of zero or
/// more means a rounded shape, and gives its blur.
mod kind {
    pub(super) const PICTURE: f32 = -1.0;
    pub(super) const STRIPED_ACROSS: f32 = -2.0;
    pub(super) const STRIPED_UPRIGHT: f32 = -3.0;
    pub(super) const GLYPH: f32 = -4.0;
}

/// The heights in pixels that a world's props and its animal are painted at. There are only a few,
/// so that a drawing which grows is not painted again in every frame.
const DRAWING_HEIGHTS: [f32; 8] = [48.0, 72.0, 104.0, 144.0, 200.0, 280.0, 380.0, 500.0];
/// The longest side of a backdrop's or horizon's texture, in pixels. A larger one is stretched from
/// this size, which any device with so large a screen supports.
const LARGEST_SCENE: f32 = 4096.0;
/// A half width or height, in pixels, that is given to the shader for a shape whose sides should
/// not fade. It is so large that it puts them out of sight.
const ENDLESS: f32 = 10_000.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum PictureKey {
    File {
        sprite: Sprite,
        is_thumbnail: bool,
        /// The factor by which this copy of the sprite's picture is shrunk along each side: 1, 2, 4
        /// or 8.
        step: usize,
    },
    Painted(Painting),
}

/// Where and how one shape is to be drawn: its rectangle and clip in pixels, its angle and its
/// colour.
#[derive(Clone, Copy)]
struct Quad {
    rect: Rect,
    clip: Rect,
    angle: f32,
    color: Color,
}

pub struct Quads {
    pub(super) batches: Batches,
    pub(super) pictures: Sheet<PictureKey>,
    pub(super) glyphs: Sheet<Glyph>,
    /// The vector drawings that have yet to be painted into the picture texture, each with the
    /// blank area that is reserved for it there.
    pub(super) unpainted: Vec<(Painting, Rect)>,
    /// A cache of each sprite's full-size picture. Finding a file by its name is too slow to do for
    /// every tile of every frame.
    files: HashMap<Sprite, Picture, FixedState>,
}

impl Default for Quads {
    fn default() -> Self {
        // At their usual sizes, the picture sheet holds 49 full-size pictures, and the glyph sheet
        // holds a page of Chinese.
        Self {
            batches: Batches::default(),
            pictures: Sheet::new(400, 1260, 4),
            glyphs: Sheet::new(512, 1024, 1),
            unpainted: Vec::new(),
            files: HashMap::default(),
        }
    }
}

impl Quads {
    /// Turns a frame's shapes into quads, and adds the glyphs and pictures that they need to the
    /// shared textures. Returns false if those had no room for some, which are then left out.
    pub fn build(&mut self, output: &Output) -> bool {
        self.pictures.begin_frame();
        self.glyphs.begin_frame();
        loop {
            self.batches.clear();
            self.add_all(&output.shapes, output.scale);
            let has_new_pictures = self.pictures.make_room();
            let has_new_glyphs = self.glyphs.make_room();
            if has_new_pictures {
                self.unpainted.clear();
            } else if !has_new_glyphs {
                break;
            }
        }
        self.batches.finish();
        !self.pictures.is_full() && !self.glyphs.is_full()
    }

    pub fn draw_calls(&self) -> usize {
        let batches = self.batches.all().iter();
        batches
            .filter(|batch| !batch.mesh.vertices.is_empty())
            .count()
    }

    fn add_all(&mut self, shapes: &[Shape], scale: f32) {
        let in_pixels = |rect: Rect| Rect::around(rect.centre() * scale, rect.size() * scale);
        let cover = Cover::find(shapes);
        for (index, shape) in shapes.iter().enumerate() {
            let quad = Quad {
                rect: in_pixels(shape.rect),
                clip: in_pixels(shape.clip),
                angle: shape.angle,
                color: shape.color,
            };
            if let Some(hole) = cover.hole_in(index, shape) {
                for clip in around(in_pixels(hole), quad.clip) {
                    self.add(Quad { clip, ..quad }, &shape.figure, scale);
                }
            } else {
                self.add(quad, &shape.figure, scale);
            }
        }
    }

    /// Adds the quads that draw one figure. Returns `None`, with the figure unfinished, if the
    /// glyph or picture texture is full, or a picture has not arrived.
    fn add(&mut self, quad: Quad, figure: &Figure, scale: f32) -> Option<()> {
        match *figure {
            Figure::Rounded {
                radius,
                stroke,
                blur,
            } => {
                let radius = (radius * scale).min(quad.rect.size().min_element() / 2.0);
                let extent = quad.rect.inset(-1.0 - blur * scale);
                self.span(quad, extent, blur * scale, |_| vec2(radius, stroke * scale));
            }
            Figure::Gradient { bottom } => self.gradient(quad, bottom),
            Figure::Ribbon { ref rungs } => self.ribbon(quad, rungs, scale),
            Figure::Sprite { sprite, stripes } => self.sprite(quad, sprite, stripes)?,
            Figure::Drawing(artwork) if artwork.subject.is_scene() => self.scene(quad, artwork),
            Figure::Drawing(artwork) => self.drawing(quad, artwork)?,
            Figure::Text { outline, .. } => {
                if let Some(outline) = outline {
                    // Neighbouring outlines overlap, which would show if they faded no faster than
                    // the letters.
                    let color = outline.faded(quad.color.opacity().powi(2));
                    self.text(Quad { color, ..quad }, figure, Part::Outline, scale)?;
                }
                self.text(quad, figure, Part::Letter, scale)?;
            }
        }
        Some(())
    }

    fn text(&mut self, line: Quad, figure: &Figure, part: Part, scale: f32) -> Option<()> {
        let Figure::Text {
            ref text,
            size,
            scale: stretch,
            ..
        } = *figure
        else {
            return None;
        };
        let size = size * scale;
        let (cut_size, factor) = CutSize::fitting(size);
        let factor = factor * stretch;
        let is_still = stretch == 1.0 && line.angle == 0.0;
        let baseline = line.rect.corner() + vec2(0.0, BASELINE * line.rect.h);
        let glyphs = text
            .runs()
            .iter()
            .flat_map(|run| run.glyphs.iter().map(|glyph| (run.face, glyph)));
        for (face, placed) in glyphs {
            let pen = baseline + placed.at * size * stretch;
            let glyph = Glyph {
                face,
                id: placed.id,
                size: cut_size,
                part,
            };
            let cut = self.glyphs.cut(glyph, || glyph.patch())?;
            // Including one pixel of the border lets the glyph's edge fade instead of being cut
            // off.
            let place = cut.place.inset(-1.0);
            let origin = if is_still { pen.round() } else { pen };
            let corner = origin + (cut.offset - 1.0) * factor;
            let mut rect = Rect::new(corner.x, corner.y, place.w * factor, place.h * factor);
            if line.angle != 0.0 {
                let pivot = line.rect.centre();
                let arm = Vec2::from_angle(line.angle).rotate(rect.centre() - pivot);
                rect = Rect::around(pivot + arm, rect.size());
            }
            self.textured(Quad { rect, ..line }, kind::GLYPH, place, self.glyphs.side);
        }
        Some(())
    }

    /// Adds a sprite, drawn from the smallest copy of its picture that is not much smaller than the
    /// quad. Returns `None` if the picture has not arrived, or the picture texture is full.
    fn sprite(&mut self, quad: Quad, sprite: Sprite, stripes: Stripes) -> Option<()> {
        let picture = self.picture(sprite)?;
        let least_side = 0.9 * quad.rect.size().max_element();
        let is_enough = |step: &usize| (picture.side() / step) as f32 >= least_side;
        let step = [8, 4, 2].into_iter().find(is_enough).unwrap_or(1);
        let key = PictureKey::File {
            sprite,
            is_thumbnail: picture.is_thumbnail,
            step,
        };
        let cut = self.pictures.cut(key, || Patch {
            width: picture.side() / step,
            height: picture.side() / step,
            pixels: picture.shrunk(step),
            offset: Vec2::ZERO,
        })?;
        let kind = match stripes {
            Stripes::None => kind::PICTURE,
            Stripes::Across => kind::STRIPED_ACROSS,
            Stripes::Upright => kind::STRIPED_UPRIGHT,
        };
        self.textured(quad, kind, cut.place, self.pictures.side);
        Some(())
    }

    fn picture(&mut self, sprite: Sprite) -> Option<Picture> {
        if let Some(&picture) = self.files.get(&sprite) {
            return Some(picture);
        }
        let picture = Picture::named(sprite.name())?;
        if !picture.is_thumbnail {
            self.files.insert(sprite, picture);
        }
        Some(picture)
    }

    fn drawing(&mut self, quad: Quad, artwork: Artwork) -> Option<()> {
        // A texture seldom lands on whole pixels, so it needs spare resolution to look sharp.
        let wanted = 1.25 * quad.rect.h;
        let [.., tallest] = DRAWING_HEIGHTS;
        let height = DRAWING_HEIGHTS
            .into_iter()
            .find(|&height| height >= wanted)
            .unwrap_or(tallest);
        let view = artwork.subject.view_box();
        let size = (view * height / view.y).round().as_uvec2();
        let painting = Painting { artwork, size };
        let mut is_new = false;
        let cut = self.pictures.cut(PictureKey::Painted(painting), || {
            is_new = true;
            Patch::clear(size.x as usize, size.y as usize)
        })?;
        if is_new {
            self.unpainted.push((painting, cut.place));
        }
        self.textured(quad, kind::PICTURE, cut.place, self.pictures.side);
        Some(())
    }

    /// Adds a backdrop or a horizon. Such a scene has a texture of its own, which is shown pixel
    /// for pixel unless it exceeds `LARGEST_SCENE`.
    fn scene(&mut self, quad: Quad, artwork: Artwork) {
        let corner = quad.rect.corner().round();
        let size = quad.rect.size().round();
        let rect = Rect::new(corner.x, corner.y, size.x, size.y);
        let shrink = (LARGEST_SCENE / size.max_element()).min(1.0);
        let size = (size * shrink).as_uvec2().max(UVec2::ONE);
        self.batches
            .begin(Source::Scene(Painting { artwork, size }));
        self.textured(
            Quad { rect, ..quad },
            kind::PICTURE,
            Rect::new(0.0, 0.0, 1.0, 1.0),
            1,
        );
        self.batches.begin(Source::Sheets);
    }

    fn gradient(&mut self, quad: Quad, bottom: Color) {
        let seen = quad.rect.intersection(quad.clip);
        let bottom = bottom.faded(quad.color.opacity());
        self.batches.push(corners(seen).map(|at| Vertex {
            position: at.extend(0.0),
            uv: Vec2::ZERO,
            color: quad.color.mix(bottom, (at.y - quad.rect.y) / quad.rect.h).0,
            normal: vec4(0.0, 0.0, ENDLESS, ENDLESS),
        }));
    }

    /// Adds the quads of a ribbon, which is a band that runs through `rungs`, each a pair of points
    /// on its two edges. The shader sees each stretch between two rungs as part of an endless bar,
    /// which is as thick as the rungs are long.
    fn ribbon(&mut self, quad: Quad, rungs: &[[Vec2; 2]], scale: f32) {
        let ends = |&[from, to]: &[Vec2; 2]| {
            let middle = quad.rect.corner() + scale * (from + to) / 2.0;
            let half = scale * from.distance(to) / 2.0;
            let across = (to - from).normalize_or_zero();
            [-half - 1.0, half + 1.0].map(|reach| Vertex {
                position: (middle + reach * across).extend(0.0),
                uv: Vec2::ZERO,
                color: quad.color.0,
                normal: vec4(0.0, reach, ENDLESS, half),
            })
        };
        let mut last: Option<[Vertex; 2]> = None;
        for far in rungs.iter().map(ends) {
            if let Some(near) = last.replace(far) {
                self.batches
                    .push_clipped([near[0], far[0], far[1], near[1]], quad.clip);
            }
        }
    }

    /// Adds a quad that shows the part `place` of a square texture, whose side is `side` in the
    /// same units.
    fn textured(&mut self, quad: Quad, kind: f32, place: Rect, side: usize) {
        let centre = place.centre() / side as f32;
        let pitch = place.size() / (quad.rect.size() * side as f32);
        self.span(quad, quad.rect, kind, |local| centre + local * pitch);
    }

    /// Adds four vertices that cover `extent`, which is cut to the clip of `quad` unless that is
    /// rotated. Each carries its offset from the centre of `quad`, which `uv` turns into its
    /// texture coordinates.
    fn span(&mut self, quad: Quad, extent: Rect, kind: f32, uv: impl Fn(Vec2) -> Vec2) {
        let is_turned = quad.angle != 0.0;
        let extent = if is_turned {
            extent
        } else {
            extent.intersection(quad.clip)
        };
        if extent.is_empty() || quad.rect.is_empty() {
            return;
        }
        let turn = if is_turned {
            Vec2::from_angle(quad.angle)
        } else {
            Vec2::X
        };
        let centre = quad.rect.centre();
        let half = quad.rect.size() / 2.0;
        let vertex = |local: Vec2| Vertex {
            position: (centre + turn.rotate(local)).extend(kind),
            uv: uv(local),
            color: quad.color.0,
            normal: vec4(local.x, local.y, half.x, half.y),
        };
        let [a, b, c, d] = corners(extent.moved(-centre));
        self.batches
            .push([vertex(a), vertex(b), vertex(c), vertex(d)]);
    }
}

fn corners(rect: Rect) -> [Vec2; 4] {
    [
        vec2(rect.x, rect.y),
        vec2(rect.right(), rect.y),
        vec2(rect.right(), rect.bottom()),
        vec2(rect.x, rect.bottom()),
    ]
}
