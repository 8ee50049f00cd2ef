//! Usage: convert WORLDS_FOLDER OUTPUT_FOLDER TABLE_FILE

use anyhow::{bail, Result};
use std::path::PathBuf;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [worlds, output, table] = &arguments[..] else {
        bail!("usage: convert WORLDS_FOLDER OUTPUT_FOLDER TABLE_FILE");
    };
    scenery::convert_all(worlds, output, table)
}
