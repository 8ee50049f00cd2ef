//! The buttons beside the board: Undo and Hint, and whatever takes their place.

use super::action::Action;
use super::layout::Layout;
use super::playfield::Playfield;
use crate::medley;
use crate::rules::Status;
use crate::screens::toolkit::{Button, Context, Ui, GAP, TARGET};
use crate::ui::{vec2, Rect, Sprite};

const LARGEST_BUTTON: f32 = 58.0;
const WIDEST_PILL: f32 = 140.0;

/// The dock's buttons. The main one is nearest to the thumb.
pub(super) struct Dock {
    second: Button<Action>,
    redo: Option<Button<Action>>,
    main: Button<Action>,
    /// Whether the second button and the main one show their words, where there is room for them.
    are_worded: [bool; 2],
    /// A button for the game's other modes, at the far end.
    modes: Option<Button<Action>>,
}

impl Dock {
    pub(super) fn of(field: &Playfield, context: &Context, offers_modes: bool) -> Self {
        let (session, strings) = (&field.session, &context.strings);
        let button = |key, icon, action| Button::of(strings, key, icon, action);
        if let Some(speed) = session.autoplay() {
            let faster = button(speed.string_key(), Sprite::SKIP, Action::ChangeSpeed);
            return Self {
                second: button("button.take-over", Sprite::PAUSE, Action::StopAutoplay),
                main: faster.sparing_autoplay().gold(),
                are_worded: [true; 2],
                redo: None,
                modes: None,
            };
        }
        let second = match session.is_against_clock() {
            true => button("button.pause", Sprite::PAUSE, Action::Pause)
                .enabled(session.is_clock_running()),
            false => button("button.undo", Sprite::UNDO, Action::Undo)
                .repeating()
                .silent()
                .costing(session.run().map_or(0, |_| medley::UNDO))
                .enabled(session.can_undo()),
        };
        let can_redo = session.undone_move().is_some()
            && !session.is_against_clock()
            && session.run().is_none_or(|run| run.is_board_in_play());
        let main = match session.status() {
            _ if field.result_since.is_none() => button("button.hint", Sprite::HINT, Action::Hint)
                .costing(match session.is_hint_waived(&context.store) {
                    true => 0,
                    false => session.run().map_or(0, |run| run.price_of_hint()),
                })
                .gold()
                .enabled(!session.is_paused()),
            _ if field.shows_result() => {
                button("result.show-board", Sprite::EYE, Action::ShowBoard)
            }
            Status::Stuck if session.rescue().is_some() => {
                button("button.shuffle", Sprite::SHUFFLE, Action::Rescue)
                    .silent()
                    .gold()
            }
            Status::Stuck => button("button.new-game", Sprite::PLUS, Action::New).gold(),
            _ => button("result.show", Sprite::FLAG, Action::ShowResult).gold(),
        };
        Self {
            second,
            main,
            redo: can_redo.then(|| {
                button("button.redo", Sprite::REDO, Action::Redo)
                    .repeating()
                    .silent()
            }),
            are_worded: [false, field.result_since.is_some() && !field.shows_result()],
            modes: offers_modes.then(|| button("button.modes", Sprite::GRID, Action::Modes)),
        }
    }

    /// Returns the number of buttons that the dock has in the top row, where it has no modes.
    pub(super) fn icons(&self) -> usize {
        2 + usize::from(self.redo.is_some()) + usize::from(self.modes.is_some())
    }

    pub(super) fn draw(self, ui: &mut Ui<Action>, layout: &Layout) {
        let mut dock = layout.dock;
        let icon = |button: Button<Action>| button.caption("").round();
        if layout.is_dock_in_bar {
            // Redo is furthest out, so that Undo stays put under the finger when Redo appears.
            let others = self.redo.into_iter().chain(self.modes);
            for button in [self.main, self.second].into_iter().chain(others) {
                icon(button).show(
                    ui,
                    Rect::square(dock.cut_right(TARGET + 2.0).centre(), TARGET),
                );
            }
            return;
        }
        let mut side = (dock.h - 4.0).min(LARGEST_BUTTON);
        let mut inner_edge = if self.are_worded[0] {
            GAP / 2.0
        } else {
            TARGET / 2.0 + GAP
        };
        if let Some(modes) = self.modes {
            // In a narrow column the four buttons share the width, and otherwise the pair stays centred.
            let width = ui.growth().sqrt() * LARGEST_BUTTON;
            let mut far = dock;
            let cut_far = if ui.style.left_handed {
                Rect::cut_right
            } else {
                Rect::cut_left
            };
            modes.show(
                ui,
                Rect::around(cut_far(&mut far, width).centre(), vec2(width, side)),
            );
            if dock.w < 2.0 * (inner_edge + side + width + 2.0) {
                cut_far(&mut far, 2.0);
                (dock, inner_edge) = (far, TARGET / 2.0 + 2.0);
                side = side.min(dock.w / 2.0 - inner_edge).max(TARGET);
            }
        }
        let towards_thumb = ui.style.towards_thumb();
        for ((button, way), is_worded) in [(self.second, -1.0), (self.main, 1.0)]
            .into_iter()
            .zip(self.are_worded)
        {
            let width = if is_worded {
                (dock.w / 2.0 - inner_edge).min(WIDEST_PILL)
            } else {
                side
            };
            let centre =
                dock.centre() + vec2(towards_thumb * way * (inner_edge + width / 2.0), 0.0);
            if is_worded { button } else { icon(button) }
                .show(ui, Rect::around(centre, vec2(width, side)));
        }
        if let Some(redo) = self.redo {
            icon(redo).show(ui, Rect::square(dock.centre(), TARGET));
        }
    }
}
