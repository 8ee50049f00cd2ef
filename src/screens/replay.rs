//! Watching a game again.

use super::toolkit::{
    dim_if_racing, Command, Context, Navigation, Screen, Start, Ui, Work, GAP, MARGIN, TARGET,
};
use crate::catalog::{self, GameKind};
use crate::content::World;
use crate::rules::Game;
use crate::session::{journey, Session, Speed};
use crate::store::{Entry, Help, Store};
use crate::ui::{grouped, vec2, Effects, Key, Rect, Role, Sprite, TileSet};
use crate::views::{AnyView, Scene};

pub struct Replay {
    kind: &'static GameKind,
    game: Box<dyn Game>,
    /// The game that it shows, which one played on from here comes of.
    source: Entry,
    /// The deal of a friend's game, until a move of it has been shown.
    unwatched: Option<u64>,
    view: Box<dyn AnyView>,
    effects: Effects,
    tile_set: Option<TileSet>,
    title: &'static str,
    is_playing: bool,
    speed: Speed,
    last_step: f64,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    PlayOrPause,
    StepBack,
    StepOn,
    ChangeSpeed,
    PlayOn,
}

impl Replay {
    /// Of the moves up to where the game stands.
    pub fn open(game: Box<dyn Game>, source: Entry, context: &mut Context) -> Navigation {
        let Some(mut replay) = Self::new(game, source, context) else {
            return Navigation::Stay;
        };
        if replay.would_spoil(&context.store) {
            replay.is_playing = false;
            context.reply("replay.spoiler");
        }
        Navigation::open(replay)
    }

    /// Of the line that the dealer found before it showed this deal.
    pub fn open_winning_line(session: &Session, context: &mut Context) -> Navigation {
        let Ok(game) = session.winning_game(&mut context.store) else {
            return Navigation::Stay;
        };
        let mut source = session.entry().clone();
        source.state.coach_from = Some(0);
        match Self::new(game, source, context) {
            Some(replay) => Navigation::open(Self {
                title: "title.winning-line",
                ..replay
            }),
            None => Navigation::Stay,
        }
    }

    fn new(mut game: Box<dyn Game>, source: Entry, context: &Context) -> Option<Self> {
        let kind = catalog::find(game.name()).ok()?;
        if (1..game.record().moves.len()).contains(&game.turn()) {
            let mut record = game.record().clone();
            record.truncate(record.cursor);
            game = kind.ruleset.load(record).ok()?;
        }
        game.seek(0);
        Some(Self {
            kind,
            game,
            unwatched: (source.state.help == Help::Shared).then_some(source.state.deal),
            source,
            view: (kind.view)(),
            effects: Effects::default(),
            tile_set: journey::chosen_tiles(&context.store, kind),
            title: "title.replay",
            is_playing: true,
            speed: Speed::default(),
            last_step: context.clock,
        })
    }

    /// Whether watching would cost the player a first try of their own.
    fn would_spoil(&self, store: &Store) -> bool {
        let Some(deal) = self.unwatched else {
            return false;
        };
        let game = self.game.name();
        match store.latest(game, |own| {
            own.state.deal == deal && own.state.help != Help::Shared
        }) {
            Some((_, own)) => own.state.help == Help::None && own.finish.is_none(),
            None => self
                .source
                .state
                .mode
                .day()
                .is_some_and(|day| !store.tally().has_finished_daily(game, day)),
        }
    }

    fn length(&self) -> usize {
        self.game.record().moves.len()
    }

    fn seek(&mut self, turn: usize) {
        self.game.seek(turn);
        self.effects.clear();
        self.view.show(&*self.game, &mut self.effects);
    }

    fn step_on(&mut self, clock: f64) {
        self.effects.now = clock;
        self.last_step = clock;
        if self.game.redo().is_ok() {
            self.view.show(&*self.game, &mut self.effects);
        }
    }

    fn draw_track(&self, ui: &mut Ui<Action>, track: Rect, label: &str) {
        let theme = ui.theme;
        let share = self.game.turn() as f32 / self.length().max(1) as f32;
        let knob = vec2(track.x + track.w * share, track.centre().y);
        ui.hit(track, label, Command::<Action>::Slide);
        ui.line(
            knob,
            vec2(track.right(), knob.y),
            6.0,
            theme.background.mix(theme.accent, 0.25),
        );
        ui.line(vec2(track.x, knob.y), knob, 6.0, theme.accent);
        ui.disc(knob, 11.0, theme.accent);
    }

    fn draw_transport(&self, ui: &mut Ui<Action>, row: Rect) {
        let turn = self.game.turn();
        let play_or_pause = if self.is_playing {
            ui.button("button.pause", Action::PlayOrPause)
                .icon_only(Sprite::PAUSE)
        } else {
            ui.button("button.play", Action::PlayOrPause)
                .icon_only(Sprite::PLAY)
        };
        let buttons = [
            ui.button("button.step-back", Action::StepBack)
                .icon_only(Sprite::BACK)
                .repeating()
                .enabled(turn > 0),
            play_or_pause.primary(),
            ui.button("button.step-on", Action::StepOn)
                .icon_only(Sprite::FORWARD)
                .repeating()
                .enabled(turn < self.length()),
            ui.button(self.speed.string_key(), Action::ChangeSpeed)
                .icon(Sprite::SKIP),
        ];
        for (button, place) in buttons.into_iter().zip(row.grid(4, 1, 6.0)) {
            button.show(ui, place);
        }
    }
}

impl Screen for Replay {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        let mut board = ui.area.padded(MARGIN - 2.0, GAP);
        let mut side = board.narrowed(520.0);
        if ui.is_wide() {
            let cut = if ui.style.left_handed {
                Rect::cut_left
            } else {
                Rect::cut_right
            };
            let width = (0.36 * board.w).clamp(230.0, 300.0);
            side = cut(&mut board, width);
            cut(&mut board, MARGIN);
        }
        let world = ui.world;
        ui.style.tile_set = self.tile_set;
        ui.draw_backdrop(world);
        ui.header(side.cut_top(TARGET), ui.word(self.title));
        let turn = self.game.turn();
        let score = grouped(self.game.standing().score);
        let place = ui.strings.fill(
            "replay.place",
            &[
                &grouped(turn as u64),
                &grouped(self.length() as u64),
                &score,
            ],
        );
        let style = ui.lettering(15.0);
        ui.say(&place, side.cut_top(28.0).padded(GAP, 0.0), style);
        let panel = side.cut_bottom(154.0);
        side.cut_bottom(GAP);
        let paper = ui.theme.background;
        ui.panel(panel, 22.0, paper);
        let mut controls = panel.inset(6.0);
        let play_on = controls.cut_bottom(48.0);
        controls.cut_bottom(4.0);
        let transport = controls.cut_bottom(46.0);
        let track = controls.padded(14.0, 0.0);
        if !ui.is_wide() {
            board = Rect {
                y: side.y,
                h: side.h,
                ..board
            };
        }

        // The board looks as it does in play, but takes no input.
        let first_control = ui.controls.len();
        let style = ui.style;
        ui.style.arrow_buttons = false;
        ui.style.nudges = false;
        self.view.draw(ui, &*self.game, Scene::new(board, None));
        ui.style = style;
        ui.controls.truncate(first_control);

        self.draw_track(ui, track, &place);
        self.draw_transport(ui, transport);
        let key = if self.source.is_own_until(turn) {
            "button.play-on"
        } else {
            "button.play-on-uncounted"
        };
        let can_go_on = !self.game.standing().status.is_over();
        ui.button(key, Action::PlayOn)
            .enabled(can_go_on)
            .show(ui, play_on);

        self.effects.now = ui.now;
        for sound in self.effects.due_sounds() {
            if self.speed != Speed::Fastest {
                context.sound(sound);
            }
        }
        self.effects.draw(ui);
        dim_if_racing(ui, board, self.is_playing.then_some(self.speed));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::ChangeSpeed => self.speed = self.speed.next(),
            Action::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.game.turn() == self.length() {
                    self.seek(0);
                    self.last_step = context.clock;
                }
            }
            Action::StepBack => {
                self.is_playing = false;
                self.seek(self.game.turn().saturating_sub(1));
            }
            Action::StepOn => {
                self.is_playing = false;
                self.step_on(context.clock);
            }
            Action::PlayOn => return Navigation::Start(Start::play_on(&*self.game, &self.source)),
        }
        Navigation::Stay
    }

    fn world(&self) -> Option<World> {
        Some(journey::world_of(
            self.kind,
            &self.source.state.mode,
            self.source.state.deal,
        ))
    }

    fn shortcut(&self, key: Key, focus: Option<Role>) -> Option<Action> {
        match (key, focus?) {
            (Key::Arrow(-1, 0), Role::Slider) => Some(Action::StepBack),
            (Key::Arrow(1, 0), Role::Slider) => Some(Action::StepOn),
            _ => None,
        }
    }

    fn slide(&mut self, share: f32) {
        self.is_playing = false;
        self.seek((share.clamp(0.0, 1.0) * self.length() as f32).round() as usize);
    }

    fn work(&mut self, work: Work<Action>, context: &mut Context) -> bool {
        self.is_playing &= self.game.turn() < self.length();
        // "Play on from here" means the move that was showing when the finger landed.
        let is_running = self.is_playing && work.held != Some(&Action::PlayOn);
        if is_running
            && context.clock
                >= self
                    .speed
                    .next_move_at(self.last_step, self.view.busy_until())
        {
            self.step_on(context.clock);
        }
        if let Some(deal) = self.unwatched.take_if(|_| self.game.turn() > 0) {
            context.store.help_with_deal(deal);
        }
        is_running
    }

    fn shows_game(&self) -> bool {
        true
    }
}
