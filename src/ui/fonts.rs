//! Finds glyphs and their widths. Layout measures text with these, so it needs no window.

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

struct Face {
    font: Font,
    /// Each glyph's width at a text size of 1, by the glyph's index. The widths are cached because
    /// Fontdue would work out a glyph's whole box each time.
    advances: Vec<f32>,
}

/// Every font face, in this order: Nunito's weights, then each language's first font, then each
/// language's late font, which has its other glyphs. Each face is parsed when it is first needed.
static FACES: [OnceLock<Face>; FACE_COUNT] = [const { OnceLock::new() }; FACE_COUNT];
const FIRST_FONT: usize = NUNITO.len();
const FIRST_LATE_FONT: usize = FIRST_FONT + LANGUAGES.len();
const FACE_COUNT: usize = FIRST_LATE_FONT + LANGUAGES.len();

/// Returns the face with this index, and parses it on first use. Returns `None` if the face's
/// language needs no font of its own, or if that font has not arrived.
fn load(face: usize) -> Option<&'static Face> {
    if let Some(parsed) = FACES[face].get() {
        return Some(parsed);
    }
    let file = match face {
        ..FIRST_FONT => NUNITO[face],
        FIRST_FONT..FIRST_LATE_FONT => Bundle::Font(LANGUAGES[face - FIRST_FONT].tag).bytes()?,
        FIRST_LATE_FONT.. => Bundle::LateFont(LANGUAGES[face - FIRST_LATE_FONT].tag).bytes()?,
    };
    let settings = FontSettings {
        load_substitutions: false,
        ..FontSettings::default()
    };
    Some(FACES[face].get_or_init(|| {
        let font = Font::from_bytes(file, settings).expect("a test parses every font");
        let advance = |glyph| font.metrics_indexed(glyph, 1.0).advance_width;
        let advances = (0..font.glyph_count()).map(advance).collect();
        Face { font, advances }
    }))
}

fn loaded(face: usize) -> &'static Face {
    load(face).expect("a face that was found stays loaded")
}

/// Returns the index of a character's glyph in a face. Returns `None` if the face is not available
/// or lacks the character.
fn glyph_in(face: usize, character: char) -> Option<u16> {
    let glyph = load(face)?.font.lookup_glyph_index(character);
    (glyph != 0).then_some(glyph)
}

/// Finds the glyph for each character. It looks in Nunito first, then in the fonts of the language
/// in use, and then in those of the other languages.
#[derive(Default)]
pub struct Fonts {
    pub language: Cell<usize>,
}

impl Fonts {
    /// Parses the Nunito faces, which every screen needs. Another thread can call this while the
    /// window opens.
    pub fn warm() {
        let fonts = Self::default();
        for face in 0..NUNITO.len() {
            fonts.face(face);
        }
    }

    /// Whether `text` can be drawn with only Nunito and the language's first font, and so need not
    /// wait for the language's second font, which arrives later.
    pub fn can_set_early(text: &str, language: usize) -> bool {
        let faces = [Weight::Bold as usize, FIRST_FONT + language];
        let has_glyph = |character| {
            faces
                .iter()
                .any(|&face| glyph_in(face, character).is_some())
        };
        text.chars().all(has_glyph)
    }

    /// Returns the parsed font of the face with this index. `index` must be one that
    /// [`Fonts::find`] has returned, or this may panic.
    pub fn face(&self, index: usize) -> &Font {
        &loaded(index).font
    }

    /// Returns the index of the face that has this character, and the index of the glyph in that
    /// face. Returns `None` if no available face has it.
    pub fn find(&self, character: char, weight: Weight) -> Option<(usize, u16)> {
        let language = self.language.get();
        let preferred = [
            weight as usize,
            FIRST_FONT + language,
            FIRST_LATE_FONT + language,
        ];
        let mut faces = preferred.into_iter().chain(FIRST_FONT..FACE_COUNT);
        faces.find_map(|face| Some((face, glyph_in(face, character)?)))
    }

    /// Returns the index of the face that has this character, and of its glyph in that face. A
    /// character that no font has, as may occur in a file's name, gets a question mark.
    pub fn glyph(&self, character: char, weight: Weight) -> (usize, u16) {
        self.find(character, weight)
            .or_else(|| self.find('?', weight))
            .unwrap_or_default()
    }

    /// Returns the width of a glyph at a text size of 1. Multiply it by the size to get layout
    /// units.
    pub fn advance(&self, (face, glyph): (usize, u16)) -> f32 {
        loaded(face).advances[usize::from(glyph)]
    }

    /// Returns the width of a line of text at a text size of 1. Multiply it by the size to get
    /// layout units.
    pub fn width(&self, text: &str, weight: Weight) -> f32 {
        text.chars()
            .map(|character| self.advance(self.glyph(character, weight)))
            .sum()
    }
}
