//! Paints a vector drawing into a texture. That is done once, and each later frame shows the result
//! as one quad.

use super::gpu;
use crate::content::{Drawing, Light, Polygon};
use crate::ui::{Artwork, Placement, Rect, Vec2};
use glam::{UVec2, Vec4};
use macroquad::material::{gl_use_default_material, gl_use_material, Material};
use macroquad::models::{draw_mesh, Mesh, Vertex};
use macroquad::texture::RenderTarget;

/// The furthest, in pixels, that a polygon's soft edge reaches out at a sharp corner.
const MITER_LIMIT: f32 = 2.0;

/// Names a vector drawing and the size in pixels to paint it at, so that a painted copy can be
/// found again.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Painting {
    pub artwork: Artwork,
    pub size: UVec2,
}

#[derive(Default)]
pub(super) struct Painter {
    /// The shaders that paint vector drawings into textures. This is `None` until the first is
    /// painted.
    material: Option<Material>,
}

impl Painter {
    pub(super) fn paint(&mut self, painting: Painting, target: &RenderTarget, place: Rect) {
        let Artwork {
            world,
            subject,
            light,
        } = painting.artwork;
        let Some(drawing) = Drawing::load(world, subject) else {
            return;
        };
        let compile = || gpu::material(include_str!("paint.vert"), include_str!("paint.frag"), &[]);
        gpu::aim_at(target);
        gl_use_material(self.material.get_or_insert_with(compile));
        let placement = Placement::new(subject, place);
        let mut mesh = Mesh {
            vertices: Vec::new(),
            indices: Vec::new(),
            texture: None,
        };
        for polygon in &drawing.polygons {
            if is_in_view(polygon, placement, place) {
                feather(polygon, light, placement, &mut mesh);
                draw_mesh(&mesh);
            }
        }
        gl_use_default_material();
        gpu::flush();
    }
}

fn is_in_view(polygon: &Polygon, placement: Placement, place: Rect) -> bool {
    let [least, most] = polygon.bounds.map(|corner| placement.place(corner));
    let bounds = Rect::around((least + most) / 2.0, most - least);
    !bounds.inset(-MITER_LIMIT).intersection(place).is_empty()
}

/// Replaces the contents of `mesh` with a polygon's triangles, and a fringe that smooths its edges
/// by fading out over one pixel. The mesh is left empty if the polygon does not show in this
/// `light`.
fn feather(polygon: &Polygon, light: Light, placement: Placement, mesh: &mut Mesh) {
    mesh.vertices.clear();
    mesh.indices.clear();
    let Some([first, second]) = polygon.paint.colors(light) else {
        return;
    };
    // A polygon that is thinner than a pixel is drawn one pixel wide, and fainter.
    let solid = (polygon.thickness() * placement.scale).clamp(0.0, 1.0);
    let is_opaque = first[3] == u8::MAX && second[3] == u8::MAX;
    // The fringe should straddle the edge. But moving an edge inwards can fold thin triangles over
    // their neighbours, which shows unless they are opaque.
    let inset = if is_opaque { solid / 2.0 } else { 0.0 };
    let vertex = |point: Vec2, offset: Vec2, cover: f32| Vertex {
        position: (placement.place(point) + offset).extend(0.0),
        uv: Vec2::new(polygon.paint.along(point), cover),
        color: first,
        normal: Vec4::from_array(second.map(f32::from)),
    };
    for &point in &polygon.points {
        mesh.vertices.push(vertex(point, Vec2::ZERO, solid));
    }
    mesh.indices.extend(polygon.triangles.as_flattened());
    let fringe = polygon.points.len();
    for ring in &polygon.rings {
        let mut previous = ring.end - 1;
        for index in ring.clone() {
            let next = if index + 1 == ring.end {
                ring.start
            } else {
                index + 1
            };
            let point = polygon.points[index];
            let outwards = miter(polygon.points[previous], point, polygon.points[next]);
            mesh.vertices[index] = vertex(point, -inset * outwards, solid);
            mesh.vertices
                .push(vertex(point, (1.0 - inset) * outwards, 0.0));
            let band = [
                index,
                next,
                fringe + next,
                index,
                fringe + next,
                fringe + index,
            ];
            mesh.indices.extend(band.map(|corner| corner as u16));
            previous = index;
        }
    }
}

/// Returns how a corner moves when both its edges move outwards by one unit. The move is no longer
/// than `MITER_LIMIT`.
fn miter(previous: Vec2, corner: Vec2, next: Vec2) -> Vec2 {
    let outwards = |edge: Vec2| -edge.perp().normalize_or_zero();
    let mean = (outwards(corner - previous) + outwards(next - corner)) / 2.0;
    (mean / mean.length_squared().max(f32::EPSILON)).clamp_length_max(MITER_LIMIT)
}
