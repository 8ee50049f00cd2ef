//! Smooth curves, and the drawing of lines along them and of the areas under them.

use super::{vec2, Canvas, Color, Figure, Rect, Vec2};

/// How many straight pieces [`smooth`] puts between two points.
pub(crate) const CURVE_STEPS: usize = 20;

/// Returns a cubic spline that passes through `points`. Point `i` of the input is point
/// `i * CURVE_STEPS` of the result.
pub fn smooth(points: &[Vec2]) -> Vec<Vec2> {
    let mut curve = Vec::with_capacity(points.len() * CURVE_STEPS);
    for (index, pair) in points.windows(2).enumerate() {
        let from = pair[0];
        let to = pair[1];
        let chord = from.distance(to);
        let leaving = heading(points, index).normalize_or_zero() * chord;
        let arriving = heading(points, index + 1).normalize_or_zero() * chord;
        let bend = 3.0 * (to - from) - 2.0 * leaving - arriving;
        let twist = 2.0 * (from - to) + leaving + arriving;
        for step in 0..CURVE_STEPS {
            let t = step as f32 / CURVE_STEPS as f32;
            curve.push(from + t * (leaving + t * (bend + t * twist)));
        }
    }
    curve.extend(points.last());
    curve
}

/// Returns the direction of a curve at point `index`, as the vector from the point before it to the
/// point after it. At either end, the point itself stands in for its missing neighbour.
fn heading(points: &[Vec2], index: usize) -> Vec2 {
    points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)]
}

impl Canvas<'_> {
    /// Draws a line with round ends along `curve`. The curve must have no sharp corners, and those
    /// that [`smooth`] returns have none.
    pub fn stroke(&mut self, curve: &[Vec2], width: f32, color: Color) {
        let mut rungs = Vec::with_capacity(curve.len());
        for (index, &point) in curve.iter().enumerate() {
            let across = heading(curve, index).perp().normalize_or_zero() * width / 2.0;
            rungs.push([point - across, point + across]);
        }
        self.ribbon(rungs, color);
        for &end in curve.first().into_iter().chain(curve.last()) {
            self.disc(end, width / 2.0, color);
        }
    }

    /// Fills the area between a curve that runs left to right and the y coordinate `bottom` below
    /// it. This draws a hill, or the area under a chart's line.
    pub fn fill_below(&mut self, curve: &[Vec2], bottom: f32, color: Color) {
        let rung = |&point: &Vec2| [point, vec2(point.x, bottom.max(point.y))];
        self.ribbon(curve.iter().map(rung).collect(), color);
    }

    /// Draws a band of any shape. Each rung is a pair of points on opposite edges of the band, and
    /// the area between each rung and the next is filled.
    pub fn ribbon(&mut self, mut rungs: Vec<[Vec2; 2]>, color: Color) {
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        for &point in rungs.as_flattened() {
            least = least.min(point);
            most = most.max(point);
        }
        for point in rungs.as_flattened_mut() {
            *point -= least;
        }
        let bounds = Rect::new(least.x, least.y, most.x - least.x, most.y - least.y);
        self.push(bounds, color, 0.0, Figure::Ribbon { rungs });
    }

    /// Fills `rect` with a vertical gradient. Its edges are hard, so that two gradients which touch
    /// leave no seam. To fade something out, make `bottom` transparent.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.push(rect, top, 0.0, Figure::Gradient { bottom });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_smooth_curve_passes_through_its_points_without_a_corner() {
        let points = [
            vec2(0.0, 0.0),
            vec2(90.0, 80.0),
            vec2(0.0, 160.0),
            vec2(90.0, 240.0),
        ];
        let curve = smooth(&points);
        let passed: Vec<Vec2> = curve.iter().copied().step_by(CURVE_STEPS).collect();
        assert_eq!(passed, points);
        for three in curve.windows(3) {
            let turn = (three[1] - three[0]).angle_between(three[2] - three[1]);
            assert!(turn.abs() < 0.4, "{turn} at {}", three[1]);
        }
    }
}
