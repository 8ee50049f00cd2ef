//! The page that asks for a generated level, by its game and its difficulty.

use super::toolkit::{Button, Context, Navigation, Screen, Start, Ui};
use crate::catalog::{GameKind, GAMES};
use crate::rules::Mode;
use crate::session::game_under_way;
use crate::ui::{Rect, Sprite, TextSize, TextStyle};
use crate::words;

pub(super) struct Surprise {
    kind: &'static GameKind,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Game(&'static GameKind),
    Play(u32),
}

impl Surprise {
    pub(super) fn new(kind: &'static GameKind) -> Self {
        Self { kind }
    }

    /// Returns the key of the surprise of this difficulty that the player has begun and not finished.
    fn under_way(&self, difficulty: u32, context: &Context) -> Option<u64> {
        let game = game_under_way(
            &context.store,
            self.kind.ruleset.name,
            &Mode::Surprise(difficulty),
        );
        game.filter(|it| it.1.state.moves > 0).map(|it| it.0)
    }
}

impl Screen for Surprise {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        let theme = ui.theme;
        ui.page(ui.word("surprise.title"), |ui, column| {
            for (kind, place) in GAMES
                .iter()
                .zip(ui.row(column, 46.0).grid(GAMES.len(), 1, 5.0))
            {
                Button::new(
                    words::game(ui.strings, kind.ruleset.name),
                    Action::Game(kind),
                )
                .selected(kind == self.kind)
                .show(ui, place);
            }
            ui.prose_for(column, "surprise.about");
            for difficulty in 1..=Mode::HARDEST_SURPRISE {
                let (row, mut name) = (
                    ui.row(column, 54.0),
                    ui.word(&format!("difficulty.{difficulty}")).to_string(),
                );
                if self.under_way(difficulty, context).is_some() {
                    name = format!("{name} · {}", ui.word("home.go-on"));
                }
                let mut face = ui
                    .tile(row, &name, Action::Play(difficulty), theme.surface)
                    .padded(14.0, 6.0);
                (0..difficulty).for_each(|_| {
                    ui.sprite(
                        Sprite::FLAME,
                        Rect::square(face.cut_right(24.0).centre(), 26.0),
                    )
                });
                ui.text(
                    &name,
                    face,
                    TextStyle::black(TextSize::Label, theme.ink).leading(),
                );
            }
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Game(kind) => self.kind = kind,
            Action::Play(difficulty) => {
                let fresh = Start::Deal(self.kind, Mode::Surprise(difficulty));
                return Navigation::Start(
                    self.under_way(difficulty, context)
                        .map_or(fresh, Start::Resume),
                );
            }
        }
        Navigation::Stay
    }
}
