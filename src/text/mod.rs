//! Text mode reads one command from each line of input, and answers with one line of JSON.
//! `docs/text-mode.md` is its reference.

mod claim;
mod coaching;
mod command;
mod journey;
mod making;
mod reader;
mod reply;

use crate::catalog;
use crate::medley;
use crate::rules::{joined, mix, quoted, refuse, tidied, Error, Mode, Result, Ruleset};
use crate::session::{achievements, game_to_resume, Session};
use crate::store::{code, Challenge, Ghost, Save, Step, Store, Who};
use crate::ui::Strings;
use crate::words;
use command::{first_word, split_setup, squeezed, Syntax, Verb, COMMANDS};
use nanoserde::SerJson;
use reply::{AwardLine, HistoryLine, LevelLine, PlayerLine, Reply};
use std::io::{self, BufRead, Write};

pub struct Interpreter {
    store: Store,
    session: Option<Session>,
    entropy: u64,
    strings: Strings,
    /// The number of seconds by which local time is ahead of UTC.
    utc_offset: i32,
    has_quit: bool,
}

impl Interpreter {
    /// Makes an interpreter with no game open. `entropy` seeds the deals whose command names no
    /// seed.
    pub fn new(store: Store, entropy: u64, utc_offset: i32) -> Self {
        Self {
            store,
            session: None,
            entropy,
            strings: Strings::new(0),
            utc_offset,
            has_quit: false,
        }
    }

    /// Answers commands until the input ends or says `quit`. `clock` returns the time in
    /// milliseconds since 1970.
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
            let reply = match line {
                Ok(line) => self.answer(&line),
                Err(error) => Some(Reply::refusal(&error).serialize_json()),
            };
            if let Some(reply) = reply {
                writeln!(output, "{reply}")?;
                output.flush()?;
            }
        }
        self.close_game();
        Ok(())
    }

    /// Carries out the command in one line, and returns the reply as JSON, or `None` if the line is
    /// blank.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            return None;
        }
        let mut reply = match self.obey(line) {
            Ok(reply) => Reply { ok: true, ..reply },
            Err(error) => Reply::refusal(&error),
        };
        if let Some(session) = self.session.as_ref().filter(|_| reply.ok) {
            reply.add_position(session.game());
            reply.add_run(session);
            reply.add_rivals(session);
        }
        let notices = self.store.take_notices();
        if !notices.is_empty() {
            reply.notice = Some(joined(
                notices
                    .iter()
                    .map(|notice| words::detailed_notice(&self.strings, notice)),
                " ",
            ));
        }
        if self.store.is_behind() {
            reply.saved = Some(false);
        }
        Some(reply.serialize_json())
    }

    fn obey(&mut self, line: &str) -> Result<Reply> {
        let (verb, rest) = command::parse(line)?;
        let mut reply = Reply::default();
        if verb.looks_beyond_open_game() {
            self.refresh()?;
        }
        match verb {
            Verb::New | Verb::Setup | Verb::Resume | Verb::Open => self.begin(verb, rest)?,
            Verb::Make => return self.make(rest),
            Verb::Medley => self.begin_medley(rest)?,
            Verb::Choose => self.choose(rest)?,
            Verb::GiveUp => {
                open(&mut self.session)?.check_for_run()?;
                self.step(Step::Stop)?;
            }
            Verb::Race => self.race(rest)?,
            Verb::Play => return self.step(Step::PlayText(&squeezed(rest))),
            Verb::Redo => return self.step(Step::Redo),
            Verb::Undo => _ = self.step(Step::Undo)?,
            Verb::Moves => {
                let session = open(&mut self.session)?;
                return Ok(Reply::of_moves(session.game(), session.moves()));
            }
            Verb::Solution => {
                let session = open(&mut self.session)?;
                let line = session.solution(&mut self.store)?;
                let mut end = session.game().duplicate();
                line.iter().try_for_each(|&mv| end.play(mv))?;
                let final_score = Some(end.standing().score);
                return Ok(Reply {
                    final_score,
                    ..Reply::of_moves(session.game(), line)
                });
            }
            Verb::Hint => {
                let session = open(&mut self.session)?;
                let advice = session.wait_for_hint(&mut self.store)?;
                return Ok(coaching::hint(&self.strings, session.game(), &advice));
            }
            Verb::Review => {
                let session = open(&mut self.session)?;
                let review = session.wait_for_review(&mut self.store);
                return Ok(coaching::review(&self.strings, session.game(), &review));
            }
            Verb::Drills => return Ok(coaching::drills(&mut self.store)),
            Verb::Code => reply.code = Some(self.code(rest)?),
            Verb::History => {
                reply.games = Some(HistoryLine::of_all(self.store.history(), self.utc_offset))
            }
            Verb::Awards => reply.awards = Some(self.awards()),
            Verb::Journey => {
                (reply.steps, reply.rewards) = (
                    Some(journey::steps()),
                    Some(journey::rewards(self.store.tally())),
                )
            }
            Verb::Players => reply.players = Some(self.players()),
            Verb::Levels => reply.levels = Some(self.levels(rest)?),
            Verb::Help => {
                reply.commands = Some(COMMANDS.iter().map(|syntax| syntax.name.into()).collect());
                reply.usage = Some(COMMANDS.iter().map(Syntax::usage).collect());
            }
            Verb::Quit => self.has_quit = true,
        }
        Ok(reply)
    }

    fn step(&mut self, step: Step) -> Result<Reply> {
        let session = open(&mut self.session)?;
        session.step(&mut self.store, step)?;
        Ok(Reply::of_move(session.game().report()))
    }

    /// Takes in what other windows have stored. If one of them has removed this player or started
    /// them afresh, the open game is dropped.
    fn refresh(&mut self) -> Result<()> {
        self.store.refresh();
        if self.store.is_displaced() {
            self.store
                .change_player(Who::Named(self.store.player()), &[])?;
            self.session = None;
        }
        Ok(())
    }

    fn awards(&self) -> Vec<AwardLine> {
        let awards = achievements::all(self.store.tally()).into_iter();
        let lines = awards.map(|(award, progress)| AwardLine {
            name: award.name().into(),
            earned: progress.is_earned(),
            have: progress.have,
            need: progress.need,
        });
        lines.collect()
    }

    fn players(&self) -> Vec<PlayerLine> {
        let players = self.store.players().into_iter();
        let line = |(name, tally): (&str, _)| PlayerLine {
            name: name.into(),
            stars: crate::session::journey::all_stars(&tally),
        };
        players.map(line).collect()
    }

    fn levels(&mut self, game: &str) -> Result<Vec<LevelLine>> {
        let tally = self.store.tally();
        let campaign = catalog::find(game)?.campaign();
        let lines = campaign.stages().iter().map(|stage| LevelLine {
            level: stage.level.0,
            world: stage.world.number(),
            stage: stage.number,
            name: self.strings.get(&stage.name_key()).into(),
            elements: campaign
                .features(stage)
                .iter()
                .map(ToString::to_string)
                .collect(),
            stars: tally.stars(stage.game, stage.level),
        });
        Ok(lines.collect())
    }

    fn code(&mut self, rest: &str) -> Result<String> {
        let session = open(&mut self.session)?;
        match squeezed(rest).as_str() {
            _ if !session.can_be_sent() => {
                refuse!("this level has not been proved fair, so it has no code")
            }
            "race" if session.run().is_some() => {
                refuse!("a Medley cannot be raced move by move: use code deal")
            }
            "" => Ok(session.code_of_game()),
            "deal" => Ok(session.code_of_deal()),
            "race" if session.game().turn() == 0 => {
                refuse!("a race needs a game with a move in it")
            }
            "race" => Ok(session.code_of_race()),
            _ => refuse!(
                "code takes nothing after it but the word deal or race, not {}",
                quoted(rest)
            ),
        }
    }

    /// Opens the game that `new`, `setup`, `resume` or `open` asks for. If that is refused, the
    /// current game stays open.
    fn begin(&mut self, verb: Verb, rest: &str) -> Result<()> {
        self.entropy = mix(self.entropy, 0);
        if verb == Verb::Open {
            let opened = code::open(rest, self.store.rulesets()).map_err(refusal)?;
            return self.switch_to(|store| store.start_received(opened.into()));
        }
        let (name, rest) = first_word(rest);
        let ruleset = if verb == Verb::Resume {
            medley::ruleset_named(name)?
        } else {
            &catalog::find(name)?.ruleset
        };
        let rest = tidied(rest);
        match verb {
            Verb::New => {
                let (mode, seed) = ruleset.read_mode(&rest)?;
                let dealing = ruleset.begin(&mode, seed.unwrap_or(self.entropy))?;
                let start = if matches!((mode, seed), (Mode::Free(_), None)) {
                    Store::start_random
                } else {
                    Store::start
                };
                let game = dealing.finish()?;
                self.switch_to(|store| start(store, game))
            }
            Verb::Setup => {
                let (board, keys) = split_setup(&rest)?;
                let game = ruleset.setup(board, keys, self.entropy)?;
                self.switch_to(|store| store.start(game))
            }
            _ => self.resume(ruleset, &rest),
        }
    }

    fn race(&mut self, code: &str) -> Result<()> {
        let rulesets = self.store.rulesets();
        let opened = code::open(code, rulesets).map_err(refusal)?;
        let ghost = Ghost::of_friend(&opened, rulesets).map_err(refusal)?;
        let challenge = Challenge::race(ghost, rulesets).map_err(refusal)?;
        self.switch_to(|store| store.start_received(challenge))
    }

    fn resume(&mut self, ruleset: &Ruleset, keys: &str) -> Result<()> {
        let mode = match keys {
            "" => None,
            _ if ruleset.name == medley::NAME => Some(making::medley_mode(keys)?),
            _ => Some(ruleset.begin(&ruleset.read_mode(keys)?.0, 0)?.mode),
        };
        let key = game_to_resume(&mut self.store, ruleset.name, mode);
        if let Some(session) = self
            .session
            .as_mut()
            .filter(|session| Some(session.save().key()) == key)
        {
            session.catch_up(&mut self.store);
            return Ok(());
        }
        match key.and_then(|key| self.store.load(key)) {
            Some(save) => self.switch_to(|_| save),
            None => refuse!("there is no saved game of {} to resume", ruleset.name),
        }
    }

    /// Opens the save that `start` returns. The open game is closed first, since the next may be
    /// the same one.
    fn switch_to(&mut self, start: impl FnOnce(&mut Store) -> Save) -> Result<()> {
        self.close_game();
        self.session = Some(Session::new(start(&mut self.store))?);
        Ok(())
    }

    fn close_game(&mut self) {
        if let Some(session) = self.session.take() {
            session.close(&mut self.store);
        }
    }
}

fn refusal(error: code::CodeError) -> Error {
    Error::new(error.to_string())
}

fn open(session: &mut Option<Session>) -> Result<&mut Session> {
    match session {
        Some(session) => Ok(session),
        None => refuse!("there is no game yet: start one with new, setup, open or resume"),
    }
}
