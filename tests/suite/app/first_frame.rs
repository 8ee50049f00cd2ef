//! A first visit to the web page looks right before its late bundles come.

use crate::player::Player;
use ab_glyph::{Font, FontRef};
use quadrille::testing::app::System;
use quadrille::testing::content::Bundle;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Figure, Strings, LANGUAGES};
use std::collections::HashMap;

#[test]
fn home_needs_no_late_string_and_the_first_strings_no_late_font() {
    for language in LANGUAGES {
        let system = System {
            locale: language.tag.into(),
            ..System::default()
        };
        let player = Player::on(Memory::default(), vec2(360.0, 780.0), system);
        assert_eq!(player.output().language, language.tag);
        let first = HashMap::<_, _>::from_iter(language.first_entries());
        for shape in &player.output().shapes {
            if let Figure::Text { text, .. } = &shape.figure {
                let keys =
                    Vec::from_iter(language.entries().filter(|it| text == it.1).map(|it| it.0));
                let is_early = keys.is_empty() || keys.iter().any(|key| first.contains_key(key));
                assert!(
                    is_early,
                    "mark {keys:?} as first in en.xml, and run tools/fonts.py"
                );
            }
        }
        let files = [
            Some(&include_bytes!("../../../assets/fonts/nunito-bold.ttf")[..]),
            Bundle::Font(language.tag).bytes(),
        ];
        let fonts = Vec::from_iter(
            files
                .into_iter()
                .flatten()
                .map(|it| FontRef::try_from_slice(it).unwrap()),
        );
        assert!(
            first.len() > 100 && first.len() < language.entries().count() || language.tag == "en"
        );
        for character in first.values().flat_map(|text| text.chars()) {
            assert!(
                fonts.iter().any(|it| it.glyph_id(character).0 != 0),
                "{}: {character}",
                language.tag
            );
        }
    }
}

#[test]
fn every_language_has_its_name_and_crash_message_built_in() {
    for (index, language) in LANGUAGES.iter().enumerate() {
        let strings = Strings::new(index);
        assert_eq!(language.name(), strings.get("language.name"));
        assert_eq!(language.crash_message(), strings.get("app.crashed"));
    }
}
