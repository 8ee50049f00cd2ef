use super::{is_wide, picture, Panel};
use crate::app::widgets::{Button, Ui, GAP, MARGIN, TARGET};
use crate::app::{progress, Action, Place};
use crate::catalog::{Listing, GAMES};
use crate::rules::{Date, Game};
use crate::store::Store;
use crate::ui::{grouped, vec2, Color, Rect, Scheme, Theme, Tint, Type};
use crate::words;

const SPACE: f32 = 10.0;

pub fn draw(
    ui: &mut Ui,
    store: &mut Store,
    pictures: &mut Vec<Option<Box<dyn Game>>>,
    today: Date,
) {
    if pictures.is_empty() {
        pictures.extend(GAMES.iter().map(|listing| board_to_show(store, listing)));
    }
    let (wide, is_short) = (is_wide(ui.area), ui.area.h < 560.0);
    let size = if wide {
        vec2(940.0, 560.0)
    } else {
        vec2(520.0, 900.0)
    };
    let mut cards = Rect::around(ui.area.centre(), ui.area.size().min(size))
        .padded(MARGIN, if is_short { GAP } else { MARGIN });
    let mut side = cards;
    if wide {
        side = cards.cut_left((0.36 * cards.w).max(200.0));
        cards.cut_left(1.5 * SPACE);
    }
    let mut bar = side.cut_top(if is_short { TARGET } else { 56.0 });
    ui.banner = bar;
    let menu = Rect::square(bar.cut_right(TARGET).centre(), TARGET);
    ui.heading(
        ui.word("app.name"),
        bar.padded(4.0, 0.0),
        Type::black(30.0, ui.theme.ink).left(),
    );
    ui.button("button.menu", Action::ShowPanel(Panel::Menu))
        .icon_only("more")
        .flat()
        .show(ui, menu);
    side.cut_top(4.0);
    let rows = if wide && side.h > 320.0 { 2 } else { 1 };
    let footer =
        side.cut_bottom(if is_short { 46.0 } else { 52.0 } * rows as f32 + GAP * (rows - 1) as f32);
    side.cut_bottom(SPACE);
    let daily_height = if is_short { 90.0 } else { 106.0 };
    daily(
        ui,
        store,
        if wide {
            side
        } else {
            side.cut_top(daily_height)
        },
        today,
    );
    side.cut_top(SPACE);
    let places = if wide { cards } else { side }.grid(2, GAMES.len().div_ceil(2), SPACE);
    for ((index, picture), rect) in pictures.iter().enumerate().zip(places) {
        ui.tinted(GAMES[index].about.tint, |ui| {
            card(ui, store, index, picture.as_deref(), rect)
        });
    }
    let buttons = [
        ("title.history", "history", Place::History),
        ("title.stats", "stats", Place::Stats),
    ];
    for ((key, icon, place), rect) in buttons.into_iter().zip(footer.grid(2 / rows, rows, GAP)) {
        ui.button(key, Action::Go(place)).icon(icon).show(ui, rect);
    }
}

fn board_to_show(store: &mut Store, listing: &Listing) -> Option<Box<dyn Game>> {
    let current = store.current(listing.kit.name, None);
    let in_progress = current
        .filter(|(_, entry)| !entry.state.status.is_over() && entry.state.moves > 0)
        .map(|(key, _)| key);
    let (board, keys) = listing.about.cover;
    in_progress
        .and_then(|key| store.peek(key))
        .map(|(game, _)| game)
        .or_else(|| listing.kit.setup(board, keys, 0).ok())
}

fn daily(ui: &mut Ui, store: &Store, rect: Rect, today: Date) {
    let (done, scheme) = (
        progress::dailies_done(store.tally(), today),
        ui.theme.scheme,
    );
    let paper = if scheme == Scheme::Dark {
        Color::hex(0x40365f)
    } else {
        Color::INK
    };
    let mut face = ui.cap(rect, 20.0, paper, false).padded(10.0, 0.0);
    face.cut_bottom(if rect.h < 100.0 { 2.0 } else { GAP });
    let mut top = face.cut_top(face.h.min(2.0 * TARGET) / 2.0 + 2.0);
    let streak = match progress::daily_streak(store.tally(), today) {
        0 => words::date(ui.strings, today),
        days => ui.strings.fill("daily.streak", &[&days]),
    };
    let title = ui.word("daily.title");
    let is_pressed = ui
        .hit(
            Rect {
                h: top.h.max(TARGET),
                ..top
            },
            &format!("{title}, {streak}"),
            Action::Go(Place::Calendar),
        )
        .1;
    ui.fill(
        top,
        12.0,
        Color::WHITE.faded(if is_pressed { 0.1 } else { 0.0 }),
    );
    let gold = Color::hex(0xffd66e);
    ui.icon(
        "calendar",
        Rect::square(top.cut_right(28.0).centre(), 20.0),
        gold,
    );
    ui.text(
        title,
        top.cut_left(0.52 * top.w).padded(4.0, 0.0),
        Type::black(17.0, Color::WHITE).left(),
    );
    ui.text(
        &streak,
        top.padded(2.0, 0.0),
        Type::bold(12.5, gold).right(),
    );
    let rows = if face.h > 90.0 { 2 } else { 1 };
    for ((index, listing), place) in
        GAMES
            .iter()
            .enumerate()
            .zip(face.grid(GAMES.len().div_ceil(rows), rows, 5.0))
    {
        let (name, is_done, own) = (
            words::game(ui.strings, listing.kit.name),
            done.contains(&index),
            Theme::new(Scheme::Light, listing.about.tint),
        );
        let label = ui
            .strings
            .fill(if is_done { "daily.done" } else { "daily.play" }, &[&name]);
        let target = Rect::around(place.centre(), place.size().max(vec2(0.0, TARGET)));
        let is_pressed = ui.hit(target, &label, Action::PlayToday(index)).1;
        let pill = place
            .padded(0.0, if rows == 1 { 4.0 } else { 0.0 })
            .scaled(if is_pressed { 0.94 } else { 1.0 });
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
            Type::black(
                if pill.h > 60.0 { 17.0 } else { 12.5 },
                if is_done { own.accent } else { Color::WHITE },
            ),
        );
        if is_done {
            let badge = vec2(pill.right() - 7.0, pill.y + 2.0);
            ui.disc(badge, 8.0, gold);
            ui.icon("check", Rect::square(badge, 10.0), Color::INK);
        }
    }
}

fn card(ui: &mut Ui, store: &Store, index: usize, board: Option<&dyn Game>, rect: Rect) {
    let (listing, theme) = (&GAMES[index], ui.theme);
    let name = words::game(ui.strings, listing.kit.name);
    let best = store.tally().top_score(listing.kit.name);
    let status = match store
        .current(listing.kit.name, None)
        .map(|(_, entry)| &entry.state)
    {
        Some(state) if !state.status.is_over() && state.mode.level().is_some() => {
            words::mode(ui.strings, &state.mode)
        }
        Some(state) if !state.status.is_over() && state.moves > 0 => {
            ui.strings.fill("home.continue", &[&grouped(state.score)])
        }
        _ if best > 0 => ui.strings.fill("home.best", &[&grouped(best)]),
        _ => ui.word(&format!("tagline.{}", listing.kit.name)).into(),
    };
    let paper = match theme.scheme {
        Scheme::Dark => theme.background.mix(listing.about.tint.accent, 0.22),
        _ => listing
            .about
            .tint
            .background
            .mix(listing.about.tint.accent, 0.03),
    };
    let mut face = ui.tile(
        rect,
        &format!("{name}, {status}"),
        Action::Continue(index),
        paper,
    );
    let mut caption = face
        .cut_bottom(if rect.h < 140.0 { 46.0 } else { 56.0 })
        .padded(0.0, 2.0);
    caption.cut_left(MARGIN);
    caption.cut_bottom(if rect.h < 140.0 { 2.0 } else { 6.0 });
    let corner = Rect::square(
        vec2(rect.right() - 3.0, rect.bottom() - 8.0) - TARGET / 2.0,
        TARGET,
    );
    caption.cut_right(TARGET + 2.0);
    let small = Type::bold(12.0, theme.accent).left();
    // A narrow card has room for the score alone.
    let is_cramped = ui.text_width(&status, small) > caption.w;
    let status = status
        .rsplit_once(" · ")
        .filter(|_| is_cramped)
        .map_or(&*status, |(_, score)| score);
    ui.text(status, caption.cut_bottom(0.42 * caption.h), small);
    ui.text(name, caption, Type::black(19.0, theme.ink).left());
    if let Some(board) = board {
        let area = face
            .inset(if rect.h < 140.0 { 5.0 } else { 10.0 })
            .moved(vec2(0.0, 3.0));
        ui.theme.tile = Theme::new(theme.scheme, Tint::HOME).tile;
        picture(ui, listing, board, area, None);
    }
    Button::new(
        ui.strings.fill("home.modes", &[&name]),
        Action::Go(Place::Modes(index)),
    )
    .icon("levels")
    .caption(ui.word(if listing.kit.has_levels() {
        "title.levels"
    } else {
        "title.modes"
    }))
    .flat()
    .show(ui, corner);
}
