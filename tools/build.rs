//! Lists the languages, pictures and bundles in `assets`, so that adding one needs no code. Aligns Android's pages.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ENGLISH: &str = "en";

fn main() -> io::Result<()> {
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android") {
        println!("cargo:rustc-link-arg=-zmax-page-size=16384");
    }
    write_bundles()?;
    write_sprites()?;
    write_languages()?;
    write_pictures()
}

fn write_pictures() -> io::Result<()> {
    let items: Vec<String> = files("pictures", "png")?
        .iter()
        .map(|(name, file)| format!("({name:?}, include_bytes!({}))", literal(file)))
        .collect();
    write_items("pictures.rs", &items)
}

fn write_sprites() -> io::Result<()> {
    let mut constants = String::new();
    for (name, _) in files("pictures", "png")? {
        let constant = name.to_uppercase().replace('-', "_");
        constants += &format!("pub const {constant}: Self = Self({name:?});");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(
        out.join("sprites.rs"),
        format!("impl Sprite {{ {constants} }}"),
    )
}

/// English is built in whole. Of a translation, only what is needed before its bundle arrives.
fn write_languages() -> io::Result<()> {
    let is_needed = |line: &&str| line.starts_with("language.") || line.starts_with("app.crashed");
    let mut items = Vec::new();
    for (tag, file) in files("strings", "txt")? {
        let item = |built_in| format!("Language {{ tag: {tag:?}, built_in: {built_in} }}");
        if tag == ENGLISH {
            items.insert(0, item(format!("include_str!({})", literal(&file))));
        } else {
            let text = fs::read_to_string(&file)?;
            let lines = text.trim_start_matches('\u{feff}').lines();
            let needed: Vec<&str> = lines.filter(is_needed).collect();
            items.push(item(format!("{:?}", needed.join("\n"))));
        }
    }
    write_items("languages.rs", &items)
}

/// A desktop has the bundles built in. The web page carries them as files, and so does the APK, but for translations.
fn write_bundles() -> io::Result<()> {
    let is_android = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android");
    let is_web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let root = folder("bundles");
    let mut items = Vec::new();
    for file in files_under(&root)? {
        let path = file.strip_prefix(&root).map_err(io::Error::other)?;
        let path = path.to_string_lossy().replace('\\', "/");
        items.push(bundle_file(&path, &file, is_web || is_android)?);
    }
    for (tag, file) in files("strings", "txt")? {
        if tag != ENGLISH {
            items.push(bundle_file(&format!("strings/{tag}.txt"), &file, is_web)?);
        }
    }
    write_items("bundles.rs", &items)
}

fn bundle_file(path: &str, file: &Path, is_hosted: bool) -> io::Result<String> {
    let mut parts = path.split(['/', '.']);
    let kind = parts.next().unwrap_or_default();
    let bundle = parts.next().unwrap_or_default();
    let contents = if is_hosted {
        let checksum = crc32fast::hash(&fs::read(file)?);
        format!("Contents::Hosted {{ checksum: {checksum} }}")
    } else {
        format!("Contents::BuiltIn(include_bytes!({}))", literal(file))
    };
    Ok(format!(
        "BundleFile {{ path: {path:?}, kind: {kind:?}, bundle: {bundle:?}, contents: {contents} }}"
    ))
}

/// In order of their paths. Hidden files, such as a file manager leaves, are passed over.
fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(files_under(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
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

fn write_items(name: &str, items: &[String]) -> io::Result<()> {
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name),
        format!("&[{}]", items.join(",")),
    )
}
