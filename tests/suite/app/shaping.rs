//! Every string has its glyphs, and they are those that HarfBuzz gives.

use quadrille::testing::ui::{Face, Language, Strings, Weight, LANGUAGES};
use std::collections::{HashMap, HashSet};
use std::process::Command;

fn texts(language: &Language) -> impl Iterator<Item = &'static str> {
    language.entries().map(|entry| entry.1)
}

#[test]
fn every_string_has_its_glyphs_in_its_own_fonts() {
    for (index, language) in LANGUAGES.iter().enumerate() {
        let (strings, mut faces) = (Strings::new(index), HashSet::new());
        let question_mark = strings.line("?", Weight::Bold).runs()[0].glyphs[0].id;
        let nunito = strings.line("?", Weight::Bold).runs()[0].face;
        for text in texts(language) {
            for run in strings.line(text, Weight::Bold).runs() {
                faces.insert(run.face);
                for glyph in &run.glyphs {
                    let stands_in = (run.face, glyph.id) == (nunito, question_mark)
                        && !text[glyph.cluster as usize..].starts_with('?');
                    assert!(
                        glyph.id != 0 && !stands_in,
                        "{}: '{text}' lacks a glyph: run tools/fonts.py",
                        language.tag
                    );
                }
            }
        }
        // On the web, another language's font may not have arrived.
        assert!(
            faces.len() <= 2,
            "{} borrows glyphs: run tools/fonts.py",
            language.tag
        );
    }
}

/// A run's text, with the number and the advance of each of its glyphs.
type Shaped<'a> = (&'a str, Vec<(u64, f32)>);

#[test]
#[ignore = "it needs hb-shape: run tools/test rust"]
fn every_string_is_shaped_as_harfbuzz_shapes_it() {
    let folder = tempfile::tempdir().unwrap();
    let (font, text_file) = (folder.path().join("font"), folder.path().join("text"));
    for (index, language) in LANGUAGES.iter().enumerate() {
        let strings = Strings::new(index);
        let mut runs: HashMap<(Face, bool), Vec<Shaped>> = HashMap::new();
        for (text, weight) in
            texts(language).flat_map(|text| [(text, Weight::Bold), (text, Weight::Black)])
        {
            for run in strings.line(text, weight).runs() {
                let glyphs = run
                    .glyphs
                    .iter()
                    .map(|it| (it.id.into(), it.advance))
                    .collect();
                runs.entry((run.face, run.is_right_to_left))
                    .or_default()
                    .push((&text[run.range.clone()], glyphs));
            }
        }
        for ((face, is_right_to_left), runs) in runs {
            std::fs::write(&font, face.file().unwrap()).unwrap();
            std::fs::write(
                &text_file,
                String::from_iter(runs.iter().map(|it| format!("{}\n", it.0))),
            )
            .unwrap();
            // At this size every font's advances are whole numbers.
            let output = Command::new("hb-shape")
                .args([
                    "--output-format=json",
                    "--no-glyph-names",
                    "--font-size=16000",
                    "--language=und",
                ])
                .arg(if is_right_to_left {
                    "--direction=rtl"
                } else {
                    "--direction=ltr"
                })
                .arg("--text-file")
                .args([&text_file, &font])
                .output()
                .unwrap();
            let lines = Vec::from_iter(str::from_utf8(&output.stdout).unwrap().lines());
            assert_eq!(lines.len(), runs.len(), "{}", language.tag);
            for (line, (text, ours)) in lines.into_iter().zip(runs) {
                let theirs: Vec<serde_json::Value> = serde_json::from_str(line).unwrap();
                let theirs = theirs
                    .iter()
                    .map(|it| (it["g"].as_u64().unwrap(), it["ax"].as_i64().unwrap()));
                let ours = ours
                    .iter()
                    .map(|&(id, advance)| (id, (16_000.0 * advance).round() as i64));
                assert_eq!(
                    Vec::from_iter(ours),
                    Vec::from_iter(theirs),
                    "{}: '{text}'",
                    language.tag
                );
            }
        }
    }
}
