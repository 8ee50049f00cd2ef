//! Reads colours off a world's drawings, so that tests can check what is written over them.

use quadrille::testing::content::{Drawing, Light, Polygon, Subject, World};
use quadrille::testing::ui::{Artwork, Color, Figure, Placement, Shape, Vec2};
use std::{cell::RefCell, collections::HashMap, rc::Rc};

/// One of a world's drawings, as it is placed on the screen.
pub struct Swatch {
    drawing: Rc<Drawing>,
    light: Light,
    placement: Placement,
}

impl Swatch {
    /// Returns `None` for a shape that is not one of a world's drawings.
    pub fn of(shape: &Shape) -> Option<Self> {
        let Figure::Drawing(Artwork {
            world,
            subject,
            light,
        }) = shape.figure
        else {
            return None;
        };
        Some(Self {
            drawing: load(world, subject)?,
            light,
            placement: Placement::new(subject, shape.rect),
        })
    }

    pub fn color_at(&self, point: Vec2) -> Color {
        let point = (point - self.placement.origin) / self.placement.scale;
        color_at(&self.drawing, point, self.light)
    }
}

/// Reading a drawing is slow, so each is read once.
fn load(world: World, subject: Subject) -> Option<Rc<Drawing>> {
    type Drawings = HashMap<(World, Subject), Option<Rc<Drawing>>>;
    thread_local!(static READ: RefCell<Drawings> = RefCell::default());
    let read = || Drawing::load(world, subject).map(Rc::new);
    READ.with_borrow_mut(|known| known.entry((world, subject)).or_insert_with(read).clone())
}

/// Blends the polygons at a point of the view box over black. The alpha is 0 where there are none.
pub fn color_at(drawing: &Drawing, point: Vec2, light: Light) -> Color {
    let mut seen = glam::Vec4::ZERO;
    for polygon in drawing.polygons.iter().filter(|it| contains(it, point)) {
        if let Some(colors) = polygon.paint.colors(light) {
            let [first, second] = colors.map(|color| glam::Vec4::from_array(color.map(f32::from)));
            let color = first.lerp(second, polygon.paint.along(point).clamp(0.0, 1.0));
            seen = seen.lerp(color.truncate().extend(255.0), color.w / 255.0);
        }
    }
    Color(seen.round().to_array().map(|channel| channel as u8))
}

fn contains(polygon: &Polygon, point: Vec2) -> bool {
    let [least, most] = polygon.bounds;
    let holds = |triangle: &[u16; 3]| {
        let [a, b, c] = triangle.map(|index| polygon.points[usize::from(index)] - point);
        let sides = [a.perp_dot(b), b.perp_dot(c), c.perp_dot(a)];
        sides.iter().any(|&side| side < 0.0) != sides.iter().any(|&side| side > 0.0)
    };
    point.cmpge(least).all() && point.cmple(most).all() && polygon.triangles.iter().any(holds)
}
