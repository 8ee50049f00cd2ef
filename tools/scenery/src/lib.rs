//! Turns each world's folder of SVGs into one file of triangles.

mod file;
mod palette;
mod region;
mod svg;
mod village;

use anyhow::{ensure, Context, Result};
use palette::Palette;
use std::fs;
use std::path::{Path, PathBuf};
use svg::Sheet;

const LARGEST_FILE: usize = 200_000;

/// Writes each world's triangles into `output`, and where each village's pieces stand into `table`.
pub fn convert_all(worlds: &Path, output: &Path, table: &Path) -> Result<()> {
    let (mut files, mut lines) = (Vec::new(), String::new());
    for folder in entries(worlds)? {
        let (bytes, pieces) = convert(&folder).with_context(|| folder.display().to_string())?;
        let name = folder.file_name().unwrap_or_default();
        lines.extend(
            pieces
                .iter()
                .map(|it| format!("{} {it}\n", name.to_string_lossy())),
        );
        files.push((output.join(name).with_extension("mesh"), bytes));
    }
    // Nothing is replaced until every world has been converted.
    fs::create_dir_all(output)?;
    for (path, bytes) in files {
        println!(
            "{}: {} of {LARGEST_FILE} bytes",
            path.display(),
            bytes.len()
        );
        fs::write(path, bytes)?;
    }
    Ok(fs::write(table, lines)?)
}

/// In order of name, without hidden files.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn convert(folder: &Path) -> Result<(Vec<u8>, Vec<String>)> {
    let read = |name: &str| fs::read_to_string(folder.join(name));
    let palette = read("palette.txt").context("palette.txt")?;
    let palette = Palette::parse(&palette).context("palette.txt")?;
    let mut drawings = Vec::new();
    for (name, sheet) in Sheet::ALL {
        let text = read(name).context(name)?;
        let layers = svg::read(&text, sheet, &palette).context(name)?;
        drawings.push(file::drawing(&layers, sheet.step).context(name)?);
    }
    let village = read("village.svg").context("village.svg")?;
    let village = village::convert(&village, &palette).context("village.svg")?;
    drawings.extend(village.drawings);
    let bytes = file::world(checksum(folder)?, &drawings);
    ensure!(
        bytes.len() <= LARGEST_FILE,
        "{} bytes, over the limit of {LARGEST_FILE}: draw fewer shapes",
        bytes.len()
    );
    Ok((bytes, village.table))
}

/// Of all the sources. Carriage returns are left out, since a checkout on Windows may add them.
fn checksum(folder: &Path) -> Result<u32> {
    let mut bytes = Vec::new();
    for path in entries(folder)? {
        bytes.extend(fs::read(path)?);
    }
    bytes.retain(|&byte| byte != b'\r');
    Ok(crc32fast::hash(&bytes))
}
