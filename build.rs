//! Lists the string files and their fonts, so that adding a language needs no code. Aligns Android's pages.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed=assets/strings\ncargo:rerun-if-changed=assets/fonts");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android") {
        println!("cargo:rustc-link-arg=-zmax-page-size=16384");
    }
    let assets = env::current_dir()?.join("assets");
    let mut files: Vec<PathBuf> =
        fs::read_dir(assets.join("strings"))?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort_by_key(|file| (!file.ends_with("en.txt"), file.clone()));
    let mut code = String::from("&[");
    for file in files {
        let tag = file.file_stem().unwrap_or_default().to_string_lossy();
        let font = assets.join(format!("fonts/{tag}.otf"));
        let font = if font.exists() { format!("include_bytes!({font:?})") } else { "&[]".into() };
        code += &format!("Language {{ tag: {tag:?}, file: include_str!({file:?}), font: {font} }},");
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("languages.rs"), code + "]")
}
