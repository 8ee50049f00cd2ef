//! Every language is whole, and every locale finds one.

use crate::player::Player;
use quadrille::testing::app::System;
use quadrille::testing::rules::Status;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Language, Region, Role, Strings, Weight, LANGUAGES};
use std::collections::BTreeSet;

fn blanks(text: &str) -> BTreeSet<&str> {
    let starts = text.split('{').skip(1);
    starts
        .filter_map(|rest| Some(rest.split_once([':', '}'])?.0))
        .collect()
}

#[test]
fn every_language_has_every_string_and_blank() {
    let english = Strings::new(0);
    let keys = |language: &Language| {
        let keys = language.entries().map(|entry| entry.0);
        BTreeSet::from_iter(
            keys.filter(|key| !Strings::is_plural_form(key) && !key.starts_with("language.")),
        )
    };
    for language in LANGUAGES {
        let odd = Vec::from_iter(
            keys(language)
                .symmetric_difference(&keys(&LANGUAGES[0]))
                .copied(),
        );
        assert_eq!(odd, [""; 0], "{}", language.tag);
        for (key, text) in language
            .entries()
            .filter(|entry| !entry.0.starts_with("language."))
        {
            // A plural form may spell its number out.
            let is_right = match key
                .rsplit_once('.')
                .filter(|_| Strings::is_plural_form(key))
            {
                Some((key, _)) => {
                    blanks(english.get(key))
                        .difference(&blanks(text))
                        .all(|&it| it == "0")
                        && blanks(text).is_subset(&blanks(english.get(key)))
                }
                None => blanks(text) == blanks(english.get(key)),
            };
            assert!(is_right, "{}: {key} = {text}", language.tag);
            for unit in text
                .split('{')
                .filter_map(|it| it.split_once('}')?.0.split_once(':'))
            {
                assert!(
                    english.find(&format!("count.{}", unit.1)).is_some(),
                    "{}: {key}",
                    language.tag
                );
            }
        }
    }
}

fn in_locale(locale: &str) -> Player {
    let system = System {
        locale: locale.into(),
        ..System::default()
    };
    Player::on(Memory::default(), vec2(360.0, 780.0), system)
}

fn strings_of(locale: &str) -> Strings {
    let language = Language::for_locale(locale);
    Strings::in_region(language, Region::of(locale, language))
}

/// The right values are those that JavaScript's `Intl` gives.
#[test]
fn numbers_and_percentages_follow_the_region() {
    for (locale, numbers, percent) in [
        ("", ["1,234", "12,345,678"], "50%"),
        ("en-IN", ["1,234", "1,23,45,678"], "50%"),
        ("hi", ["1,234", "1,23,45,678"], "50%"),
        ("de_DE.UTF-8", ["1.234", "12.345.678"], "50\u{a0}%"),
        ("es-ES", ["1234", "12.345.678"], "50\u{a0}%"),
        ("es-MX", ["1,234", "12,345,678"], "50%"),
        ("fr-CA", ["1\u{a0}234", "12\u{a0}345\u{a0}678"], "50\u{a0}%"),
        ("tr", ["1.234", "12.345.678"], "%50"),
        ("ar-EG", ["1٬234", "12٬345٬678"], "50٪"),
        ("ar-EG-u-nu-latn", ["1,234", "12,345,678"], "50%"),
        ("ar-MA", ["1.234", "12.345.678"], "50%"),
    ] {
        let strings = strings_of(locale);
        assert_eq!(
            [1234, 12_345_678].map(|it| strings.number(it)),
            numbers,
            "{locale}"
        );
        assert_eq!(
            (&*strings.number(999), &*strings.percent(50)),
            ("999", percent),
            "{locale}"
        );
    }
}

#[test]
fn egypt_sees_its_own_digits_except_in_a_files_name() {
    let glyphs = |locale, text| {
        let line = strings_of(locale).line(text, Weight::Bold);
        Vec::from_iter(
            line.runs()
                .iter()
                .flat_map(|run| run.glyphs.iter().map(|it| (run.face, it.id))),
        )
    };
    assert_eq!(glyphs("ar-EG", "2048"), glyphs("ar", "٢٠٤٨"));
    assert_eq!(
        glyphs("ar-EG", "·"),
        glyphs("en", "–"),
        "a dot would read as a zero"
    );
    assert_eq!(glyphs("ar-MA", "2048"), glyphs("en", "2048"));
    assert_eq!(
        glyphs("ar-EG", "backup-2026.txt"),
        glyphs("en", "backup-2026.txt")
    );
}

#[test]
fn a_count_takes_its_plural_form() {
    let forms = |locale| {
        [1, 2, 5, 21, 1002].map(|count| strings_of(locale).fill("score.medley", &[&count]))
    };
    assert_eq!(
        forms("ru"),
        ["1 поле", "2 поля", "5 полей", "21 поле", "1\u{a0}002 поля"]
    );
    assert_eq!(
        forms("ar"),
        ["لوحة واحدة", "لوحتين", "5 لوحات", "21 لوحة", "1,002 لوحة"]
    );
    assert_eq!(forms("ja")[0], "1面");
}

/// The tests' day is Friday 25 December.
#[test]
fn the_week_begins_on_the_regions_day_and_dates_are_written_its_way() {
    for (locale, first_day) in [
        ("", "21 Dec"),
        ("en-GB", "21 Dec"),
        ("en", "Dec 20"),
        ("en_US.UTF-8", "Dec 20"),
        ("th-TH", "20 Dec"),
        ("de", "21. Dez."),
        ("ja", "12月20日"),
        ("pt-BR", "20 de dez."),
        ("ru", "21 дек."),
        ("ar-EG", "19 ديسمبر"),
        ("ar-LB", "21 كانون الأول"),
    ] {
        let mut player = in_locale(locale);
        player.press_word("tab.daily");
        let month = first_day.replace(|it: char| it.is_ascii_digit(), "");
        let month = month.split(['月', ' ']).max_by_key(|it| it.len()).unwrap();
        let days = player
            .output()
            .controls
            .iter()
            .filter(|it| it.selected.is_some() && it.label.contains(month));
        let days = Vec::from_iter(days.map(|it| &it.label));
        assert!(
            days.len() == 7 && days[0].contains(first_day),
            "{locale}: {days:?}"
        );
    }
}

#[test]
fn arabic_mirrors_the_screens_but_no_board_or_move() {
    for (game, keys) in [
        ("link", "level=3"),
        ("match3", "level=3"),
        ("2048", "level=3"),
        ("blocks", "level=3"),
    ] {
        let [mut english, mut arabic] = ["en", "ar"].map(in_locale);
        for player in [&mut english, &mut arabic] {
            player.sit_down(crate::deal(game, keys, 1));
            player.skip_news();
        }
        let back = |player: &Player| player.place(player.word("button.back")).x;
        assert!((back(&english) + back(&arabic) - 360.0).abs() < 0.1 && back(&english) < 60.0);
        let hint = |player: &Player| player.place(player.word("button.hint")).x;
        assert!(
            (hint(&english) - hint(&arabic)).abs() < 0.1,
            "the thumb stays on its side"
        );
        let cells = |player: &Player| {
            let cells = player
                .output()
                .controls
                .iter()
                .filter(|it| matches!(it.role, Role::Cell(..)));
            Vec::from_iter(cells.map(|it| {
                (
                    it.label.split(' ').next().unwrap().to_string(),
                    it.rect.centre().round(),
                )
            }))
        };
        assert_eq!(cells(&english), cells(&arabic), "{game}");
        arabic.win();
        assert_eq!(arabic.game().standing().status, Status::Won, "{game}");
    }
}

#[test]
fn a_line_of_arabic_runs_from_the_right_with_its_numbers_and_latin_words_from_the_left() {
    let text = "عن Quadrille حركة 12";
    let line = strings_of("ar").line(text, Weight::Bold);
    let glyphs = line.runs().iter().flat_map(|run| &run.glyphs);
    let mut clusters = Vec::from_iter(glyphs.map(|it| it.cluster as usize));
    clusters.dedup();
    let seen = String::from_iter(clusters.iter().flat_map(|&at| text[at..].chars().next()));
    assert_eq!(
        seen,
        String::from_iter(["12 ", "ة", "ك", "ر", "ح", " Quadrille ", "ن", "ع"])
    );
}

#[test]
fn any_locale_finds_a_language() {
    for (locale, tag) in [
        ("tr_TR.UTF-8", "tr"),
        ("ar-EG", "ar"),
        ("es-MX", "es"),
        ("es-419", "es"),
        ("fr-CA", "fr"),
        ("pt-PT", "pt-BR"),
        ("sv-SE", "en"),
        ("ca-ES,es-ES,en", "es"),
        ("en-IN,hi-IN", "en"),
        ("zh", "zh-Hans"),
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
