//! The screen that replays the two games of a race side by side, over one graph of their scores.

use super::invitation::Invitation;
use super::toolkit::{
    dim_if_racing, Chart, Context, Cue, Navigation, Reel, Screen, Transport, Ui, GAP, MARGIN,
    TARGET,
};
use crate::session::{journey, Session};
use crate::store::Help;
use crate::ui::{vec2, Color, Rect, Sprite, TextSize, TextStyle, TileSet};
use crate::views::Scene;
use crate::words;

/// The colours that mark the two games of a race: the player's, and then the opponent's. The
/// opponent's line on the graph is also dotted.
const COLORS: [Color; 2] = [Color::hex(0xe08a00), Color::hex(0x7c6bf0)];
const MOST_POINTS: usize = 60;
const LABEL_HEIGHT: f32 = 38.0;
const TALLEST_CHART: f32 = 210.0;

pub(super) struct Duel {
    reels: [Reel; 2],
    names: [String; 2],
    outcome: String,
    transport: Transport,
    tile_set: Option<TileSet>,
    rematch: Option<Invitation>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Transport(Cue),
    Rematch,
}

struct Layout {
    bar: Rect,
    boards: Rect,
    chart: Rect,
    panel: Rect,
}

impl Layout {
    fn new(ui: &Ui<Action>, panel_height: f32) -> Self {
        let mut area = ui.area.inset(GAP);
        let mut side = if ui.is_wide() {
            let column = area.cut_right((0.32 * area.w).clamp(226.0, 320.0));
            area.cut_right(GAP);
            column
        } else {
            area.narrowed(520.0)
        };
        let bar = side.cut_top(TARGET);
        side.cut_top(GAP);
        let panel = side.cut_bottom(panel_height);
        side.cut_bottom(GAP);
        if ui.is_wide() {
            let chart = side.cut_bottom(TALLEST_CHART);
            return Self {
                bar,
                boards: area,
                chart,
                panel,
            };
        }
        let chart = side.cut_bottom((0.34 * side.h).min(TALLEST_CHART));
        side.cut_bottom(GAP);
        let boards = Rect {
            y: side.y,
            h: side.h,
            ..area
        };
        Self {
            bar,
            boards,
            chart,
            panel,
        }
    }
}

impl Duel {
    /// Returns a request to open the side-by-side replay of the session's race, or to stay if no
    /// race is decided. Opening it notes that the player has seen a friend's moves, which counts as
    /// help.
    pub(super) fn open(session: &mut Session, context: &mut Context) -> Navigation {
        let strings = &context.strings;
        let Some((race, outcome)) = session
            .race()
            .and_then(|race| Some((race, race.outcome(session.game())?)))
        else {
            return Navigation::Stay;
        };
        let mut reels =
            [session.game(), race.ghost()].map(|game| Reel::new(session.kind, game.duplicate()));
        if race.has_finish_line() {
            reels[0].history.truncate(race.length() + 1);
        }
        let length = reels[0].length().max(reels[1].length());
        let you = strings.get("race.you").into();
        let you = match session.entry().state.help() {
            // A race against one's own best is always a later try, so that needs no mention.
            Help::LaterTry if race.is_own => you,
            help => words::with_help(strings, you, Some(help)),
        };
        let duel = Self {
            reels,
            names: [you, words::ghost(strings, race)],
            outcome: words::outcome(strings, outcome),
            transport: Transport::playing(length, context.clock),
            tile_set: journey::chosen_tiles(&context.store, session.kind),
            rematch: (!race.is_own).then(|| Invitation::new(session, context)),
        };
        if !race.is_own {
            session.note_moves_watched(&mut context.store);
        }
        Navigation::open(duel)
    }

    fn follow_transport(&mut self, clock: f64) {
        for reel in &mut self.reels {
            reel.go_to(self.transport.at, clock);
            // Words of praise are sized for a whole screen, and would not fit these small boards.
            reel.board.effects(clock).drop_words();
        }
    }

    fn draw_boards(&mut self, ui: &mut Ui<Action>, room: Rect) {
        let theme = ui.theme;
        let half = Rect {
            w: room.w / 2.0,
            ..room
        };
        let filled = (self.reels[0].board.about.footprint)(&*self.reels[0].game, half, ui.style);
        let tallest = LABEL_HEIGHT + filled.h;
        let room = Rect::around(room.centre(), vec2(room.w, room.h.min(tallest)));
        let sides = self.reels.iter_mut().zip(&self.names).zip(COLORS);
        for (((reel, name), color), mut place) in sides.zip(room.grid(2, 1, GAP)) {
            let label = place.cut_top(LABEL_HEIGHT).narrowed(240.0);
            place.cut_top(GAP / 2.0);
            let score = ui.strings.number(reel.game.standing().score);
            ui.panel(label, 12.0, theme.surface);
            ui.ring(label, 12.0, 2.5, color);
            ui.describe(label, format!("{name}: {score}"));
            let mut words = label.padded(6.0, 2.0);
            ui.text(
                name,
                words.cut_top(0.45 * words.h),
                TextStyle::bold(TextSize::Caption, theme.soft_ink),
            );
            ui.text(&score, words, TextStyle::black(TextSize::Body, theme.ink));
            reel.draw(ui, Scene::new(place, None));
        }
    }

    fn draw_chart(&self, ui: &mut Ui<Action>, card: Rect) {
        let length = self.transport.length.max(1);
        let finals = self.reels.iter().map(|reel| reel.history[reel.length()].1);
        let top = finals.max().unwrap_or(0).max(1);
        let ends = [0, top].map(|score| ui.strings.number(score));
        let chart = Chart::up_to(ui, card, &self.outcome, [&ends[0], &ends[1]]);
        let now = self.transport.at as f32 / length as f32;
        let ink = ui.theme.ink.faded(0.35);
        ui.line(chart.point(now, 0.0), chart.point(now, 1.0), 1.5, ink);
        for (side, (reel, color)) in self.reels.iter().zip(COLORS).enumerate() {
            let point = |at: usize| {
                chart.point(
                    at as f32 / length as f32,
                    reel.history[at].1 as f32 / top as f32,
                )
            };
            let moves = (0..reel.length()).step_by(length.div_ceil(MOST_POINTS));
            let points: Vec<_> = moves.chain([reel.length()]).map(point).collect();
            for pair in points.windows(2) {
                ui.line(pair[0], pair[1], 2.2, color);
                if side == 1 {
                    ui.disc(pair[1], 2.2, color);
                }
            }
            ui.disc(point(self.transport.at.min(reel.length())), 4.5, color);
        }
    }
}

impl Screen for Duel {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.is_watched = true;
        let has_row_for_rematch = self.rematch.is_some() && !ui.is_short();
        let rematch_height = if has_row_for_rematch { 52.0 } else { 0.0 };
        let layout = Layout::new(ui, Transport::HEIGHT + rematch_height + MARGIN);
        let world = ui.world;
        ui.style.tile_set = self.tile_set;
        ui.draw_backdrop(world);
        ui.header(layout.bar, ui.word("race.side-by-side"));
        self.draw_boards(ui, layout.boards);
        self.draw_chart(ui, layout.chart);

        let paper = ui.theme.background;
        ui.panel(layout.panel, 22.0, paper);
        let mut controls = layout.panel.inset(MARGIN / 2.0);
        let Transport { at, length, .. } = self.transport;
        let place = ui.strings.fill("race.place", &[&at, &length]);
        self.transport.draw(
            ui,
            controls.cut_top(Transport::HEIGHT),
            &place,
            Action::Transport,
        );
        let rematch = ui.button("race.send-rematch", Action::Rematch).gold();
        if has_row_for_rematch {
            rematch
                .icon(Sprite::FLAG)
                .show(ui, controls.cut_bottom(48.0));
        } else if self.rematch.is_some() {
            let corner = Rect {
                x: layout.bar.right() - TARGET,
                w: TARGET,
                ..layout.bar
            };
            rematch.icon_only(Sprite::FLAG).round().show(ui, corner);
        }

        let [ours, theirs] = &mut self.reels;
        theirs.board.due_sounds(context.clock);
        self.transport.sound(&mut ours.board, context);
        for reel in &mut self.reels {
            reel.board.draw_effects(ui);
        }
        dim_if_racing(ui, layout.boards, self.transport.running_speed());
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        let Action::Transport(cue) = action else {
            return self
                .rematch
                .clone()
                .map_or(Navigation::Stay, Navigation::open);
        };
        self.transport.act(cue, context.clock);
        self.follow_transport(context.clock);
        Navigation::Stay
    }

    fn work(&mut self, _: Option<&Action>, context: &mut Context) -> bool {
        let [ours, theirs] = self
            .reels
            .each_ref()
            .map(|reel| reel.board.view.busy_until());
        let is_running = self.transport.run(context.clock, ours.max(theirs));
        self.follow_transport(context.clock);
        is_running
    }
}
