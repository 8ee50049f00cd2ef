//! Watching a game again.

use super::is_wide;
use crate::app::table::SPEEDS;
use crate::app::widgets::{Button, Ui, GAP, MARGIN, TARGET};
use crate::app::Action;
use crate::catalog::{self, Listing};
use crate::rules::{Game, Record};
use crate::store::{Entry, Help, Save, Store};
use crate::ui::{grouped, vec2, Effects, Rect, Sound, Type};
use crate::views::{AnyView, Scene};

pub struct Replay {
    pub listing: &'static Listing,
    pub game: Box<dyn Game>,
    /// The game that it shows, which one played on from here comes of.
    pub source: Entry,
    /// The deal of a friend's game, until a move of it has been shown.
    unwatched: Option<u64>,
    view: Box<dyn AnyView>,
    effects: Effects,
    title: &'static str,
    is_playing: bool,
    speed: usize,
    last_step: f64,
}

impl Replay {
    /// Of the moves up to where the game stands.
    pub fn new(mut game: Box<dyn Game>, source: Entry, clock: f64) -> Option<Self> {
        let listing = catalog::find(game.name()).ok()?;
        if game.turn() < game.record().moves.len() && game.turn() > 0 {
            let mut record = game.record().clone();
            record.truncate(record.cursor);
            game = listing.kit.load(record).ok()?;
        }
        game.seek(0);
        let (view, effects) = ((listing.view)(), Effects::default());
        Some(Self {
            listing,
            game,
            unwatched: (source.state.help == Help::Shared).then_some(source.state.deal),
            source,
            view,
            effects,
            title: "title.replay",
            is_playing: true,
            speed: 0,
            last_step: clock,
        })
    }

    /// Of the line that the dealer found before it showed this deal.
    pub fn of_winning_line(listing: &Listing, save: &Save, clock: f64) -> Option<Self> {
        let mut game = listing
            .kit
            .load(Record::unplayed(save.game().record().head.clone()))
            .ok()?;
        game.solution()
            .ok()?
            .into_iter()
            .try_for_each(|mv| game.play(mv))
            .ok()?;
        let mut source = save.entry().clone();
        source.state.coach_from = Some(0);
        Some(Self {
            title: "title.winning-line",
            ..Self::new(game, source, clock)?
        })
    }

    /// Waits for Play if watching would cost the player a first try of their own. Returns whether it does.
    pub fn hold_if_spoiler(&mut self, store: &Store) -> bool {
        let (game, mode) = (self.game.name(), &self.source.state.mode);
        let own = store.latest(game, |own| {
            Some(own.state.deal) == self.unwatched && own.state.help != Help::Shared
        });
        let is_at_stake = match own {
            Some((_, own)) => own.state.help == Help::None && own.finish.is_none(),
            None => mode
                .day()
                .is_some_and(|day| !store.tally().has_finished_daily(game, day)),
        };
        self.is_playing = !(self.unwatched.is_some() && is_at_stake);
        !self.is_playing
    }

    /// Gives the deal once, when the player has begun to see another's moves in it.
    pub fn take_watched_deal(&mut self) -> Option<u64> {
        self.unwatched.take_if(|_| self.game.turn() > 0)
    }

    fn length(&self) -> usize {
        self.game.record().moves.len()
    }

    fn seek(&mut self, turn: usize) {
        self.game.seek(turn);
        self.effects.clear();
        self.view.show(&*self.game, &mut self.effects);
    }

    fn step(&mut self, clock: f64) {
        (self.effects.now, self.last_step) = (clock, clock);
        if self.game.redo().is_ok() {
            self.view.show(&*self.game, &mut self.effects);
        }
    }

    pub fn scrub(&mut self, share: f32) {
        self.is_playing = false;
        self.seek((share.clamp(0.0, 1.0) * self.length() as f32).round() as usize);
    }

    pub fn act(&mut self, action: &Action, clock: f64) {
        match *action {
            Action::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Action::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.game.turn() == self.length() {
                    self.seek(0);
                    self.last_step = clock;
                }
            }
            Action::Step(steps) => {
                self.is_playing = false;
                if steps > 0 {
                    self.step(clock)
                } else {
                    self.seek(self.game.turn().saturating_sub(1))
                }
            }
            _ => {}
        }
    }

    /// Returns whether it is still playing.
    pub fn advance(&mut self, clock: f64) -> bool {
        self.is_playing &= self.game.turn() < self.length();
        if self.is_playing
            && clock
                >= crate::app::table::next_move_at(
                    self.speed,
                    self.last_step,
                    self.view.busy_until(),
                )
        {
            self.step(clock);
        }
        self.is_playing
    }

    /// Returns the sounds that are due.
    pub fn draw(&mut self, ui: &mut Ui) -> Vec<Sound> {
        let (theme, mut board) = (ui.theme, ui.area.padded(MARGIN - 2.0, GAP));
        let mut side = board.narrowed(520.0);
        if is_wide(ui.area) {
            side = board.cut_right((0.36 * board.w).clamp(230.0, 300.0));
            board.cut_right(MARGIN);
        }
        ui.header(side.cut_top(TARGET), ui.word(self.title));
        let (turn, score) = (self.game.turn(), grouped(self.game.standing().score));
        let place = ui.strings.fill(
            "replay.place",
            &[
                &grouped(turn as u64),
                &grouped(self.length() as u64),
                &score,
            ],
        );
        ui.say(&place, side.cut_top(28.0), Type::bold(14.0, theme.accent));
        let (play_on, _, transport, track) = (
            side.cut_bottom(48.0),
            side.cut_bottom(6.0),
            side.cut_bottom(52.0),
            side.cut_bottom(TARGET).padded(12.0, 0.0),
        );
        if !is_wide(ui.area) {
            board = Rect {
                y: side.y,
                h: side.h,
                ..board
            };
        }
        let first_control = ui.controls.len();
        self.view.draw(
            ui,
            &*self.game,
            Scene {
                area: board,
                hint: None,
                is_picture: false,
            },
        );
        ui.controls.truncate(first_control);
        ui.hit(track, &place, Action::Scrub);
        let knob = vec2(
            track.x + track.w * turn as f32 / self.length().max(1) as f32,
            track.centre().y,
        );
        ui.line(
            knob,
            vec2(track.right(), knob.y),
            6.0,
            theme.background.mix(theme.accent, 0.25),
        );
        ui.line(vec2(track.x, knob.y), knob, 6.0, theme.accent);
        ui.disc(knob, 11.0, theme.accent);
        let (key, icon) = if self.is_playing {
            ("button.pause", "pause")
        } else {
            ("button.play", "play")
        };
        let buttons: [Button; 4] = [
            ui.button("button.step-back", Action::Step(-1))
                .icon_only("back")
                .enabled(turn > 0),
            ui.button(key, Action::PlayOrPause)
                .icon_only(icon)
                .primary(),
            ui.button("button.step-on", Action::Step(1))
                .icon_only("forward")
                .enabled(turn < self.length()),
            ui.button(SPEEDS[self.speed].1, Action::Speed).icon("skip"),
        ];
        buttons
            .into_iter()
            .zip(transport.grid(4, 1, 6.0))
            .for_each(|(button, rect)| button.show(ui, rect));
        let key = if self.source.is_own_until(turn) {
            "button.play-on"
        } else {
            "button.play-on-uncounted"
        };
        ui.button(key, Action::PlayOn)
            .enabled(!self.game.standing().status.is_over())
            .show(ui, play_on);
        self.effects.now = ui.now;
        let sounds = self.effects.due_sounds();
        self.effects.draw(ui);
        super::dim_if_racing(ui, board, self.is_playing.then_some(self.speed));
        if self.speed + 1 == SPEEDS.len() {
            Vec::new()
        } else {
            sounds
        }
    }
}
