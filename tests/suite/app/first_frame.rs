//! A first visit to the web page looks right before its late bundles come.

use crate::player::Player;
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

#[test]
fn english_stands_in_for_just_the_strings_that_need_the_late_font() {
    let english = Strings::new(0);
    for (index, language) in LANGUAGES.iter().enumerate().skip(1) {
        let strings = Strings::before_late_font(index);
        for (key, text) in language.entries() {
            let is_early = Fonts::can_set_early(text, index);
            let expected = if is_early {
                Some(text)
            } else {
                english.find(key)
            };
            assert_eq!(strings.find(key), expected, "{}: {key}", language.tag);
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
