//! Glyphs and their widths. Layout measures with these, so it needs no window.

use super::LANGUAGES;
use fontdue::{Font, FontSettings};
use std::cell::Cell;
use std::sync::{LazyLock, OnceLock};

const NUNITO: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/nunito-bold.ttf"),
    include_bytes!("../../assets/fonts/nunito-black.ttf"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Bold,
    Black,
}

/// Each is parsed when first needed.
static FACES: LazyLock<Vec<(&[u8], OnceLock<Font>)>> = LazyLock::new(|| {
    let files = NUNITO
        .into_iter()
        .chain(LANGUAGES.iter().map(|language| language.font));
    files.map(|file| (file, OnceLock::new())).collect()
});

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

    pub fn face(&self, index: usize) -> &Font {
        let (file, font) = &FACES[index];
        let settings = FontSettings {
            load_substitutions: false,
            ..FontSettings::default()
        };
        font.get_or_init(|| Font::from_bytes(*file, settings).expect("a test parses every font"))
    }

    /// The face that has this character, and the glyph's index in it.
    pub fn find(&self, character: char, weight: Weight) -> Option<(usize, u16)> {
        let faces = [weight as usize, NUNITO.len() + self.language.get()]
            .into_iter()
            .chain(NUNITO.len()..FACES.len());
        let mut glyphs = faces
            .filter(|&face| !FACES[face].0.is_empty())
            .map(|face| (face, self.face(face).lookup_glyph_index(character)));
        glyphs.find(|&(_, glyph)| glyph != 0)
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
