//! The shape of the project itself.

use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn files(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| files(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

fn sources(room: &str) -> Vec<(PathBuf, String)> {
    files(root().join("src").join(room))
        .into_iter()
        .map(|file| (file.clone(), std::fs::read_to_string(file).unwrap()))
        .collect()
}

/// What a plain listing of a folder shows.
fn visible_names(folder: &Path) -> BTreeSet<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| !name.starts_with('.'))
        .collect()
}

/// Cargo does not look in these folders by itself, so a program that it is not told of would never be built.
#[test]
fn cargo_knows_every_example_and_benchmark() {
    let manifest = include_str!("../../Cargo.toml");
    for folder in ["tools/examples", "tools/benches"] {
        for name in visible_names(&root().join(folder)) {
            let mut path = format!("{folder}/{name}");
            if !name.ends_with(".rs") {
                path += "/main.rs";
            }
            let is_listed = manifest.contains(&format!("path = \"{path}\""));
            let is_program = root().join(&path).exists();
            assert!(is_listed || !is_program, "Cargo.toml lacks {path}");
        }
    }
}

#[test]
fn imports_point_one_way() {
    // Each may use those before it that it names.
    let below_screens = [
        "rules", "ui", "content", "coach", "store", "views", "catalog", "words", "host",
        "settings", "session", "thinking", "making", "medley",
    ];
    let below_app = [&below_screens[..], &["screens"]].concat();
    let rooms: &[(&str, &[&str])] = &[
        ("rules", &[]),
        ("content", &["rules"]),
        ("ui", &["content"]),
        ("coach", &["rules"]),
        ("store", &["rules"]),
        ("views", &["rules", "ui", "content"]),
        ("making", &["rules", "coach"]),
        (
            "catalog.rs",
            &["rules", "content", "views", "coach", "making"],
        ),
        (
            "medley",
            &["rules", "content", "store", "making", "catalog"],
        ),
        (
            "words",
            &[
                "rules", "ui", "store", "content", "host", "catalog", "coach", "session",
            ],
        ),
        ("host.rs", &["rules", "ui", "content"]),
        (
            "thinking",
            &["rules", "coach", "store", "catalog", "making", "medley"],
        ),
        ("settings.rs", &["ui", "store", "host"]),
        (
            "session",
            &[
                "rules", "ui", "content", "coach", "store", "views", "catalog", "thinking",
                "making", "medley",
            ],
        ),
        ("screens", &below_screens),
        ("app", &below_app),
        (
            "text",
            &[
                "rules", "ui", "content", "coach", "store", "catalog", "words", "session",
                "making", "medley",
            ],
        ),
    ];
    for &(room, allowed) in rooms {
        for (file, source) in sources(room) {
            for used in source
                .replace("_crate::", "")
                .split("crate::")
                .skip(1)
                .map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap())
            {
                assert!(
                    used == room || allowed.contains(&used),
                    "{} uses {used}",
                    file.display()
                );
            }
            for banned in ["macroquad", "miniquad", "std::fs", "std::time"] {
                assert!(!source.contains(banned), "{} uses {banned}", file.display());
            }
        }
    }
}

#[test]
fn rules_use_no_floats_and_no_hash_order_and_the_coach_no_seed() {
    for (room, banned) in [
        ("rules", ["f32", "f64", "HashMap", "HashSet"]),
        ("making", ["f32", "f64", "HashMap", "HashSet"]),
        ("medley", ["f32", "f64", "HashMap", "HashSet"]),
        ("coach", ["HiddenState", ".head", "solution(", "HashMap"]),
    ] {
        for (file, source) in sources(room) {
            assert!(
                !banned.iter().any(|word| source.contains(word)),
                "{}",
                file.display()
            );
        }
    }
}

#[test]
fn only_the_catalog_names_the_games() {
    for (file, source) in [
        "app", "screens", "session", "text", "store", "ui", "platform",
    ]
    .into_iter()
    .flat_map(sources)
    {
        for name in quadrille::testing::catalog::GAMES
            .iter()
            .map(|kind| kind.ruleset.name)
        {
            // A key such as "warning.link" names a game just as "link" does.
            let mut literals = source.split('"').skip(1).step_by(2);
            let is_quoted = literals.any(|text| text.split('.').any(|part| part == name));
            assert!(
                !is_quoted && !source.contains(&format!("::{name}::")),
                "{} names {name}",
                file.display()
            );
        }
    }
}

#[test]
fn every_drawing_is_a_square_picture() {
    for file in files(root().join("assets/art")) {
        let picture = quadrille::testing::platform::Picture::named(
            file.file_stem().unwrap().to_str().unwrap(),
        );
        let picture = picture.unwrap_or_else(|| panic!("{}: run tools/art", file.display()));
        let pixels = picture.shrunk(1);
        assert_eq!(pixels.len(), 4 * picture.side().pow(2));
        assert!(
            pixels.chunks(4).any(|pixel| pixel[3] > 0)
                && pixels.chunks(4).all(|pixel| pixel[0] <= pixel[3])
        );
    }
}

#[test]
fn every_drawing_of_a_tile_set_is_in_its_bundle() {
    for set in quadrille::testing::ui::TileSet::ALL {
        let bundle = quadrille::testing::content::Bundle::Tiles(set.name());
        let drawings = visible_names(&root().join("assets/art/sets").join(set.name()));
        assert_eq!(drawings.len(), set.sprites().len(), "{set:?}");
        for drawing in drawings {
            let picture = bundle.file(&drawing.replace(".svg", ".png"));
            assert!(picture.is_some(), "{drawing}: run tools/art");
        }
    }
}

/// The lengths are those that F-Droid and Google Play allow.
#[test]
fn the_store_listing_is_whole_in_every_language() {
    let version_code = include_str!("../../Cargo.toml")
        .lines()
        .find_map(|line| line.strip_prefix("version_code = "))
        .unwrap();
    let listings: Vec<_> = std::fs::read_dir(root().join("android/fastlane/metadata/android"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!(listings.len(), quadrille::testing::ui::LANGUAGES.len());
    assert!(listings.iter().any(|kind| kind.ends_with("en-US")));
    for kind in listings {
        for (name, longest) in [
            ("title", 30),
            ("short_description", 80),
            ("full_description", 4000),
            (&format!("changelogs/{version_code}"), 500),
        ] {
            // The stores show the English changelog and pictures where a listing has none.
            if name.starts_with("changelogs")
                && !kind.join("changelogs").exists()
                && !kind.ends_with("en-US")
            {
                continue;
            }
            let text =
                std::fs::read_to_string(kind.join(format!("{name}.txt"))).unwrap_or_default();
            assert!(
                (1..=longest).contains(&text.trim().chars().count()),
                "{}: {name}",
                kind.display()
            );
        }
        assert!(
            !kind.ends_with("en-US") || files(kind.join("images/phoneScreenshots")).len() >= 2,
            "run tools/gallery store"
        );
    }
}

/// The keys, their types and the conditions are those of `src/config.rs` and `src/ops/build.rs` in cargo-quad-apk at
/// the revision that `docs/building.md` pins. The tool refuses any key that it does not know.
#[test]
fn the_android_metadata_suits_cargo_quad_apk() {
    let output = std::process::Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version", "1"])
        .current_dir(root())
        .output()
        .unwrap();
    let package = serde_json::from_slice::<Value>(&output.stdout).unwrap()["packages"][0].take();
    let android = &package["metadata"]["android"];
    for (key, value) in android.as_object().unwrap() {
        let is_right = match key.as_str() {
            "android_version" | "target_sdk_version" | "min_sdk_version" | "version_code" => {
                value.is_u64()
            }
            "opengles_version_major" | "opengles_version_minor" => {
                value.as_u64().is_some_and(|version| version < 256)
            }
            "package_name" | "label" | "version_name" | "icon" | "assets" | "res" => {
                value.is_string()
            }
            "fullscreen" => value == false,
            "build_targets" => value.as_array().unwrap().iter().all(|target| {
                [
                    "armv7-linux-androideabi",
                    "aarch64-linux-android",
                    "i686-linux-android",
                    "x86_64-linux-android",
                ]
                .contains(&target.as_str().unwrap())
            }),
            // The tool writes these attributes itself, and a second one would be malformed XML.
            "application_attributes" | "activity_attributes" => {
                value.as_object().unwrap().iter().all(|(name, value)| {
                    value.is_string()
                        && !["hasCode", "label", "icon", "name", "configChanges"]
                            .contains(&name.strip_prefix("android:").unwrap())
                })
            }
            _ => false,
        };
        assert!(is_right, "{key} = {value}");
    }
    assert_eq!(
        (
            &android["min_sdk_version"],
            &android["activity_attributes"]["android:exported"],
            &package["edition"]
        ),
        (&26.into(), &"true".into(), &"2021".into())
    );
    assert_eq!(
        android["package_name"].as_str().unwrap().rsplit('.').next(),
        package["name"].as_str()
    );
    // The tool links our resources as an overlay, which must declare each value that it adds.
    for file in files(root().join(android["res"].as_str().unwrap())) {
        let text = std::fs::read_to_string(&file).unwrap_or_default();
        for (kind, rest) in text
            .lines()
            .filter_map(|line| line.trim().strip_prefix('<')?.split_once(" name=\""))
        {
            let declaration = format!(
                "<add-resource type=\"{kind}\" name=\"{}\"",
                rest.split('"').next().unwrap()
            );
            assert!(
                kind == "item" || kind.starts_with("add-resource") || text.contains(&declaration),
                "{declaration}"
            );
        }
    }
    assert!(
        !include_str!("../../src/main.rs").contains("unsafe_code")
            && !include_str!("../../Cargo.toml").contains("unsafe_code")
    );
    let listed = include_str!("../../quad.toml");
    for file in files(root().join("android/java")) {
        let path = file.strip_prefix(root().join("android")).unwrap();
        assert!(
            listed.contains(&format!("\"{}\"", path.display())) && root().join(path).exists(),
            "quad.toml lacks {}",
            path.display()
        );
    }
}

/// A key that is put together as the game runs is caught where it is used, since tests draw every screen.
#[test]
fn every_string_key_in_the_source_has_its_string() {
    let english = quadrille::testing::ui::Strings::new(0);
    let is_in_key = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || ".-".contains(c);
    let mut count = 0;
    for (file, source) in sources("") {
        if file.components().any(|part| part.as_os_str() == "platform") {
            continue;
        }
        let source = source.split("#[cfg(test)]").next().unwrap();
        for literal in source.split('"').filter(|text| text.chars().all(is_in_key)) {
            let Some((first, last)) = literal.rsplit_once('.') else {
                continue;
            };
            let is_file_name = ["txt", "tmp", "png", "rs"].contains(&last);
            if first.starts_with(char::is_alphabetic) && !last.is_empty() && !is_file_name {
                assert!(
                    english.find(literal).is_some() || literal == "language.capitals",
                    "{}: no string for {literal}",
                    file.display()
                );
                count += 1;
            }
        }
    }
    assert!(count > 200, "only {count} keys were found");
}
