//! Usage: convert WORLDS_FOLDER OUTPUT_FOLDER

use anyhow::{bail, Result};
use std::path::PathBuf;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [worlds, output] = &arguments[..] else {
        bail!("usage: convert WORLDS_FOLDER OUTPUT_FOLDER");
    };
    scenery::convert_all(worlds, output)
}
