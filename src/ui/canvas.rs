//! Collects one frame's shapes and labelled hit areas.

use super::{
    duration, motion, vec2, Color, Control, Figure, Layer, Rect, Role, Scheme, Shape, Sprite,
    Strings, Theme, TileSet, Vec2,
};
use std::hash::Hash;

/// The player's settings that affect drawing.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub scheme: Scheme,
    pub text_scale: f32,
    /// Whether motion is reduced. If so, nothing shakes or flies, and screens do not slide.
    pub calm: bool,
    /// Whether the thumb is on the side where x is least. While the canvas mirrors, that is the right.
    pub left_handed: bool,
    /// The tile set of the board that is being drawn, or `None` for the usual tiles.
    pub tile_set: Option<TileSet>,
    /// Whether a game that is steered by swipes has arrow buttons too.
    pub arrow_buttons: bool,
    /// Whether Match 3 may wiggle a possible move once, as a hint, when the player has been looking
    /// for a while.
    pub nudges: bool,
    /// Whether the floors of a board are flat colours, for a player who wants it easy to see.
    pub plain_floors: bool,
}

impl Style {
    /// Returns the function that cuts a strip from a rectangle on the side of the player's thumb:
    /// the left for a left-handed player, and otherwise the right.
    pub fn cut_near_thumb(self) -> fn(&mut Rect, f32) -> Rect {
        if self.left_handed {
            Rect::cut_left
        } else {
            Rect::cut_right
        }
    }

    /// Returns the direction of the player's thumb along the x axis: -1 for a left-handed player,
    /// and otherwise 1.
    pub fn towards_thumb(self) -> f32 {
        if self.left_handed {
            -1.0
        } else {
            1.0
        }
    }
}

impl Default for Style {
    fn default() -> Self {
        Self {
            scheme: Scheme::Light,
            text_scale: 1.0,
            calm: false,
            left_handed: false,
            tile_set: None,
            arrow_buttons: false,
            nudges: false,
            plain_floors: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// A pass that is made between two events of one frame, only to find where the controls are.
    /// Its shapes are never shown.
    Layout,
    Screen,
}

pub struct Canvas<'a> {
    pub pass: Pass,
    pub strings: &'a Strings,
    pub style: Style,
    pub theme: Theme,
    /// The time of the frame that is being drawn, in seconds on the animation clock.
    pub now: f64,
    pub clip: Rect,
    pub opacity: f32,
    /// The layer on which new shapes are put. [`Canvas::on_layer`] changes it for a while.
    pub layer: Layer,
    /// Whether a board that is being drawn should add hit areas for its cells and pieces. It is
    /// false while a board is drawn only as a picture.
    pub takes_controls: bool,
    /// The shapes drawn so far, in order from back to front.
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    /// Whether something that was drawn is still moving, so that another frame is needed.
    pub is_moving: bool,
    /// The earliest time for which a later frame has been asked, in seconds on the animation clock.
    /// It is when something still will begin to move, and `None` if nothing has asked.
    pub alarm: Option<f64>,
    /// The texts that had to shrink below a legible size to fit their boxes.
    pub cramped: Vec<String>,
    /// The last frame's controls, kept so that their labels can be reused. The list is empty if
    /// anything has happened since that frame.
    pub earlier_controls: Vec<Control>,
    /// Whether what is added now is mirrored, as [`Canvas::set_mirrored`] has set it.
    pub(super) is_mirrored: bool,
    /// The window's width.
    pub(super) width: f32,
    /// A cache of the shade of the last key cap's lip, with the cap's colour and the theme's lip
    /// colour that gave it. It saves work, because a board has hundreds of caps that are alike.
    last_shade: Option<([Color; 2], Color)>,
}

impl<'a> Canvas<'a> {
    pub fn new(strings: &'a Strings, style: Style, theme: Theme, now: f64, clip: Rect) -> Self {
        Self {
            pass: Pass::Screen,
            strings,
            style,
            theme,
            now,
            clip,
            opacity: 1.0,
            layer: Layer::Page,
            takes_controls: true,
            shapes: Vec::new(),
            controls: Vec::new(),
            is_moving: false,
            alarm: None,
            cramped: Vec::new(),
            earlier_controls: Vec::new(),
            last_shade: None,
            is_mirrored: false,
            width: clip.w,
        }
    }

    /// Returns the progress, from 0 to 1, of an animation that begins at `start` and lasts
    /// `duration` seconds. Calling this keeps frames coming until the animation ends.
    pub fn progress(&mut self, start: f64, duration: f64) -> f32 {
        self.is_moving |= self.now < start + duration;
        motion::progress(self.now, start, duration)
    }

    /// Asks for a frame at a later `time`, in seconds on the animation clock, without asking for
    /// any frames before it. Of several such times, only the earliest is kept.
    pub fn wake_at(&mut self, time: f64) {
        self.alarm = Some(self.alarm.map_or(time, |alarm| alarm.min(time)));
    }

    /// Returns the eased progress, from 0 to 1, of something that comes on screen from `start` over
    /// `duration` seconds, and keeps frames coming until it has. With reduced motion it is always
    /// 1.
    pub fn arrival(&mut self, start: f64, duration: f64) -> f32 {
        if self.style.calm {
            1.0
        } else {
            motion::ease_out(self.progress(start, duration))
        }
    }

    /// Returns the sideways offset of a shake that began at `start` and moves at most `reach`
    /// layout units to each side, and keeps frames coming until it ends. With reduced motion the
    /// offset is zero.
    pub fn shake(&mut self, start: f64, reach: f32) -> Vec2 {
        let t = self.progress(start, duration::SHAKE);
        if self.style.calm {
            return Vec2::ZERO;
        }
        vec2(reach * motion::wobble(t), 0.0)
    }

    pub fn push(&mut self, rect: Rect, color: Color, angle: f32, figure: Figure) {
        let color = if self.opacity < 1.0 {
            color.faded(self.opacity)
        } else {
            color
        };
        let reach = if angle == 0.0 {
            rect
        } else {
            Rect::square(rect.centre(), rect.size().length())
        };
        if color.0[3] == 0 || reach.intersection(self.clip).is_empty() {
            return;
        }
        let mut shape = Shape {
            rect,
            color,
            angle,
            clip: self.clip,
            layer: self.layer,
            figure,
        };
        if self.is_mirrored {
            self.turn_over(&mut shape);
        }
        let is_behind = |other: &Shape| other.layer <= self.layer;
        if self.shapes.last().is_none_or(is_behind) {
            self.shapes.push(shape);
        } else {
            let place = self.shapes.partition_point(is_behind);
            self.shapes.insert(place, shape);
        }
    }

    /// Runs `draw` with its shapes going on `layer`, then goes back to the current layer and
    /// returns what `draw` returned.
    pub fn on_layer<T>(&mut self, layer: Layer, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.layer, layer);
        let result = draw(self);
        self.layer = outer;
        result
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.push(rect, color, 0.0, Figure::solid(radius));
    }

    pub fn ring(&mut self, rect: Rect, radius: f32, stroke: f32, color: Color) {
        self.push(rect, color, 0.0, Figure::rounded(radius, stroke, 0.0));
    }

    pub fn glow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        self.push(rect, color, 0.0, Figure::rounded(radius, 0.0, blur));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.fill(Rect::square(centre, 2.0 * radius), radius, color);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let delta = to - from;
        let centre = (from + to) / 2.0;
        if delta.x == 0.0 || delta.y == 0.0 {
            return self.fill(Rect::around(centre, delta.abs() + width), width, color);
        }
        let rect = Rect::around(centre, vec2(delta.length() + width, width));
        self.push(rect, color, delta.to_angle(), Figure::solid(width));
    }

    pub fn sprite(&mut self, sprite: Sprite, rect: Rect) {
        self.icon(sprite, rect, Color::WHITE);
    }

    /// Draws a sprite turned clockwise by `angle`, in radians.
    pub fn turned_sprite(&mut self, sprite: Sprite, rect: Rect, angle: f32) {
        self.push(rect, Color::WHITE, angle, Figure::picture(sprite));
    }

    pub fn icon(&mut self, sprite: Sprite, rect: Rect, color: Color) {
        self.push(rect, color, 0.0, Figure::picture(sprite));
    }

    pub fn arrow(&mut self, rect: Rect, towards: Vec2, color: Color) {
        self.push(
            rect,
            color,
            towards.to_angle(),
            Figure::picture(Sprite::ARROW),
        );
    }

    /// Draws a flat, rounded surface. The high-contrast scheme gives it an outline.
    pub fn card(&mut self, rect: Rect, radius: f32, color: Color) {
        self.fill(rect, radius, color);
        if self.style.scheme == Scheme::HighContrast {
            self.ring(rect, radius, 1.5, Color::BLACK);
        }
    }

    /// Dims the whole screen, and has what follows drawn over it. `strength` is from 0 to 1.
    pub fn veil(&mut self, strength: f32) {
        self.layer = Layer::Overlay;
        self.fill(self.clip, 0.0, Color::hex(0x191526).faded(0.55 * strength));
    }

    /// Draws a raised face with a darker lip, like a keyboard's key. The face sinks if `pressed` is
    /// true. Returns the rectangle of the face.
    pub fn cap(&mut self, rect: Rect, radius: f32, color: Color, pressed: bool) -> Rect {
        let lip = (rect.h.min(rect.w) * 0.075).min(5.0);
        let face = Rect::new(
            rect.x,
            rect.y + if pressed { 0.75 * lip } else { 0.0 },
            rect.w,
            rect.h - lip,
        );
        let colors = [color, self.theme.lip];
        let shade = match self.last_shade {
            Some((last, shade)) if last == colors => shade,
            _ if color.0[..3].iter().all(|&channel| channel > 225) => {
                color.mix(self.theme.lip, 0.8).mix(Color::INK, 0.08)
            }
            _ => color.mix(Color::hex(0x1a1030), 0.3),
        };
        self.last_shade = Some((colors, shade));
        self.card(
            Rect {
                y: rect.y + lip,
                ..face
            },
            radius,
            shade,
        );
        self.card(face, radius, color);
        face
    }

    /// Adds a labelled hit area, and returns it so that the caller can set its state.
    pub fn control(
        &mut self,
        identity: impl Hash,
        role: Role,
        rect: Rect,
        label: impl Into<String>,
    ) -> &mut Control {
        let id = Control::id_of((std::mem::discriminant(&role), identity));
        let rect = self.in_window(rect);
        let visible = rect.intersection(self.in_window(self.clip));
        let index = self.controls.len();
        self.controls.push(Control {
            id,
            role,
            label: label.into(),
            rect,
            visible,
            enabled: true,
            selected: None,
            is_primary: false,
            is_passed_by: false,
            is_bare: false,
            turns: false,
        });
        &mut self.controls[index]
    }

    /// Adds a copy of the control that the last frame had at this place in the list, moved to
    /// `rect`, so that its label need not be written again. Returns `None`, and adds nothing,
    /// unless that control had this role and something is moving. A screen reader is told of the
    /// controls when the screen is at rest, so every label is written afresh then.
    pub fn repeat_control(&mut self, role: Role, rect: Rect) -> Option<&mut Control> {
        let rect = self.in_window(rect);
        let visible = rect.intersection(self.in_window(self.clip));
        let earlier = self.earlier_controls.get_mut(self.controls.len())?;
        if !self.is_moving || earlier.role != role {
            return None;
        }
        let label = std::mem::take(&mut earlier.label);
        self.controls.push(Control {
            label,
            rect,
            visible,
            ..*earlier
        });
        self.controls.last_mut()
    }

    /// Gives a screen reader a label for something that is drawn but cannot be pressed.
    pub fn describe(&mut self, rect: Rect, label: impl Into<String>) {
        self.control(self.controls.len(), Role::Text, rect, label);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Light, World};
    use crate::ui::Palette;

    #[test]
    fn shapes_lie_by_layer_and_then_in_the_order_drawn() {
        let strings = Strings::new(0);
        let theme = Theme::of_world(Scheme::Light, Palette::of(World::Meadow, Light::Day));
        let window = Rect::new(0.0, 0.0, 100.0, 100.0);
        let mut canvas = Canvas::new(&strings, Style::default(), theme, 0.0, window);
        let mark = |canvas: &mut Canvas, x: f32| {
            canvas.fill(Rect::new(x, 0.0, 1.0, 1.0), 0.0, Color::INK);
        };
        canvas.on_layer(Layer::Captions, |canvas| mark(canvas, 4.0));
        mark(&mut canvas, 1.0);
        canvas.on_layer(Layer::Hand, |canvas| mark(canvas, 3.0));
        mark(&mut canvas, 2.0);
        canvas.on_layer(Layer::Scenery, |canvas| mark(canvas, 0.0));
        let order: Vec<f32> = canvas.shapes.iter().map(|shape| shape.rect.x).collect();
        assert_eq!(order, [0.0, 1.0, 2.0, 3.0, 4.0]);
    }
}
