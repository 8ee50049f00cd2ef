//! Glyphs and their widths. Layout measures with these, so it needs no window.

use super::LANGUAGES;
use crate::content::Bundle;
use fontdue::{Font, FontSettings};
use std::cell::Cell;
use std::sync::OnceLock;

const NUNITO: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/nunito-bold.ttf"),
    include_bytes!("../../assets/fonts/nunito-black.ttf"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Bold,
    Black,
}

/// Nunito's weights, then one for each language. Each is parsed when first needed.
static FACES: [OnceLock<Font>; FACE_COUNT] = [const { OnceLock::new() }; FACE_COUNT];
const FACE_COUNT: usize = NUNITO.len() + LANGUAGES.len();

/// Nothing for a language that needs no font of its own, or whose font has not arrived.
fn load(face: usize) -> Option<&'static Font> {
    if let Some(font) = FACES[face].get() {
        return Some(font);
    }
    let file = match face.checked_sub(NUNITO.len()) {
        None => NUNITO[face],
        Some(language) => Bundle::Font(LANGUAGES[language].tag).bytes()?,
    };
    let settings = FontSettings {
        load_substitutions: false,
        ..FontSettings::default()
    };
    let parse = || Font::from_bytes(file, settings).expect("a test parses every font");
    Some(FACES[face].get_or_init(parse))
}

/// Nunito, then the font of the language in use, then the others.
#[derive(Default)]
pub struct Fonts {
    pub language: Cell<usize>,
}

impl Fonts {
    /// Parses what every screen needs. Another thread can do that while the window opens.
    pub fn warm() {
        let fonts = Self::default();
        for face in 0..NUNITO.len() {
            fonts.face(face);
        }
    }

    /// One that [`Fonts::find`] has named.
    pub fn face(&self, index: usize) -> &Font {
        load(index).expect("a face that was found stays loaded")
    }

    /// The face that has this character, and the glyph's index in it.
    pub fn find(&self, character: char, weight: Weight) -> Option<(usize, u16)> {
        let preferred = [weight as usize, NUNITO.len() + self.language.get()];
        for face in preferred.into_iter().chain(NUNITO.len()..FACE_COUNT) {
            let glyph = load(face).map_or(0, |font| font.lookup_glyph_index(character));
            if glyph != 0 {
                return Some((face, glyph));
            }
        }
        None
    }

    /// As [`Fonts::find`], with a question mark for what no font has, as may be in a file's name.
    pub fn glyph(&self, character: char, weight: Weight) -> (usize, u16) {
        self.find(character, weight)
            .or_else(|| self.find('?', weight))
            .unwrap_or_default()
    }

    /// The width of a glyph at size 1.
    pub fn advance(&self, (face, glyph): (usize, u16)) -> f32 {
        self.face(face).metrics_indexed(glyph, 1.0).advance_width
    }

    /// The width of a line at size 1.
    pub fn width(&self, text: &str, weight: Weight) -> f32 {
        text.chars()
            .map(|character| self.advance(self.glyph(character, weight)))
            .sum()
    }
}
