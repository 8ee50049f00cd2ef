//! A button with a label, an icon, or both.

use super::scene::{GOLD, PURSE};
use super::ui::{Command, Manner, Ui, RADIUS};
use crate::ui::{vec2, Color, Rect, Sprite, Strings, TextSize, TextStyle};
use std::hash::Hash;

const ICON_SIDE: f32 = 22.0;
/// The least width of a button, in layout units, at which its icon goes beside its caption. In a
/// narrower button the icon goes above.
const WIDE_ENOUGH: f32 = 124.0;
const DISABLED_OPACITY: f32 = 0.35;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Raised,
    Round,
    Flat,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Plain,
    Accent,
    Gold,
}

#[derive(Clone)]
pub(crate) struct Button<A> {
    label: String,
    command: Command<A>,
    manner: Manner,
    icon: Option<Sprite>,
    /// The text written on the button. If it is `None`, the button shows the label that screen
    /// readers hear.
    caption: Option<&'static str>,
    form: Form,
    tone: Tone,
    enabled: bool,
    selected: Option<bool>,
    /// What a press takes from a Medley's purse.
    price: u32,
}

impl<A: Eq + Hash + 'static> Button<A> {
    pub(crate) fn new(label: impl Into<String>, command: impl Into<Command<A>>) -> Self {
        Self {
            label: label.into(),
            command: command.into(),
            manner: Manner::default(),
            icon: None,
            caption: None,
            form: Form::Raised,
            tone: Tone::Plain,
            enabled: true,
            selected: None,
            price: 0,
        }
    }

    /// Makes a button that shows `icon` and gives `action`. Its label is the string named by `key`.
    pub(crate) fn of(strings: &Strings, key: &str, icon: Sprite, action: A) -> Self {
        Self::new(strings.get(key), action).icon(icon)
    }

    /// Makes the button that offers to export a backup, for a question about deleting. Pressing it
    /// leaves the question open.
    pub(crate) fn export_first(strings: &Strings, action: A) -> Self {
        Self::of(strings, "button.export-first", Sprite::EXPORT, action).keeping_sheet()
    }

    pub(crate) fn keeping_sheet(mut self) -> Self {
        self.manner.keeps_sheet = true;
        self
    }

    pub(crate) fn icon(mut self, icon: Sprite) -> Self {
        self.icon = Some(icon);
        self
    }

    pub(crate) fn icon_only(self, icon: Sprite) -> Self {
        self.icon(icon).caption("")
    }

    pub(crate) fn caption(mut self, caption: &'static str) -> Self {
        self.caption = Some(caption);
        self
    }

    pub(crate) fn flat(mut self) -> Self {
        self.form = Form::Flat;
        self
    }

    pub(crate) fn primary(mut self) -> Self {
        self.tone = Tone::Accent;
        self
    }

    pub(crate) fn round(mut self) -> Self {
        self.form = Form::Round;
        self
    }

    pub(crate) fn gold(mut self) -> Self {
        self.tone = Tone::Gold;
        self
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn selected(self, selected: bool) -> Self {
        Self {
            selected: Some(selected),
            tone: if selected { Tone::Accent } else { Tone::Plain },
            ..self
        }
    }

    /// Shows a price on the button. A held button does not go on paying it.
    pub(crate) fn costing(mut self, price: u32) -> Self {
        (self.price, self.manner.repeats) = (price, self.manner.repeats && price == 0);
        self
    }

    pub(crate) fn repeating(mut self) -> Self {
        self.manner.repeats = true;
        self
    }

    pub(crate) fn silent(mut self) -> Self {
        self.manner.is_silent = true;
        self
    }

    pub(crate) fn sparing_autoplay(mut self) -> Self {
        self.manner.spares_autoplay = true;
        self
    }

    pub(crate) fn show(self, ui: &mut Ui<A>, rect: Rect) {
        let theme = ui.theme;
        let label = match self.price {
            0 => self.label.clone(),
            price => ui.strings.fill("medley.costs", &[&self.label, &price]),
        };
        let (control, is_pressed) = ui.bind(rect, &label, self.command, self.manner);
        control.enabled = self.enabled;
        control.selected = self.selected;
        control.is_primary = self.tone == Tone::Accent && self.selected.is_none();
        let (paper, ink) = match self.tone {
            Tone::Plain => (theme.surface, theme.ink),
            Tone::Accent => (theme.accent, theme.on_accent),
            Tone::Gold => (GOLD, Color::INK),
        };
        let mut face = rect;
        match self.form {
            Form::Raised => face = ui.cap(rect, RADIUS.min(0.32 * rect.h), paper, is_pressed),
            Form::Round => {
                face = ui.cap(rect, rect.h / 2.0, paper, is_pressed);
                ui.rim(face, rect.h / 2.0);
            }
            Form::Flat if is_pressed => ui.fill(rect, RADIUS, theme.ink.faded(0.1)),
            Form::Flat => {}
        }

        let opacity = ui.opacity;
        if !self.enabled {
            ui.opacity *= DISABLED_OPACITY;
        }
        let caption = self.caption.unwrap_or(&self.label);
        match self.icon {
            Some(icon) if caption.is_empty() => {
                let side = ICON_SIDE.max(0.48 * face.size().min_element());
                ui.icon(icon, Rect::square(face.centre(), side), ink)
            }
            Some(icon) if rect.w < WIDE_ENOUGH => draw_stacked(ui, face, icon, caption, ink),
            icon => draw_in_line(ui, face, icon, caption, ink),
        }
        if self.price > 0 {
            let tag = Rect::around(vec2(face.right() - 10.0, face.y + 6.0), vec2(28.0, 20.0));
            ui.fill(tag, 10.0, PURSE);
            ui.text(
                &format!("-{}", self.price),
                tag,
                TextStyle::art(14.0, Color::WHITE, 1.0),
            );
        }
        ui.opacity = opacity;
    }
}

fn draw_stacked<A>(ui: &mut Ui<A>, face: Rect, icon: Sprite, caption: &str, ink: Color) {
    let mut content = face.padded(3.0, (face.h - 44.0).max(2.0) / 2.0);
    ui.text(
        caption,
        content.cut_bottom(17.0),
        TextStyle::bold(TextSize::Caption, ink),
    );
    ui.icon(icon, Rect::square(content.centre(), ICON_SIDE), ink);
}

fn draw_in_line<A>(ui: &mut Ui<A>, face: Rect, icon: Option<Sprite>, caption: &str, ink: Color) {
    let style = TextStyle::black(TextSize::Body, ink);
    let icon_room = if icon.is_some() { 28.0 } else { 0.0 };
    let mut content = face
        .padded(7.0, 2.0)
        .narrowed(ui.text_width(caption, style) + icon_room + 0.5);
    if let Some(icon) = icon {
        let centre = content.cut_left(icon_room).centre() - vec2(4.0, 0.0);
        ui.icon(icon, Rect::square(centre, 20.0), ink);
    }
    ui.text(caption, content, style);
}
