//! Buttons, headers and scrolling pages.

use super::Action;
use crate::ui::{vec2, Canvas, Color, Control, Rect, Role, Theme, Tint, Type};
use std::ops::{Deref, DerefMut};

pub const GAP: f32 = 8.0;
pub const MARGIN: f32 = 12.0;
/// The least that a thumb can hit.
pub const TARGET: f32 = 44.0;
pub const RADIUS: f32 = 16.0;
const PAGE_WIDTH: f32 = 480.0;

/// A canvas whose controls carry actions.
pub struct Ui<'a> {
    pub canvas: Canvas<'a>,
    pub actions: Vec<(u32, Action)>,
    /// Clear of bars and cut-outs.
    pub area: Rect,
    pub pressed: Option<u32>,
    pub scroll: f32,
    /// What a scrolling page shows through, and how far it can scroll.
    pub window: Rect,
    pub reach: f32,
    pub board: Option<Rect>,
    /// The title bar, which a toast may cover.
    pub banner: Rect,
}

impl<'a> Deref for Ui<'a> {
    type Target = Canvas<'a>;

    fn deref(&self) -> &Canvas<'a> {
        &self.canvas
    }
}

impl DerefMut for Ui<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.canvas
    }
}

pub struct Button {
    label: String,
    action: Action,
    icon: Option<&'static str>,
    /// What is written on it, where that is not its label.
    caption: Option<&'static str>,
    is_flat: bool,
    is_primary: bool,
    enabled: bool,
    selected: Option<bool>,
}

impl Button {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self {
            label: label.into(),
            action,
            icon: None,
            caption: None,
            is_flat: false,
            is_primary: false,
            enabled: true,
            selected: None,
        }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn icon_only(self, icon: &'static str) -> Self {
        self.icon(icon).caption("")
    }

    pub fn caption(self, caption: &'static str) -> Self {
        Self {
            caption: Some(caption),
            ..self
        }
    }

    pub fn flat(self) -> Self {
        Self {
            is_flat: true,
            ..self
        }
    }

    pub fn primary(self) -> Self {
        Self {
            is_primary: true,
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self {
            selected: Some(selected),
            is_primary: selected,
            ..self
        }
    }

    pub fn show(self, ui: &mut Ui, rect: Rect) {
        let (theme, opacity) = (ui.theme, ui.opacity);
        let (control, is_pressed) = ui.hit(rect, &self.label, self.action);
        (control.enabled, control.selected) = (self.enabled, self.selected);
        let (paper, ink) = if self.is_primary {
            (theme.accent, theme.on_accent)
        } else {
            (theme.surface, theme.ink)
        };
        if self.is_flat && is_pressed {
            ui.fill(rect, RADIUS, theme.ink.faded(0.1));
        }
        let mut face = if self.is_flat {
            rect
        } else {
            ui.cap(rect, RADIUS.min(0.32 * rect.h), paper, is_pressed)
        };
        ui.opacity *= if self.enabled { 1.0 } else { 0.35 };
        let caption = self.caption.unwrap_or(&self.label);
        match self.icon {
            Some(icon) if caption.is_empty() => {
                ui.icon(icon, Rect::square(face.centre(), 22.0), ink)
            }
            Some(icon) if rect.w < 116.0 => {
                face = face.padded(3.0, (face.h - 44.0).max(2.0) / 2.0);
                ui.text(caption, face.cut_bottom(17.0), Type::bold(11.5, ink));
                ui.icon(icon, Rect::square(face.centre(), 22.0), ink);
            }
            icon => {
                let (kind, room) = (
                    Type::black(15.0, ink),
                    if icon.is_some() { 28.0 } else { 0.0 },
                );
                let mut content = face
                    .padded(7.0, 2.0)
                    .narrowed(ui.text_width(caption, kind) + room + 0.5);
                if let Some(icon) = icon {
                    ui.icon(
                        icon,
                        Rect::square(content.cut_left(room).centre() - vec2(4.0, 0.0), 20.0),
                        ink,
                    );
                }
                ui.text(caption, content, kind);
            }
        }
        ui.opacity = opacity;
    }
}

impl Ui<'_> {
    pub fn word(&self, key: &str) -> &'static str {
        self.strings.get(key)
    }

    pub fn button(&self, key: &str, action: Action) -> Button {
        Button::new(self.word(key), action)
    }

    /// Adds a hit area for an action, and tells whether it is held down.
    pub fn hit(&mut self, rect: Rect, label: &str, action: Action) -> (&mut Control, bool) {
        let role = if action == Action::Scrub {
            Role::Slider
        } else {
            Role::Button
        };
        // Two controls may do the same thing, and each still needs an id of its own.
        let twins = self
            .actions
            .iter()
            .filter(|known| known.1 == action)
            .count();
        let control = self.canvas.control((&action, twins), role, rect, label);
        self.actions.push((control.id, action));
        let is_pressed = self.pressed == Some(control.id);
        (control, is_pressed)
    }

    /// A key cap that the caller fills. Returns its face.
    pub fn tile(&mut self, rect: Rect, label: &str, action: Action, color: Color) -> Rect {
        let is_pressed = self.hit(rect, label, action).1;
        self.cap(rect, RADIUS.min(0.3 * rect.h), color, is_pressed)
    }

    /// Draws with a game's colours.
    pub fn tinted<T>(&mut self, tint: Tint, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.theme;
        self.theme = Theme::new(outer.scheme, tint);
        let result = draw(self);
        self.theme = outer;
        result
    }

    /// Text that a screen reader reads too.
    pub fn say(&mut self, text: &str, rect: Rect, kind: Type) {
        self.paragraph(text, rect, kind);
        self.describe(rect, text);
    }

    pub fn heading(&mut self, text: &str, rect: Rect, kind: Type) {
        self.text(text, rect, kind);
        let identity = self.controls.len();
        self.control(identity, Role::Heading, rect, text);
    }

    /// A paragraph as tall as it needs, cut from the top of `column`.
    pub fn prose(&mut self, column: &mut Rect, text: &str) {
        let kind = Type::bold(14.0, self.theme.soft_ink).left();
        let height = self.paragraph_height(text, column.w - 8.0, kind);
        self.say(text, column.cut_top(height + 14.0).padded(4.0, 0.0), kind);
    }

    pub fn section(&mut self, column: &mut Rect, title: &str) {
        column.cut_top(6.0);
        self.heading(
            title,
            column.cut_top(34.0).padded(4.0, 0.0),
            Type::black(16.0, self.theme.ink).left(),
        );
    }

    /// A row for a list, a little taller with large text.
    pub fn row(&self, column: &mut Rect, height: f32) -> Rect {
        let row = column.cut_top(height * (0.4 + 0.6 * self.style.text_scale));
        column.cut_top(GAP);
        row
    }

    /// A name, and a value between two arrows.
    pub fn stepper(&mut self, row: Rect, name: &str, value: &str, step: impl Fn(i32) -> Action) {
        let (theme, mut rest) = (self.theme, row);
        self.card(row, RADIUS, theme.surface);
        let mut picker = rest.cut_right((0.6 * row.w).min(230.0));
        self.paragraph(
            name,
            Rect {
                x: rest.x + 14.0,
                w: rest.w - 14.0,
                ..rest
            }
            .padded(0.0, 3.0),
            Type::bold(15.0, theme.ink).left(),
        );
        self.describe(row, format!("{name}: {value}"));
        Button::new(self.strings.fill("button.previous", &[&name]), step(-1))
            .icon_only("back")
            .flat()
            .show(self, picker.cut_left(TARGET));
        Button::new(self.strings.fill("button.next", &[&name]), step(1))
            .icon_only("forward")
            .flat()
            .show(self, picker.cut_right(TARGET));
        self.paragraph(
            value,
            picker.padded(-8.0, 3.0),
            Type::black(15.0, theme.accent),
        );
    }

    /// Three stars, of which some are earned. The others are smaller as well as paler.
    pub fn stars(&mut self, rect: Rect, earned: u8, unearned: Color) {
        for (i, place) in (0..).zip(rect.narrowed(3.0 * rect.h).grid(3, 1, 0.0)) {
            let (scale, color) = if i < earned {
                (1.0, Color::hex(0xf5a800))
            } else {
                (0.6, unearned)
            };
            self.icon(
                "star",
                Rect::square(place.centre(), place.w.min(place.h) * scale),
                color,
            );
        }
    }

    /// Back and a title.
    pub fn header(&mut self, mut bar: Rect, title: &str) {
        self.banner = bar;
        self.button("button.back", Action::Back)
            .icon_only("back")
            .flat()
            .show(self, bar.cut_left(TARGET));
        bar.cut_right(TARGET);
        self.heading(title, bar, Type::black(20.0, self.theme.ink));
    }

    /// A header over a column that scrolls. `fill` cuts what it needs from the top of the column.
    pub fn page(&mut self, title: &str, fill: impl FnOnce(&mut Self, &mut Rect)) {
        let mut area = self.area;
        self.header(
            area.cut_top(52.0)
                .padded(4.0, 4.0)
                .narrowed(PAGE_WIDTH + 2.0 * GAP),
            title,
        );

        let mut column = Rect {
            y: area.y + 4.0 - self.scroll,
            h: 1e6,
            ..area.padded(MARGIN, 0.0).narrowed(PAGE_WIDTH)
        };
        let outer = std::mem::replace(&mut self.clip, area);
        fill(self, &mut column);
        let height = column.y + self.scroll - area.y + GAP;
        (self.clip, self.window, self.reach) = (outer, area, (height - area.h).max(0.0));
        if self.reach > 0.0 {
            let (share, color) = (area.h / height, self.theme.ink.faded(0.25));
            let thumb = Rect::new(
                column.right() + 4.0,
                area.y + self.scroll * share,
                4.0,
                area.h * share,
            );
            self.fill(thumb.padded(0.0, 4.0), 2.0, color);
        }
    }
}
