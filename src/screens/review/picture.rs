//! Lays a review out, and draws what the host says, the boards and the buttons.

use super::{summary, Action, Reviewing};
use crate::coach::{Grade, Note, Shortfall, Stake, Verdict};
use crate::content::Mood;
use crate::rules::Status;
use crate::screens::toolkit::{
    marks, picture, Coaching, Command, Context, Surface, Ui, GAP, MARGIN, TARGET,
};
use crate::session::journey;
use crate::ui::{Color, Rect, Sprite, Strings, TextSize, TextStyle};
use crate::words;

const LABEL: f32 = 24.0;
const CHANCE: f32 = 34.0;
const LEAST_BOARDS: f32 = 204.0;
const PRAISE: f32 = 48.0;
/// In a window lower than this many layout units, the review's cards are smaller, and its last two
/// buttons share a row.
const ROOMY: f32 = 760.0;
/// A wide window at least this many layout units high shows the review's boards in a column of
/// their own, beside the cards and buttons.
const TWO_COLUMNS: f32 = 520.0;

struct Heights {
    grades: f32,
    graph: f32,
    speech: f32,
    buttons: f32,
}

impl Heights {
    fn new(is_roomy: bool, growth: f32) -> Self {
        let rows = |count: f32| count * (TARGET + 2.0 + GAP) - GAP;
        let [grades, graph, speech, buttons] = match is_roomy {
            true => [104.0, 88.0, 88.0, rows(3.0)],
            false => [76.0, 68.0, 76.0, rows(2.0)],
        };
        Self {
            grades,
            graph: growth.sqrt() * graph,
            speech: growth.powi(2) * speech,
            buttons,
        }
    }

    fn total(&self) -> f32 {
        self.grades + self.graph + self.speech + self.buttons + 5.0 * GAP
    }
}

pub(super) fn draw(ui: &mut Ui<Action>, screen: &mut Reviewing, context: &Context) {
    // A review has too many small words to be read over scenery.
    ui.has_scenery = false;
    ui.style.tile_set = journey::chosen_tiles(&context.store, screen.kind);
    let title = ui.word("title.review");
    if ui.is_wide() && ui.area.h >= TWO_COLUMNS {
        let whole = Rect::around(ui.area.centre(), ui.area.size().min([1240.0, 680.0].into()));
        let mut boards = whole.inset(MARGIN);
        let mut side = boards.cut_left((0.36 * boards.w).clamp(310.0, 380.0));
        boards.cut_left(2.0 * MARGIN);
        let heights = Heights::new(side.h >= 560.0, 1.0);
        ui.header(side.cut_top(TARGET + GAP), title);
        draw_cards(ui, screen, &mut side, &heights, context);
        draw_buttons(ui, screen, side.cut_bottom(heights.buttons));
        return draw_boards(ui, screen, boards, context);
    }
    let heights = Heights::new(ui.area.h >= ROOMY, ui.growth());
    let bottom = ui.area.bottom() - ui.scroll;
    ui.page(title, |ui, column| {
        let room = bottom - column.y - heights.total();
        draw_cards(ui, screen, column, &heights, context);
        draw_boards(ui, screen, column.cut_top(room.max(LEAST_BOARDS)), context);
        column.cut_top(GAP);
        draw_buttons(ui, screen, column.cut_top(heights.buttons));
    });
}

fn draw_cards(
    ui: &mut Ui<Action>,
    screen: &Reviewing,
    column: &mut Rect,
    heights: &Heights,
    context: &Context,
) {
    let mut cut = |height: f32| {
        let card = column.cut_top(height);
        column.cut_top(GAP);
        card
    };
    summary::draw_grades(ui, cut(heights.grades), &screen.review);
    summary::draw_graph(ui, cut(heights.graph), screen);
    let place = cut(heights.speech);
    let strings = ui.strings;
    if let Some(comparison) = &screen.comparison {
        let note = &comparison.note;
        let coaching = Coaching::new(screen.kind, &*screen.game, context);
        let reason = coaching.reason(&note.claim, strings.get("rival.played"));
        let heading = strings.fill(heading_key(note), &[&note.turn]);
        let text = match comparison.moves_shown() {
            Some(_) if comparison.replays_game() => strings.get("review.as-it-went").into(),
            Some(_) => strings.get("review.one-way").into(),
            None => strings.fill("review.better-because", &[&reason]),
        };
        return ui.host_says(place, Mood::Rest, Some(&heading), &text);
    }
    let verdict = screen.review.verdict;
    if verdict == Some(Verdict::WellPlayed) && screen.had_help {
        return ui.host_says(place, Mood::Rest, None, strings.get("review.helped"));
    }
    let mood = if verdict == Some(Verdict::WellPlayed) {
        Mood::Cheer
    } else {
        Mood::Rest
    };
    ui.host_says(place, mood, None, &verdict_in_words(strings, verdict));
}

fn heading_key(note: &Note) -> &'static str {
    match note.shortfall {
        Some(Shortfall::Loses(Stake::Board)) => "review.dead-end",
        Some(Shortfall::Loses(_)) => "review.lost-it",
        _ if note.is_fatal => "review.fatal",
        _ if note.grade() == Grade::Blunder => "review.blunder",
        _ => "review.mistake",
    }
}

fn verdict_in_words(strings: &Strings, verdict: Option<Verdict>) -> String {
    let key = match verdict {
        None | Some(Verdict::Note(_)) => "review.looking",
        Some(Verdict::Slips(turn)) => return strings.fill("review.slips", &[&turn]),
        Some(Verdict::Fall(turn)) => return strings.fill("review.fall", &[&turn]),
        Some(Verdict::Forgiving) => "review.forgiving",
        Some(Verdict::WellPlayed) => "review.well-played",
        Some(Verdict::Steady) => "review.steady",
        Some(Verdict::Luck) => "review.luck",
        Some(Verdict::OutOfTime) => "review.out-of-time",
        Some(Verdict::NeverWinnable) => "review.never-winnable",
        Some(Verdict::Nothing) => "review.nothing",
    };
    strings.get(key).into()
}

/// Draws the position of the move that the verdict blames or that was the player's best, or else the
/// game's last position.
fn draw_one_board(ui: &mut Surface, screen: &Reviewing, mut area: Rect, context: &Context) {
    let game = &*screen.game;
    if let Some(best) = screen
        .review
        .best_move
        .as_ref()
        .filter(|it| it.turn == game.turn() + 1)
    {
        let rival = words::rival_in_words(ui.strings, game, &best.claim);
        let reason = Coaching::new(screen.kind, game, context).reason(&best.claim, rival);
        let text = ui.strings.fill("review.best-move", &[&best.turn, &reason]);
        let style = TextStyle::black(TextSize::Body, marks::GOOD.mix(ui.theme.ink, 0.5));
        ui.say(&text, area.cut_top(ui.growth().powi(2) * PRAISE), style);
    }
    let played = (game.turn() < screen.review.end).then(|| game.record().moves[game.turn()]);
    picture(ui, screen.kind, game, area.inset(GAP), played);
}

fn draw_boards(ui: &mut Surface, screen: &mut Reviewing, mut area: Rect, context: &Context) {
    let Some(comparison) = &mut screen.comparison else {
        return draw_one_board(ui, screen, area, context);
    };
    let half = (area.w - GAP) / 2.0;
    // The height is capped, so that the labels stay near boards that cannot fill the room.
    let is_square = screen.kind.about().is_steered;
    let tallest = half * if is_square { 1.0 } else { 1.4 } + LABEL + CHANCE;
    area = area.padded(0.0, ((area.h - tallest) / 2.0).max(0.0));
    let mut places = [area.cut_left(half), area.cut_right(half)];
    let note = &comparison.note;
    let chances = note.chances.filter(|[played, better]| played < better);
    let sides = [
        ("review.played", note.played, marks::BAD),
        ("review.better", note.better, marks::GOOD),
    ];
    for (index, (key, mv, color)) in sides.into_iter().enumerate() {
        let place = &mut places[index];
        let mv = screen.game.move_text(mv);
        let label = match ui.strings.find(&format!("way.{mv}")) {
            Some(way) => ui.strings.fill(&format!("{key}-way"), &[&way]),
            None => ui.word(key).into(),
        };
        let ink = color.mix(ui.theme.ink, 0.3);
        let line = place.cut_top(LABEL);
        ui.text(&label, line, TextStyle::black(TextSize::Body, ink));
        ui.describe(line, format!("{label}: {mv}"));
        let mut foot = place.cut_bottom(ui.growth() * CHANCE);
        let standing = comparison.sides[index].game.standing();
        // The score after a few more moves is mostly luck, so the caption keeps giving the chance
        // unless the game has ended.
        let caption = match standing.status {
            Status::Won => ui.word("review.won").into(),
            Status::Lost => ui.word("review.lost").into(),
            Status::Stuck => ui.word("result.stuck").into(),
            Status::Playing if note.is_fatal && index == 0 => ui.word("review.lost").into(),
            Status::Playing => match (chances, outlooks(note)) {
                (Some(chances), _) => words::chance(ui.strings, screen.review.aim, chances, index),
                (None, Some(keys)) => ui.word(keys[index]).into(),
                (None, None) => continue,
            },
        };
        ui.say(
            &caption,
            foot.cut_bottom(foot.h - 10.0),
            TextStyle::black(TextSize::Caption, ink),
        );
        if let Some(chances) = chances {
            draw_bar(ui, foot.cut_bottom(8.0), chances[index], color);
        }
    }
    comparison.draw(ui, places);
}

/// Returns the keys of two captions, which say what is proved of the played move and of the better
/// one, or `None` if the note has no such finding. They are used when the estimated chances do not
/// favour the better move, since the estimate may be too rough to tell the two apart.
fn outlooks(note: &Note) -> Option<[&'static str; 2]> {
    if note.shortfall.is_none() && note.chances == Some([1.0; 2]) {
        return Some(["review.safe", "review.safe-and-stronger"]);
    }
    Some(match note.shortfall? {
        Shortfall::Loses(Stake::Board) => ["review.gets-stuck", "review.needs-no-shuffle"],
        Shortfall::Loses(Stake::Tray) => ["review.tray-stuck", "review.tray-fits"],
        Shortfall::Loses(_) => ["review.cannot-win", "review.can-win"],
        Shortfall::NoWinFound => ["review.no-win-found", "review.can-win"],
    })
}

fn draw_bar(ui: &mut Surface, track: Rect, share: f32, color: Color) {
    let paper = ui.theme.ink.faded(0.1);
    ui.fill(track, track.h / 2.0, paper);
    if share > 0.0 {
        let w = (share * track.w).max(track.h);
        ui.fill(Rect { w, ..track }, track.h / 2.0, color);
    }
}

fn draw_buttons(ui: &mut Ui<Action>, screen: &Reviewing, mut area: Rect) {
    let mut row = || {
        let row = area.cut_bottom(TARGET + 2.0);
        area.cut_bottom(GAP);
        (row, area.h > 1.5 * TARGET)
    };
    let counts = screen.source.is_own_until(screen.game.turn());
    let key = if counts {
        "button.try-from-here"
    } else {
        "button.play-on-uncounted"
    };
    let play_on = ui.button(key, Action::PlayOn);
    let (mut last, has_three_rows) = row();
    let Some(comparison) = &screen.comparison else {
        if screen.game.turn() < screen.review.end {
            play_on.show(ui, row().0);
        }
        let key = if screen.review.is_done() {
            "button.close"
        } else {
            "button.cancel"
        };
        return ui.button(key, Command::<Action>::Back).show(ui, last);
    };
    let find = if has_three_rows {
        row().0
    } else {
        let place = last.cut_right(0.58 * last.w);
        last.cut_right(GAP);
        place
    };
    let why = match comparison.moves_shown() {
        Some(_) => ui
            .button("review.rewind", Action::ShowWhy)
            .icon(Sprite::RESTART),
        None => ui
            .button("review.show-why", Action::ShowWhy)
            .icon(Sprite::PLAY),
    };
    let next = ui.button("review.next", Action::Next).icon(Sprite::FORWARD);
    let buttons = [why, next.enabled(screen.review.notes.len() > 1)];
    for (button, place) in buttons.into_iter().zip(row().0.grid(2, 1, GAP)) {
        button.show(ui, place);
    }
    ui.button("review.find-it", Action::FindIt)
        .primary()
        .show(ui, find);
    play_on.show(ui, last);
}
