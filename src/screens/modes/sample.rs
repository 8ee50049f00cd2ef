//! A mode with a sample board to picture it.

use crate::catalog::GameKind;
use crate::rules::{Dealing, Game, Mode, Options};
use crate::screens::toolkit::{picture, Surface};
use crate::ui::{vec2, Color, Figure, Rect, Sprite};
use crate::words;

const SEED: u64 = 7;
const MOST_MOVES: usize = 60;

pub(super) struct Sample {
    kind: &'static GameKind,
    /// The options of the free play mode that the sample board pictures. Any option that has its
    /// usual value is left unset.
    pub options: Options,
    dealing: Option<Dealing>,
    game: Option<Box<dyn Game>>,
}

/// Estimates the room that a board has in play, which decides whether it is turned on its side.
fn playing_area(ui: &Surface) -> Rect {
    let others = if ui.is_wide() {
        vec2(0.36, 0.04)
    } else {
        vec2(0.02, 0.32)
    };
    Rect::around(ui.area.centre(), ui.area.size() * (1.0 - others))
}

/// Returns `game` after playing arbitrary moves in it while its board is sparse, up to
/// `MOST_MOVES`. An endless game opens nearly empty, and its picture is easier to recognise once it
/// has filled a little.
fn lived_in(mut game: Box<dyn Game>) -> Box<dyn Game> {
    let is_sparse =
        |game: &dyn Game| 2 * game.board().matches('.').count() > game.board().matches(',').count();
    while game.turn() < MOST_MOVES && is_sparse(&*game) {
        let moves = game.moves();
        let Some(&mv) = moves.get(7 * game.turn() % moves.len().max(1)) else {
            break;
        };
        if game.play(mv).is_err() {
            break;
        }
    }
    game
}

impl Sample {
    /// Begins to deal a sample board that pictures the mode with these options. Returns `None` if
    /// no game can be dealt from them.
    pub(super) fn new(kind: &'static GameKind, options: Options) -> Option<Self> {
        let dealing = kind.ruleset.begin(&Mode::Free(options), SEED).ok()?;
        let options = dealing.mode.options()?;
        Some(Self {
            kind,
            options,
            dealing: Some(dealing),
            game: None,
        })
    }

    pub(super) fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    pub(super) fn deal(&mut self) {
        self.game = self
            .dealing
            .take()
            .and_then(|it| it.finish().ok())
            .map(lived_in);
    }

    /// Returns a description of the mode for its card. If the board will be turned on its side in
    /// play, the description swaps its width and height.
    pub(super) fn description(&self, ui: &Surface) -> String {
        if self
            .game
            .as_ref()
            .is_some_and(|game| self.kind.about().turns(&**game, playing_area(ui), ui.style))
        {
            words::turned_mode(
                ui.strings,
                self.kind.ruleset.name,
                &Mode::Free(self.options),
            )
        } else {
            words::mode(
                ui.strings,
                self.kind.ruleset.name,
                &Mode::Free(self.options),
            )
        }
    }

    pub(super) fn draw(&self, ui: &mut Surface, frame: Rect) {
        let Some(game) = &self.game else { return };
        let shape = playing_area(ui).size();
        let is_turnable = self.kind.about().is_turned.is_some();
        let size = if is_turnable {
            shape * (frame.size() / shape).min_element()
        } else {
            frame.size()
        };
        picture(
            ui,
            self.kind,
            &**game,
            Rect::around(frame.centre(), size),
            None,
        );
        // Boards of different modes can look alike, so a badge shows what is special to one.
        let of_rule = (self.kind.about().things)(&**game)
            .into_iter()
            .find_map(|it| it.picture);
        let of_stages = game
            .standing()
            .climb
            .map(|_| (Figure::picture(Sprite::FLAG), ui.theme.accent));
        if let Some((badge, ink)) = of_stages.or(of_rule.map(|it| (it, Color::WHITE))) {
            let place = Rect::square(
                frame.centre() + 0.3 * frame.size(),
                0.42 * frame.w.min(frame.h),
            );
            // The pictures of rules are drawn to stand on a board, and some are white.
            let paper = if ink == Color::WHITE {
                ui.theme.board
            } else {
                ui.theme.surface
            };
            ui.disc(place.centre(), 0.5 * place.w, paper);
            ui.push(place.scaled(0.72), ink, 0.0, badge);
        }
    }
}
