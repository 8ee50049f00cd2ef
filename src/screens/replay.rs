//! The screen that replays a game's moves, and lets the player play on from any of them.

use super::toolkit::{
    dim_if_racing, Context, Cue, Navigation, Reel, Screen, Start, Transport, Ui, GAP, MARGIN,
    TARGET,
};
use crate::catalog::GameKind;
use crate::content::World;
use crate::medley;
use crate::rules::Game;
use crate::session::{journey, Session};
use crate::store::{Entry, Help};
use crate::ui::{Rect, TextSize, TileSet};
use crate::views::Scene;

pub(super) struct Replay {
    kind: &'static GameKind,
    reel: Reel,
    transport: Transport,
    /// The store's summary of the game being replayed. A game that is played on from the replay
    /// descends from it.
    source: Entry,
    /// The id of the deal, if the replay is of a friend's game and has not shown a move yet. The
    /// first move shown counts as help with that deal, and sets this to `None`.
    unwatched: Option<u64>,
    tile_set: Option<TileSet>,
    title: &'static str,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Transport(Cue),
    PlayOn,
}

impl Replay {
    /// Returns a request to open a replay of the moves up to where `game` stands, or of all its
    /// moves if it stands at the start. It stays on the present screen if the game is not in the
    /// catalog.
    pub(super) fn open(game: Box<dyn Game>, source: Entry, context: &mut Context) -> Navigation {
        Self::new(game, source, context).map_or(Navigation::Stay, Navigation::open)
    }

    /// Returns a request to open a replay of the winning moves that the dealer found for the
    /// session's deal, which counts as help. It stays on the present screen if there are no such
    /// moves.
    pub(super) fn open_winning_line(session: &mut Session, context: &mut Context) -> Navigation {
        let Ok(game) = session.winning_game(&mut context.store) else {
            return Navigation::Stay;
        };
        let mut source = session.entry().clone();
        source.state.circumstances.coach_from = Some(0);
        match Self::new(game, source, context) {
            Some(replay) => Navigation::open(Self {
                title: "title.winning-line",
                ..replay
            }),
            None => Navigation::Stay,
        }
    }

    /// Makes the replay screen, or returns `None` if the game is not in the catalog. It shows the
    /// moves up to where `game` stands, or all of them if every move has been undone.
    fn new(mut game: Box<dyn Game>, source: Entry, context: &Context) -> Option<Self> {
        let kind = medley::kind_of(&*game).ok()?;
        if game.turn() == 0 {
            game.seek(game.record().moves.len());
        }
        let reel = Reel::new(kind, game);
        Some(Self {
            kind,
            transport: Transport::playing(reel.length(), context.clock),
            reel,
            unwatched: (source.state.help() == Help::Shared).then_some(source.state.deal),
            source,
            tile_set: journey::chosen_tiles(&context.store, kind),
            title: "title.replay",
        })
    }
}

impl Screen for Replay {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.is_watched = true;
        let mut board = ui.area.padded(MARGIN - 2.0, GAP);
        let mut side = board.narrowed(520.0);
        if ui.is_wide() {
            let cut = ui.style.cut_near_thumb();
            let width = (0.36 * board.w).clamp(230.0, 300.0);
            side = cut(&mut board, width);
            cut(&mut board, MARGIN);
        }
        let world = ui.world;
        ui.style.tile_set = self.tile_set;
        ui.draw_backdrop(world);
        ui.header(side.cut_top(TARGET), ui.word(self.title));
        let score = ui.strings.number(self.reel.game.standing().score);
        let place = ui.strings.fill(
            "replay.place",
            &[
                &(self.transport.at as u64),
                &(self.transport.length as u64),
                &score,
            ],
        );
        let style = ui.lettering(TextSize::Body);
        ui.say(&place, side.cut_top(28.0).padded(GAP, 0.0), style);
        // A Medley has no going back.
        let can_branch = medley::run_of(&*self.reel.game).is_none();
        let panel = side.cut_bottom(if can_branch { 154.0 } else { 106.0 });
        side.cut_bottom(GAP);
        let paper = ui.theme.background;
        ui.panel(panel, 22.0, paper);
        let mut controls = panel.inset(6.0);
        let play_on = controls.cut_bottom(if can_branch { 48.0 } else { 0.0 });
        controls.cut_bottom(4.0);
        if !ui.is_wide() {
            board = Rect {
                y: side.y,
                h: side.h,
                ..board
            };
        }

        self.reel.draw(ui, Scene::new(board, None));
        self.transport.draw(ui, controls, &place, Action::Transport);
        let key = if self.source.is_own_until(self.reel.game.turn()) {
            "button.play-on"
        } else {
            "button.play-on-uncounted"
        };
        let can_go_on = !self.reel.game.standing().status.is_over();
        if can_branch {
            ui.button(key, Action::PlayOn)
                .enabled(can_go_on)
                .show(ui, play_on);
        }

        self.transport.sound(&mut self.reel.board, context);
        self.reel.board.draw_effects(ui);
        dim_if_racing(ui, board, self.transport.running_speed());
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        let Action::Transport(cue) = action else {
            return Navigation::Start(Start::play_on(&*self.reel.game, &self.source));
        };
        self.transport.act(cue, context.clock);
        self.reel.go_to(self.transport.at, context.clock);
        Navigation::Stay
    }

    fn world(&self) -> Option<World> {
        Some(journey::world_of(
            self.kind,
            &self.source.state.mode,
            self.source.state.deal,
        ))
    }

    fn work(&mut self, held: Option<&Action>, context: &mut Context) -> bool {
        // The replay waits while "Play on from here" is held, so that the button means the move
        // that was showing when the finger landed.
        let is_held = held == Some(&Action::PlayOn);
        let is_running = !is_held
            && self
                .transport
                .run(context.clock, self.reel.board.view.busy_until());
        self.reel.go_to(self.transport.at, context.clock);
        // Beside a large board, praise would find room only over the title.
        self.reel.board.effects(context.clock).drop_praise();
        if let Some(deal) = self.unwatched.take_if(|_| self.transport.at > 0) {
            context.store.help_with_deal(deal);
        }
        is_running
    }
}
