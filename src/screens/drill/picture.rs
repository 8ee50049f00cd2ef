//! Draws a drill: its name and goal, what the host says, the board, and two buttons.

use super::puzzle::{Progress, Puzzle};
use super::Action;
use crate::content::Mood;
use crate::rules::joined;
use crate::screens::toolkit::{marks, Context, Ui, GAP, MARGIN, TARGET};
use crate::session::{journey, Told};
use crate::ui::{Layer, Rect, Sprite, TextSize};
use crate::views::Scene;
use crate::words;

const WIDEST: f32 = 520.0;

/// Draws the whole screen of a drill. `place` holds the drill's number in the run, from 1, and the
/// number of drills.
pub(super) fn draw(
    ui: &mut Ui<Action>,
    puzzle: &mut Puzzle,
    place: (usize, usize),
    context: &Context,
) {
    ui.style.tile_set = journey::chosen_tiles(&context.store, puzzle.drill.kind);
    ui.style.nudges = false;
    let world = ui.world;
    ui.draw_backdrop(world);
    let mut board = ui.area.padded(MARGIN - 2.0, GAP);
    let mut side = board.narrowed(WIDEST);
    if ui.is_wide() {
        board = board.narrowed(2.0 * WIDEST);
        let cut = ui.style.cut_near_thumb();
        let width = (0.4 * board.w).clamp(230.0, 340.0);
        side = cut(&mut board, width);
        cut(&mut board, MARGIN);
    }
    let title = words::drill_title(ui.strings, &puzzle.drill);
    ui.on_layer(Layer::Controls, |ui| {
        ui.header(side.cut_top(TARGET), &title)
    });
    let style = ui.lettering(TextSize::Body);
    let status = status(ui, puzzle, place);
    ui.say(&status, side.cut_top(34.0).padded(GAP, 0.0), style);
    let is_roomy = ui.is_wide() || !ui.is_short();
    let speech = side.cut_top(if is_roomy { 92.0 } else { 64.0 });
    let buttons = side.cut_bottom(if is_roomy { 54.0 } else { TARGET });
    if !ui.is_wide() {
        board = Rect {
            y: side.y,
            h: side.h,
            ..board
        }
        .padded(0.0, GAP);
    }

    let mood = match puzzle.progress {
        Progress::Solved => Mood::Cheer,
        Progress::Refused(_) => Mood::Worry,
        Progress::Asking | Progress::Judging(_) => Mood::Rest,
    };
    ui.on_layer(Layer::Captions, |ui| {
        ui.host_says(speech, mood, None, &puzzle.words)
    });

    let shown = puzzle.hint.as_ref().and_then(|hint| hint.shown_move());
    let first_of_board = ui.controls.len();
    puzzle
        .board
        .draw(ui, &*puzzle.game, Scene::new(board, shown));
    for control in &mut ui.controls[first_of_board..] {
        // The focus then goes on to Next.
        control.is_passed_by |= puzzle.progress == Progress::Solved;
    }
    if let Some(hint) = &puzzle.hint {
        marks::draw_hint(ui, &puzzle.board, &*puzzle.game, board, hint);
    }
    ui.on_layer(Layer::Effects, |ui| puzzle.board.draw_effects(ui));
    ui.on_layer(Layer::Controls, |ui| {
        draw_buttons(ui, puzzle, buttons, place)
    });
}

/// Returns the line under the title, which gives the drill's number, its unmet goals and the moves
/// that are left.
fn status(ui: &Ui<Action>, puzzle: &Puzzle, (number, total): (usize, usize)) -> String {
    let strings = ui.strings;
    let standing = puzzle.game.standing();
    let mut parts = vec![strings.fill("drill.place", &[&number, &total])];
    for goal in standing.goals.iter().filter(|goal| goal.have < goal.need) {
        let look = (puzzle.drill.kind.about().goal_look)(goal.kind, ui.style);
        let had = if look.counts_down { goal.have } else { 0 };
        parts.push(words::capitalised(
            strings,
            &look.demand(strings, goal.need - had),
        ));
    }
    parts.dedup();
    parts.extend(
        standing
            .moves_left
            .map(|moves| strings.fill("drill.moves-left", &[&moves])),
    );
    joined(parts, " · ")
}

fn draw_buttons(ui: &mut Ui<Action>, puzzle: &Puzzle, row: Rect, (number, total): (usize, usize)) {
    let is_solved = puzzle.progress == Progress::Solved;
    let onward = match (number == total, is_solved) {
        (true, true) => ui
            .button("drill.done", Action::Next(number))
            .icon(Sprite::CHECK),
        (false, true) => ui
            .button("drill.next", Action::Next(number))
            .icon(Sprite::FORWARD),
        (_, false) => ui
            .button("drill.skip", Action::Next(number))
            .icon(Sprite::FORWARD),
    };
    let hint_key = if puzzle.hint.is_some() {
        "hint.show-move"
    } else {
        "button.hint"
    };
    let can_hint = !is_solved
        && !puzzle
            .hint
            .as_ref()
            .is_some_and(|hint| hint.told == Told::Reason);
    let buttons = [
        ui.button(hint_key, Action::Hint)
            .icon(Sprite::HINT)
            .gold()
            .enabled(can_hint),
        if is_solved { onward.primary() } else { onward },
    ];
    for (button, place) in buttons.into_iter().zip(row.grid(2, 1, GAP)) {
        button.show(ui, place);
    }
}
