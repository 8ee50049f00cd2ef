//! The play screen.

mod action;
mod caption;
mod count;
mod dock;
mod gauge;
mod ghost_bar;
mod hand;
mod input;
mod layout;
mod medal_bar;
mod menus;
mod meters;
mod picture;
mod pill;
mod playfield;
mod result;
mod sequels;
mod star_bar;
mod starts;
mod time_bar;
mod verdict;

use super::duel::Duel;
use super::farewell::Farewell;
use super::invitation::Invitation;
use super::map::Map;
use super::modes::Modes;
use super::replay::Replay;
use super::review::Reviewing;
use super::rules::RulesPage;
use super::settings::SettingsPage;
use super::toolkit::{Board, Context, Navigation, Question, Screen, Sheet, Start, Ui, Work};
use crate::content::World;
use crate::host::Effect;
use crate::rules::Mode;
use crate::session::{journey, race, Session, Stake};
use crate::store::Step;
use crate::ui::{grouped, Key, Phase, Role, Touch, Vec2};
use crate::words;
use action::{Action, Menu};
use input::PATIENCE;
use playfield::{Playfield, TICK};

pub struct Play {
    field: Playfield,
    menu: Option<Sheet<Menu>>,
    /// It asks before this action, or a move, would show moves while a result is at stake.
    question: Option<Sheet<(Stake, Option<Action>)>>,
    fingers: Vec<u64>,
}

impl Play {
    pub fn new(session: Session, context: &mut Context) -> Self {
        Self {
            field: Playfield::new(session, context),
            menu: None,
            question: None,
            fingers: Vec::new(),
        }
    }

    /// For a game that a friend's race has just joined.
    pub fn greeting(mut self, context: &mut Context) -> Self {
        self.field.greet(context);
        self
    }

    /// Puts the question up, if a result is at stake. Returns whether it has.
    fn asks_before(&mut self, action: Option<&Action>, context: &mut Context) -> bool {
        let session = &self.field.session;
        let is_friends_game = menus::is_friends(session);
        let is_own_ghost = session.race().is_some_and(|race| race.is_own);
        let shows_moves = match action {
            Some(Action::SideBySide) if is_own_ghost => false,
            Some(action) => action.shows_moves(is_friends_game),
            None => is_friends_game,
        };
        let stake = shows_moves
            .then(|| Stake::of(&mut context.store, session.entry()))
            .flatten();
        self.question = stake.map(|stake| Sheet {
            subject: (stake, action.cloned()),
            since: context.clock,
        });
        stake.is_some()
    }

    fn share(&self, text_key: &str, score: u64, code: String, context: &mut Context) {
        let name = words::game(&context.strings, self.field.session.kind.ruleset.name);
        let text = context.strings.fill(text_key, &[&name, &grouped(score)]);
        context.share(text, &code);
    }
}

impl Screen for Play {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        self.field.effects.now = context.clock;
        for sound in self.field.effects.due_sounds() {
            context.sound(sound);
            self.field.cheer_for(sound, context.clock);
        }
        picture::draw(ui, &mut self.field, context, &self.fingers);
        if let Some(menu) = &self.menu {
            menu.menu(ui, menus::items(ui, menu.subject, &self.field));
        }
        if let Some(
            sheet @ Sheet {
                subject: (stake, action),
                ..
            },
        ) = &self.question
        {
            let mut question = Question::before_spoiler(ui, *stake, Action::ShowAnyway);
            if *stake == Stake::ThisGame && *action == Some(Action::StartAutoplay) {
                question.detail = ui.word("spoiler.coach").into();
            }
            sheet.ask(ui, question);
        }
    }

    fn act(&mut self, mut action: Action, context: &mut Context) -> Navigation {
        self.menu = None;
        if matches!(action, Action::Pause | Action::ShowMenu(_)) {
            self.field.pause_clock(context);
        }
        if let Some(question) = self
            .question
            .take()
            .filter(|_| action == Action::ShowAnyway)
        {
            action = question.subject.1.unwrap_or(action);
            if menus::is_friends(&self.field.session) {
                self.field.session.note_moves_watched(&mut context.store);
            }
        } else if self.asks_before(Some(&action), context) {
            return Navigation::Stay;
        }
        let session = &mut self.field.session;
        match action {
            Action::Undo => return self.undo(context),
            Action::Redo => self.field.retrace(Step::Redo, context),
            Action::GoBack => self.field.ask_way_back(),
            Action::Rescue => self.field.rescue(context),
            Action::Pause | Action::ShowAnyway => {}
            Action::Resume => self.field.resume_clock(),
            Action::Hint => self.field.ask_hint(context),
            Action::StartAutoplay => self.field.start_autoplay(context),
            Action::StopAutoplay => _ = self.field.stop_autoplay(),
            Action::ChangeSpeed => session.change_autoplay_speed(),

            Action::New => return self.new_game(context),
            Action::Restart => return self.restart(context),
            Action::NextLevel(mode) => return Navigation::Start(Start::InMode(session.kind, mode)),
            Action::DailyAgain => {
                return Navigation::Start(Start::Deal(session.kind, session.mode().clone()))
            }
            Action::NextDaily(kind, day) => {
                return Navigation::Start(Start::InMode(kind, Mode::Daily(day)))
            }

            Action::Invite => return Navigation::open(Invitation::new(session, context)),
            Action::RaceOwn => return self.race_own(context),
            Action::RaceThis => return self.race_this(context),
            Action::SideBySide => return Duel::open(session, context),

            Action::EndWorld => {
                return Navigation::open(Farewell::new(session.kind, self.field.world, context))
            }
            Action::TapResult => self.field.tap_result(context),
            Action::ShowBoard => self.field.is_result_folded = true,
            Action::ShowResult => self.field.is_result_folded = false,

            Action::Map => {
                let stage = journey::stage_of(session.kind, session.mode());
                return Navigation::open(Map::new(session.kind, stage, context));
            }
            Action::ShowMenu(subject) => {
                self.field.has_best_to_race = subject == Menu::Race
                    && race::best_to_race(&mut context.store, session.entry()).is_some();
                self.menu = Some(Sheet {
                    subject,
                    since: context.clock,
                })
            }
            Action::ShareDeal => {
                let best = session.entry().best;
                let text_key = if best > 0 {
                    "share.deal-text"
                } else {
                    "share.fresh-text"
                };
                let code = session.code_of_deal();
                self.share(text_key, best, code, context);
            }
            Action::ShareGame => {
                let score = session.game().standing().score;
                let code = session.code_of_game();
                self.share("share.game-text", score, code, context);
            }
            Action::PasteCode => context.effects.push(Effect::Paste),

            Action::Home => return Navigation::Home,
            Action::Modes => return Navigation::open(Modes::new(session.kind, context)),
            Action::Rules => return Navigation::open(RulesPage(session.kind)),
            Action::Day(day) => return Navigation::Day(day),
            Action::Settings => return Navigation::open(SettingsPage),
            Action::Replay => {
                return Replay::open(session.game().duplicate(), session.entry().clone(), context)
            }
            Action::WinningLine => {
                self.field.has_shown_solution = true;
                return Replay::open_winning_line(session, context);
            }
            Action::Review => return Navigation::open(Reviewing::new(session, context)),
        }
        Navigation::Stay
    }

    fn world(&self) -> Option<World> {
        Some(self.field.world)
    }

    /// None starts the coach, since a slip of the finger would then void the game.
    fn shortcut(&self, key: Key, _focus: Option<Role>) -> Option<Action> {
        if self.has_sheet() {
            return None;
        }
        match key {
            Key::Char('u' | 'z') => Some(Action::Undo),
            Key::Char('y') => Some(Action::Redo),
            Key::Char('n') => Some(Action::New),
            Key::Char('r') => Some(Action::Restart),
            Key::Char('p') if self.field.is_paused() => Some(Action::Resume),
            Key::Char('p') if self.field.is_clock_running() => Some(Action::Pause),
            Key::Char('h') if !self.field.is_paused() => Some(Action::Hint),
            Key::Char('m') => Some(Action::ShowMenu(Menu::Main)),
            _ => None,
        }
    }

    fn work(&mut self, work: Work<Action>, context: &mut Context) -> bool {
        self.field.work(work.has_time, context)
    }

    /// The next tick of the clock, if it is on show and running.
    fn alarm(&self, context: &Context) -> Option<f64> {
        if self.field.is_clock_running() {
            return Some(context.time + TICK);
        }
        let session = &self.field.session;
        let is_running = session.is_timed()
            && !self.has_sheet()
            && !self.field.is_paused()
            && context.time < context.last_input + PATIENCE;
        (context.settings.shows_clock && is_running)
            .then(|| context.time + session.seconds_to_next_tick())
    }

    fn refresh(&mut self, context: &mut Context) {
        self.field.catch_up(context);
    }

    fn pause(&mut self, context: &mut Context) {
        for id in std::mem::take(&mut self.fingers) {
            self.touch(
                Touch {
                    id,
                    phase: Phase::Cancel,
                    at: Vec2::ZERO,
                },
                context,
            );
        }
        self.field.stop_autoplay();
        self.field.pause_clock(context);
        self.field.session.flush(&mut context.store);
    }

    fn close(mut self, context: &mut Context) {
        self.field.pause_clock(context);
        self.field.session.close(&mut context.store);
    }

    fn has_sheet(&self) -> bool {
        self.menu.is_some() || self.question.is_some()
    }

    fn close_sheet(&mut self) {
        self.menu = None;
        self.question = None;
    }

    fn shows_game(&self) -> bool {
        true
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.field.session)
    }

    fn board(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}
