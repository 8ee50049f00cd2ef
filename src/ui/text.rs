//! Lays out and draws text. Text shrinks to fit its box, so nothing is ever clipped.

use super::{vec2, Canvas, Color, Figure, Rect, Weight};

const LINE_HEIGHT: f32 = 1.28;
/// The smallest legible text size, in layout units. Smaller text is still drawn, but is recorded as
/// cramped unless it is part of a picture.
const LEGIBLE: f32 = 9.0;
/// The smallest text size to which a paragraph shrinks to fit its box, in layout units.
const SMALLEST: f32 = 4.0;
/// How far the baseline lies below the top of a line, as a share of the text's size.
pub(crate) const BASELINE: f32 = 0.86;
const CENTRE: f32 = 0.5;
/// The width of the outline round outlined text, as a share of the text's size.
pub(crate) const OUTLINE_WIDTH: f32 = 0.13;

/// The sizes of all words that the player reads, from the smallest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSize {
    /// A remark under something else.
    Caption,
    /// Sentences, and the words on buttons.
    Body,
    /// The name of a card or a row.
    Label,
    /// The heading of a screen or a result, and the numbers on meters.
    Heading,
    Title,
    /// The game's name, and a result's score.
    Display,
}

impl TextSize {
    /// Returns the height in layout units, before the player's own scale is applied.
    fn units(self) -> f32 {
        [13.0, 15.0, 18.0, 22.0, 30.0, 42.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    size: f32,
    color: Color,
    weight: Weight,
    /// Where the text sits across its box: 0 is where reading begins, 0.5 in the centre and 1 at the far end.
    align: f32,
    scale: f32,
    /// Whether the text is part of a picture. If so, the player's text size setting does not apply
    /// to it.
    is_art: bool,
    outline: Option<Color>,
    angle: f32,
}

impl TextStyle {
    pub fn bold(size: TextSize, color: Color) -> Self {
        Self {
            size: size.units(),
            color,
            weight: Weight::Bold,
            align: CENTRE,
            scale: 1.0,
            is_art: false,
            outline: None,
            angle: 0.0,
        }
    }

    pub fn black(size: TextSize, color: Color) -> Self {
        Self {
            weight: Weight::Black,
            ..Self::bold(size, color)
        }
    }

    pub fn art(size: f32, color: Color, scale: f32) -> Self {
        Self {
            size,
            scale,
            is_art: true,
            ..Self::black(TextSize::Body, color)
        }
    }

    pub fn leading(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub fn trailing(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// Gives the text a thick, round outline, a little deeper below, so that it can be read over
    /// any background. The outline reaches outside the text's box by [`OUTLINE_WIDTH`] times the
    /// text's size.
    pub fn outlined(self, color: Color) -> Self {
        Self {
            outline: Some(color),
            ..self
        }
    }

    /// Stretches the text by `scale` after it has been fitted to its box. Animate this rather than
    /// the size, because each new size needs new glyphs to be rasterised.
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Turns each line clockwise about its own centre, by `angle` in radians.
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

impl Canvas<'_> {
    fn size_of(&self, style: TextStyle) -> f32 {
        if style.is_art {
            style.size
        } else {
            style.size * self.style.text_scale
        }
    }

    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        self.strings.line(text, style.weight).width() * self.size_of(style)
    }

    /// Draws one line of text, centred vertically in `rect`. The text shrinks if it does not fit,
    /// and is recorded as cramped if it is too small to read.
    pub fn text(&mut self, text: &str, rect: Rect, style: TextStyle) {
        let line = self.strings.line(text, style.weight);
        let width = line.width();
        let size = self.size_of(style).min(rect.w / width).min(rect.h);
        if size < LEGIBLE && !style.is_art {
            self.cramped.push(text.into());
        }
        let drawn = vec2(width, 1.0) * size * style.scale;
        let corner = vec2(
            rect.x + (rect.w - drawn.x) * style.align,
            rect.centre().y - drawn.y / 2.0,
        );
        let figure = Figure::Text {
            text: line,
            size,
            scale: style.scale,
            outline: style.outline,
        };
        self.push(
            Rect::new(corner.x, corner.y, drawn.x, drawn.y),
            style.color,
            style.angle,
            figure,
        );
    }

    /// Draws text wrapped into lines, centred vertically in `rect`. The text shrinks if it does not
    /// fit, down to a least size. Centred lines are made about equally long.
    pub fn paragraph(&mut self, text: &str, rect: Rect, mut style: TextStyle) {
        while self.paragraph_height(text, rect.w, style) > rect.h + 0.5 && style.size > SMALLEST {
            style.size -= 1.0;
        }
        let mut lines = self.wrap(text, rect.w, style);
        if style.align == CENTRE && lines.len() > 1 {
            lines = self
                .evened(text, lines.len(), rect.w, style)
                .unwrap_or(lines);
        }
        let pitch = self.size_of(style) * LINE_HEIGHT;
        let mut block = Rect::around(rect.centre(), vec2(rect.w, pitch * lines.len() as f32));
        for line in lines {
            self.text(line, block.cut_top(pitch), style);
        }
    }

    pub fn paragraph_height(&self, text: &str, width: f32, style: TextStyle) -> f32 {
        self.wrap(text, width, style).len() as f32 * self.size_of(style) * LINE_HEIGHT
    }

    /// Wraps `text` again into `count` lines of about equal length, so that no word is left alone
    /// on the last line. Returns `None` if none of the widths that it tries gives that many lines.
    fn evened<'t>(
        &self,
        text: &'t str,
        count: usize,
        width: f32,
        style: TextStyle,
    ) -> Option<Vec<&'t str>> {
        let slack = self.size_of(style);
        let mut narrow = self.text_width(text, style) / count as f32;
        let mut start = 0;
        for end in line_breaks(text) {
            narrow = narrow.max(self.text_width(&text[start..end], style));
            start = end;
        }
        let widths = [0.5, 1.5, 3.0].map(|spare| width.min(narrow + spare * slack));
        let mut tries = widths.iter().map(|&width| self.wrap(text, width, style));
        tries.find(|lines| lines.len() == count)
    }

    /// Splits `text` into lines that fit `width`. A word is broken only if it fills a whole line by
    /// itself.
    fn wrap<'t>(&self, text: &'t str, width: f32, style: TextStyle) -> Vec<&'t str> {
        let room = width / self.size_of(style);
        let mut breaks = line_breaks(text).peekable();
        let mut lines = Vec::new();
        let mut start = 0;
        let mut last_break = 0;
        let mut used = 0.0;
        let advances = self.strings.line(text, style.weight).advances();
        for (i, character) in text.char_indices() {
            if breaks.next_if_eq(&i).is_some() {
                last_break = i;
            }
            let advance = advances[i];
            if used + advance > room && advance > 0.0 && character != ' ' && i > start {
                let end = if last_break > start { last_break } else { i };
                lines.push(text[start..end].trim());
                start = end;
                used = advances[end..i].iter().sum();
            }
            used += advance;
        }
        lines.push(text[start..].trim());
        lines
    }
}

/// Returns the byte offsets at which a new line may begin. These are the breaks that Unicode
/// allows, except for those inside a run of visible ASCII characters, so that a date, a code or a
/// path stays whole.
fn line_breaks(text: &str) -> impl Iterator<Item = usize> + '_ {
    let is_ascii_at = |i: usize| text.as_bytes().get(i).is_some_and(u8::is_ascii_graphic);
    unicode_linebreak::linebreaks(text)
        .map(|(i, _)| i)
        .filter(move |&i| !(i > 0 && is_ascii_at(i - 1) && is_ascii_at(i)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Light, World};
    use crate::ui::{Palette, Scheme, Strings, Style, Theme};

    fn lines_of(text: &str, width: f32) -> Vec<String> {
        let strings = Strings::new(0);
        let theme = Theme::of_world(Scheme::Light, Palette::of(World::Meadow, Light::Day));
        let room = Rect::new(0.0, 0.0, width, 100.0);
        let mut canvas = Canvas::new(&strings, Style::default(), theme, 0.0, room);
        canvas.paragraph(text, room, TextStyle::bold(TextSize::Body, Color::INK));
        let text_of = |figure: &Figure| match figure {
            Figure::Text { text, .. } => text.to_string(),
            _ => unreachable!(),
        };
        canvas.shapes.iter().map(|it| text_of(&it.figure)).collect()
    }

    #[test]
    fn centred_lines_are_evened_out_but_no_word_is_cut_for_that() {
        assert_eq!(
            lines_of("Match beside a crate to break it", 215.0),
            ["Match beside a", "crate to break it"]
        );
        assert_eq!(
            lines_of("quadrille-backup-2026-12-31.txt is it", 245.0),
            ["quadrille-backup-2026-12-31.txt", "is it"]
        );
    }

    fn marked(text: &str) -> String {
        let mut marked = text.to_string();
        for (added, i) in line_breaks(text).enumerate() {
            marked.insert(i + added, '|');
        }
        marked
    }

    #[test]
    fn lines_break_between_words_and_keep_punctuation_with_its_word() {
        assert_eq!(
            marked("On 2026-12-25, see a/b."),
            "On |2026-12-25, |see |a/b.|"
        );
        assert_eq!(marked("你好，「世界」。"), "你|好，|「世|界」。|");
        assert_eq!(marked(""), "");
    }
}
