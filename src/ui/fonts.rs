//! The font faces, and which of them has a character.

use super::LANGUAGES;
use crate::content::Bundle;
use ab_glyph::Font;
use std::sync::OnceLock;

const NUNITO: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/nunito-bold.ttf"),
    include_bytes!("../../assets/fonts/nunito-black.ttf"),
];
const FIRST_FONT: usize = NUNITO.len();
const FIRST_LATE_FONT: usize = FIRST_FONT + LANGUAGES.len();
const FACE_COUNT: usize = FIRST_LATE_FONT + LANGUAGES.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Bold,
    Black,
}

/// A font face that has been loaded. The faces are numbered in this order: Nunito's weights, each
/// language's font, and each language's late font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face(u16);

pub(crate) struct Parsed {
    pub outlines: ab_glyph::FontRef<'static>,
    pub(super) tables: harfrust::FontRef<'static>,
    pub(super) shaping: harfrust::ShaperData,
}

static PARSED: [OnceLock<Parsed>; FACE_COUNT] = [const { OnceLock::new() }; FACE_COUNT];

impl Face {
    /// Returns the face that draws `character` in a language. Nunito is tried first, then the
    /// language's own fonts, and then those of the others, which a level's name may need.
    pub(super) fn having(character: char, weight: Weight, language: usize) -> Option<Self> {
        let own = [
            weight as usize,
            FIRST_LATE_FONT + language,
            FIRST_FONT + language,
        ];
        let mut faces = own
            .into_iter()
            .chain(FIRST_FONT..FACE_COUNT)
            .filter_map(Self::load);
        faces.find(|face| face.has(character))
    }

    pub(super) fn nunito(weight: Weight) -> Self {
        Self::load(weight as usize).expect("Nunito is built in")
    }

    /// Returns `None` if there is no such font, or if it has not arrived.
    fn load(number: usize) -> Option<Self> {
        let face = Self(number as u16);
        if PARSED[number].get().is_none() {
            let file = face.file()?;
            let tables = harfrust::FontRef::new(file).ok()?;
            let outlines = ab_glyph::FontRef::try_from_slice(file).ok()?;
            PARSED[number].get_or_init(|| Parsed {
                outlines,
                shaping: harfrust::ShaperData::new(&tables),
                tables,
            });
        }
        Some(face)
    }

    pub fn file(self) -> Option<&'static [u8]> {
        let number = usize::from(self.0);
        match number {
            ..FIRST_FONT => Some(NUNITO[number]),
            FIRST_FONT..FIRST_LATE_FONT => Bundle::Font(LANGUAGES[number - FIRST_FONT].tag).bytes(),
            FIRST_LATE_FONT.. => Bundle::LateFont(LANGUAGES[number - FIRST_LATE_FONT].tag).bytes(),
        }
    }

    pub(crate) fn parsed(self) -> &'static Parsed {
        PARSED[usize::from(self.0)]
            .get()
            .expect("a face is made only by loading it")
    }

    pub(super) fn has(self, character: char) -> bool {
        self.parsed().outlines.glyph_id(character).0 != 0
    }
}
