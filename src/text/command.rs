//! Reads a line of input as a command.

use crate::rules::{joined, quoted, refuse, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verb {
    New,
    Setup,
    Make,
    Medley,
    Choose,
    GiveUp,
    Play,
    Moves,
    Undo,
    Redo,
    Solution,
    Hint,
    Review,
    Drills,
    Code,
    Open,
    Race,
    Resume,
    History,
    Levels,
    Awards,
    Journey,
    Players,
    Help,
    Quit,
}

impl Verb {
    /// Whether the command depends on what other windows may have stored, so that the store must be
    /// refreshed first.
    pub(super) fn looks_beyond_open_game(self) -> bool {
        use Verb::*;
        matches!(
            self,
            New | Setup
                | Make
                | Medley
                | Open
                | Race
                | Resume
                | Drills
                | History
                | Levels
                | Awards
                | Journey
                | Players
        )
    }
}

pub(super) struct Syntax {
    verb: Verb,
    pub name: &'static str,
    /// The arguments that may follow the command's name, as `help` shows them.
    arguments: &'static str,
}

pub(super) const COMMANDS: &[Syntax] = &[
    Syntax::new(Verb::New, "new", "GAME [KEY=VALUE…]"),
    Syntax::new(Verb::Setup, "setup", "GAME BOARD [KEY=VALUE…]"),
    Syntax::new(Verb::Make, "make", "GAME BOARD [KEY=VALUE…]"),
    Syntax::new(Verb::Medley, "medley", "[world=N] [seed=N]"),
    Syntax::new(Verb::Choose, "choose", "N"),
    Syntax::new(Verb::GiveUp, "giveup", ""),
    Syntax::new(Verb::Play, "play", "MOVE"),
    Syntax::new(Verb::Moves, "moves", ""),
    Syntax::new(Verb::Undo, "undo", ""),
    Syntax::new(Verb::Redo, "redo", ""),
    Syntax::new(Verb::Solution, "solution", ""),
    Syntax::new(Verb::Hint, "hint", ""),
    Syntax::new(Verb::Review, "review", ""),
    Syntax::new(Verb::Drills, "drills", ""),
    Syntax::new(Verb::Code, "code", "[deal|race]"),
    Syntax::new(Verb::Open, "open", "CODE"),
    Syntax::new(Verb::Race, "race", "CODE"),
    Syntax::new(Verb::Resume, "resume", "GAME [KEY=VALUE…]"),
    Syntax::new(Verb::History, "history", ""),
    Syntax::new(Verb::Levels, "levels", "GAME"),
    Syntax::new(Verb::Awards, "awards", ""),
    Syntax::new(Verb::Journey, "journey", ""),
    Syntax::new(Verb::Players, "players", ""),
    Syntax::new(Verb::Help, "help", ""),
    Syntax::new(Verb::Quit, "quit", ""),
];

impl Syntax {
    const fn new(verb: Verb, name: &'static str, arguments: &'static str) -> Self {
        Self {
            verb,
            name,
            arguments,
        }
    }

    pub(super) fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments)
            .trim_end()
            .into()
    }
}

/// Splits a line into its command's verb and the text that follows. It fails for an unknown
/// command, or for text after a command that takes none.
pub(super) fn parse(line: &str) -> Result<(Verb, &str)> {
    let (name, rest) = first_word(line);
    let name = name.to_lowercase();
    let Some(syntax) = COMMANDS.iter().find(|syntax| syntax.name == name) else {
        let names = COMMANDS.iter().map(|syntax| syntax.name);
        refuse!(
            "{} is not a command: use {}",
            quoted(&name),
            joined(names, ", ")
        )
    };
    if syntax.arguments.is_empty() && !rest.is_empty() {
        refuse!("{name} takes nothing after it, not {}", quoted(rest));
    }
    Ok((syntax.verb, rest))
}

pub(super) fn first_word(text: &str) -> (&str, &str) {
    match text.trim().split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim_start()),
        None => (text.trim(), ""),
    }
}

/// Returns the text in lower case, with all white space removed.
pub(super) fn squeezed(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

/// Splits the tidied text after `setup GAME` into the board and its `KEY=VALUE` options. It fails
/// if there is no board.
pub(super) fn split_setup(text: &str) -> Result<(&str, &str)> {
    let keys_start = match text.find('=') {
        Some(equals) => text[..equals].rfind(' ').unwrap_or(0),
        None => text.len(),
    };
    if keys_start == 0 {
        refuse!("a board must follow the game's name");
    }
    Ok(text.split_at(keys_start))
}
