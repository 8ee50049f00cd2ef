//! Areas of the plane, as polygons that do not cross themselves or each other.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use lyon_tessellation::geom::{point, CubicBezierSegment, QuadraticBezierSegment};
use lyon_tessellation::math::Point;
use usvg::tiny_skia_path::{self, Path, PathSegment};

pub type Ring = Vec<[f32; 2]>;
/// Its edge, which has a positive area, and then its holes.
pub type Polygon = Vec<Ring>;

#[derive(Clone)]
pub struct Region(pub Vec<Polygon>);

impl Region {
    pub fn rectangle(width: f32, height: f32) -> Self {
        let ring = vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
        Self(vec![vec![ring]])
    }

    /// Curves become lines that stray no further than `tolerance`.
    pub fn inside(path: &Path, rule: usvg::FillRule, tolerance: f32) -> Self {
        let rule = match rule {
            usvg::FillRule::NonZero => FillRule::NonZero,
            usvg::FillRule::EvenOdd => FillRule::EvenOdd,
        };
        Self(flatten(path, tolerance).simplify_shape(rule))
    }

    pub fn with(&self, other: &Self) -> Self {
        self.combine(other, OverlayRule::Union)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.combine(other, OverlayRule::Difference)
    }

    pub fn within(&self, other: &Self) -> Self {
        self.combine(other, OverlayRule::Intersect)
    }

    fn combine(&self, other: &Self, rule: OverlayRule) -> Self {
        Self(self.0.overlay(&other.0, rule, FillRule::NonZero))
    }
}

fn flatten(path: &Path, tolerance: f32) -> Vec<Ring> {
    let convert = |at: tiny_skia_path::Point| point(at.x, at.y);
    let mut rings = Vec::new();
    let mut ring: Vec<Point> = Vec::new();
    for segment in path.segments() {
        let from = ring.last().copied().unwrap_or_default();
        match segment {
            PathSegment::MoveTo(to) => rings.push(std::mem::replace(&mut ring, vec![convert(to)])),
            PathSegment::LineTo(to) => ring.push(convert(to)),
            PathSegment::QuadTo(control, to) => {
                let curve = QuadraticBezierSegment {
                    from,
                    ctrl: convert(control),
                    to: convert(to),
                };
                ring.extend(curve.flattened(tolerance));
            }
            PathSegment::CubicTo(first, second, to) => {
                let curve = CubicBezierSegment {
                    from,
                    ctrl1: convert(first),
                    ctrl2: convert(second),
                    to: convert(to),
                };
                ring.extend(curve.flattened(tolerance));
            }
            PathSegment::Close => {}
        }
    }
    rings.push(ring);
    rings.retain(|ring| ring.len() >= 3);
    let plain = |ring: Vec<Point>| ring.into_iter().map(Point::to_array).collect();
    rings.into_iter().map(plain).collect()
}
