//! Reads colours off a draw list as the shader would paint them, with the pictures' real pixels.
//! Words and glows are left out, and edges are not smoothed.

use glam::{Vec3, Vec4};
use quadrille::testing::platform::Picture;
use quadrille::testing::ui::{Color, Figure, Rect, Shape, Stripes, Vec2};
use std::{cell::RefCell, collections::HashMap, rc::Rc};

/// Pictures are read at half size, which is about how a phone shows them.
const STEP: usize = 2;

struct Pixels {
    side: usize,
    rgba: Vec<u8>,
}

/// Decoding a picture is slow, so each is decoded once.
fn pixels(name: &'static str) -> Rc<Pixels> {
    thread_local!(static READ: RefCell<HashMap<&'static str, Rc<Pixels>>> = RefCell::default());
    let read = || {
        let picture = Picture::named(name).unwrap();
        assert!(!picture.is_thumbnail, "{name}");
        let (side, rgba) = (picture.side() / STEP, picture.shrunk(STEP));
        Rc::new(Pixels { side, rgba })
    };
    READ.with_borrow_mut(|known| known.entry(name).or_insert_with(read).clone())
}

struct Coat {
    shape: Shape,
    unturn: Vec2,
    /// Premultiplied, as are all colours with four channels here.
    color: Vec4,
    pixels: Option<Rc<Pixels>>,
}

impl Coat {
    fn of(shape: &Shape) -> Option<Self> {
        let pixels = match shape.figure {
            Figure::Rounded { blur: 0.0, .. } => None,
            Figure::Sprite { sprite, .. } => Some(pixels(sprite.name())),
            _ => return None,
        };
        Some(Self {
            shape: shape.clone(),
            unturn: Vec2::from_angle(-shape.angle),
            color: rgb(shape.color).extend(1.0) * shape.color.opacity(),
            pixels,
        })
    }

    fn at(&self, point: Vec2) -> Option<Vec4> {
        let half = self.shape.rect.size() / 2.0;
        let local = self.unturn.rotate(point - self.shape.rect.centre());
        if local.abs().cmpge(half).any() || !self.shape.clip.contains(point) {
            return None;
        }
        match (&self.shape.figure, &self.pixels) {
            (&Figure::Rounded { radius, stroke, .. }, _) => {
                let radius = radius.min(half.min_element());
                let corner = local.abs() - half + radius;
                let edge = corner.max(Vec2::ZERO).length() + corner.max_element().min(0.0) - radius;
                (edge <= 0.0 && (stroke == 0.0 || edge >= -stroke)).then_some(self.color)
            }
            (&Figure::Sprite { stripes, .. }, Some(pixels)) => {
                let place = ((local / half + 1.0) / 2.0 * pixels.side as f32).as_uvec2();
                let [x, y] = place
                    .to_array()
                    .map(|it| (it as usize).min(pixels.side - 1));
                let texel = &pixels.rgba[4 * (y * pixels.side + x)..];
                let texel = Vec4::from_array([0, 1, 2, 3].map(|i| f32::from(texel[i]))) / 255.0;
                let band = ((local / (0.44 * half)).rem_euclid(Vec2::ONE) - 0.5).abs();
                let is_striped = match stripes {
                    Stripes::None => false,
                    Stripes::Across => band.y < 0.17,
                    Stripes::Upright => band.x < 0.17,
                };
                let takes_white = (6.0 * (texel.truncate().max_element() - 0.2)).clamp(0.0, 1.0);
                let white = if is_striped { 0.92 * takes_white } else { 0.0 };
                Some(self.color * texel.lerp(Vec4::splat(texel.w), white))
            }
            _ => None,
        }
    }
}

/// Some shapes of a draw list, ready to be read.
pub struct Paint(Vec<Coat>);

impl Paint {
    /// Takes those of the shapes that show in `window`.
    pub fn of(shapes: &[Shape], window: Rect) -> Self {
        let shows = |shape: &&Shape| !shape.rect.intersection(window).is_empty();
        Self(shapes.iter().filter(shows).filter_map(Coat::of).collect())
    }

    fn at(&self, point: Vec2) -> Vec4 {
        let mut seen = Vec4::ZERO;
        for color in self.0.iter().rev().filter_map(|coat| coat.at(point)) {
            seen += color * (1.0 - seen.w);
            if seen.w >= 1.0 {
                break;
            }
        }
        seen
    }

    /// Returns the lightness at a point, or `None` if what lies under the shapes would show there.
    pub fn solid(&self, point: Vec2) -> Option<f32> {
        let seen = self.at(point);
        (seen.w > 0.95).then(|| lightness(seen.truncate() / seen.w))
    }

    /// Returns the lightness at a point, with the shapes laid on `paper`.
    pub fn on(&self, paper: Color, point: Vec2) -> f32 {
        let seen = self.at(point);
        lightness(seen.truncate() + rgb(paper) * (1.0 - seen.w))
    }
}

fn rgb(Color([red, green, blue, _]): Color) -> Vec3 {
    Vec3::from_array([red, green, blue].map(f32::from)) / 255.0
}

/// WCAG's relative luminance plus 0.05, so that the quotient of two is their contrast.
fn lightness(color: Vec3) -> f32 {
    static GREYS: std::sync::LazyLock<[f32; 256]> = std::sync::LazyLock::new(|| {
        let grey = |level: usize| Color::hex(0x010101 * level as u32);
        std::array::from_fn(|level| 0.05 * grey(level).contrast(Color::BLACK))
    });
    let linear = color
        .to_array()
        .map(|it| GREYS[((255.0 * it + 0.5) as usize).min(255)]);
    Vec3::from(linear).dot(Vec3::new(0.2126, 0.7152, 0.0722))
}

pub fn contrast(a: f32, b: f32) -> f32 {
    (a / b).max(b / a)
}
