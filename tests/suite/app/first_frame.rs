//! A first visit to the web page looks right before its late bundles come.

use crate::player::Player;
use crate::project::root;
use quadrille::testing::app::System;
use quadrille::testing::content::Bundle;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Figure, Fonts, Strings, LANGUAGES};

#[test]
fn the_pictures_of_home_are_built_in() {
    for shape in &Player::new().output().shapes {
        if let Figure::Sprite { sprite, .. } = shape.figure {
            let name = sprite.name();
            assert!(
                !Bundle::Picture(name).exists(),
                "add {name} to HOME_PICTURES in tools/art, and run it"
            );
        }
    }
}

#[test]
fn home_needs_no_late_font() {
    for (index, language) in LANGUAGES.iter().enumerate() {
        let system = System {
            locale: language.tag.into(),
            ..System::default()
        };
        let player = Player::on(Memory::default(), vec2(360.0, 780.0), system);
        assert_eq!(player.output().language, language.tag);
        for shape in &player.output().shapes {
            if let Figure::Text { text, .. } = &shape.figure {
                assert!(
                    Fonts::can_set_early(text, index),
                    "add the key of '{text}' to EARLY in tools/fonts.py, and run it"
                );
            }
        }
    }
}

/// The font files say what can be set, read here without the game's own lookup.
#[test]
fn english_stands_in_for_just_the_strings_that_need_the_late_font() {
    let font = |path: &str| {
        let bytes = std::fs::read(root().join("assets").join(path)).unwrap();
        fontdue::Font::from_bytes(bytes, Default::default()).unwrap()
    };
    let english = Strings::new(0);
    for (index, language) in LANGUAGES.iter().enumerate().skip(1) {
        let early = [
            font("fonts/nunito-bold.ttf"),
            font(&format!("bundles/fonts/{}.otf", language.tag)),
        ];
        let has_glyph = |character| early.iter().any(|font| font.has_glyph(character));
        let (set, waiting): (Vec<_>, Vec<_>) = language
            .entries()
            .partition(|it| it.1.chars().all(has_glyph));
        assert!(set.len() > 100 && waiting.len() > 100, "{}", language.tag);
        let strings = Strings::before_late_font(index);
        for (key, text) in set {
            assert_eq!(strings.find(key), Some(text), "{}", language.tag);
        }
        for (key, _) in waiting {
            assert_eq!(strings.find(key), english.find(key), "{}", language.tag);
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
