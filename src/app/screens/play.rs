//! The play screen: the board as large as it can be, with everything else around it.

use super::result::rivalry;
use super::{is_wide, meters, result, Panel};
use crate::app::table::{Errand, Table, SPEEDS};
use crate::app::widgets::{Ui, GAP, MARGIN, TARGET};
use crate::app::{Action, Place};
use crate::rules::Status;
use crate::store::Store;
use crate::ui::motion::{bump, ease_in_out, lerp, progress};
use crate::ui::{grouped, vec2, Color, Figure, Rect, Type};
use crate::views::{Gesture, Novelty, Scene};
use crate::words;

const RESULT_TIME: f64 = 0.28;
const GESTURE_TIME: f64 = 1.5;
/// The hand shows its gesture this often, and then rests.
const GESTURE_REPEATS: f64 = 2.0;

pub fn draw(ui: &mut Ui, table: &mut Table, store: &Store, shows_clock: bool, is_touched: bool) {
    let (wide, is_short) = (is_wide(ui.area), ui.area.h < 560.0);
    let gap = if is_short { 5.0 } else { GAP };
    let mut board = ui
        .area
        .padded(if ui.area.w < 350.0 { GAP } else { MARGIN - 2.0 }, gap);
    let mut side = board.narrowed(520.0);
    if wide {
        board = board.narrowed(1.75 * board.h + 300.0);
        let cut = if ui.style.left_handed {
            Rect::cut_left
        } else {
            Rect::cut_right
        };
        let width = (0.36 * board.w).clamp(230.0, 300.0);
        side = cut(&mut board, width);
        side = Rect::around(side.centre(), side.size().min(vec2(width, 480.0)));
        cut(&mut board, MARGIN);
    }
    header(
        ui,
        table,
        side.cut_top(if is_short { TARGET } else { 50.0 }),
    );
    side.cut_top(gap / 2.0);
    meters::draw(ui, table, &mut side, shows_clock, is_short);
    let line = line(ui, table, store);
    let tools_height = if wide && side.h > 190.0 {
        112.0
    } else if is_short {
        50.0
    } else {
        58.0
    };
    let line_height = if wide {
        (side.h - tools_height).min(84.0)
    } else {
        (if is_short { 34.0 } else { 44.0 }) * ui.style.text_scale.sqrt() + gap
    };
    let risen = table
        .result_since
        .map_or(0.0, |since| ui.arrival(since, RESULT_TIME));
    let mut footer = side.cut_bottom(lerp(
        tools_height + line_height,
        result::HEIGHT.min(side.h),
        risen,
    ));
    if !wide {
        board = Rect {
            y: side.y,
            h: side.h,
            ..board
        }
        .padded(0.0, gap);
    }
    ui.board = Some(board);
    let lesson = table
        .lesson(store)
        .filter(|_| ui.now >= table.view.busy_until())
        .and_then(|_| {
            *table
                .lesson_move
                .get_or_init(|| table.view.lesson(table.save.game()))
        });
    let tools = footer.cut_bottom(tools_height);
    let first_word = ui.shapes.len();
    if table.result_since.is_none() {
        draw_line(
            ui,
            footer.padded(0.0, gap / 2.0).moved(vec2(0.0, -gap / 2.0)),
            line,
        );
    }
    let line_shapes = ui.shapes.len() - first_word;
    // A hand alone cannot show which cells it taps.
    let taps = lesson.filter(|&mv| {
        matches!(
            table.view.gesture(table.save.game(), mv),
            Some(Gesture::Taps(..))
        )
    });
    // The board is cheaper to lay out when it knows that another frame will follow.
    table.effects.age(ui);
    table.view.draw(
        ui,
        table.save.game(),
        Scene {
            area: board,
            hint: table.hint.or(taps),
            is_picture: false,
        },
    );
    match table.result_since {
        Some(since) => result::draw(
            ui,
            table,
            Rect {
                y: footer.y,
                h: result::HEIGHT.min(footer.h + tools.h + (1.0 - risen) * result::HEIGHT),
                ..tools
            },
            since,
            if has_two_rows(tools) { 4 } else { 5 },
        ),
        None => toolbar(ui, table, tools),
    }
    let is_choosing = is_touched
        || ui
            .controls
            .iter()
            .any(|control| !control.is_button() && control.selected == Some(true));
    table.effects.draw(ui);
    super::dim_if_racing(ui, board, table.watching);
    if let Some(gesture) = lesson
        .filter(|_| table.hint.is_none() && !is_choosing)
        .and_then(|mv| table.view.gesture(table.save.game(), mv))
    {
        hand(
            ui,
            gesture,
            table.changed.0.max(table.view.busy_until()) + 0.3,
        );
        // The words go over the hand, though under a piece that is being dragged.
        ui.shapes[first_word..].rotate_left(line_shapes);
    }
}

fn header(ui: &mut Ui, table: &Table, mut bar: Rect) {
    let theme = ui.theme;
    ui.banner = bar;
    ui.button("button.home", Action::Home)
        .icon_only("back")
        .flat()
        .show(ui, Rect::square(bar.cut_left(TARGET).centre(), TARGET));
    let (menu, rules) = (bar.cut_right(TARGET), bar.cut_right(TARGET));
    if bar.w > 190.0 {
        bar.cut_left(TARGET);
    }
    let (name, mode) = (
        words::game(ui.strings, table.listing.kit.name),
        words::mode(ui.strings, table.mode()),
    );
    let label = ui.strings.fill("play.modes", &[&mode]);
    let whole = bar;
    ui.heading(
        name,
        bar.cut_top(0.58 * bar.h).moved(vec2(0.0, 2.0)),
        Type::black(20.0, theme.ink),
    );
    let is_pressed = ui
        .hit(whole, &label, Action::Go(Place::Modes(table.index)))
        .1;
    ui.fill(
        whole,
        14.0,
        theme.ink.faded(if is_pressed { 0.1 } else { 0.0 }),
    );
    let kind = Type::bold(12.5, theme.accent);
    // A long mode is cut to its first part rather than shrunk past reading.
    let mode = if ui.text_width(&mode, kind) > 1.3 * (bar.w - 12.0) {
        format!("{}…", mode.split(" · ").next().unwrap_or_default())
    } else {
        mode
    };
    let mut subtitle = bar.narrowed(ui.text_width(&mode, kind) + 13.0);
    ui.icon(
        "forward",
        Rect::square(subtitle.cut_right(12.0).centre() + vec2(1.0, 0.0), 9.0),
        theme.accent,
    );
    ui.text(&mode, subtitle, kind);
    ui.button("title.rules", Action::Go(Place::Rules(table.index)))
        .icon_only("help")
        .flat()
        .show(ui, Rect::square(rules.centre(), TARGET));
    ui.button("button.menu", Action::ShowPanel(Panel::Menu))
        .icon_only("more")
        .flat()
        .show(ui, Rect::square(menu.centre(), TARGET));
}

fn toolbar(ui: &mut Ui, table: &Table, rect: Rect) {
    let record = table.save.game().record();
    let buttons = match table.watching {
        Some(speed) => vec![
            ui.button("button.take-over", Action::TakeOver)
                .icon("pause"),
            ui.button(SPEEDS[speed].1, Action::Speed)
                .icon("skip")
                .primary(),
        ],
        None => vec![
            ui.button("button.undo", Action::Undo)
                .icon("undo")
                .enabled(record.cursor > 0),
            ui.button("button.redo", Action::Redo)
                .icon("redo")
                .enabled(record.cursor < record.moves.len()),
            ui.button("button.restart", Action::Restart)
                .icon("restart")
                .enabled(!record.moves.is_empty()),
            ui.button("button.new", Action::New).icon("plus"),
            ui.button("button.hint", Action::Hint)
                .icon("hint")
                .primary(),
        ],
    };
    let (mut row, count) = (rect, buttons.len());
    let above = (has_two_rows(rect)).then(|| row.cut_top(rect.h / 2.0 + 3.0));
    let mut places = Vec::from_iter(row.grid(
        count - usize::from(above.is_some()),
        1,
        if rect.w < 260.0 { 2.0 } else { 6.0 },
    ));
    if ui.style.left_handed {
        places.reverse();
    }
    places.extend(above.map(|above| Rect {
        h: above.h - 6.0,
        ..above
    }));
    buttons
        .into_iter()
        .zip(places)
        .for_each(|(button, rect)| button.show(ui, rect));
}

fn has_two_rows(tools: Rect) -> bool {
    tools.h > 100.0
}

/// What is said under the board, and a picture to go with it.
fn line(ui: &Ui, table: &Table, store: &Store) -> Option<(String, Option<Figure>)> {
    let (game, strings) = (table.save.game(), ui.strings);
    let (standing, rival) = (game.standing(), table.save.entry().rival);
    if let Some((message, _)) = &table.message {
        return Some((message.clone(), None));
    }
    let key = match (
        table.errand,
        table.lesson(store),
        table.novelty(store, ui.now),
    ) {
        _ if standing.status != Status::Playing => return None,
        (Some(Errand::Hint | Errand::Autoplay), ..) => "hint.thinking".into(),
        _ if rival > 0 && (game.turn() == 0 || standing.score > rival) => {
            return Some((rivalry(strings, table), None))
        }
        (_, Some(lesson), _) => format!("lesson.{}.{}", game.name(), lesson + 1),
        (_, _, Some(Novelty { key, picture })) => return Some((strings.get(key).into(), picture)),
        _ if rival > 0 => return Some((rivalry(strings, table), None)),
        _ => {
            let goals = standing.goals.iter().map(|goal| {
                strings.fill(
                    &format!("goal.{}", goal.kind.name()),
                    &[&grouped(goal.need)],
                )
            });
            let goals = crate::rules::joined(goals, strings.get("goal.and").trim_matches('"'));
            return (game.turn() == 0 && standing.stars.is_some())
                .then(|| (strings.fill("goal.line", &[&goals]), None));
        }
    };
    Some((strings.get(&key).into(), None))
}

fn draw_line(ui: &mut Ui, room: Rect, line: Option<(String, Option<Figure>)>) {
    let Some((text, picture)) = line else { return };
    let (theme, picture_room) = (ui.theme, if picture.is_none() { 0.0 } else { 32.0 });
    let kind = Type::bold(13.5, theme.ink);
    let mut pill = room.narrowed(ui.text_width(&text, kind) + picture_room + 36.0);
    pill = Rect::around(
        pill.centre(),
        vec2(
            pill.w,
            pill.h
                .min(ui.paragraph_height(&text, pill.w - picture_room - 20.0, kind) + 18.0),
        ),
    );
    ui.card(pill, 18.0, theme.surface);
    pill = pill.padded(10.0, 1.0);
    if let Some(picture) = picture {
        ui.push(
            Rect::square(pill.cut_left(picture_room).centre(), 27.0),
            Color::WHITE,
            0.0,
            picture,
        );
    }
    ui.say(&text, pill, kind);
}

fn hand(ui: &mut Ui, gesture: Gesture, start: f64) {
    let (Gesture::Taps(from, to) | Gesture::Drag(from, to)) = gesture;
    let runs = if ui.style.calm {
        1.0
    } else {
        ui.progress(start, GESTURE_REPEATS * GESTURE_TIME)
    };
    let t = if runs < 1.0 {
        f64::from(runs * GESTURE_REPEATS as f32).fract()
    } else {
        1.0
    };
    let (mut tip, accent) = (
        from.lerp(to, ease_in_out(progress(t, 0.25, 0.45))),
        ui.theme.accent,
    );
    let press = match gesture {
        Gesture::Taps(..) => {
            // Off centre, so that the face stays in view.
            tip += vec2(13.0, 12.0);
            bump(progress(t, 0.0, 0.25)) + bump(progress(t, 0.7, 0.25))
        }
        Gesture::Drag(..) => {
            ui.line(from, tip, 9.0, accent.faded(0.35));
            ui.disc(from, 9.0, accent.faded(0.6));
            progress(t, 0.05, 0.15) - progress(t, 0.75, 0.15)
        }
    };
    let side = 54.0 * (1.0 - 0.14 * press);
    ui.sprite(
        "hand",
        Rect::new(tip.x - 0.38 * side, tip.y - 0.02 * side, side, side),
    );
}
