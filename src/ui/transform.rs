//! Moving or turning several shapes as one.

use super::{Canvas, Shape, Vec2};

impl Canvas<'_> {
    /// Runs `draw`, and returns the shapes that it added to the current layer.
    fn group(&mut self, draw: impl FnOnce(&mut Self)) -> &mut [Shape] {
        let layer = self.layer;
        let top = |shapes: &[Shape]| shapes.partition_point(|shape| shape.layer <= layer);
        let first = top(&self.shapes);
        draw(self);
        let end = top(&self.shapes);
        &mut self.shapes[first..end]
    }

    /// Runs `draw`, and moves the shapes that it puts on the current layer by `by`. Their hit areas
    /// stay where they are.
    pub fn shifted(&mut self, by: Vec2, draw: impl FnOnce(&mut Self)) {
        let by = self.point_in_window(by) - self.point_in_window(Vec2::ZERO);
        let shapes = self.group(draw);
        if by != Vec2::ZERO {
            for shape in shapes {
                shape.shift(by);
            }
        }
    }

    /// Runs `draw`, and turns the shapes that it puts on the current layer clockwise about `pivot`,
    /// by `angle` in radians. Their hit areas stay where they are.
    pub fn tilted(&mut self, pivot: Vec2, angle: f32, draw: impl FnOnce(&mut Self)) {
        let (pivot, angle) = (
            self.point_in_window(pivot),
            if self.is_mirrored { -angle } else { angle },
        );
        let turn = Vec2::from_angle(angle);
        for shape in self.group(draw) {
            let arm = shape.rect.centre() - pivot;
            shape.shift(turn.rotate(arm) - arm);
            shape.angle += angle;
        }
    }
}
