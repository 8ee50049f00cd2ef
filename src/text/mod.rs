//! Text mode: a command a line in, a JSON object a line out. `docs/text-mode.md` is its reference.

mod json;
mod reader;

use crate::catalog::{self, Listing};
use crate::coach::{AnyCoach, Reason, Review};
use crate::rules::{
    joined, mix, quoted, refuse, Date, Error, Fact, Facts, Game, Kit, Mode, Result,
};
use crate::store::{code, Entry, Help, Listed, Save, Step, Store};
use crate::ui::Strings;
use crate::words;
use std::io::{self, BufRead, Write};

/// Each with what may follow it.
const COMMANDS: [(&str, &str); 15] = [
    ("new", "GAME [KEY=VALUE…]"),
    ("setup", "GAME BOARD [KEY=VALUE…]"),
    ("play", "MOVE"),
    ("moves", ""),
    ("undo", ""),
    ("redo", ""),
    ("solution", ""),
    ("hint", ""),
    ("review", ""),
    ("code", "[deal]"),
    ("open", "CODE"),
    ("resume", "GAME [KEY=VALUE…]"),
    ("history", ""),
    ("help", ""),
    ("quit", ""),
];

pub struct Session {
    store: Store,
    seat: Option<Seat>,
    entropy: u64,
    strings: Strings,
    /// Seconds by which local time is ahead of UTC.
    utc_offset: i32,
    has_quit: bool,
}

struct Seat {
    save: Save,
    listing: &'static Listing,
    coach: Box<dyn AnyCoach>,
}

impl Session {
    /// `entropy` seeds the deals that name no seed.
    pub fn new(store: Store, entropy: u64, utc_offset: i32) -> Self {
        Self {
            store,
            seat: None,
            entropy,
            strings: Strings::new(0),
            utc_offset,
            has_quit: false,
        }
    }

    /// Answers until the input ends, or says to. `clock` gives milliseconds since 1970.
    pub fn run(
        mut self,
        mut input: impl BufRead,
        mut output: impl Write,
        clock: impl Fn() -> u64,
    ) -> io::Result<()> {
        while !self.has_quit {
            let Some(line) = reader::next_line(&mut input)? else {
                break;
            };
            self.store.set_time(clock());
            if let Some(reply) = line.map_or_else(
                |error| Some(json::refusal(&error, Vec::new())),
                |line| self.answer(&line),
            ) {
                writeln!(output, "{reply}")?;
                output.flush()?;
            }
        }
        self.seat
            .into_iter()
            .for_each(|seat| self.store.close(seat.save));
        Ok(())
    }

    /// The reply to one line. A blank line has none.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let (command, rest) = first_word(line.trim_start_matches('\u{feff}'));
        let result = (!command.is_empty()).then(|| self.obey(&command.to_lowercase(), rest))?;
        let notices: Vec<_> = self
            .store
            .take_notices()
            .iter()
            .map(|notice| words::notice(&self.strings, notice))
            .collect();
        let mut remarks = Vec::from_iter(
            (!notices.is_empty()).then(|| ("notice", Fact::Text(joined(notices, " ")))),
        );
        remarks.extend(
            self.store
                .is_behind()
                .then_some(("saved", Fact::Flag(false))),
        );
        Some(match result {
            Ok(facts) => json::success(
                self.seat.as_ref().map(|seat| seat.save.game()),
                facts.into_iter().chain(remarks),
            ),
            Err(error) => json::refusal(&error, remarks),
        })
    }

    fn obey(&mut self, command: &str, rest: &str) -> Result<Facts> {
        match COMMANDS.into_iter().find(|known| known.0 == command) {
            None => {
                refuse!(
                    "{} is not a command: use {}",
                    quoted(command),
                    joined(COMMANDS.map(|known| known.0), ", ")
                )
            }
            Some((_, "")) if !rest.is_empty() => {
                refuse!("{command} takes nothing after it, not {}", quoted(rest))
            }
            Some(_) => {}
        }
        Ok(match command {
            "new" | "setup" | "resume" | "open" => {
                self.begin(command, rest).map(|()| Vec::new())?
            }
            "help" => {
                let usage =
                    COMMANDS.map(|(name, rest)| Fact::text(format!("{name} {rest}").trim_end()));
                let names = COMMANDS.map(|(name, _)| Fact::text(name));
                vec![
                    ("commands", Fact::List(names.into())),
                    ("usage", Fact::List(usage.into())),
                ]
            }
            "quit" => {
                self.has_quit = true;
                Vec::new()
            }
            "history" => {
                self.store.refresh();
                let games = self
                    .store
                    .history()
                    .into_iter()
                    .map(|listed| history_line(listed, self.utc_offset));
                vec![("games", Fact::List(games.collect()))]
            }
            _ => self.obey_in_game(command, rest)?,
        })
    }

    fn obey_in_game(&mut self, command: &str, rest: &str) -> Result<Facts> {
        let Some(Seat {
            save,
            listing,
            coach,
        }) = &mut self.seat
        else {
            refuse!("there is no game yet: start one with new, setup, open or resume")
        };
        let store = &mut self.store;
        let phrase = |reason: &Reason| Fact::Text(self.strings.phrase(reason.key, &reason.values));
        let notation = |game: &dyn Game, mv: u32| Fact::Text(game.move_text(mv));
        let list = |game: &dyn Game, moves: Vec<u32>| {
            vec![(
                "moves",
                Fact::List(moves.into_iter().map(|mv| notation(game, mv)).collect()),
            )]
        };
        Ok(match command {
            "play" => store
                .step(save, Step::PlayText(&squeezed(rest)))
                .map(|()| save.game().report())?,
            "undo" => store.step(save, Step::Undo).map(|()| Vec::new())?,
            "redo" => store
                .step(save, Step::Redo)
                .map(|()| save.game().report())?,
            "moves" => list(save.game(), save.game().moves()),
            "solution" => {
                let line = save.game().solution()?;
                if !line.is_empty() {
                    store.help(save);
                }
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
                store.help(save);
                vec![
                    ("move", notation(save.game(), opinion.mv)),
                    ("reason", phrase(&opinion.reason)),
                ]
            }
            "review" => {
                let mut review = Review::new(save.game());
                while !review.is_done() {
                    review.step(&mut **coach);
                }
                store.help_by_review(save);
                let notes = review.notes.iter().map(|note| {
                    let [played, better] =
                        [note.played, note.better].map(|mv| notation(save.game(), mv));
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
                "deal" => vec![(
                    "code",
                    Fact::Text(code::of_deal(save.game(), save.entry().best, &listing.kit)),
                )],
                _ => refuse!(
                    "code takes nothing after it but the word deal, not {}",
                    quoted(rest)
                ),
            },
        })
    }

    /// Puts another game on the table. If that fails, the old one stays.
    fn begin(&mut self, command: &str, rest: &str) -> Result<()> {
        self.entropy = mix(self.entropy, 0);
        let save = if command == "open" {
            let opened = code::open(rest, self.store.kits())
                .map_err(|error| Error::new(error.to_string()))?;
            self.leave_seat();
            self.store.start_opened(opened)
        } else {
            let (name, rest) = first_word(rest);
            let (kit, rest) = (&catalog::find(name)?.kit, tidied(rest));
            match command {
                "new" => {
                    let dealing = kit.begin(&rest, self.entropy)?;
                    let start = if dealing.is_random {
                        Store::start_random
                    } else {
                        Store::start
                    };
                    let game = dealing.finish()?;
                    self.leave_seat();
                    start(&mut self.store, game)
                }
                "setup" => {
                    let keys_start = rest
                        .find('=')
                        .map_or(rest.len(), |equals| rest[..equals].rfind(' ').unwrap_or(0));
                    let (board, keys) = rest.split_at(keys_start);
                    if board.is_empty() {
                        refuse!("setup needs a board after the game's name");
                    }
                    let game = kit.setup(board, keys, self.entropy)?;
                    self.leave_seat();
                    self.store.start(game)
                }
                _ => {
                    let key = self.game_to_resume(kit, &rest)?;
                    if let Some(seat) = self
                        .seat
                        .as_mut()
                        .filter(|seat| Some(seat.save.key()) == key)
                    {
                        self.store.catch_up(&mut seat.save);
                        return Ok(());
                    }
                    let Some(save) = key.and_then(|key| self.store.load(key)) else {
                        refuse!("there is no saved game of {} to resume", kit.name)
                    };
                    self.leave_seat();
                    save
                }
            }
        };
        let listing = catalog::find(save.game().name())?;
        self.seat = Some(Seat {
            save,
            listing,
            coach: (listing.coach)(),
        });
        Ok(())
    }

    /// A code that was only looked at displaces no move of one's own. A friend's game is never one's level or day.
    fn game_to_resume(&mut self, kit: &Kit, keys: &str) -> Result<Option<u64>> {
        let mode = (!keys.is_empty())
            .then(|| kit.begin(keys, 0))
            .transpose()?
            .map(|dealing| dealing.mode);
        self.store.refresh();
        let must_be_own = matches!(mode, Some(Mode::Daily(_) | Mode::Level(_)));
        let fits = |Entry { state, .. }: &Entry| {
            mode.as_ref().is_none_or(|mode| state.mode == *mode)
                && !(must_be_own && state.help == Help::Shared)
        };
        let played = self
            .store
            .latest(kit.name, |entry| fits(entry) && entry.state.code.is_none());
        let played = played.filter(|(_, entry)| entry.state.moves > 0);
        Ok(played
            .or_else(|| self.store.latest(kit.name, fits))
            .map(|(key, _)| key))
    }

    fn leave_seat(&mut self) {
        if let Some(seat) = self.seat.take() {
            self.store.close(seat.save);
        }
    }
}

fn history_line(Listed { entry, key }: Listed, utc_offset: i32) -> Fact {
    let (state, number) = (&entry.state, |number: u64| Fact::Number(number as i64));
    Fact::Group(vec![
        ("id", Fact::Text(format!("{:016x}", entry.id))),
        ("game", Fact::text(&state.game)),
        ("mode", Fact::text(&state.mode)),
        ("date", Fact::text(Date::at(state.time, utc_offset))),
        ("status", Fact::text(state.status.name())),
        ("score", number(state.score)),
        ("turn", number(state.turn as u64)),
        ("help", Fact::text(state.help.name())),
        ("best", number(entry.best)),
        ("best_alone", number(entry.best_alone)),
        ("stars", number(entry.stars.into())),
        ("won", Fact::Flag(entry.won)),
        ("kept", Fact::Flag(key.is_some())),
    ])
}

fn first_word(text: &str) -> (&str, &str) {
    text.trim()
        .split_once(char::is_whitespace)
        .map_or((text.trim(), ""), |(word, rest)| (word, rest.trim_start()))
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
