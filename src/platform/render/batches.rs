//! Gathers quads into meshes, each of which is one draw call.

use super::painter::Painting;
use crate::ui::{Rect, Vec2};
use macroquad::models::{Mesh, Vertex};

/// The most quads in one draw call. This is enough for the largest board of any level.
pub(super) const QUADS_PER_CALL: usize = 4096;

/// Which texture a draw call takes its pictures from: the shared sheets, or that of one backdrop or
/// horizon.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Sheets,
    Scene(Painting),
}

pub(super) struct Batch {
    pub source: Source,
    pub mesh: Mesh,
}

/// The meshes of one frame, each of which is a draw call. They are reused from frame to frame, and
/// so are their indices, which change only in number.
#[derive(Default)]
pub(super) struct Batches {
    batches: Vec<Batch>,
    used: usize,
}

impl Batches {
    pub(super) fn all(&self) -> &[Batch] {
        &self.batches[..self.used]
    }

    pub(super) fn all_mut(&mut self) -> &mut [Batch] {
        &mut self.batches[..self.used]
    }

    pub(super) fn clear(&mut self) {
        self.used = 0;
        self.begin(Source::Sheets);
    }

    /// Makes the quads that follow take their pictures from `source`. This starts a new draw call,
    /// unless the last one has the same source and has room.
    pub(super) fn begin(&mut self, source: Source) {
        if self
            .all()
            .last()
            .is_some_and(|last| last.mesh.vertices.is_empty())
        {
            self.used -= 1;
        }
        let has_room = |batch: &Batch| batch.mesh.vertices.len() < 4 * QUADS_PER_CALL;
        if self
            .all()
            .last()
            .is_some_and(|last| last.source == source && has_room(last))
        {
            return;
        }
        if self.used == self.batches.len() {
            let mesh = Mesh {
                vertices: Vec::new(),
                indices: Vec::new(),
                texture: None,
            };
            self.batches.push(Batch { source, mesh });
        }
        let batch = &mut self.batches[self.used];
        batch.source = source;
        batch.mesh.vertices.clear();
        self.used += 1;
    }

    pub(super) fn push(&mut self, corners: [Vertex; 4]) {
        let last = &self.batches[self.used - 1];
        if last.mesh.vertices.len() == 4 * QUADS_PER_CALL {
            self.begin(last.source);
        }
        self.batches[self.used - 1]
            .mesh
            .vertices
            .extend_from_slice(&corners);
    }

    /// Adds to the frame's meshes the part of a quad that lies inside `clip`. This is meant for a
    /// quad whose sides are not parallel to the axes.
    pub(super) fn push_clipped(&mut self, corners: [Vertex; 4], clip: Rect) {
        let is_inside = |corner: &Vertex| clip.contains(corner.position.truncate());
        if corners.iter().all(is_inside) {
            return self.push(corners);
        }
        let [a, b, c, d] = corners.map(|corner| corner.position.y);
        if a.max(b).max(c).max(d) <= clip.y || a.min(b).min(c).min(d) >= clip.bottom() {
            // Much of a scrolling map's path lies above or below the window.
            return;
        }
        let mut polygon = cut(&corners, |at| at.x - clip.x);
        polygon = cut(&polygon, |at| clip.right() - at.x);
        polygon = cut(&polygon, |at| at.y - clip.y);
        polygon = cut(&polygon, |at| clip.bottom() - at.y);
        for last in 2..polygon.len() {
            self.push([polygon[0], polygon[last - 1], polygon[last], polygon[last]]);
        }
    }

    pub(super) fn finish(&mut self) {
        for Batch { mesh, .. } in self.all_mut() {
            let quads = mesh.vertices.len() / 4;
            for quad in mesh.indices.len() / 6..quads {
                let first = 4 * quad as u16;
                mesh.indices
                    .extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
            }
            mesh.indices.truncate(6 * quads);
        }
    }
}

/// Clips a convex polygon along a line, and returns the part where `depth` is not negative.
fn cut(polygon: &[Vertex], depth: impl Fn(Vec2) -> f32) -> Vec<Vertex> {
    let mut kept = Vec::new();
    for (index, &from) in polygon.iter().enumerate() {
        let to = polygon[(index + 1) % polygon.len()];
        let from_depth = depth(from.position.truncate());
        let to_depth = depth(to.position.truncate());
        if from_depth >= 0.0 {
            kept.push(from);
        }
        if (from_depth >= 0.0) != (to_depth >= 0.0) {
            let share = from_depth / (from_depth - to_depth);
            kept.push(Vertex {
                position: from.position.lerp(to.position, share),
                uv: from.uv.lerp(to.uv, share),
                normal: from.normal.lerp(to.normal, share),
                color: from.color,
            });
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diamond(radius: f32) -> [Vertex; 4] {
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|towards| {
            let at = radius * towards;
            Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, macroquad::color::WHITE)
        })
    }

    fn area(batches: &mut Batches) -> f32 {
        batches.finish();
        let mut area = 0.0;
        for Batch { mesh, .. } in batches.all() {
            for triangle in mesh.indices.as_chunks::<3>().0 {
                let [a, b, c] = triangle.map(|index| mesh.vertices[usize::from(index)].position);
                area += (b - a).cross(c - a).length() / 2.0;
            }
        }
        area
    }

    #[test]
    fn a_turned_quad_is_clipped_exactly() {
        let mut batches = Batches::default();
        batches.clear();
        batches.push_clipped(diamond(4.0), Rect::square(Vec2::ZERO, 6.0));
        assert_eq!(area(&mut batches), 32.0 - 4.0);
    }

    #[test]
    fn no_quad_is_lost_between_calls_or_left_over_from_the_last_frame() {
        let mut batches = Batches::default();
        for quads in [QUADS_PER_CALL + 5, 3] {
            batches.clear();
            for _ in 0..quads {
                batches.push(diamond(1.0));
            }
            assert_eq!(area(&mut batches), 2.0 * quads as f32);
            assert_eq!(batches.all().len(), quads.div_ceil(QUADS_PER_CALL));
        }
    }
}
