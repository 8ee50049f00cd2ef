//! The panel that takes the toolbar's place when a game is over or stuck.

use crate::app::games::next_mode;
use crate::app::table::Table;
use crate::app::widgets::Ui;
use crate::app::Action;
use crate::rules::{joined, Status};
use crate::ui::{grouped, motion::overshoot, Rect, Strings, Type};
use crate::words;

pub const HEIGHT: f32 = 170.0;

pub fn verdict(table: &Table, strings: &Strings) -> &'static str {
    let standing = table.save.game().standing();
    strings.get(match standing.status {
        status if status.is_over() && !table.save.entry().counts() => "result.not-yours",
        _ if standing.milestone => "result.milestone",
        Status::Won if standing.goals.is_empty() => "result.finished",
        Status::Won => "result.won",
        Status::Stuck => "result.stuck",
        _ if standing.moves_left == Some(0) => "result.out-of-moves",
        _ => "result.lost",
    })
}

/// The score to beat, or that it is beaten.
pub fn rivalry(strings: &Strings, table: &Table) -> String {
    let rival = table.save.entry().rival;
    strings.fill(
        if table.save.game().standing().score > rival {
            "result.beat"
        } else {
            "play.rival"
        },
        &[&grouped(rival)],
    )
}

/// Undo and Redo keep the places that they have in a toolbar of `columns`, so that tapping on goes on undoing.
pub fn draw(ui: &mut Ui, table: &Table, rect: Rect, since: f64, columns: usize) {
    let (game, entry, theme, strings) =
        (table.save.game(), table.save.entry(), ui.theme, ui.strings);
    let standing = game.standing();
    ui.glow(rect, 22.0, 10.0, theme.ink.faded(0.12));
    ui.card(rect, 22.0, theme.background.mix(theme.surface, 0.55));
    let mut inner = rect.inset(7.0);
    let (buttons, _, main) = (
        inner.cut_bottom(48.0),
        inner.cut_bottom(5.0),
        inner.cut_bottom(46.0),
    );
    let mut words = inner.padded(8.0, 0.0);
    let stars = if table.gives_stars() {
        standing.stars_earned()
    } else {
        0
    };
    if stars > 0 {
        let place = words
            .cut_right(0.38 * words.w)
            .padded(0.0, (words.h - 32.0) / 2.0);
        let grown = overshoot(ui.progress(since + 0.15, 0.4));
        ui.stars(place.scaled(grown), stars, theme.soft_ink.faded(0.45));
        ui.describe(place, strings.fill("levels.stars", &[&stars]));
    }
    let align = |kind: Type| if stars > 0 { kind.left() } else { kind };
    ui.heading(
        verdict(table, strings),
        words.cut_top(0.56 * words.h),
        align(Type::black(21.0, theme.ink)),
    );
    let remark = match () {
        () if !entry.counts() => strings.get("result.not-counted").into(),
        () if entry.rival > 0 => rivalry(strings, table),
        () if table.is_new_best() => strings.get("result.new-best").into(),
        () => words::duration(entry.seconds),
    };
    let detail = if standing.status.is_over() {
        joined([grouped(standing.score), remark], " · ")
    } else {
        strings.get("result.stuck-detail").into()
    };
    ui.text(&detail, words, align(Type::bold(13.0, theme.accent)));
    ui.describe(words, detail);

    let next = next_mode(table.index, table.mode(), standing.status == Status::Won);
    match () {
        () if standing.status == Status::Stuck && table.view.rescue().is_some() => {
            ui.button("button.shuffle", Action::Rescue).icon("shuffle")
        }
        () if next.level().is_some() && next != *table.mode() => ui
            .button("button.next-level", Action::PlayMode(table.index, next))
            .icon("play"),
        () if table.mode().day().is_some() => ui
            .button("button.daily", Action::Go(crate::app::Place::Calendar))
            .icon("calendar"),
        () if table.mode().level().is_some() => {
            ui.button("button.try-again", Action::New).icon("restart")
        }
        () => ui.button("button.new-game", Action::New).icon("plus"),
    }
    .primary()
    .show(ui, main);
    let last = match standing.status {
        Status::Lost if !game.record().head.line.is_empty() => ui
            .button("button.solution", Action::WinningLine)
            .icon("eye"),
        Status::Stuck => ui.button("button.new", Action::New).icon("plus"),
        _ => ui
            .button("button.share", Action::ShowPanel(super::Panel::Share))
            .icon("share"),
    };
    let others = [
        ui.button("button.undo", Action::Undo)
            .icon("undo")
            .enabled(game.turn() > 0),
        match table.undone_move() {
            Some(_) => ui.button("button.redo", Action::Redo).icon("redo"),
            None => ui
                .button("title.replay", Action::Replay(None))
                .icon("play")
                .enabled(game.turn() > 0),
        },
        ui.button("title.review", Action::Review)
            .icon("review")
            .enabled(game.turn() > 0),
        last,
    ];
    let gap = 2.0;
    let mut row = Rect {
        x: rect.x,
        w: rect.w,
        ..buttons
    }
    .padded(-gap, 0.0);
    let cut = if ui.style.left_handed {
        Rect::cut_right
    } else {
        Rect::cut_left
    };
    let kept = row.w / columns as f32;
    let other = row.w / 2.0 - kept;
    for (button, width) in others.into_iter().zip([kept, kept, other, other]) {
        button.show(
            ui,
            cut(&mut row, width).padded(gap, 0.0).intersection(buttons),
        );
    }
}
