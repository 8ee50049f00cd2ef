//! Writes what the game's `src/content/scenery.rs` reads.
//!
//! ```text
//! file     the sources' CRC-32, then for each drawing its length and its deflated bytes
//! drawing  the size of a step, then polygons from back to front
//! polygon  paint; how many rings, and each one's length; how many points are on none; the points;
//!          how many triangles; the triangles
//! paint    how many stops; each stop's RGBA by day and at dusk; with two stops, the gradient's a, b and c
//! point    x and y in steps, less those of the last point
//! triangle its three points' numbers, less those of the last triangle
//! ```
//!
//! Whole numbers are LEB128, with any sign in the lowest bit. The checksum and floats are four bytes, the lowest first.

use crate::region::Polygon;
use crate::svg::{Layer, Paint};
use anyhow::{ensure, Result};
use lyon_tessellation::math::point;
use lyon_tessellation::path::Path;
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use miniz_oxide::deflate::compress_to_vec;

/// With its fringe, a polygon must fit in one of the game's draw calls.
const MOST_POINTS: usize = 4000;
const BEST_COMPRESSION: u8 = 10;

/// In steps.
type Point = [i32; 2];

pub fn world(checksum: u32, drawings: &[Vec<u8>]) -> Vec<u8> {
    let mut file = Writer(checksum.to_le_bytes().into());
    for drawing in drawings {
        let deflated = compress_to_vec(drawing, BEST_COMPRESSION);
        file.count(deflated.len());
        file.0.extend(deflated);
    }
    file.0
}

pub fn drawing(layers: &[Layer], step: f32) -> Result<Vec<u8>> {
    let mut writer = Writer(step.to_le_bytes().into());
    for layer in layers {
        for polygon in &layer.region.0 {
            let rings = rounded(polygon, step);
            let mut points = rings.concat();
            let triangles = triangulate(&rings, &mut points)?;
            ensure!(
                points.len() <= MOST_POINTS,
                "a shape has over {MOST_POINTS} points: split it"
            );
            if !triangles.is_empty() {
                writer.paint(&layer.paint);
                writer.polygon(&rings, &points, &triangles);
            }
        }
    }
    Ok(writer.0)
}

/// Points that are next to each other are dropped: the edge between them would point anywhere.
fn rounded(polygon: &Polygon, step: f32) -> Vec<Vec<Point>> {
    let are_close = |a: Point, b: Point| (a[0] - b[0]).abs() <= 1 && (a[1] - b[1]).abs() <= 1;
    let mut rings = Vec::new();
    for ring in polygon {
        let in_steps = |at: &[f32; 2]| at.map(|length| (length / step).round() as i32);
        let mut ring: Vec<Point> = ring.iter().map(in_steps).collect();
        ring.dedup_by(|a, b| are_close(*a, *b));
        if ring.len() > 1 && are_close(ring[0], ring[ring.len() - 1]) {
            ring.pop();
        }
        if ring.len() >= 3 {
            rings.push(ring);
        }
    }
    rings
}

/// Adds to `points` where rounding has made two edges cross.
fn triangulate(rings: &[Vec<Point>], points: &mut Vec<Point>) -> Result<Vec<[usize; 3]>> {
    let mut path = Path::builder();
    for ring in rings {
        let convert = |&[x, y]: &Point| point(x as f32, y as f32);
        let corners: Vec<_> = ring.iter().map(convert).collect();
        path.add_polygon(lyon_tessellation::path::Polygon {
            points: &corners,
            closed: true,
        });
    }
    let mut buffers: VertexBuffers<Point, u32> = VertexBuffers::new();
    let in_steps = |vertex: FillVertex| vertex.position().round().to_i32().to_array();
    let mut builder = BuffersBuilder::new(&mut buffers, in_steps);
    FillTessellator::new().tessellate_path(
        &path.build(),
        &FillOptions::non_zero(),
        &mut builder,
    )?;
    let mut numbers = Vec::new();
    for vertex in buffers.vertices {
        let known = points.iter().position(|&point| point == vertex);
        numbers.push(known.unwrap_or(points.len()));
        if known.is_none() {
            points.push(vertex);
        }
    }
    let mut triangles = Vec::new();
    for corners in buffers.indices.as_chunks::<3>().0 {
        let mut triangle = corners.map(|corner| numbers[corner as usize]);
        triangle.sort();
        triangles.push(triangle);
    }
    // In order, each differs little from the last.
    triangles.sort();
    Ok(triangles)
}

struct Writer(Vec<u8>);

impl Writer {
    fn count(&mut self, mut count: usize) {
        while count >= 0x80 {
            self.0.push(count as u8 | 0x80);
            count >>= 7;
        }
        self.0.push(count as u8);
    }

    fn difference(&mut self, difference: i32) {
        self.count(((difference << 1) ^ (difference >> 31)) as usize);
    }

    fn paint(&mut self, paint: &Paint) {
        self.count(paint.stops.len());
        for stop in &paint.stops {
            self.0.extend(stop.day);
            self.0.extend(stop.dusk);
        }
        if paint.stops.len() == 2 {
            self.0
                .extend(paint.along.map(f32::to_le_bytes).as_flattened());
        }
    }

    fn polygon(&mut self, rings: &[Vec<Point>], points: &[Point], triangles: &[[usize; 3]]) {
        self.count(rings.len());
        for ring in rings {
            self.count(ring.len());
        }
        self.count(points.len() - rings.iter().map(Vec::len).sum::<usize>());
        let mut last = [0; 2];
        for &point in points {
            self.difference(point[0] - last[0]);
            self.difference(point[1] - last[1]);
            last = point;
        }
        self.count(triangles.len());
        let mut last = [0; 3];
        for &triangle in triangles {
            for corner in 0..3 {
                self.difference(triangle[corner] as i32 - last[corner] as i32);
            }
            last = triangle;
        }
    }
}
