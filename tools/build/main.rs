//! Lists the languages, pictures and bundles in `assets`, so that adding one needs no code. Aligns Android's pages.

mod strings;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ENGLISH: &str = "en";

fn main() -> io::Result<()> {
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android") {
        println!("cargo:rustc-link-arg=-zmax-page-size=16384");
    }
    let translations = write_languages()?;
    write_bundles(&translations)?;
    write_sprites()?;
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
    fs::write(
        out_file("sprites.rs"),
        format!("impl Sprite {{ {constants} }}"),
    )
}

/// Compiles each language, and lists them. English is built in whole. A translation is split into the
/// strings of the first frame and the others, and the paths of these files are returned.
fn write_languages() -> io::Result<Vec<String>> {
    let read = |file: &Path| {
        let cause = |error| io::Error::other(format!("{}: {error}", file.display()));
        strings::read(&fs::read_to_string(file)?).map_err(cause)
    };
    let english = read(&folder("strings").join("en.xml"))?;
    let first_keys = Vec::from_iter(english.iter().filter(|it| it.is_first).map(|it| &it.key));
    let (mut items, mut paths) = (Vec::new(), Vec::new());
    for kind in ["strings", "late-strings"] {
        // A language that has been removed must not stay behind.
        let _ = fs::remove_dir_all(out_file(kind));
        fs::create_dir(out_file(kind))?;
    }
    for (tag, file) in files("strings", "xml")? {
        let entries = read(&file)?;
        let lines = |is_wanted: &dyn Fn(&String) -> bool| -> String {
            let wanted = entries.iter().filter(|it| is_wanted(&it.key));
            wanted.map(|it| it.lines.as_str()).collect()
        };
        let regions = folder("regions").join(format!("{tag}.txt"));
        let regions = fs::read_to_string(regions).unwrap_or_default();
        let item =
            |built_in: String| format!("Language {{ tag: {tag:?}, built_in: {built_in:?} }}");
        let mut first = lines(&|key| first_keys.contains(&key));
        first.extend(regions.lines().skip(1).map(|line| format!("@{line}\n")));
        let late = lines(&|key| !first_keys.contains(&key));
        for (kind, text) in [("strings", &first), ("late-strings", &late)] {
            let path = format!("{kind}/{tag}.txt");
            fs::write(out_file(&path), text)?;
            paths.extend((tag != ENGLISH).then_some(path));
        }
        match tag.as_str() {
            ENGLISH => items.insert(0, item(first + &late)),
            _ => items.push(item(lines(&|key| {
                key.starts_with("language.") || key == "app.crashed"
            }))),
        }
    }
    write_items("languages.rs", &items)?;
    Ok(paths)
}

/// A desktop has the bundles built in. The web page carries them as files, and so does the APK, but for translations.
fn write_bundles(translations: &[String]) -> io::Result<()> {
    let is_android = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android");
    let is_web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let root = folder("bundles");
    let mut items = Vec::new();
    for file in files_under(&root)? {
        let path = file.strip_prefix(&root).map_err(io::Error::other)?;
        let path = path.to_string_lossy().replace('\\', "/");
        items.push(bundle_file(
            &path,
            &file,
            &literal(&file),
            is_web || is_android,
        )?);
    }
    for path in translations {
        let literal = format!(r#"concat!(env!("OUT_DIR"), "/", {path:?})"#);
        items.push(bundle_file(path, &out_file(path), &literal, is_web)?);
    }
    // The game finds a file by its kind and bundle, with which each item begins.
    items.sort();
    write_items("bundles.rs", &items)
}

fn bundle_file(path: &str, file: &Path, literal: &str, is_hosted: bool) -> io::Result<String> {
    let mut parts = path.split(['/', '.']);
    let kind = parts.next().unwrap_or_default();
    let bundle = parts.next().unwrap_or_default();
    let contents = if is_hosted {
        let checksum = crc32fast::hash(&fs::read(file)?);
        format!("Contents::Hosted {{ checksum: {checksum} }}")
    } else {
        format!("Contents::BuiltIn(include_bytes!({literal}))")
    };
    Ok(format!(
        "BundleFile {{ kind: {kind:?}, bundle: {bundle:?}, path: {path:?}, contents: {contents} }}"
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

fn out_file(name: &str) -> PathBuf {
    Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name)
}

fn write_items(name: &str, items: &[String]) -> io::Result<()> {
    fs::write(out_file(name), format!("&[{}]", items.join(",")))
}
