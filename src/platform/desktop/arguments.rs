//! Reads the command line.

use crate::catalog;
use crate::rules::{joined, Size};
use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;

const USAGE: &str = "\
Four fair tile puzzles.

Usage:
  quadrille [GAME] [--open CODE] [STORE] [--size WxH]   play in a window
  quadrille text [STORE]                                play by commands on standard input
  quadrille export FILE [STORE]                         write a backup of everything
  quadrille import FILE [STORE]                         merge a backup in
  quadrille --help | --version

  --open CODE      start from a shared code or link
  --size WxH       the window's size in pixels
  --accept-loss    export what is left, though some results or games have gone missing

STORE is either or both of:
  --data-dir DIR   keep games in DIR; without it, text mode keeps nothing
  --player ANIMAL  the player, such as owl, who is added on first use

GAME skips the home screen. It is one of:";

#[derive(Default)]
pub(super) struct Arguments {
    /// The arguments that are not options: a command or a game's name, and then perhaps a file.
    pub words: Vec<OsString>,
    pub open: Option<String>,
    pub data_dir: Option<PathBuf>,
    pub player: Option<String>,
    pub accepts_loss: bool,
    pub size: Option<Size>,
}

pub(super) enum Request {
    /// The command line asks only for this text to be printed, which is the help or the version.
    Print(String),
    Run(Arguments),
}

pub(super) fn read() -> Result<Request, Box<dyn Error>> {
    use lexopt::prelude::*;
    let mut parser = lexopt::Parser::from_env();
    let mut arguments = Arguments::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("help") | Short('h') => return Ok(Request::Print(help())),
            Long("version") | Short('V') => return Ok(Request::Print(version())),
            Long("open") => arguments.open = Some(parser.value()?.string()?),
            Long("data-dir") => arguments.data_dir = Some(parser.value()?.into()),
            Long("player") => arguments.player = Some(parser.value()?.string()?),
            Long("accept-loss") => arguments.accepts_loss = true,
            Long("size") => arguments.size = Some(parser.value()?.string()?.parse()?),
            Value(word) => arguments.words.push(word),
            _ => return Err(argument.unexpected().into()),
        }
    }
    Ok(Request::Run(arguments))
}

fn help() -> String {
    let games = joined(catalog::GAMES.iter().map(|kind| kind.ruleset.name), ", ");
    format!("{USAGE} {games}")
}

fn version() -> String {
    format!("quadrille {}", env!("CARGO_PKG_VERSION"))
}
