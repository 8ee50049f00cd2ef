//! The card with which a day ends. It has the streak, the four medals and the week, and under it
//! are a glimpse of tomorrow and the cheering host.

use super::days::{self, WEEK_HEIGHT};
use super::parts::{draw_buttons, draw_title, label_of, Action, Columns, BUTTON_HEIGHT};
use super::tomorrow;
use crate::catalog::{GameKind, GAMES};
use crate::content::{Mood, World};
use crate::rules::{Date, WEEKDAYS};
use crate::screens::toolkit::{Context, Surface, Ui, GAP, MARGIN};
use crate::session::daily::{self, Day, Days};
use crate::ui::motion::{bump, lerp, overshoot, span};
use crate::ui::{vec2, Color, Rect, Scheme, Sprite, TextSize, TextStyle};
use crate::words;

const ARRIVAL_TIME: f64 = 1.4;
/// With less height than this to stand in, the host moves onto the card, beside the streak.
const SMALLEST_HOST: f32 = 84.0;
const TALLEST_HOST: f32 = 140.0;
/// The height of the words under a score, such as "with help".
const NOTE_HEIGHT: f32 = 16.0;
/// The height by which the card's parts grow together, from a low window to a roomy one.
const STRETCH: f32 = 190.0;

pub(super) struct Card<'a> {
    pub day: Date,
    pub results: &'a Days,
    /// When the card began to arrive, in seconds on the animation clock.
    pub since: f64,
}

/// The heights of the card's parts, in layout units.
#[derive(Clone, Copy)]
struct Heights {
    gap: f32,
    streak: f32,
    /// The height of a game's button, with its `note`.
    medals: f32,
    note: f32,
}

impl Heights {
    /// Makes the heights for a `roominess` that runs from 0 in a low window to 1 in a tall one.
    fn new(ui: &Surface, roominess: f32, note: f32) -> Self {
        let for_text = 14.0 * (ui.style.text_scale - 1.0);
        Self {
            gap: lerp(5.0, MARGIN, roominess),
            streak: lerp(42.0, 80.0, roominess) + for_text,
            medals: lerp(88.0, 138.0, roominess) + for_text + note,
            note,
        }
    }

    fn whole(self) -> f32 {
        self.streak + self.medals + WEEK_HEIGHT + BUTTON_HEIGHT + 5.0 * self.gap
    }
}

impl Card<'_> {
    pub(super) fn draw(&self, ui: &mut Ui<Action>, context: &Context) {
        let Columns {
            area,
            has_two_columns,
            title_height,
        } = Columns::of(ui);
        let is_today = self.day == context.today();
        let glimpse_height = if is_today {
            tomorrow::height(ui) + MARGIN
        } else {
            0.0
        };
        let others = if has_two_columns {
            0.0
        } else {
            title_height + glimpse_height
        };
        let room = area.h - 2.0 * GAP - others;
        let has_note = GAMES.iter().any(|kind| self.note(ui, kind).is_some());
        let note = if has_note { NOTE_HEIGHT } else { 0.0 };
        let roominess = (room - Heights::new(ui, 0.0, note).whole()) / STRETCH;
        let heights = Heights::new(ui, roominess.clamp(0.0, 1.0), note);
        let spare = (room - heights.whole()).max(0.0);
        let t = match ui.style.calm {
            true => 1.0,
            false => ui.progress(self.since, ARRIVAL_TIME),
        };
        ui.scrolling(area, |ui, column| {
            let (title, card, mut glimpse, mut stage);
            if has_two_columns {
                column.cut_top(spare / 2.0);
                let mut both = column.cut_top(heights.whole());
                card = both.cut_right(both.w / 2.0 - GAP);
                both.cut_right(2.0 * GAP);
                title = both.cut_top(title_height);
                glimpse = both.cut_bottom(glimpse_height);
                stage = both;
            } else {
                let stage_height = spare.min(TALLEST_HOST);
                let has_stage = ui.has_scenery && stage_height >= SMALLEST_HOST;
                let stage_height = if has_stage { stage_height } else { 0.0 };
                column.cut_top(0.6 * (spare - stage_height));
                title = column.cut_top(title_height);
                card = column.cut_top(heights.whole());
                glimpse = column.cut_top(glimpse_height);
                stage = column.cut_top(stage_height);
            }
            let weekday = WEEKDAYS[self.day.weekday() as usize];
            let date = words::date_from(ui.strings, self.day, context.today());
            let heading = ui.word(&format!("done.{weekday}"));
            draw_title(ui, title, heading, &date);
            let has_stage = stage.h >= SMALLEST_HOST;
            self.draw_card(ui, card, heights, (t, !has_stage), context);
            if is_today {
                glimpse.cut_top(MARGIN);
                tomorrow::draw(ui, days::widened(glimpse), context);
            }
            if has_stage {
                // Beside the card, the host stands on the glimpse of tomorrow.
                let feet = if has_two_columns { MARGIN + 2.0 } else { 0.0 };
                let place = stage.cut_bottom((stage.h - MARGIN).min(TALLEST_HOST));
                draw_host(ui, place.moved(vec2(0.0, feet)), t);
            }
        });
    }

    /// Draws the card itself. `t` is the progress of its arrival, from 0 to 1.
    fn draw_card(
        &self,
        ui: &mut Ui<Action>,
        card: Rect,
        heights: Heights,
        (t, holds_host): (f32, bool),
        context: &Context,
    ) {
        let (card, paper) = (days::widened(card), ui.theme.surface);
        ui.panel(card, 22.0, paper);
        let mut inner = card.padded(MARGIN, heights.gap);
        let mut next = |height: f32| {
            let row = inner.cut_top(height);
            inner.cut_top(heights.gap);
            row
        };
        let mut top = next(heights.streak);
        if holds_host && ui.has_scenery {
            draw_host(ui, top.cut_right(top.h), t);
        }
        draw_streak(ui, top, daily::streak(context.store.tally(), self.day), t);
        let places = next(heights.medals).grid(GAMES.len(), 1, 6.0);
        for (index, (kind, place)) in GAMES.iter().zip(places).enumerate() {
            let start = 0.15 + 0.13 * index as f32;
            self.draw_game(ui, place, kind, heights.note, span(t, start, start + 0.3));
        }
        days::draw_week(ui, next(WEEK_HEIGHT), self.day, Action::Choose, context);
        let buttons = next(BUTTON_HEIGHT);
        on_card(ui, |ui| draw_buttons(ui, buttons, self.day, context));
    }

    /// Returns the words under a game's score that tell of its help, if it had any.
    fn note(&self, ui: &Surface, kind: &GameKind) -> Option<&'static str> {
        match self.results.get(kind.ruleset.name, self.day) {
            Day::Done(result) => words::help(ui.strings, result.help),
            Day::Unplayed | Day::Begun(_) => None,
        }
    }

    /// Draws the button that opens one game's result. Its medal pops up as `t` runs from 0 to 1.
    fn draw_game(
        &self,
        ui: &mut Ui<Action>,
        place: Rect,
        kind: &'static GameKind,
        note_height: f32,
        t: f32,
    ) {
        let state = self.results.get(kind.ruleset.name, self.day);
        let label = label_of(ui.strings, kind, self.day, state);
        let paper = raised_paper(ui);
        let mut face = ui
            .tile(place, &label, Action::Play(kind), paper)
            .padded(3.0, 5.0);
        let note_place = face.cut_bottom(note_height);
        // A narrow button limits the height, so that a short score is no larger than a long one.
        let score_place = face.cut_bottom((8.0 + 14.0 * ui.style.text_scale).min(0.33 * face.w));
        let emblem = face.cut_top(0.36 * face.h);
        kind.about()
            .draw_emblem(ui, Rect::square(emblem.centre(), emblem.h - 2.0));
        let Day::Done(result) = state else {
            return;
        };
        let side = face.size().min_element() * overshoot(t);
        ui.day_mark(Rect::square(face.centre(), side), result.medal);
        let style = TextStyle::black(TextSize::Label, ui.theme.ink);
        let score = ui.strings.number(result.score);
        ui.text(&score, score_place, style);
        if let Some(note) = self.note(ui, kind) {
            let style = TextStyle::bold(TextSize::Caption, ui.theme.soft_ink);
            ui.text(note, note_place, style);
        }
    }
}

/// Returns the colour of a plain button that lies on the card, and so must differ from it.
fn raised_paper(ui: &Surface) -> Color {
    ui.theme.surface.mix(ui.theme.accent, 0.09)
}

/// Runs `draw` with plain buttons in a colour that shows on the card.
fn on_card(ui: &mut Ui<Action>, draw: impl FnOnce(&mut Ui<Action>)) {
    let outer = ui.theme;
    ui.theme.surface = raised_paper(ui);
    draw(ui);
    ui.theme = outer;
}

/// Draws the flame, and the number of days in a row that end with the card's day.
fn draw_streak(ui: &mut Surface, row: Rect, streak: usize, t: f32) {
    let theme = ui.theme;
    let ember = match theme.scheme {
        Scheme::Light => Color::hex(0xc24e00),
        Scheme::Dark | Scheme::Black => Color::hex(0xffb866),
        Scheme::HighContrast => theme.ink,
    };
    let (number, unit) = (
        streak.to_string(),
        ui.strings.fill("done.streak", &[&streak]),
    );
    let label = ui.strings.fill("daily.streak", &[&streak]);
    ui.describe(row, label);
    let number_style = TextStyle::black(TextSize::Display, ember);
    let unit_style = TextStyle::black(TextSize::Label, theme.ink).leading();
    let number_width = ui.text_width(&number, number_style).min(0.3 * row.w);
    let unit_width = ui.text_width(&unit, unit_style) + 1.0;
    let mut line = row.narrowed(0.9 * row.h + number_width + GAP + unit_width);
    let flame = Rect::square(line.cut_left(0.9 * row.h).centre(), 0.85 * row.h);
    ui.sprite(Sprite::FLAME, flame.scaled(overshoot(span(t, 0.0, 0.35))));
    ui.text(&number, line.cut_left(number_width), number_style);
    line.cut_left(GAP);
    ui.text(&unit, line, unit_style);
}

/// Draws the cheering host, who hops twice as the last medals arrive.
fn draw_host(ui: &mut Surface, place: Rect, t: f32) {
    let hop = bump(span(t, 0.5, 0.75)) + bump(span(t, 0.75, 1.0));
    let place = place.moved(vec2(0.0, -0.1 * place.h * hop));
    ui.draw_host(World::NightHills, Mood::Cheer, place);
}
