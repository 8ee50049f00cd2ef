//! The command line, and all that is particular to Linux, Windows and macOS.

#[cfg(not(target_os = "linux"))]
mod alarm;
mod backups;
mod events;
mod keyboard;
mod layout;
mod system;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use super::folder::Folder;
use super::{open_store, wall_clock};
use crate::catalog;
use crate::rules::{joined, quoted, Size};
use crate::store::{code, Memory, Storage, Store};
use crate::text::Interpreter;
use crate::ui::Strings;
use crate::words;
use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "\
Four fair tile puzzles.

Usage:
  quadrille [GAME] [--open CODE] [--data-dir DIR] [--size WxH]   play in a window
  quadrille text [--data-dir DIR]                                play by commands on standard input
  quadrille export FILE [--data-dir DIR]                         write a backup of everything
  quadrille import FILE [--data-dir DIR]                         merge a backup in
  quadrille --help | --version

  --open CODE      start from a shared code or link
  --data-dir DIR   keep games in DIR; without it, text mode keeps nothing
  --size WxH       the window's size in pixels

GAME skips the home screen. It is one of:";
const LARGEST_WINDOW: i32 = 16_384;

type Outcome = Result<(), Box<dyn Error>>;

#[derive(Default)]
struct Arguments {
    words: Vec<std::ffi::OsString>,
    open: Option<String>,
    data_dir: Option<PathBuf>,
    size: Option<Size>,
}

pub fn main() -> ExitCode {
    let outcome = match read_arguments() {
        Ok(Some(arguments)) => obey(arguments),
        Ok(None) => Ok(()),
        Err(error) => {
            eprintln!("quadrille: {error}; see quadrille --help");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("quadrille: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// `None` if they asked only for help or the version.
fn read_arguments() -> Result<Option<Arguments>, Box<dyn Error>> {
    use lexopt::prelude::*;
    let (mut parser, mut arguments) = (lexopt::Parser::from_env(), Arguments::default());
    while let Some(argument) = parser.next()? {
        let answer = match argument {
            Long("help") | Short('h') => {
                format!(
                    "{USAGE} {}",
                    joined(catalog::rulesets().iter().map(|ruleset| ruleset.name), ", ")
                )
            }
            Long("version") | Short('V') => format!("quadrille {}", env!("CARGO_PKG_VERSION")),
            other => {
                match other {
                    Long("open") => arguments.open = Some(parser.value()?.string()?),
                    Long("data-dir") => arguments.data_dir = Some(parser.value()?.into()),
                    Long("size") => arguments.size = Some(parser.value()?.string()?.parse()?),
                    Value(word) => arguments.words.push(word),
                    _ => return Err(other.unexpected().into()),
                }
                continue;
            }
        };
        let _ = writeln!(std::io::stdout(), "{answer}");
        return Ok(None);
    }
    Ok(Some(arguments))
}

fn obey(
    Arguments {
        words,
        open,
        data_dir,
        size,
    }: Arguments,
) -> Outcome {
    let command = words
        .first()
        .map(|word| word.to_string_lossy().to_lowercase());
    let is_for_window = open.is_some() || size.is_some();
    match (command.as_deref(), words.get(1..).unwrap_or_default()) {
        (Some(command @ ("text" | "export" | "import")), _) if is_for_window => {
            Err(format!("--open and --size are for the window, not for {command}").into())
        }
        (Some("text"), []) => text(data_dir),
        (Some("export"), [file]) => export(Path::new(file), usual_folder(data_dir)?),
        (Some("import"), [file]) => import(Path::new(file), usual_folder(data_dir)?),
        (Some(command @ ("export" | "import")), []) => {
            Err(format!("{command} needs a file").into())
        }
        (game, []) => play(game, open, data_dir, size),
        (_, [.., extra]) => {
            Err(format!("unexpected argument {}", quoted(&extra.to_string_lossy())).into())
        }
    }
}

fn usual_folder(chosen: Option<PathBuf>) -> Result<PathBuf, &'static str> {
    chosen
        .or_else(|| Some(dirs::data_dir()?.join("quadrille")))
        .ok_or("there is no home folder to keep games in: give --data-dir")
}

fn entropy() -> u64 {
    RandomState::new().hash_one(wall_clock())
}

fn play(
    game: Option<&str>,
    open: Option<String>,
    data_dir: Option<PathBuf>,
    size: Option<Size>,
) -> Outcome {
    game.map(catalog::find).transpose()?;
    if let Some(text) = &open {
        code::open(text, &catalog::rulesets()).map_err(|error| error.to_string())?;
    }
    let Size {
        columns: width,
        rows: height,
    } = size.unwrap_or(Size::new(420, 720));
    let [min_width, min_height] = window::MIN_SIZE;
    if !(min_width..=LARGEST_WINDOW).contains(&width)
        || !(min_height..=LARGEST_WINDOW).contains(&height)
    {
        return Err(format!("--size {width}x{height} is out of range: use {min_width}x{min_height} to {LARGEST_WINDOW}x{LARGEST_WINDOW}").into());
    }
    #[cfg(target_os = "linux")]
    x11::obstacle().map_or(Ok(()), Err)?;
    window::run(
        usual_folder(data_dir)?,
        (width, height),
        open.or(game.map(Into::into)),
    );
    Ok(())
}

fn text(data_dir: Option<PathBuf>) -> Outcome {
    let storage: Box<dyn Storage> = data_dir.map_or_else(
        || Box::new(Memory::default()) as _,
        |folder| Box::new(Folder::new(folder)) as _,
    );
    match Interpreter::new(
        open_store(storage, entropy()),
        entropy(),
        system::utc_offset(),
    )
    .run(
        std::io::stdin().lock(),
        std::io::stdout().lock(),
        wall_clock,
    ) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn tell_notices(store: &mut Store) {
    store
        .take_notices()
        .iter()
        .for_each(|notice| eprintln!("quadrille: {}", words::notice(&Strings::new(0), notice)));
}

fn export(file: &Path, folder: PathBuf) -> Outcome {
    let mut store = open_store(Box::new(Folder::new(folder.clone())), entropy());
    let exported = store.export();
    tell_notices(&mut store);
    let (backup, games) = exported
        .map_err(|error| format!("nothing was exported from {}: {error}", folder.display()))?;
    backups::write(file, &backup).map_err(|error| format!("{}: {error}", file.display()))?;
    eprintln!("Exported {games} games to {}", file.display());
    Ok(())
}

fn import(file: &Path, folder: PathBuf) -> Outcome {
    let at_file = |error: &dyn Error| format!("{}: {error}", file.display());
    let bytes = backups::read(file).map_err(|error| at_file(&error))?;
    let mut store = open_store(Box::new(Folder::new(folder)), entropy());
    let imported = store.import(&bytes).map_err(|error| at_file(&error))?;
    tell_notices(&mut store);
    println!("Imported {} games", imported.games);
    if imported.damaged > 0 {
        return Err(format!(
            "{}: {} lines were damaged or cut off, and were left out",
            file.display(),
            imported.damaged
        )
        .into());
    }
    Ok(())
}
