//! Spares the shader large areas that would not show, such as the inside of a ring, or whatever
//! lies under the board.
//!
//! Software GL and weak phones pay for every pixel of every quad, and a board is most of the
//! screen.

use crate::ui::{Figure, Rect, Shape};

/// The smallest hidden or empty part of a shape that the renderer skips, in square layout units. A
/// smaller hole is not worth the three extra quads.
const SMALLEST_HOLE: f32 = 100.0 * 100.0;

/// The largest opaque box of a frame, usually the board. What it hides need not be drawn.
#[derive(Default)]
pub(super) struct Cover {
    index: usize,
    solid: Rect,
}

impl Cover {
    pub(super) fn find(shapes: &[Shape]) -> Self {
        let mut largest = Self::default();
        for (index, shape) in shapes.iter().enumerate() {
            if !is_large(shape.rect) || shape.angle != 0.0 || shape.color.opacity() < 1.0 {
                continue;
            }
            if let Figure::Rounded {
                radius,
                stroke: 0.0,
                blur,
            } = shape.figure
            {
                let solid = inner(shape.rect, radius, blur).intersection(shape.clip);
                if area(solid) > area(largest.solid) {
                    largest = Self { index, solid };
                }
            }
        }
        largest
    }

    /// Returns a part of `shape` that need not be drawn, because it is the inside of a ring or lies
    /// under the frame's largest opaque box. It is `None` if no such part is large enough, or the
    /// shape is rotated. `index` is the shape's index in the frame's draw list.
    pub(super) fn hole_in(&self, index: usize, shape: &Shape) -> Option<Rect> {
        if !is_large(shape.rect) || shape.angle != 0.0 {
            return None;
        }
        let hole = match shape.figure {
            Figure::Rounded {
                radius,
                stroke,
                blur,
            } if stroke > 0.0 => inner(shape.rect, radius, stroke + blur),
            Figure::Rounded { .. } | Figure::Drawing(_) if index < self.index => {
                self.solid.intersection(shape.rect)
            }
            _ => return None,
        };
        is_large(hole).then_some(hole)
    }
}

/// Returns the four parts of `clip` that surround `hole`. Both are given in pixels. The parts meet
/// on the boundaries between pixels, and so leave no seam.
pub(super) fn around(hole: Rect, clip: Rect) -> [Rect; 4] {
    // A shape's edge fades over one pixel, so the hole is made a pixel smaller all round.
    let least = hole.corner().ceil() + 1.0;
    let most = ((hole.corner() + hole.size()).floor() - 1.0).max(least);
    let height = most.y - least.y;
    let parts = [
        Rect::new(clip.x, clip.y, clip.w, least.y - clip.y),
        Rect::new(clip.x, most.y, clip.w, clip.bottom() - most.y),
        Rect::new(clip.x, least.y, least.x - clip.x, height),
        Rect::new(most.x, least.y, clip.right() - most.x, height),
    ];
    parts.map(|part| part.intersection(clip))
}

/// Returns a rectangle that stays `depth` inside the edge of a rounded rectangle, even at its
/// corners.
fn inner(rect: Rect, radius: f32, depth: f32) -> Rect {
    const CORNER_CUT: f32 = 1.0 - std::f32::consts::FRAC_1_SQRT_2;
    rect.inset(depth + CORNER_CUT * radius)
}

fn area(rect: Rect) -> f32 {
    rect.w * rect.h
}

fn is_large(rect: Rect) -> bool {
    area(rect) >= SMALLEST_HOLE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Color, Layer};

    const WINDOW: Rect = Rect {
        x: 0.0,
        y: 0.0,
        w: 400.0,
        h: 800.0,
    };

    fn fill(rect: Rect, color: Color) -> Shape {
        Shape {
            rect,
            color,
            angle: 0.0,
            clip: WINDOW,
            layer: Layer::Page,
            figure: Figure::Rounded {
                radius: 0.0,
                stroke: 0.0,
                blur: 0.0,
            },
        }
    }

    #[test]
    fn only_what_lies_under_an_opaque_shape_is_left_out() {
        let board = Rect::new(10.0, 200.0, 380.0, 380.0);
        let veil = fill(WINDOW, Color::INK.faded(0.99));
        let shapes = [veil.clone(), fill(board, Color::INK), veil];
        let cover = Cover::find(&shapes);
        let holes = [0, 1, 2].map(|index| cover.hole_in(index, &shapes[index]));
        assert_eq!(holes, [Some(board), None, None]);
    }

    #[test]
    fn the_parts_around_a_hole_cover_the_rest_once() {
        for hole in [
            Rect::new(20.5, 99.2, 200.0, 300.0),
            Rect::new(-50.0, 700.0, 300.0, 300.0),
        ] {
            let parts = around(hole, WINDOW);
            for pixel in WINDOW.grid(400, 800, 0.0).map(Rect::centre) {
                let times = parts.iter().filter(|part| part.contains(pixel)).count();
                if hole.inset(2.0).contains(pixel) {
                    assert_eq!(times, 0, "{pixel}");
                } else if !hole.inset(1.0).contains(pixel) {
                    assert_eq!(times, 1, "{pixel}");
                }
            }
        }
    }
}
