//! Setting text. It shrinks to fit its box, so nothing is ever clipped.

use super::{vec2, Canvas, Color, Figure, Rect, Weight};

const LINE_HEIGHT: f32 = 1.28;
/// Words below this size count as cramped.
const LEGIBLE: f32 = 9.0;
/// A paragraph shrinks no further than this.
const SMALLEST: f32 = 4.0;
/// How far down its line a glyph stands.
const BASELINE: f32 = 0.86;

#[derive(Clone, Copy, Debug)]
pub struct Type {
    size: f32,
    color: Color,
    weight: Weight,
    /// 0 is left, 1 is right.
    align: f32,
    scale: f32,
    /// Part of a picture, and so not subject to the text size setting.
    is_art: bool,
}

impl Type {
    pub fn bold(size: f32, color: Color) -> Self {
        Self {
            size,
            color,
            weight: Weight::Bold,
            align: 0.5,
            scale: 1.0,
            is_art: false,
        }
    }

    pub fn black(size: f32, color: Color) -> Self {
        Self {
            weight: Weight::Black,
            ..Self::bold(size, color)
        }
    }

    pub fn art(size: f32, color: Color, scale: f32) -> Self {
        Self {
            scale,
            is_art: true,
            ..Self::black(size, color)
        }
    }

    pub fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }
}

impl Canvas<'_> {
    fn size_of(&self, kind: Type) -> f32 {
        if kind.is_art {
            kind.size
        } else {
            kind.size * self.style.text_scale
        }
    }

    pub fn text_width(&self, text: &str, kind: Type) -> f32 {
        self.fonts.width(text, kind.weight) * self.size_of(kind)
    }

    /// One line, centred in the height of `rect`.
    pub fn text(&mut self, text: &str, rect: Rect, kind: Type) {
        let width = self.fonts.width(text, kind.weight);
        let size = self.size_of(kind).min(rect.w / width).min(rect.h);
        if size < LEGIBLE && !kind.is_art {
            self.cramped.push(text.into());
        }
        let drawn = vec2(width, 1.0) * size * kind.scale;
        let corner = vec2(
            rect.x + (rect.w - drawn.x) * kind.align,
            rect.centre().y - drawn.y / 2.0,
        );
        let figure = Figure::Text {
            text: text.into(),
            baseline: corner + vec2(0.0, BASELINE * drawn.y),
            size,
            scale: kind.scale,
            weight: kind.weight,
        };
        self.push(
            Rect::new(corner.x, corner.y, drawn.x, drawn.y),
            kind.color,
            0.0,
            figure,
        );
    }

    /// Wrapped lines, centred in the height of `rect`.
    pub fn paragraph(&mut self, text: &str, rect: Rect, mut kind: Type) {
        while self.paragraph_height(text, rect.w, kind) > rect.h + 0.5 && kind.size > SMALLEST {
            kind.size -= 1.0;
        }
        let lines = self.wrap(text, rect.w, kind);
        let pitch = self.size_of(kind) * LINE_HEIGHT;
        let mut block = Rect::around(rect.centre(), vec2(rect.w, pitch * lines.len() as f32));
        for line in lines {
            self.text(line, block.cut_top(pitch), kind);
        }
    }

    pub fn paragraph_height(&self, text: &str, width: f32, kind: Type) -> f32 {
        self.wrap(text, width, kind).len() as f32 * self.size_of(kind) * LINE_HEIGHT
    }

    /// Breaks inside a word only if it fills a line.
    fn wrap<'t>(&self, text: &'t str, width: f32, kind: Type) -> Vec<&'t str> {
        let room = width / self.size_of(kind);
        let mut breaks = line_breaks(text).peekable();
        let mut lines = Vec::new();
        let mut start = 0;
        let mut last_break = 0;
        let mut used = 0.0;
        for (i, character) in text.char_indices() {
            if breaks.next_if_eq(&i).is_some() {
                last_break = i;
            }
            let advance = self.fonts.advance(self.fonts.glyph(character, kind.weight));
            if used + advance > room && character != ' ' && i > start {
                let end = if last_break > start { last_break } else { i };
                lines.push(text[start..end].trim());
                start = end;
                used = self.fonts.width(&text[end..i], kind.weight);
            }
            used += advance;
        }
        lines.push(text[start..].trim());
        lines
    }
}

/// Where Unicode lets a line begin, except inside a run of ASCII: a date, a code or a path stays whole.
fn line_breaks(text: &str) -> impl Iterator<Item = usize> + '_ {
    let is_ascii_at = |i: usize| text.as_bytes().get(i).is_some_and(u8::is_ascii_graphic);
    unicode_linebreak::linebreaks(text)
        .map(|(i, _)| i)
        .filter(move |&i| !(i > 0 && is_ascii_at(i - 1) && is_ascii_at(i)))
}

#[cfg(test)]
mod tests {
    use super::line_breaks;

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
