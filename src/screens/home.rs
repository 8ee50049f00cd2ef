//! The first screen: today's four, and a card for each game.

use super::about::About;
use super::awards::Awards;
use super::calendar::Calendar;
use super::history::History;
use super::modes::Modes;
use super::settings::SettingsPage;
use super::statistics::Statistics;
use super::toolkit::{
    picture, Button, Context, Navigation, Screen, Sheet, Start, Ui, GAP, MARGIN, TARGET,
};
use crate::catalog::{GameKind, GAMES};
use crate::host::Effect;
use crate::rules::{Game, Mode};
use crate::session::progress;
use crate::store::Store;
use crate::ui::{grouped, vec2, Color, Rect, Scheme, Sprite, Strings, TextStyle, Theme, Tint};
use crate::words;

const SPACE: f32 = 10.0;
const GOLD: Color = Color::hex(0xffd66e);

#[derive(Default)]
pub struct Home {
    /// The board on each game's card, once loaded.
    boards: Vec<Option<Box<dyn Game>>>,
    menu: Option<Sheet<()>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Action {
    Continue(&'static GameKind),
    /// The daily deal of the day on which it is pressed.
    PlayToday(&'static GameKind),
    Modes(&'static GameKind),
    Calendar,
    History,
    Statistics,
    ShowMenu,
    PasteCode,
    Awards,
    Settings,
    About,
}

impl Screen for Home {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        if self.boards.is_empty() {
            self.boards = GAMES
                .iter()
                .map(|kind| board_to_show(&mut context.store, kind))
                .collect();
        }
        let is_wide = ui.is_wide();
        let is_short = ui.is_short();
        let largest = if is_wide {
            vec2(940.0, 560.0)
        } else {
            vec2(520.0, 900.0)
        };
        let mut cards = Rect::around(ui.area.centre(), ui.area.size().min(largest))
            .padded(MARGIN, if is_short { GAP } else { MARGIN });
        let mut side = cards;
        if is_wide {
            side = cards.cut_left((0.36 * cards.w).max(200.0));
            cards.cut_left(1.5 * SPACE);
        }
        draw_title(ui, side.cut_top(if is_short { TARGET } else { 56.0 }));
        side.cut_top(4.0);
        let footer_rows = if is_wide && side.h > 320.0 { 2 } else { 1 };
        let button_height = if is_short { 46.0 } else { 52.0 };
        let footer = side.cut_bottom((button_height + GAP) * footer_rows as f32 - GAP);
        side.cut_bottom(SPACE);
        if is_wide {
            draw_daily(ui, side, context);
        } else {
            draw_daily(
                ui,
                side.cut_top(if is_short { 90.0 } else { 106.0 }),
                context,
            );
            side.cut_top(SPACE);
            cards = side;
        }

        let places = cards.grid(2, GAMES.len().div_ceil(2), SPACE);
        for ((kind, board), place) in GAMES.iter().zip(&self.boards).zip(places) {
            ui.tinted(kind.about.tint, |ui| {
                draw_card(ui, place, kind, board.as_deref(), &context.store)
            });
        }
        let buttons = [
            ui.button("title.history", Action::History)
                .icon(Sprite::HISTORY),
            ui.button("title.stats", Action::Statistics)
                .icon(Sprite::STATS),
        ];
        for (button, place) in
            buttons
                .into_iter()
                .zip(footer.grid(2 / footer_rows, footer_rows, GAP))
        {
            button.show(ui, place);
        }
        if let Some(menu) = self.menu {
            let items = vec![
                ui.button("button.open-code", Action::PasteCode)
                    .icon(Sprite::PASTE),
                ui.button("title.awards", Action::Awards)
                    .icon(Sprite::TROPHY),
                ui.button("title.settings", Action::Settings)
                    .icon(Sprite::SETTINGS),
                ui.button("title.about", Action::About).icon(Sprite::HELP),
            ];
            menu.menu(ui, items);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        self.menu = None;
        match action {
            Action::Continue(kind) => Navigation::Start(Start::Continue(kind)),
            Action::PlayToday(kind) => {
                Navigation::Start(Start::InMode(kind, Mode::Daily(context.today())))
            }
            Action::Modes(kind) => Navigation::open(Modes::new(kind)),
            Action::Calendar => Navigation::open(Calendar::new(context)),
            Action::History => Navigation::open(History::new(context)),
            Action::Statistics => Navigation::open(Statistics::new(context)),
            Action::Awards => Navigation::open(Awards),
            Action::Settings => Navigation::open(SettingsPage),
            Action::About => Navigation::open(About),
            Action::ShowMenu => {
                self.menu = Some(Sheet {
                    subject: (),
                    since: context.clock,
                });
                Navigation::Stay
            }
            Action::PasteCode => {
                context.effects.push(Effect::Paste);
                Navigation::Stay
            }
        }
    }

    /// Midnight, when the day's deals change.
    fn alarm(&self, context: &Context) -> Option<f64> {
        Some(context.time + context.system.seconds_to_midnight(context.wall_clock))
    }

    fn refresh(&mut self, _: &mut Context) {
        self.boards.clear();
    }

    fn has_sheet(&self) -> bool {
        self.menu.is_some()
    }

    fn close_sheet(&mut self) {
        self.menu = None;
    }
}

/// The game in progress, or else the cover.
fn board_to_show(store: &mut Store, kind: &GameKind) -> Option<Box<dyn Game>> {
    if let Some((key, entry)) = store.current(kind.ruleset.name, None) {
        if !entry.state.status.is_over() && entry.state.moves > 0 {
            if let Some((game, _)) = store.peek(key) {
                return Some(game);
            }
        }
    }
    let (board, keys) = kind.about.cover;
    kind.ruleset.setup(board, keys, 0).ok()
}

fn draw_title(ui: &mut Ui<Action>, mut bar: Rect) {
    ui.banner = bar;
    let menu = Rect::square(bar.cut_right(TARGET).centre(), TARGET);
    let style = TextStyle::black(30.0, ui.theme.ink).left();
    let name = ui.word("app.name");
    ui.heading(name, bar.padded(4.0, 0.0), style);
    ui.button("button.menu", Action::ShowMenu)
        .icon_only(Sprite::MORE)
        .flat()
        .show(ui, menu);
}

fn draw_daily(ui: &mut Ui<Action>, rect: Rect, context: &Context) {
    let tally = context.store.tally();
    let paper = if ui.theme.scheme == Scheme::Dark {
        Color::hex(0x40365f)
    } else {
        Color::INK
    };
    let mut face = ui.cap(rect, 20.0, paper, false).padded(10.0, 0.0);
    face.cut_bottom(if rect.h < 100.0 { 2.0 } else { GAP });
    let mut top = face.cut_top(face.h.min(2.0 * TARGET) / 2.0 + 2.0);
    let title = ui.word("daily.title");
    let streak = match progress::daily_streak(tally, context.today()) {
        0 => words::date(ui.strings, context.today()),
        days => ui.strings.fill("daily.streak", &[&days]),
    };
    let target = Rect {
        h: top.h.max(TARGET),
        ..top
    };
    let (_, is_pressed) = ui.hit(target, &format!("{title}, {streak}"), Action::Calendar);
    if is_pressed {
        ui.fill(top, 12.0, Color::WHITE.faded(0.1));
    }
    ui.icon(
        Sprite::CALENDAR,
        Rect::square(top.cut_right(28.0).centre(), 20.0),
        GOLD,
    );
    ui.text(
        title,
        top.cut_left(0.52 * top.w).padded(4.0, 0.0),
        TextStyle::black(17.0, Color::WHITE).left(),
    );
    ui.text(
        &streak,
        top.padded(2.0, 0.0),
        TextStyle::bold(12.5, GOLD).right(),
    );

    let done = progress::dailies_done(tally, context.today());
    let rows = if face.h > 90.0 { 2 } else { 1 };
    for (kind, place) in GAMES
        .iter()
        .zip(face.grid(GAMES.len().div_ceil(rows), rows, 5.0))
    {
        let name = words::game(ui.strings, kind.ruleset.name);
        let is_done = done.contains(&kind);
        let label = ui
            .strings
            .fill(if is_done { "daily.done" } else { "daily.play" }, &[&name]);
        let target = Rect::around(place.centre(), place.size().max(vec2(0.0, TARGET)));
        let (_, is_pressed) = ui.hit(target, &label, Action::PlayToday(kind));
        let pill = place
            .padded(0.0, if rows == 1 { 4.0 } else { 0.0 })
            .scaled(if is_pressed { 0.94 } else { 1.0 });
        let own = Theme::new(Scheme::Light, kind.about.tint);
        let ink = if is_done { own.accent } else { Color::WHITE };
        ui.fill(
            pill,
            18.0,
            if is_done {
                own.background
            } else {
                paper.mix(Color::WHITE, 0.15)
            },
        );
        ui.text(
            name,
            pill.padded(5.0, 0.0),
            TextStyle::black(if pill.h > 60.0 { 17.0 } else { 12.5 }, ink),
        );
        if is_done {
            let badge = vec2(pill.right() - 7.0, pill.y + 2.0);
            ui.disc(badge, 8.0, GOLD);
            ui.icon(Sprite::CHECK, Rect::square(badge, 10.0), Color::INK);
        }
    }
}

fn status(strings: &Strings, store: &Store, game: &str) -> String {
    let best = store.tally().top_score(game);
    let state = store.current(game, None).map(|(_, entry)| &entry.state);
    match state.filter(|state| !state.status.is_over()) {
        Some(state) if state.mode.level().is_some() => words::mode(strings, &state.mode),
        Some(state) if state.moves > 0 => strings.fill("home.continue", &[&grouped(state.score)]),
        _ if best > 0 => strings.fill("home.best", &[&grouped(best)]),
        _ => strings.get(&format!("tagline.{game}")).into(),
    }
}

fn draw_card(
    ui: &mut Ui<Action>,
    rect: Rect,
    kind: &'static GameKind,
    board: Option<&dyn Game>,
    store: &Store,
) {
    let theme = ui.theme;
    let tint = kind.about.tint;
    let is_small = rect.h < 140.0;
    let name = words::game(ui.strings, kind.ruleset.name);
    let status = status(ui.strings, store, kind.ruleset.name);
    let paper = match theme.scheme {
        Scheme::Dark => theme.background.mix(tint.accent, 0.22),
        _ => tint.background.mix(tint.accent, 0.03),
    };
    let mut face = ui.tile(
        rect,
        &format!("{name}, {status}"),
        Action::Continue(kind),
        paper,
    );
    let mut caption = face
        .cut_bottom(if is_small { 46.0 } else { 56.0 })
        .padded(0.0, 2.0);
    caption.cut_left(MARGIN);
    caption.cut_bottom(if is_small { 2.0 } else { 6.0 });
    caption.cut_right(TARGET + 2.0);
    let small = TextStyle::bold(12.0, theme.accent).left();
    // A narrow card has room for the score alone.
    let status = match status.rsplit_once(" · ") {
        Some((_, score)) if ui.text_width(&status, small) > caption.w => score,
        _ => &status,
    };
    ui.text(status, caption.cut_bottom(0.42 * caption.h), small);
    ui.text(name, caption, TextStyle::black(19.0, theme.ink).left());
    if let Some(board) = board {
        let area = face
            .inset(if is_small { 5.0 } else { 10.0 })
            .moved(vec2(0.0, 3.0));
        ui.theme.tile = Theme::new(theme.scheme, Tint::HOME).tile;
        picture(ui, kind, board, area, None);
    }
    let corner = Rect::square(
        vec2(rect.right() - 3.0, rect.bottom() - 8.0) - TARGET / 2.0,
        TARGET,
    );
    Button::new(ui.strings.fill("home.modes", &[&name]), Action::Modes(kind))
        .icon(Sprite::LEVELS)
        .caption(ui.word(if kind.ruleset.has_levels() {
            "title.levels"
        } else {
            "title.modes"
        }))
        .flat()
        .show(ui, corner);
}
