//! Lists the languages and pictures in `assets`, so that adding one needs no code. Aligns Android's pages.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android") {
        println!("cargo:rustc-link-arg=-zmax-page-size=16384");
    }
    let fonts = folder("fonts");
    let mut languages = files("strings", "txt")?;
    languages.sort_by_key(|(tag, _)| tag != "en");
    write_list("languages.rs", &languages, |tag, file| {
        let font = fonts.join(format!("{tag}.otf"));
        let font = if font.exists() {
            format!("include_bytes!({})", literal(&font))
        } else {
            "&[]".into()
        };
        format!("Language {{ tag: {tag:?}, file: include_str!({file}), font: {font} }}")
    })?;
    write_list("pictures.rs", &files("pictures", "png")?, |name, file| {
        format!("({name:?}, include_bytes!({file}))")
    })
}

fn folder(name: &str) -> PathBuf {
    println!("cargo:rerun-if-changed=assets/{name}");
    Path::new("assets").join(name)
}

/// No absolute path is written down, because Cargo keeps this script's output when the project is moved.
fn literal(file: &Path) -> String {
    format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?})"#)
}

/// Each with its name less the extension, in order of that name.
fn files(folder_name: &str, extension: &str) -> io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder(folder_name))? {
        let file = entry?.path();
        if file.extension().is_some_and(|found| found == extension) {
            files.push((
                file.file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned(),
                file,
            ));
        }
    }
    files.sort();
    Ok(files)
}

fn write_list(
    name: &str,
    files: &[(String, PathBuf)],
    item: impl Fn(&str, &str) -> String,
) -> io::Result<()> {
    let items: Vec<String> = files
        .iter()
        .map(|(name, file)| item(name, &literal(file)))
        .collect();
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name),
        format!("&[{}]", items.join(",")),
    )
}
