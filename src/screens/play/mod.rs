//! The play screen.

mod action;
mod caption;
mod count;
mod dock;
mod gauge;
mod ghost_bar;
mod hand;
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
use crate::rules::{Mode, Record, Status};
use crate::session::{journey, next_mode, race, Session, Stake};
use crate::store::{code, Ghost, Origin, Step};
use crate::ui::{grouped, Key, Phase, Role, Touch, Vec2};
use crate::views::KeyReply;
use crate::words;
use action::{Action, Menu};
use playfield::{Playfield, TICK};

/// The clock stops this long after the last input, since the player has evidently gone.
const PATIENCE: f64 = 120.0;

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

    /// A day's result stays as it ended, so an undo goes on in a copy of it.
    fn undo(&mut self, context: &mut Context) -> Navigation {
        let session = &self.field.session;
        let entry = session.entry();
        let is_days_result = entry.placing().is_some_and(|placing| placing.is_first);
        if !(is_days_result && entry.id == entry.family && entry.state.status.is_over()) {
            self.field.retrace(Step::Undo, context);
            return Navigation::Stay;
        }
        let mut record = session.game().record().clone();
        record.cursor -= 1;
        let ghost = session.save().ghost().cloned();
        context.reply("play.later-try");
        Navigation::Start(Start::PlayOn(Box::new((record, entry.clone(), ghost))))
    }

    fn new_game(&self, context: &mut Context) -> Navigation {
        let session = &self.field.session;
        self.offer_way_back(context);
        let mode = next_mode(&session.kind.ruleset, session.mode(), Status::Playing);
        // A new game from a friend's must not take the place of the player's own in that mode.
        Navigation::Start(match session.entry().state.origin {
            Origin::Own => Start::Deal(session.kind, mode),
            Origin::Friend => Start::InMode(session.kind, mode),
        })
    }

    fn restart(&self, context: &mut Context) -> Navigation {
        let session = &self.field.session;
        if session.entry().state.moves == 0 {
            return Navigation::Stay;
        }
        let ghost = session.save().ghost().cloned();
        if ghost.as_ref().is_some_and(|ghost| ghost.is_own) {
            // The game that has just ended may be the best now.
            return self.race_own(context);
        }
        self.offer_way_back(context);
        let record = Record::unplayed(session.game().record().head.clone());
        Navigation::Start(Start::PlayOn(Box::new((
            record,
            session.entry().clone(),
            ghost,
        ))))
    }

    fn offer_way_back(&self, context: &mut Context) {
        let save = self.field.session.save();
        let state = &save.entry().state;
        let is_finished_level = state.status.is_over() && state.mode.level().is_some();
        if state.moves > 0 && !is_finished_level {
            context
                .toasts
                .offer_way_back(context.strings.get("toast.kept").into(), save.key());
        }
    }

    fn share(&self, text_key: &str, score: u64, code: String, context: &mut Context) {
        let name = words::game(&context.strings, self.field.session.kind.ruleset.name);
        let text = context.strings.fill(text_key, &[&name, &grouped(score)]);
        context.share(text, &code);
    }

    fn race_own(&self, context: &mut Context) -> Navigation {
        let session = &self.field.session;
        let key = race::best_to_race(&mut context.store, session.entry());
        let best = key
            .and_then(|key| context.store.peek(key))
            .map(|(game, entry)| Ghost::of_own(&*game, entry.state.help(), &session.kind.ruleset));
        // If the best game has been deleted, its ghost is all that is left of it.
        let ghost = best.or(session.save().ghost().filter(|ghost| ghost.is_own).cloned());
        ghost.map_or(Navigation::Stay, |ghost| {
            Navigation::Start(Start::Race(ghost))
        })
    }

    fn race_this(&self, context: &mut Context) -> Navigation {
        let opened = code::Opened {
            game: self.field.session.game().duplicate(),
            rival: 0,
            senders_help: None,
        };
        match Ghost::of_friend(&opened, context.store.rulesets()) {
            Ok(ghost) => return Navigation::Start(Start::JoinRace(ghost)),
            Err(error) => context.refuse_code(&error),
        }
        Navigation::Stay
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

impl Board for Play {
    fn touch(&mut self, touch: Touch, context: &mut Context) {
        let can_move = !self.field.session.status().is_over();
        if touch.phase == Phase::Down && can_move && self.asks_before(None, context) {
            context.is_stale = true;
            return;
        }
        let field = &mut self.field;
        field.effects.now = context.clock;
        if touch.phase == Phase::Down {
            field.view.hurry(&mut field.effects);
        }
        if field.session.status().is_over() || field.is_paused() {
            return;
        }
        if let Some(mv) = field
            .view
            .touch(touch, field.session.game(), &mut field.effects)
        {
            field.play(mv, context);
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let field = &mut self.field;
        if field.session.status().is_over() || field.is_paused() {
            return false;
        }
        field.effects.now = context.clock;
        let reply = field
            .view
            .key(key, field.session.game(), &mut field.effects);
        if let KeyReply::Move(mv) = reply {
            if !self.asks_before(None, context) {
                self.field.play(mv, context);
            }
        }
        reply != KeyReply::Ignored
    }

    fn wheel(&mut self, at: Vec2, notches: f32) {
        self.field.view.wheel(at, notches);
    }

    fn is_steered(&self) -> bool {
        self.field.session.kind.about.is_steered
    }

    fn fingers(&mut self) -> &mut Vec<u64> {
        &mut self.fingers
    }

    fn stop_autoplay(&mut self) -> bool {
        self.field.stop_autoplay()
    }

    fn count_time(&mut self, since: f64, context: &Context) {
        if self.field.is_paused() {
            return;
        }
        self.field.effects.now = context.clock;
        self.field.run_clock(context.time - since);
        let until = context.time.min(context.last_input + PATIENCE);
        self.field.session.add_time((until - since).max(0.0));
    }

    fn window_changed(&mut self) {
        self.field.effects.clear();
    }
}
