//! Reads a world's vector drawings, which `tools/scenery` has cut into triangles. That tool's
//! `file.rs` describes the file format.
//!
//! Nothing is cached here: a drawing is read each time that it is to be painted.

use super::{Bundle, World};
use glam::{vec2, Vec2};
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use std::ops::Range;

/// The length of a scenery file's header, in bytes. The header is the checksum of the source
/// drawings.
const HEADER_LENGTH: usize = 4;
const LONGEST_DRAWING: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Light {
    Day,
    Dusk,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Rest,
    Cheer,
    Worry,
}

/// Says which of a world's drawings is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Backdrop,
    /// The wide scene at the top of a world's map of levels.
    Horizon,
    /// One of the props that stand beside the map's path. Its number counts from 0, and is below
    /// [`Subject::PROPS`].
    Prop(usize),
    Host(Mood),
    /// What the host wears once all of the world's stars are won. It is laid over the host.
    Crown,
    /// The bare ground of the world's village.
    Village,
    /// A piece of the village, by its place in the order of building, from 0.
    Piece(usize),
    /// The shape of such a piece, all in white.
    Silhouette(usize),
}

impl Subject {
    pub const PROPS: usize = 6;

    /// Returns the width and height of the view box of the drawing's SVG.
    pub fn view_box(self) -> Vec2 {
        match self {
            Self::Backdrop | Self::Village => vec2(2400.0, 1000.0),
            Self::Horizon => vec2(2400.0, 300.0),
            Self::Prop(_) | Self::Piece(_) | Self::Silhouette(_) => vec2(100.0, 100.0),
            Self::Host(_) | Self::Crown => vec2(100.0, 120.0),
        }
    }

    /// Whether the drawing is a wide scene, which is cropped to cover its rectangle
    /// rather than fitted into it.
    pub fn is_scene(self) -> bool {
        matches!(self, Self::Backdrop | Self::Horizon | Self::Village)
    }

    fn place_in_file(self) -> usize {
        match self {
            Self::Backdrop => 0,
            Self::Horizon => 1,
            Self::Prop(number) => 2 + number,
            Self::Host(mood) => 2 + Self::PROPS + mood as usize,
            Self::Crown => 5 + Self::PROPS,
            Self::Village => 6 + Self::PROPS,
            Self::Piece(number) | Self::Silhouette(number) => 7 + Self::PROPS + number,
        }
    }
}

/// A vector drawing. Its polygons are listed from back to front, and measured in the units of its
/// view box.
pub struct Drawing {
    pub polygons: Vec<Polygon>,
}

pub struct Polygon {
    pub paint: Paint,
    pub points: Vec<Vec2>,
    /// The polygon's outer edge and then its holes, each as a range of `points`. The ranges follow
    /// one another from the first point. On screen, the inside of the polygon lies to the right of
    /// each ring's direction of travel.
    pub rings: Vec<Range<usize>>,
    pub triangles: Vec<[u16; 3]>,
    /// The top left and bottom right corners of the polygon's bounding box.
    pub bounds: [Vec2; 2],
}

/// A polygon's fill. It is a linear gradient, whose two colours may be the same. The colours are
/// RGBA with straight alpha.
pub struct Paint {
    day: [[u8; 4]; 2],
    dusk: [[u8; 4]; 2],
    slope: Vec2,
    start: f32,
}

impl Paint {
    /// Returns the gradient's two colours in this light, or `None` if both are transparent, so that
    /// the paint does not show.
    pub fn colors(&self, light: Light) -> Option<[[u8; 4]; 2]> {
        let colors = match light {
            Light::Day => self.day,
            Light::Dusk => self.dusk,
        };
        (colors[0][3] > 0 || colors[1][3] > 0).then_some(colors)
    }

    /// Returns how far along the gradient a point lies. At 0 or less the point has the first
    /// colour, and at 1 or more it has the second.
    pub fn along(&self, point: Vec2) -> f32 {
        self.start + self.slope.dot(point)
    }
}

impl Polygon {
    pub fn area(&self) -> f32 {
        let sweep = |[from, to]: [Vec2; 2]| (from - self.points[0]).perp_dot(to - from) / 2.0;
        self.edges().map(sweep).sum()
    }

    /// Estimates how thick the polygon is, as the width of a long strip with the same area and
    /// perimeter.
    pub fn thickness(&self) -> f32 {
        let perimeter: f32 = self.edges().map(|[from, to]| from.distance(to)).sum();
        2.0 * self.area() / perimeter
    }

    fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> + '_ {
        self.rings.iter().flat_map(|ring| {
            let ring = &self.points[ring.clone()];
            (0..ring.len()).map(|index| [ring[index], ring[(index + 1) % ring.len()]])
        })
    }
}

impl Drawing {
    /// Reads one of a world's drawings from the world's scenery file. Returns `None` until that
    /// file has arrived, or if the drawing cannot be read from it.
    pub fn load(world: World, subject: Subject) -> Option<Self> {
        Self::read(Bundle::Scenery(world).bytes()?, subject)
    }

    pub fn read(file: &[u8], subject: Subject) -> Option<Self> {
        let mut file = Reader(file.get(HEADER_LENGTH..)?);
        for _ in 0..subject.place_in_file() {
            file.section()?;
        }
        let bytes = decompress_to_vec_with_limit(file.section()?, LONGEST_DRAWING).ok()?;
        let mut reader = Reader(&bytes);
        let step = reader.float()?;
        let mut polygons = Vec::new();
        while !reader.0.is_empty() {
            polygons.push(reader.polygon(step)?);
        }
        if matches!(subject, Subject::Silhouette(_)) {
            // Shadows and glows are no part of a thing's shape.
            polygons.retain(|polygon| polygon.paint.day[0][3] == u8::MAX);
            for polygon in &mut polygons {
                (polygon.paint.day, polygon.paint.dusk) = ([[u8::MAX; 4]; 2], [[u8::MAX; 4]; 2]);
            }
        }
        Some(Self { polygons })
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*first)
    }

    fn float(&mut self) -> Option<f32> {
        self.array().map(f32::from_le_bytes)
    }

    /// Reads a whole number that is stored seven bits to a byte, with the lowest bits first.
    /// Returns `None` if the bytes run out, or if the number takes more than three of them.
    fn count(&mut self) -> Option<usize> {
        let mut count = 0;
        for shift in [0, 7, 14] {
            let [byte] = self.array()?;
            count |= usize::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(count);
            }
        }
        None
    }

    /// Reads a signed number, which is stored as an unsigned one with the sign in its lowest bit.
    /// Returns `None` if it is cut short or too long.
    fn difference(&mut self) -> Option<i32> {
        let count = self.count()? as i32;
        Some((count >> 1) ^ -(count & 1))
    }

    fn section(&mut self) -> Option<&'a [u8]> {
        let length = self.count()?;
        self.0.split_off(..length)
    }

    fn paint(&mut self) -> Option<Paint> {
        let stops = self.count()?;
        let mut paint = Paint {
            day: [self.array()?; 2],
            dusk: [self.array()?; 2],
            slope: Vec2::ZERO,
            start: 0.0,
        };
        if stops == 2 {
            paint.day[1] = self.array()?;
            paint.dusk[1] = self.array()?;
            paint.slope = vec2(self.float()?, self.float()?);
            paint.start = self.float()?;
        }
        Some(paint)
    }

    fn polygon(&mut self, step: f32) -> Option<Polygon> {
        let paint = self.paint()?;
        let mut rings = Vec::new();
        let mut end = 0;
        for _ in 0..self.count()? {
            let length = self.count().filter(|&length| length >= 3)?;
            rings.push(end..end + length);
            end += length;
        }
        let mut points = Vec::new();
        let mut bounds = [Vec2::MAX, Vec2::MIN];
        let mut steps = Vec2::ZERO;
        for _ in 0..end + self.count()? {
            steps += vec2(self.difference()? as f32, self.difference()? as f32);
            let point = steps * step;
            bounds = [bounds[0].min(point), bounds[1].max(point)];
            points.push(point);
        }
        let mut triangles = Vec::new();
        let mut triangle = [0; 3];
        for _ in 0..self.count()? {
            for corner in &mut triangle {
                let index = u16::try_from(i32::from(*corner) + self.difference()?).ok()?;
                points.get(usize::from(index))?;
                *corner = index;
            }
            triangles.push(triangle);
        }
        Some(Polygon {
            paint,
            points,
            rings,
            triangles,
            bounds,
        })
    }
}
