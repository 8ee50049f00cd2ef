//! The play screen.

mod action;
mod aim_bar;
mod caption;
mod choice;
mod count;
mod dock;
mod ghost_bar;
mod hand;
mod layout;
mod medal_bar;
mod meters;
mod modes;
mod notes;
mod picture;
mod playfield;
mod result;
mod star_bar;
mod starts;
mod time_bar;
mod track;

use super::duel::Duel;
use super::invitation::Invitation;
use super::map::Map;
use super::replay::Replay;
use super::review::Reviewing;
use super::rules::RulesPage;
use super::settings::SettingsPage;
use super::toolkit::{Board, Context, Navigation, Screen, Sheet, Start, Ui};
use super::workshop::Workshop;
use crate::content::World;
use crate::host::Effect;
use crate::medley;
use crate::rules::Mode;
use crate::session::{race, Risk, Session};
use crate::store::Step;
use crate::ui::{Key, Phase, Sound, Touch, Vec2};
use crate::views::{KeyReply, LiveBoard};
use crate::words;
use action::{Action, Menu};
use modes::Scope;
use picture::PATIENCE;
use playfield::Playfield;

pub(crate) struct Play {
    field: Playfield,
    /// The action that Back stands for, if it does not lead to Home.
    parent: Option<Action>,
}

impl Play {
    pub(crate) fn new(session: Session, context: &mut Context) -> Self {
        let field = Playfield::new(session, context);
        let parent = field.scope(context).title().parent;
        Self { field, parent }
    }

    /// Returns how many presses of Back are used up by an open card and by the level's map or the
    /// daily's day, beyond the one that leaves this screen.
    pub(crate) fn extra_depth(&self) -> usize {
        usize::from(self.parent.is_some())
            + usize::from(self.field.notes.is_some() || self.field.ceremony.is_some())
    }

    /// Returns where Back leads: to a level's map, to a daily's day, or else to Home.
    pub(crate) fn leave(&mut self, context: &mut Context) -> Navigation {
        // A card that is left unread comes back with the game.
        self.field.notes = None;
        self.parent
            .clone()
            .map_or(Navigation::Home, |action| self.act(action, context))
    }

    pub(crate) fn session(&self) -> &Session {
        &self.field.session
    }

    /// Stops the coach from playing. Returns whether it was playing.
    pub(crate) fn stop_autoplay(&mut self) -> bool {
        self.field.stop_autoplay()
    }

    /// Adds the seconds from `since`, on the steady clock, until now to the game's countdown and to
    /// its time played, unless the game is paused. A countdown's last seconds make a ticking sound.
    /// The time played stops growing `PATIENCE` seconds after the last input.
    pub(crate) fn count_time(&mut self, since: f64, context: &Context) {
        let session = &mut self.field.session;
        if session.is_paused() {
            return;
        }
        if session.run_clock(context.time - since) {
            self.field
                .board
                .effects(context.clock)
                .sound(0.0, Sound::Tick);
        }
        let until = context.time.min(context.last_input + PATIENCE);
        session.add_time((until - since).max(0.0));
    }

    /// Cancels gestures, stops autoplay, pauses any countdown, and stores the game's time. The app
    /// calls it when the play screen is covered or the app is hidden.
    pub(crate) fn pause(&mut self, context: &mut Context) {
        for id in std::mem::take(&mut self.field.board.fingers) {
            let (phase, at) = (Phase::Cancel, Vec2::ZERO);
            self.touch(Touch { id, phase, at }, context);
        }
        self.field.stop_autoplay();
        self.field.pause_clock(context);
        self.field.session.flush(&mut context.store);
    }

    pub(crate) fn close(mut self, context: &mut Context) {
        self.field.flush_awards(context);
        self.field.pause_clock(context);
        self.field.session.close(&mut context.store);
    }

    /// Returns the screen with the host's greeting shown again, for a game under way that has just
    /// become a race against a friend. A game with no moves has its greeting already, and is left
    /// alone.
    pub(crate) fn greeting(mut self, context: &mut Context) -> Self {
        // A game with no moves has been greeted already.
        if self.session().entry().state.moves > 0 {
            self.field.greet(context);
        }
        self
    }

    /// Opens a spoiler warning if `action` would show moves while a result is at stake. An `action`
    /// of `None` stands for a move on the board. Returns true if it has opened the warning, and the
    /// action must then wait.
    fn asks_before(&self, action: Option<&Action>, context: &mut Context) -> bool {
        let session = self.session();
        let shows_moves = action.map_or(session.is_friends_game(), |it| it.shows_moves(session));
        let Some(risk) = shows_moves
            .then(|| Risk::of(&mut context.store, session.entry()))
            .flatten()
        else {
            return false;
        };
        let proceed = Action::ShowAnyway(action.cloned().map(Box::new));
        let mut question = Sheet::before_spoiler(&context.strings, risk, proceed);
        if let (Risk::ThisGame, Some(Action::StartAutoplay), Some([_, detail])) =
            (risk, action, &mut question.words)
        {
            *detail = context
                .strings
                .get(if session.run().is_some() {
                    "spoiler.medley"
                } else {
                    "spoiler.coach"
                })
                .into();
        }
        question.open(context);
        true
    }

    /// Declares the play screen's keyboard shortcuts. None of them starts autoplay, since a slip of
    /// the finger would then stop the game from counting.
    fn declare_shortcuts(&self, ui: &mut Ui<Action>, context: &Context) {
        ui.shortcut('u', Action::Undo);
        ui.shortcut('z', Action::Undo);
        ui.shortcut('y', Action::Redo);
        if self.session().run().is_none() {
            ui.shortcut('n', Action::New);
        }
        ui.shortcut('r', self.field.scope(context).restart());
        ui.shortcut('m', Action::ShowMenu(Menu::Main));
        if self.session().is_paused() {
            return ui.shortcut('p', Action::Resume);
        }
        ui.shortcut('h', Action::Hint);
        ui.shortcut('i', Action::ExplainCell);
        if self.session().is_clock_running() {
            ui.shortcut('p', Action::Pause);
        }
    }

    fn share(&self, text_key: &str, score: u64, code: String, context: &mut Context) {
        let name = words::game(&context.strings, self.field.session.ruleset().name);
        let text = match self.session().run() {
            Some(_) => {
                let boards = words::score(&context.strings, medley::NAME, score);
                context.strings.fill(
                    text_key.replace("game-text", "deal-text").as_str(),
                    &[&name, &boards],
                )
            }
            None => context.strings.fill(text_key, &[&name, &score]),
        };
        context.share(text, &code);
    }
}

impl Screen for Play {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        for sound in self.field.board.due_sounds(context.clock) {
            context.sound(sound);
            self.field.cheer_for(sound, context.clock);
        }
        ui.is_watched = true;
        self.declare_shortcuts(ui, context);
        picture::draw(ui, &mut self.field, context);
    }

    fn act(&mut self, mut action: Action, context: &mut Context) -> Navigation {
        if matches!(
            action,
            Action::Pause | Action::ShowMenu(_) | Action::Explain(_)
        ) {
            self.field.pause_clock(context);
        }
        if let (Action::NotesRead(count), Some((_, notes))) = (&action, &mut self.field.notes) {
            if *count < notes.len() {
                notes.drain(..*count);
                return Navigation::Stay;
            }
        }
        let open_topic = self.field.notes.as_ref().map(|notes| notes.0);
        self.field.close_notes(context);
        if let Action::ShowAnyway(held_back) = &mut action {
            if self.session().is_friends_game() {
                self.field.session.note_moves_watched(&mut context.store);
            }
            action = held_back.take().map_or(action, |held_back| *held_back);
        } else if self.asks_before(Some(&action), context) {
            return Navigation::Stay;
        }
        let session = &mut self.field.session;
        match action {
            Action::Undo => return self.undo(context),
            Action::Redo => self.field.retrace(Step::Redo, context),
            Action::GoBack => self.field.ask_way_back(context),
            Action::BackToOwn => self.field.undo_coachs_moves(context),
            Action::Rescue => self.field.rescue(context),
            Action::Pause | Action::ShowAnyway(_) | Action::NotesRead(_) => {}
            Action::Explain(topic) if open_topic == Some(topic) => {}
            Action::Explain(topic) => {
                let notes = picture::notes_on(topic, &self.field, context);
                self.field.show_notes(topic, notes, context);
            }
            Action::ExplainCell => {
                if let Some(cell) = self.field.pointed_at {
                    self.field.explain(cell, true, context);
                }
            }
            Action::Resume => session.resume_clock(),
            Action::Hint | Action::Why => self.field.ask_hint(context),
            Action::StartAutoplay => self.field.start_autoplay(context),
            Action::StopAutoplay => _ = self.field.stop_autoplay(),
            Action::ChangeSpeed => session.change_autoplay_speed(),

            Action::New => return self.new_game(context),
            Action::Restart => return self.restart(context),
            Action::NextStep(stage) => return Navigation::Start(Start::step(stage)),
            Action::Edit => return self.edit(context),
            Action::Surprises => return Workshop::back_to_surprises(session.kind, context),
            Action::Choose(place) => self.field.choose(place, context),
            Action::AskToGiveUp => {
                modes::question_before_giving_up(self.field.scope(context)).open(context)
            }
            Action::GiveUp => _ = self.field.step(Step::Stop, context),
            Action::DailyAgain | Action::AnotherSurprise => {
                return Navigation::Start(Start::Deal(session.kind, session.mode().clone()))
            }
            Action::NextDaily(kind, day) => {
                return Navigation::Start(Start::InMode(kind, Mode::Daily(day)))
            }

            Action::Invite => return Navigation::open(Invitation::new(session, context)),
            Action::RaceOwn => return self.race_own(context),
            Action::RaceThis => return self.race_this(context),
            Action::SideBySide => return Duel::open(session, context),

            Action::KeepGoing => self.field.ceremony = None,
            Action::TopTen => return self.open_top_ten(context),
            Action::TapResult => self.field.tap_result(context),
            Action::ShowBoard => self.field.is_result_folded = true,
            Action::ShowResult => self.field.is_result_folded = false,

            Action::Map => {
                return Navigation::OpenFromHome(Map::new(session.stage(), context).into());
            }
            Action::ShowMenu(menu) => {
                let has_best_to_race = menu == Menu::Race
                    && race::best_to_race(&mut context.store, session.entry()).is_some();
                let scope = Scope {
                    has_best_to_race,
                    ..self.field.scope(context)
                };
                let buttons = scope.menu(menu);
                // A list of one race is no choice.
                if menu == Menu::Race && buttons.len() == 1 {
                    return self.act(Action::Invite, context);
                }
                Sheet::menu(buttons).open(context);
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
                let score = session.save().game().standing().score;
                let code = session.code_of_game();
                self.share("share.game-text", score, code, context);
            }
            Action::PasteCode => context.effects.push(Effect::Paste),

            Action::Home => return Navigation::Home,
            Action::Modes => {
                return Navigation::open(super::modes::Modes::new(session.kind, context))
            }
            Action::Rules => return Navigation::open(RulesPage::new(session, context)),
            Action::Day(day) => return Navigation::Day(day),
            Action::Settings => return Navigation::open(SettingsPage),
            Action::Replay => {
                return Replay::open(session.game().duplicate(), session.entry().clone(), context)
            }
            Action::WinningLine => return Replay::open_winning_line(session, context),
            Action::Review => return Navigation::open(Reviewing::new(session, context)),
        }
        Navigation::Stay
    }

    fn world(&self) -> Option<World> {
        Some(self.field.world)
    }

    fn work(&mut self, _: Option<&Action>, context: &mut Context) -> bool {
        self.field.work(context)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.field.catch_up(context);
    }

    fn board(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}

impl Board for Play {
    fn live(&mut self) -> Option<&mut LiveBoard> {
        Some(&mut self.field.board)
    }

    fn fingers(&mut self) -> &mut Vec<u64> {
        &mut self.field.board.fingers
    }

    fn touch(&mut self, touch: Touch, context: &mut Context) {
        // A swipe that was on its way when the ceremony began must not end it, nor play unseen.
        if self.field.ceremony.is_some() && touch.phase == Phase::Down {
            return;
        }
        let touch = match self.field.ceremony {
            Some(_) if touch.phase == Phase::Move => return,
            Some(_) => Touch {
                phase: Phase::Cancel,
                ..touch
            },
            None => touch,
        };
        let can_move = !self.session().status().is_over();
        if touch.phase == Phase::Down && can_move && self.asks_before(None, context) {
            return;
        }
        let field = &mut self.field;
        let touch = field.follow_press(touch, context);
        if let Some(mv) = field
            .board
            .touch(touch, field.session.game_to_move_in(), context.clock)
        {
            field.play(mv, context);
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let field = &mut self.field;
        if field.ceremony.is_some() {
            return key == Key::Back && field.ceremony.take().is_some();
        } else if key == Key::Back && field.notes.is_some() {
            field.close_notes(context);
            return true;
        } else if matches!(key, Key::Arrow(..)) {
            field.close_notes(context);
        }
        let reply = field
            .board
            .key(key, field.session.game_to_move_in(), context.clock);
        if let KeyReply::Move(mv) = reply {
            if !self.asks_before(None, context) {
                self.field.play(mv, context);
            }
        }
        reply != KeyReply::Ignored
    }
}
