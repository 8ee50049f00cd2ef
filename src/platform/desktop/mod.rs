//! Obeys the command line, and holds all that is particular to Linux, Windows and macOS.

#[cfg(not(target_os = "linux"))]
mod alarm;
mod arguments;
mod backups;
mod events;
#[cfg_attr(target_os = "linux", path = "gamepads_linux.rs")]
mod gamepads;
mod keyboard;
mod layout;
#[cfg(target_os = "macos")]
mod macos;
mod mailbox;
mod screen;
mod screen_reader;
mod system;
mod window;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use super::folder::Folder;
use super::{open_store, wall_clock};
use crate::rules::{quoted, Size};
use crate::store::{code, Memory, Storage, Store, Who};
use crate::text::Interpreter;
use crate::ui::Strings;
use crate::words;
use arguments::{Arguments, Request};
use std::error::Error;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use system::entropy;

const LARGEST_WINDOW: i32 = 16_384;
/// The exit code for a command line that cannot be read.
const BAD_USAGE: u8 = 2;

type Outcome = Result<(), Box<dyn Error>>;

pub(crate) fn main() -> ExitCode {
    #[cfg(windows)]
    if std::env::args_os().len() > 1 {
        windows::attach_console();
    }
    let arguments = match arguments::read() {
        Ok(Request::Run(arguments)) => arguments,
        Ok(Request::Print(text)) => {
            // It is not an error if the reader has closed the pipe, as `head` does.
            let _ = writeln!(std::io::stdout(), "{text}");
            return ExitCode::SUCCESS;
        }
        Err(error) => {
            eprintln!("quadrille: {error}; see quadrille --help");
            return ExitCode::from(BAD_USAGE);
        }
    };
    if let Err(error) = obey(arguments) {
        eprintln!("quadrille: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn obey(arguments: Arguments) -> Outcome {
    let first_word = arguments.words.first();
    let command = first_word.map(|word| word.to_string_lossy().to_lowercase());
    let other_words = arguments.words.get(1..).unwrap_or_default();
    let is_for_window = arguments.open.is_some() || arguments.size.is_some();
    let data_dir = arguments.data_dir;
    let who = arguments.player.as_deref().map_or(Who::First, Who::Named);
    match (command.as_deref(), other_words) {
        (Some(command @ ("text" | "export" | "import")), _) if is_for_window => {
            Err(format!("--open and --size are for the window, not for {command}").into())
        }
        (command, _) if arguments.accepts_loss && command != Some("export") => {
            Err("--accept-loss is for export".into())
        }
        (Some("text"), []) => text(data_dir, who),
        (Some("export"), [file]) => export(
            Path::new(file),
            usual_folder(data_dir)?,
            who,
            arguments.accepts_loss,
        ),
        (Some("import"), [file]) => import(Path::new(file), usual_folder(data_dir)?, who),
        (Some(command @ ("export" | "import")), []) => {
            Err(format!("{command} needs a file").into())
        }
        (game, []) => play(game, arguments.open, data_dir, who, arguments.size),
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

fn play(
    game: Option<&str>,
    open: Option<String>,
    data_dir: Option<PathBuf>,
    who: Who,
    size: Option<Size>,
) -> Outcome {
    if let Some(name) = game {
        crate::medley::ruleset_named(name)?;
    }
    if let Some(text) = &open {
        code::open(text, &crate::medley::rulesets()).map_err(|error| error.to_string())?;
    }
    size.map(check_size).transpose()?;
    #[cfg(target_os = "linux")]
    let screen = x11::open_screen()?;
    #[cfg(not(target_os = "linux"))]
    let screen = screen::Screen::main();
    let size = screen.window(size.map(|size| [size.columns, size.rows]));
    let open = open.or(game.map(String::from));
    // Macroquad panics when it reads a clock that is set before 1970.
    if std::time::UNIX_EPOCH.elapsed().is_err() {
        return Err("the system's clock is set before 1970: correct it, or use text mode".into());
    }
    let folder = usual_folder(data_dir)?;
    if matches!(who, Who::Named(_)) {
        open_folder(&folder, who)?.remember_player();
    }
    window::run(folder, size, open);
    Ok(())
}

fn check_size(size: Size) -> Outcome {
    let width = size.columns;
    let height = size.rows;
    let [min_width, min_height] = screen::MIN_WINDOW;
    if width >= min_width && height >= min_height && width.max(height) <= LARGEST_WINDOW {
        return Ok(());
    }
    let range = format!("{min_width}x{min_height} to {LARGEST_WINDOW}x{LARGEST_WINDOW}");
    Err(format!("--size {width}x{height} is out of range: use {range}").into())
}

fn text(data_dir: Option<PathBuf>, who: Who) -> Outcome {
    let storage: Box<dyn Storage> = match data_dir {
        Some(folder) => Box::new(Folder::new(folder)),
        None => Box::new(Memory::default()),
    };
    let store = open_store(who, storage, entropy())?;
    let interpreter = Interpreter::new(store, entropy(), system::utc_offset());
    let input = std::io::stdin().lock();
    let output = std::io::stdout().lock();
    match interpreter.run(input, output, wall_clock) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn open_folder(folder: &Path, who: Who) -> crate::rules::Result<Store> {
    open_store(who, Box::new(Folder::new(folder.into())), entropy())
}

fn tell_notices(store: &mut Store) {
    for notice in store.take_notices() {
        eprintln!(
            "quadrille: {}",
            words::detailed_notice(&Strings::new(0), &notice)
        );
    }
}

fn export(file: &Path, folder: PathBuf, who: Who, accepts_loss: bool) -> Outcome {
    if backups::is_in_store(file, &folder) {
        let file = file.display();
        return Err(
            format!("nothing was exported: the games are kept in files such as {file}").into(),
        );
    }
    // A mistyped name must not add a player.
    let mut store = open_folder(&folder, Who::First)?;
    if let Who::Named(name) = who {
        if !store
            .players()
            .iter()
            .any(|player| player.0.eq_ignore_ascii_case(name.trim()))
        {
            return Err(format!(
                "nothing was exported: {} has no player {}",
                folder.display(),
                quoted(name)
            )
            .into());
        }
        store.change_player(who, &[])?;
    }
    let mut exported = store.export();
    if accepts_loss && store.has_loss() {
        store.accept_loss();
        exported = store.export();
    }
    tell_notices(&mut store);
    let (backup, games) = exported
        .map_err(|error| format!("nothing was exported from {}: {error}", folder.display()))?;
    backups::write(file, &backup).map_err(|error| format!("{}: {error}", file.display()))?;
    let plural = if games == 1 { "" } else { "s" };
    eprintln!("Exported {games} game{plural} to {}", file.display());
    Ok(())
}

fn import(file: &Path, folder: PathBuf, who: Who) -> Outcome {
    let at_file = |error: &dyn Error| format!("{}: {error}", file.display());
    let bytes = backups::read(file).map_err(|error| at_file(&error))?;
    let mut store = open_folder(&folder, who)?;
    let imported = store.import(&bytes).map_err(|error| at_file(&error))?;
    tell_notices(&mut store);
    if store.is_behind() {
        return Err(format!(
            "{}: storage failed half way: import it again",
            file.display()
        )
        .into());
    }
    println!("{}", words::imported(&Strings::new(0), imported));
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
