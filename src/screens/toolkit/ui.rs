//! A canvas whose controls carry a screen's actions.

use crate::content::World;
use crate::ui::{space, Canvas, Control, Key, Layer, Rect, Role};
use std::any::TypeId;
use std::hash::Hash;
use std::ops::{Deref, DerefMut};

pub(crate) const GAP: f32 = space::SMALL;
pub(crate) const MARGIN: f32 = space::MEDIUM;
pub(crate) const TARGET: f32 = space::TARGET;
pub(crate) const RADIUS: f32 = 16.0;
/// In an upright window lower than this many layout units, screens use their tighter layouts.
/// `SHORT_WIDE` is the same limit for a wide window.
const SHORT_UPRIGHT: f32 = 560.0;
const SHORT_WIDE: f32 = 460.0;

/// What a screen draws on in one frame: the canvas, and what the screen and the app tell each other
/// about the layout, such as the safe area, the scrolling and when to draw again.
pub(crate) struct Surface<'a> {
    pub canvas: Canvas<'a>,
    /// The part of the window that is clear of the device's bars and cut-outs.
    pub area: Rect,
    pub pressed: Option<u32>,
    pub scroll: f32,
    /// The rectangle that a scrolling page shows through.
    pub window: Rect,
    /// How far the page can scroll, in layout units.
    pub reach: f32,
    /// The board's place in the window, which is never mirrored.
    pub board: Option<Rect>,
    /// The rectangle of the screen's title bar, which a toast may cover.
    pub banner: Rect,
    /// Where a toast goes on a screen whose banner must stay in view. With `None` it lies on the banner.
    pub toast_room: Option<Rect>,
    /// The rectangle of the button that a menu hangs from in a wide window.
    pub menu_button: Rect,
    pub has_back_button: bool,
    /// Whether to draw a world's scenery and its animal, rather than a plain background.
    pub has_scenery: bool,
    /// The world whose scenery lies behind the page, if scenery is drawn.
    pub world: World,
    /// The side of one of the device's pixels, in the units of the layout.
    pub pixel: f32,
    /// When the screen must be drawn again though nobody touches it, in seconds on the steady
    /// clock.
    pub wake_at: Option<f64>,
    /// Whether a player may sit and look at the screen for minutes, so that the display should stay
    /// on.
    pub is_watched: bool,
}

impl<'a> Surface<'a> {
    pub(crate) fn new(canvas: Canvas<'a>, area: Rect, pressed: Option<u32>) -> Self {
        Self {
            window: canvas.clip,
            canvas,
            area,
            pressed,
            scroll: 0.0,
            reach: 0.0,
            board: None,
            banner: Rect::default(),
            toast_room: None,
            menu_button: Rect::default(),
            has_back_button: false,
            has_scenery: false,
            world: World::default(),
            pixel: 1.0,
            wake_at: None,
            is_watched: false,
        }
    }

    /// Whether the window is clearly wider than it is tall, so that panels go beside the board
    /// rather than above and below it.
    pub(crate) fn is_wide(&self) -> bool {
        self.area.w > 1.15 * self.area.h
    }

    pub(crate) fn is_short(&self) -> bool {
        self.area.h
            < if self.is_wide() {
                SHORT_WIDE
            } else {
                SHORT_UPRIGHT
            }
    }

    /// Returns the factor by which the rows of a screen that does not scroll grow with the player's
    /// text size. A low window has little room to give, so there the words shrink to fit instead.
    pub(crate) fn growth(&self) -> f32 {
        let room = ((self.area.h - 400.0) / 400.0).clamp(0.1, 1.0);
        1.0 + 0.6 * room * (self.style.text_scale - 1.0)
    }

    pub(crate) fn word(&self, key: &str) -> &'static str {
        self.strings.get(key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tab {
    Play,
    Journey,
    Daily,
    You,
}

/// What a control does when it is used: it goes back, opens a tab, gives one of the screen's
/// actions, or slides.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Command<A> {
    Back,
    Tab(Tab),
    Act(A),
    /// The control is a slider, which is dragged along its width.
    Slide,
}

impl<A> From<A> for Command<A> {
    fn from(action: A) -> Self {
        Self::Act(action)
    }
}

/// How a control behaves when it is pressed: whether it repeats, is silent, lets autoplay go on, or
/// leaves its menu or question open.
#[derive(Clone, Copy, Default)]
pub(crate) struct Manner {
    /// Whether the control acts again and again while it is held.
    pub repeats: bool,
    /// Whether the press makes no tapping sound, because its action has a sound of its own.
    pub is_silent: bool,
    /// Whether the coach's autoplay goes on after this control is pressed. Any other press stops
    /// it.
    pub spares_autoplay: bool,
    /// Whether the menu or question that the control lies on stays open after the press.
    pub keeps_sheet: bool,
}

pub(super) struct Binding<A> {
    pub id: u32,
    pub command: Command<A>,
    pub manner: Manner,
}

/// The buttons, shortcuts and slider that a screen declared as it was drawn, each with what it
/// does.
pub(super) struct Inputs<A> {
    pub bindings: Vec<Binding<A>>,
    /// The screen's keyboard shortcuts, each as its key, role and action. A shortcut with a role
    /// works only while a control of that role has the focus.
    pub shortcuts: Vec<(Key, Option<Role>, A)>,
    /// A function that returns the action for dragging the slider to a share of its width.
    pub slider: Option<Box<dyn Fn(f32) -> A>>,
}

impl<A> Default for Inputs<A> {
    fn default() -> Self {
        Self {
            bindings: Vec::new(),
            shortcuts: Vec::new(),
            slider: None,
        }
    }
}

pub(crate) struct Ui<'s, 'a, A> {
    surface: &'s mut Surface<'a>,
    pub(super) inputs: Inputs<A>,
}

impl<'s, 'a, A: Eq + Hash + 'static> Ui<'s, 'a, A> {
    pub(crate) fn new(surface: &'s mut Surface<'a>) -> Self {
        Self {
            surface,
            inputs: Inputs::default(),
        }
    }

    /// Makes the key `letter` a shortcut for `action`, until the screen is next laid out.
    pub(crate) fn shortcut(&mut self, letter: char, action: A) {
        self.key_shortcut(Key::Char(letter), action);
    }

    pub(crate) fn key_shortcut(&mut self, key: Key, action: A) {
        self.inputs.shortcuts.push((key, None, action));
    }

    /// Runs `draw` on `layer`, and then goes back to the layer before. Unlike
    /// [`Surface::on_layer`], it hands `draw` the `Ui`, so that it can add controls.
    pub(crate) fn on_layer(&mut self, layer: Layer, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.layer, layer);
        draw(self);
        self.layer = outer;
    }

    /// Runs `draw` as [`Canvas::unmirrored`] does, but hands it the `Ui`, so that it can add controls.
    pub(crate) fn unmirrored_with_controls(
        &mut self,
        area: Rect,
        draw: impl FnOnce(&mut Self, Rect),
    ) {
        let (area, outer) = (self.in_window(area), self.set_mirrored(false));
        draw(self, area);
        self.set_mirrored(outer);
    }

    /// Adds an invisible button over `rect`, which gives `command` when pressed. Returns its
    /// control, and whether it is held down.
    pub(crate) fn hit(
        &mut self,
        rect: Rect,
        label: &str,
        command: impl Into<Command<A>>,
    ) -> (&mut Control, bool) {
        self.bind(rect, label, command.into(), Manner::default())
    }

    pub(super) fn bind(
        &mut self,
        rect: Rect,
        label: &str,
        command: Command<A>,
        manner: Manner,
    ) -> (&mut Control, bool) {
        let role = if command == Command::Slide {
            Role::Slider
        } else {
            Role::Button
        };
        // Two controls may do the same thing, and each still needs an id of its own.
        let twins = self
            .inputs
            .bindings
            .iter()
            .filter(|known| known.command == command)
            .count();
        // Back has the same id on every screen, so a quick second tap on it is not taken for an
        // accident. Every other id depends on the screen.
        let screen = (command != Command::Back).then(TypeId::of::<A>);
        let control = self
            .surface
            .canvas
            .control((screen, &command, twins), role, rect, label);
        self.inputs.bindings.push(Binding {
            id: control.id,
            command,
            manner,
        });
        let is_pressed = self.surface.pressed == Some(control.id);
        (control, is_pressed)
    }
}

impl<'a> Deref for Surface<'a> {
    type Target = Canvas<'a>;

    fn deref(&self) -> &Canvas<'a> {
        &self.canvas
    }
}

impl DerefMut for Surface<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.canvas
    }
}

impl<'a, A> Deref for Ui<'_, 'a, A> {
    type Target = Surface<'a>;

    fn deref(&self) -> &Surface<'a> {
        self.surface
    }
}

impl<A> DerefMut for Ui<'_, '_, A> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.surface
    }
}
