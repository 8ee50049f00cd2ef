//! The page on which a puzzle's pieces are listed, in the order in which they come.

use super::draft::OpenDraft;
use crate::rules::joined;
use crate::screens::toolkit::{Context, Navigation, Screen, Ui, GAP};
use crate::ui::{Rect, Sprite};

const LEAST_SIDE: f32 = 50.0;

pub(super) struct PiecesPage {
    draft: OpenDraft,
    all: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    /// Adds the piece with this place among all of them.
    Add(usize),
    /// Changes the gem on the piece with this place in the list.
    Adorn(usize),
    DropLast,
    DropAll,
}

impl PiecesPage {
    pub(super) fn new(draft: OpenDraft) -> Self {
        Self {
            all: draft
                .kit()
                .pieces
                .as_ref()
                .map_or(Vec::new(), |it| (it.all)()),
            draft,
        }
    }

    fn listed(&self) -> Vec<String> {
        self.draft
            .spec()
            .pieces
            .iter()
            .flat_map(|it| it.split('+'))
            .map(String::from)
            .collect()
    }

    fn draw_pieces(
        &self,
        ui: &mut Ui<Action>,
        column: &mut Rect,
        pieces: &[String],
        key: &str,
        action: fn(usize) -> Action,
    ) {
        let (count, well) = (pieces_in_row(column.w), ui.theme.board);
        let side = (column.w + 4.0) / count as f32 - 4.0;
        for row in Vec::from_iter(pieces.iter().enumerate()).chunks(count) {
            for (&(place, piece), rect) in row
                .iter()
                .zip(column.cut_top(side + 4.0).cut_top(side).grid(count, 1, 4.0))
            {
                let face = ui.tile(
                    rect,
                    &ui.strings.fill(key, &[piece, &(place + 1)]),
                    action(place),
                    well,
                );
                self.draft.level.kind.about().draw_piece.inspect(|draw| {
                    ui.unmirrored(Rect::square(face.centre(), 0.8 * face.h), |ui, place| {
                        draw(ui, place, piece)
                    })
                });
            }
        }
    }
}

impl Screen for PiecesPage {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &mut Context) {
        let listed = self.listed();
        ui.page(ui.word("thing.upcoming"), |ui, column| {
            ui.prose_for(
                column,
                if listed.is_empty() {
                    "workshop.pieces-none"
                } else {
                    "workshop.pieces-gems"
                },
            );
            let top = column.y;
            self.draw_pieces(ui, column, &listed, "workshop.piece-listed", Action::Adorn);
            // The list has room for its first rows from the start, so that the pieces below stay put.
            column.cut_top(
                (top + 2.0 * (column.w + 4.0) / pieces_in_row(column.w) as f32 - column.y).max(0.0)
                    + GAP,
            );
            let buttons = [
                ("workshop.drop-last", Sprite::UNDO, Action::DropLast),
                ("workshop.drop-all", Sprite::TRASH, Action::DropAll),
            ];
            for ((key, icon, action), place) in buttons
                .into_iter()
                .zip(ui.row(column, 48.0).grid(2, 1, GAP))
            {
                ui.button(key, action)
                    .icon(icon)
                    .enabled(!listed.is_empty())
                    .show(ui, place);
            }
            ui.section_for(column, "workshop.add-piece");
            self.draw_pieces(ui, column, &self.all, "workshop.piece-to-add", Action::Add);
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        let (mut listed, Some(pieces)) = (self.listed(), &self.draft.kit().pieces) else {
            return Navigation::Stay;
        };
        match action {
            Action::Add(_) if listed.len() >= pieces.most => context.toasts.reply(
                context
                    .strings
                    .fill("workshop.pieces-limit", &[&pieces.most]),
            ),
            Action::Add(place) => listed.push(self.all[place].clone()),
            Action::Adorn(place) => listed[place] = (pieces.with_next_gem)(&listed[place]),
            Action::DropLast => _ = listed.pop(),
            Action::DropAll => listed.clear(),
        }
        self.draft.change(&mut context.store, |spec| {
            spec.pieces = Some(joined(listed, "+")).filter(|it| !it.is_empty())
        });
        Navigation::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        self.draft.reload(&context.store);
    }
}

/// A row holds whole trays of three.
fn pieces_in_row(width: f32) -> usize {
    ((width / LEAST_SIDE) as usize / 3 * 3).max(3)
}
