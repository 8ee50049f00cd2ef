//! A button with a label, an icon, or both.

use super::scene::GOLD;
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
pub struct Button<A> {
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
}

impl<A: Eq + Hash + 'static> Button<A> {
    pub fn new(label: impl Into<String>, command: impl Into<Command<A>>) -> Self {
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
        }
    }

    /// Makes a button that shows `icon` and gives `action`. Its label is the string named by `key`.
    pub fn of(strings: &Strings, key: &str, icon: Sprite, action: A) -> Self {
        Self::new(strings.get(key), action).icon(icon)
    }

    /// Makes the button that offers to export a backup, for a question about deleting. Pressing it
    /// leaves the question open.
    pub(crate) fn export_first(strings: &Strings, action: A) -> Self {
        Self::of(strings, "button.export-first", Sprite::EXPORT, action).keeping_sheet()
    }

    pub fn keeping_sheet(mut self) -> Self {
        self.manner.keeps_sheet = true;
        self
    }

    pub fn icon(mut self, icon: Sprite) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn icon_only(self, icon: Sprite) -> Self {
        self.icon(icon).caption("")
    }

    pub fn caption(mut self, caption: &'static str) -> Self {
        self.caption = Some(caption);
        self
    }

    pub fn flat(mut self) -> Self {
        self.form = Form::Flat;
        self
    }

    pub fn primary(mut self) -> Self {
        self.tone = Tone::Accent;
        self
    }

    pub fn round(mut self) -> Self {
        self.form = Form::Round;
        self
    }

    pub fn gold(mut self) -> Self {
        self.tone = Tone::Gold;
        self
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self {
            selected: Some(selected),
            tone: if selected { Tone::Accent } else { Tone::Plain },
            ..self
        }
    }

    pub fn repeating(mut self) -> Self {
        self.manner.repeats = true;
        self
    }

    pub fn silent(mut self) -> Self {
        self.manner.is_silent = true;
        self
    }

    pub fn sparing_autoplay(mut self) -> Self {
        self.manner.spares_autoplay = true;
        self
    }

    pub fn show(self, ui: &mut Ui<A>, rect: Rect) {
        let theme = ui.theme;
        let (control, is_pressed) = ui.bind(rect, &self.label, self.command, self.manner);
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
