//! Every language is whole, and every locale finds one.

use crate::player::Player;
use quadrille::testing::app::System;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Fonts, Language, Strings, Weight, LANGUAGES};
use std::collections::BTreeSet;

#[test]
fn every_language_has_every_string_blank_and_glyph() {
    let english = Strings::new(0);
    let blanks = |text: &'static str| -> BTreeSet<&str> {
        let starts = text.split('{').skip(1);
        starts
            .filter_map(|rest| Some(rest.split_once([':', '}'])?.0))
            .collect()
    };
    let keys = |language: &Language| {
        language
            .entries()
            .map(|entry| entry.0)
            .filter(|key| !Strings::is_plural_form(key) && *key != "language.font")
            .collect::<Vec<_>>()
    };
    for (index, language) in LANGUAGES.iter().enumerate() {
        let fonts = Fonts::default();
        fonts.language.set(index);
        // Nunito's two weights and its own two. On the web, another language's font may not have arrived.
        let mut faces = BTreeSet::new();
        assert_eq!(keys(language), keys(&LANGUAGES[0]), "{}", language.tag);
        for (key, text) in language
            .entries()
            .filter(|entry| !entry.0.starts_with("language.") || entry.0 == "language.name")
        {
            if !Strings::is_plural_form(key) {
                assert_eq!(
                    blanks(text),
                    blanks(english.get(key)),
                    "{}: {key}",
                    language.tag
                );
            }
            for character in text.chars() {
                for weight in [Weight::Bold, Weight::Black] {
                    let Some((face, _)) = fonts.find(character, weight) else {
                        panic!(
                            "{}: no glyph for {character}: run tools/fonts.py",
                            language.tag
                        );
                    };
                    faces.insert(face);
                }
            }
        }
        assert!(
            faces.len() <= 4,
            "{} borrows glyphs: run tools/fonts.py",
            language.tag
        );
    }
}

#[test]
fn any_locale_finds_a_language() {
    for (locale, tag) in [
        ("tr_TR.UTF-8", "en"),
        ("ar", "en"),
        ("", "en"),
        ("zhx", "en"),
        ("İı", "en"),
        ("zh_CN.UTF-8", "zh-Hans"),
        ("ZH-hk", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-Hant-CN", "zh-Hant"),
    ] {
        assert_eq!(
            Player::on(
                Memory::default(),
                vec2(360.0, 640.0),
                System {
                    locale: locale.into(),
                    ..System::default()
                }
            )
            .output()
            .language,
            tag,
            "{locale}"
        );
    }
}

#[test]
fn a_game_that_is_reopened_introduces_its_things_in_the_systems_language() {
    let mut player = Player::new();
    player.system.locale = "zh-CN".into();
    player.sit_down(crate::deal("match3", "level=69", 1));
    assert!(
        player.shows("木箱") && player.lacks("Match beside it"),
        "{:?}",
        player.labels()
    );
}
