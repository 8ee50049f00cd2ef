//! The board as large as it can be, with everything else around it.

use super::action::{Action, Menu};
use super::playfield::Playfield;
use super::{caption, hand, meters, result};
use crate::screens::toolkit::{dim_if_racing, Context, Ui, GAP, MARGIN, TARGET};
use crate::session::Session;
use crate::ui::motion::lerp;
use crate::ui::{vec2, Layer, Rect, Sprite, TextStyle};
use crate::views::{Gesture, Scene};
use crate::words;

const RESULT_TIME: f64 = 0.28;
const TWO_ROWS_OF_TOOLS: f32 = 112.0;
/// The hand waits this long after the board has come to rest.
const HAND_DELAY: f64 = 0.3;

pub fn draw(ui: &mut Ui<Action>, field: &mut Playfield, context: &Context, fingers: &[u64]) {
    let is_wide = ui.is_wide();
    let is_short = ui.is_short();
    let gap = if is_short { 5.0 } else { GAP };
    let mut board = ui
        .area
        .padded(if ui.area.w < 350.0 { GAP } else { MARGIN - 2.0 }, gap);
    let mut side = board.narrowed(520.0);
    if is_wide {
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
    draw_header(
        ui,
        &field.session,
        side.cut_top(if is_short { TARGET } else { 50.0 }),
    );
    side.cut_top(gap / 2.0);
    meters::draw(ui, field, &mut side, context);

    let tools_height = if is_wide && side.h > 190.0 {
        TWO_ROWS_OF_TOOLS
    } else if is_short {
        50.0
    } else {
        58.0
    };
    let caption_height = if is_wide {
        (side.h - tools_height).min(84.0)
    } else {
        (if is_short { 34.0 } else { 44.0 }) * ui.style.text_scale.sqrt() + gap
    };
    let risen = field
        .result_since
        .map_or(0.0, |since| ui.arrival(since, RESULT_TIME));
    let mut footer = side.cut_bottom(lerp(
        tools_height + caption_height,
        result::HEIGHT.min(side.h),
        risen,
    ));
    let tools = footer.cut_bottom(tools_height);
    if !is_wide {
        board = Rect {
            y: side.y,
            h: side.h,
            ..board
        }
        .padded(0.0, gap);
    }
    ui.board = Some(board);

    if field.result_since.is_none() {
        let room = footer.padded(0.0, gap / 2.0).moved(vec2(0.0, -gap / 2.0));
        ui.on_layer(Layer::Captions, |ui| {
            caption::draw(ui, field, room, context)
        });
    }
    let lesson = field.lesson_move(context);
    let gesture = |field: &Playfield| field.view.gesture(field.session.game(), lesson?);
    // A hand alone cannot show which cells it taps.
    let taps = lesson.filter(|_| matches!(gesture(field), Some(Gesture::Taps(..))));
    let hint = field.session.hint();
    // The board is cheaper to lay out when it knows that another frame will follow.
    field.effects.age(ui);
    field.view.draw(
        ui,
        field.session.game(),
        Scene {
            area: board,
            hint: hint.or(taps),
            is_picture: false,
            counters: &[],
            moves_counter: None,
        },
    );

    if let Some(since) = field.result_since {
        let height = result::HEIGHT.min(footer.h + tools.h + (1.0 - risen) * result::HEIGHT);
        let columns = if has_two_rows(tools) { 4 } else { 5 };
        result::draw(
            ui,
            field,
            Rect {
                y: footer.y,
                h: height,
                ..tools
            },
            since,
            columns,
        );
    } else {
        draw_toolbar(ui, &field.session, tools);
    }
    field.effects.draw(ui);
    dim_if_racing(ui, board, field.session.autoplay());

    let has_selection = ui
        .controls
        .iter()
        .any(|control| !control.is_button() && control.selected == Some(true));
    if hint.is_none() && fingers.is_empty() && !has_selection {
        if let Some(gesture) = gesture(field) {
            let start = field.changed_at.max(field.view.busy_until()) + HAND_DELAY;
            ui.on_layer(Layer::Hand, |ui| hand::draw(ui, gesture, start));
        }
    }
}

fn draw_header(ui: &mut Ui<Action>, session: &Session, mut bar: Rect) {
    let theme = ui.theme;
    ui.banner = bar;
    let home = Rect::square(bar.cut_left(TARGET).centre(), TARGET);
    let menu = Rect::square(bar.cut_right(TARGET).centre(), TARGET);
    let rules = Rect::square(bar.cut_right(TARGET).centre(), TARGET);
    if bar.w > 190.0 {
        bar.cut_left(TARGET);
    }
    ui.button("button.home", Action::Home)
        .icon_only(Sprite::BACK)
        .flat()
        .show(ui, home);

    let whole = bar;
    let name = words::game(ui.strings, session.kind.ruleset.name);
    let mut mode = words::mode(ui.strings, session.mode());
    let label = ui.strings.fill("play.modes", &[&mode]);
    ui.heading(
        name,
        bar.cut_top(0.58 * bar.h).moved(vec2(0.0, 2.0)),
        TextStyle::black(20.0, theme.ink),
    );
    let (_, is_pressed) = ui.hit(whole, &label, Action::Modes);
    if is_pressed {
        ui.fill(whole, 14.0, theme.ink.faded(0.1));
    }
    let style = TextStyle::bold(12.5, theme.accent);
    // A long mode is cut to its first part rather than shrunk past reading.
    if ui.text_width(&mode, style) > 1.3 * (bar.w - 12.0) {
        mode = format!("{}…", mode.split(" · ").next().unwrap_or_default());
    }
    let mut subtitle = bar.narrowed(ui.text_width(&mode, style) + 13.0);
    ui.icon(
        Sprite::FORWARD,
        Rect::square(subtitle.cut_right(12.0).centre() + vec2(1.0, 0.0), 9.0),
        theme.accent,
    );
    ui.text(&mode, subtitle, style);

    ui.button("title.rules", Action::Rules)
        .icon_only(Sprite::HELP)
        .flat()
        .show(ui, rules);
    ui.button("button.menu", Action::ShowMenu(Menu::Main))
        .icon_only(Sprite::MORE)
        .flat()
        .show(ui, menu);
}

/// With two rows, the last button has the upper one to itself.
fn draw_toolbar(ui: &mut Ui<Action>, session: &Session, mut row: Rect) {
    let record = session.game().record();
    let buttons = match session.autoplay() {
        Some(speed) => vec![
            ui.button("button.take-over", Action::StopAutoplay)
                .icon(Sprite::PAUSE),
            ui.button(speed.string_key(), Action::ChangeSpeed)
                .icon(Sprite::SKIP)
                .sparing_autoplay()
                .primary(),
        ],
        None => vec![
            result::undo_button(ui, session),
            result::redo_button(ui, session),
            ui.button("button.restart", Action::Restart)
                .icon(Sprite::RESTART)
                .enabled(!record.moves.is_empty()),
            ui.button("button.new", Action::New).icon(Sprite::PLUS),
            ui.button("button.hint", Action::Hint)
                .icon(Sprite::HINT)
                .primary(),
        ],
    };
    let above = has_two_rows(row).then(|| row.cut_top(row.h / 2.0 + 3.0));
    let columns = buttons.len() - usize::from(above.is_some());
    let mut places = Vec::from_iter(row.grid(columns, 1, if row.w < 260.0 { 2.0 } else { 6.0 }));
    if ui.style.left_handed {
        places.reverse();
    }
    places.extend(above.map(|above| Rect {
        h: above.h - 6.0,
        ..above
    }));
    for (button, place) in buttons.into_iter().zip(places) {
        button.show(ui, place);
    }
}

fn has_two_rows(tools: Rect) -> bool {
    tools.h > 100.0
}
