//! Draws a world's scenery. Until the world's bundle arrives, plain colours stand in for its
//! backdrop and horizon, and its props and its host animal are left out.

use super::{vec2, Artwork, Canvas, Color, Figure, Palette, Rect, Vec2};
use crate::content::{Bundle, Mood, Subject, World};

/// How far down the sky meets the ground in the plain backdrop that stands in for a world's
/// drawing, as a share of the backdrop's height.
const PLAIN_SKYLINE: f32 = 0.3;

/// The offset and scale that lay a world's drawing over a rectangle on screen, so as to cover it.
#[derive(Clone, Copy)]
pub struct Placement {
    pub origin: Vec2,
    pub scale: f32,
}

impl Placement {
    pub fn new(subject: Subject, rect: Rect) -> Self {
        let scale = (rect.size() / subject.view_box()).max_element();
        let spare = rect.size() - scale * subject.view_box();
        // A horizon keeps its bottom edge, which runs into the map.
        let anchor = match subject {
            Subject::Horizon => vec2(0.5, 1.0),
            _ => vec2(0.5, 0.5),
        };
        Self {
            origin: rect.corner() + spare * anchor,
            scale,
        }
    }

    pub fn place(self, point: Vec2) -> Vec2 {
        self.origin + self.scale * point
    }
}

impl Canvas<'_> {
    /// Returns a world's colours. They are its dusk colours in the dark scheme, and its day colours
    /// otherwise.
    pub fn palette(&self, world: World) -> Palette {
        Palette::of(world, self.style.scheme.light())
    }

    /// Draws a world's backdrop so that it covers `rect`. The backdrop is painted anew for each
    /// size, so you may move it or fade it, but do not animate its size. Until the world's drawings
    /// arrive, plain gradients stand in.
    pub fn backdrop(&mut self, world: World, rect: Rect) {
        if !self.drawing(world, Subject::Backdrop, rect, 0.0) {
            let palette = self.palette(world);
            let mut ground = rect;
            let sky = ground.cut_top(PLAIN_SKYLINE * rect.h);
            self.gradient(sky, palette.sky, palette.ground);
            self.gradient(ground, palette.ground, palette.ground_shade);
        }
    }

    /// Draws the scene at the top of a world's map so that it covers `rect`, or a plain gradient
    /// until the world's drawings arrive. Do not animate its size. Its bottom edge has the
    /// palette's `ground` colour and is rounded to a whole pixel, so let the ground below begin a
    /// little behind it.
    pub fn horizon(&mut self, world: World, rect: Rect) {
        if !self.drawing(world, Subject::Horizon, rect, 0.0) {
            let palette = self.palette(world);
            self.gradient(rect, palette.sky, palette.ground);
        }
    }

    /// Draws one of a world's props as large as fits in `rect`, standing on the middle of its
    /// bottom edge. Any `number` is allowed, because the numbers wrap round. Nothing is drawn until
    /// the world's drawings arrive.
    pub fn prop(&mut self, world: World, number: usize, rect: Rect) {
        let subject = Subject::Prop(number % Subject::PROPS);
        self.drawing(world, subject, standing(subject, rect), 0.0);
    }

    /// Draws a world's host animal as large as fits in `rect`, standing on the middle of its bottom
    /// edge. The drawing is 5 wide to 6 high. Nothing is drawn until the world's drawings arrive.
    pub fn host(&mut self, world: World, mood: Mood, rect: Rect) {
        self.leaning_host(world, mood, rect, 0.0);
    }

    /// Draws a world's host animal as large as fits in `rect`, turned clockwise about its centre by
    /// `angle` in radians. Nothing is drawn until the world's drawings arrive.
    pub fn leaning_host(&mut self, world: World, mood: Mood, rect: Rect, angle: f32) {
        let subject = Subject::Host(mood);
        self.drawing(world, subject, standing(subject, rect), angle);
    }

    /// Adds one of a world's drawings to the canvas, and returns true. Returns false, and adds
    /// nothing, if the world's scenery file has not arrived.
    pub(crate) fn drawing(
        &mut self,
        world: World,
        subject: Subject,
        rect: Rect,
        angle: f32,
    ) -> bool {
        self.paint(world, subject, rect, angle, Color::WHITE)
    }

    pub(crate) fn tinted_drawing(
        &mut self,
        world: World,
        subject: Subject,
        rect: Rect,
        tint: Color,
    ) {
        self.paint(world, subject, rect, 0.0, tint);
    }

    /// Draws the host at rest, in its crown if it has earned one.
    pub(crate) fn crowned_host(&mut self, world: World, rect: Rect, has_crown: bool) {
        self.host(world, Mood::Rest, rect);
        if has_crown {
            self.drawing(world, Subject::Crown, standing(Subject::Crown, rect), 0.0);
        }
    }

    fn paint(
        &mut self,
        world: World,
        subject: Subject,
        rect: Rect,
        angle: f32,
        tint: Color,
    ) -> bool {
        let is_here = Bundle::Scenery(world).is_here();
        if is_here {
            let light = self.style.scheme.light();
            let artwork = Artwork {
                world,
                subject,
                light,
            };
            self.push(rect, tint, angle, Figure::Drawing(artwork));
        }
        is_here
    }
}

fn standing(subject: Subject, rect: Rect) -> Rect {
    let size = subject.view_box() * (rect.size() / subject.view_box()).min_element();
    Rect::new(
        rect.centre().x - size.x / 2.0,
        rect.bottom() - size.y,
        size.x,
        size.y,
    )
}
