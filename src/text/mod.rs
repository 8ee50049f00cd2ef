//! Text mode: a command a line in, a JSON object a line out. `docs/text-mode.md` is its reference.

mod json;
mod reader;

use crate::catalog::{self, Listing};
use crate::coach::{AnyCoach, Reason, Review};
use crate::rules::{joined, mix, quoted, refuse, Fact, Facts, Game, Result};
use crate::store::{code, Help, Save, Store};
use crate::ui::Strings;
use crate::words;
use std::io::{self, BufRead, Write};

const COMMANDS: &str = "new, setup, play, moves, undo, redo, solution, hint, review, code, open or resume";

pub struct Session {
    store: Store,
    seat: Option<Seat>,
    entropy: u64,
    strings: Strings,
}

struct Seat {
    save: Save,
    listing: &'static Listing,
    coach: Box<dyn AnyCoach>,
}

impl Session {
    /// `entropy` seeds the deals that name no seed.
    pub fn new(store: Store, entropy: u64) -> Self {
        Self { store, seat: None, entropy, strings: Strings::new(0) }
    }

    /// Answers until the input ends. `clock` gives milliseconds since 1970.
    pub fn run(mut self, mut input: impl BufRead, mut output: impl Write, clock: impl Fn() -> u64) -> io::Result<()> {
        while let Some(line) = reader::next_line(&mut input)? {
            self.store.set_time(clock());
            if let Some(reply) =
                line.map_or_else(|error| Some(json::refusal(&error, Vec::new())), |line| self.answer(&line))
            {
                writeln!(output, "{reply}")?;
                output.flush()?;
            }
        }
        self.seat.into_iter().for_each(|seat| self.store.close(seat.save));
        Ok(())
    }

    /// The reply to one line. A blank line has none.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let (command, rest) = first_word(line.trim_start_matches('\u{feff}'));
        let result = (!command.is_empty()).then(|| self.obey(&command.to_lowercase(), rest))?;
        if let (Ok(_), Some(seat)) = (&result, &mut self.seat) {
            self.store.touch(&mut seat.save);
        }
        let notices: Vec<_> =
            self.store.take_notices().iter().map(|notice| words::notice(&self.strings, notice)).collect();
        let mut remarks = Vec::from_iter((!notices.is_empty()).then(|| ("notice", Fact::Text(joined(notices, " ")))));
        remarks.extend(self.store.is_behind().then_some(("saved", Fact::Flag(false))));
        Some(match (result, &self.seat) {
            (Ok(facts), Some(seat)) => json::success(seat.save.game(), facts.into_iter().chain(remarks)),
            (result, _) => json::refusal(&result.err()?, remarks),
        })
    }

    fn obey(&mut self, command: &str, rest: &str) -> Result<Facts> {
        match command {
            "new" | "setup" | "resume" | "open" => return self.begin(command, rest).map(|()| Vec::new()),
            "moves" | "undo" | "redo" | "solution" | "hint" | "review" if !rest.is_empty() => {
                refuse!("{command} takes nothing after it, not {}", quoted(rest))
            }
            "play" | "moves" | "undo" | "redo" | "solution" | "hint" | "review" | "code" => {}
            _ => refuse!("{} is not a command: use {COMMANDS}", quoted(command)),
        }
        let Some(Seat { save, listing, coach }) = &mut self.seat else {
            refuse!("there is no game yet: start one with new, setup, open or resume")
        };
        let phrase = |reason: &Reason| Fact::Text(self.strings.phrase(reason.key, &reason.values));
        let notation = |game: &dyn Game, mv: u32| Fact::Text(game.move_text(mv));
        let list = |game: &dyn Game, moves: Vec<u32>| {
            vec![("moves", Fact::List(moves.into_iter().map(|mv| notation(game, mv)).collect()))]
        };
        Ok(match command {
            "play" => save.play_text(&squeezed(rest)).map(|()| save.game().report())?,
            "undo" => save.undo().map(|()| Vec::new())?,
            "redo" => save.redo().map(|()| save.game().report())?,
            "moves" => list(save.game(), save.game().moves()),
            "solution" => {
                let line = save.game().solution()?;
                save.mark(Help::Assisted);
                list(save.game(), line)
            }
            "hint" if save.game().moves().is_empty() => {
                refuse!(
                    "the game is {}, so there is no move to hint: undo, review, or start a new game",
                    save.game().standing().status.name()
                )
            }
            "hint" => {
                let opinion = coach.advise(save.game());
                save.mark(Help::Assisted);
                vec![("move", notation(save.game(), opinion.mv)), ("reason", phrase(&opinion.reason))]
            }
            "review" => {
                let mut review = Review::new(save.game());
                while !review.is_done() {
                    review.step(&mut **coach);
                }
                if !save.game().standing().status.is_over() {
                    save.mark(Help::Assisted);
                }
                let notes = review.notes.iter().map(|note| {
                    let [played, better] = [note.played, note.better].map(|mv| notation(save.game(), mv));
                    Fact::Group(vec![
                        ("turn", Fact::Number(note.turn as i64)),
                        ("played", played),
                        ("better", better),
                        ("reason", phrase(&note.reason)),
                    ])
                });
                vec![("notes", Fact::List(notes.collect()))]
            }
            _ => match squeezed(rest).as_str() {
                "" => vec![("code", Fact::Text(code::of_game(save.game(), &listing.kit)))],
                "deal" => vec![("code", Fact::Text(code::of_deal(save.game(), save.entry().best, &listing.kit)))],
                _ => refuse!("code takes nothing after it but the word deal, not {}", quoted(rest)),
            },
        })
    }

    /// Puts another game on the table. If that fails, the old one stays.
    fn begin(&mut self, command: &str, rest: &str) -> Result<()> {
        self.entropy = mix(self.entropy, 0);
        let save = if command == "open" {
            let opened =
                code::open(rest, self.store.kits()).map_err(|error| crate::rules::Error::new(error.to_string()))?;
            self.store.start_opened(opened)
        } else {
            let (name, rest) = first_word(rest);
            let (kit, rest) = (&catalog::find(name)?.kit, tidied(rest));
            match command {
                "new" => self.store.start(kit.deal(&rest, self.entropy)?, Help::None),
                "setup" => {
                    let keys_start = rest.find('=').map_or(rest.len(), |equals| rest[..equals].rfind(' ').unwrap_or(0));
                    let (board, keys) = rest.split_at(keys_start);
                    if board.is_empty() {
                        refuse!("setup needs a board after the game's name");
                    }
                    self.store.start(kit.setup(board, keys, self.entropy)?, Help::None)
                }
                _ => {
                    let mode = (!rest.is_empty()).then(|| kit.begin(&rest, 0)).transpose()?.map(|dealing| dealing.mode);
                    self.store.refresh();
                    let id = self.store.latest(kit.name, mode.as_deref()).map(|entry| entry.id);
                    if let Some(seat) = self.seat.as_mut().filter(|seat| Some(seat.save.entry().id) == id) {
                        self.store.catch_up(&mut seat.save);
                        return Ok(());
                    }
                    let Some(save) = id.and_then(|id| self.store.load(id)) else {
                        refuse!("there is no saved game of {} to resume", kit.name)
                    };
                    save
                }
            }
        };
        let listing = catalog::find(save.game().name())?;
        self.seat
            .replace(Seat { save, listing, coach: (listing.coach)() })
            .into_iter()
            .for_each(|old| self.store.close(old.save));
        Ok(())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.trim().split_once(char::is_whitespace).map_or((text.trim(), ""), |(word, rest)| (word, rest.trim_start()))
}

fn squeezed(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

/// In lower case, with single spaces between words and none around the notation's punctuation.
fn tidied(text: &str) -> String {
    const GLUE: [char; 5] = [',', '/', '=', '+', ':'];
    let mut tidy = String::new();
    for word in text.to_lowercase().split_whitespace() {
        if !tidy.is_empty() && !tidy.ends_with(GLUE) && !word.starts_with(GLUE) {
            tidy.push(' ');
        }
        tidy += word;
    }
    tidy
}
