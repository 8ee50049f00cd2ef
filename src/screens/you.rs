//! The You tab, which leads to the player's collection, history, statistics and settings, and to
//! the other players.

use super::collection::Collection;
use super::players::Players;
use super::settings::SettingsPage;
use super::statistics::Statistics;
use super::toolkit::{Context, Navigation, Screen, Tab, Ui, GAP, MARGIN, RADIUS};
use super::train::Train;
use crate::host::Effect;
use crate::session::{daily, journey};
use crate::ui::{Rect, Sprite, TextSize, TextStyle};
use crate::words;

pub(super) struct You;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Train,
    PasteCode,
    Collection,
    History,
    Statistics,
    Settings,
    Players,
}

const DOORS: [(Action, &str, &str, Sprite); 7] = [
    (Action::Train, "title.train", "you.train", Sprite::REVIEW),
    (
        Action::Collection,
        "title.collection",
        "you.collection",
        Sprite::GIFT,
    ),
    (
        Action::History,
        "title.history",
        "you.history",
        Sprite::HISTORY,
    ),
    (
        Action::Statistics,
        "title.stats",
        "you.stats",
        Sprite::STATS,
    ),
    (
        Action::Settings,
        "title.settings",
        "you.settings",
        Sprite::SETTINGS,
    ),
    (
        Action::Players,
        "title.players",
        "you.players",
        Sprite::PERSON,
    ),
    (
        Action::PasteCode,
        "button.open-code",
        "you.code",
        Sprite::PASTE,
    ),
];

fn draw_figures(ui: &mut Ui<Action>, row: Rect, context: &Context) {
    let theme = ui.theme;
    let tally = context.store.tally();
    let figures = [
        (u64::from(journey::all_stars(tally)), "you.stars"),
        (daily::streak(tally, context.today()) as u64, "you.days"),
    ];
    for ((figure, key), card) in figures.into_iter().zip(row.grid(2, 1, GAP)) {
        ui.card(card, RADIUS, theme.surface);
        let (figure, name) = (ui.strings.number(figure), ui.word(key));
        ui.describe(card, format!("{name}: {figure}"));
        let mut inner = card.inset(GAP);
        let style = TextStyle::bold(TextSize::Caption, theme.soft_ink);
        ui.text(name, inner.cut_bottom(0.32 * inner.h), style);
        ui.text(
            &figure,
            inner,
            TextStyle::black(TextSize::Title, theme.accent),
        );
    }
}

impl Screen for You {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.wake_at = Some(context.next_date_check());
        let has_gift = journey::has_unseen_tiles(&context.store);
        let title = match context.store.is_shared() {
            true => words::player(ui.strings, context.store.player()),
            false => ui.word("tab.you").into(),
        };
        ui.with_tabs(Tab::You, &context.store, |ui| {
            ui.page(&title, |ui, column| {
                let theme = ui.theme;
                let row = ui.row(column, 88.0);
                draw_figures(ui, row, context);
                for (action, title, about, icon) in DOORS {
                    let is_new = has_gift && action == Action::Collection;
                    let (about, ink) = if is_new {
                        ("you.new", theme.accent)
                    } else {
                        (about, theme.soft_ink)
                    };
                    let row = ui.row(column, 64.0);
                    let title = ui.word(title);
                    let mut face = ui
                        .tile(row, title, action, theme.surface)
                        .padded(MARGIN, GAP);
                    let place = Rect::square(face.cut_left(44.0).centre(), 28.0);
                    ui.icon(icon, place, theme.accent);
                    face.cut_left(GAP);
                    let style = TextStyle::bold(TextSize::Caption, ink).leading();
                    let about = ui.word(about);
                    ui.text(about, face.cut_bottom(0.45 * face.h), style);
                    ui.text(
                        title,
                        face,
                        TextStyle::black(TextSize::Label, theme.ink).leading(),
                    );
                }
            });
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Train => Navigation::open(Train::new(context)),
            Action::PasteCode => {
                context.effects.push(Effect::Paste);
                Navigation::Stay
            }
            Action::Collection => Navigation::open(Collection::new(&mut context.store)),
            Action::History => Navigation::History,
            Action::Statistics => Navigation::open(Statistics::new(context)),
            Action::Settings => Navigation::open(SettingsPage),
            Action::Players => Navigation::open(Players::new(context)),
        }
    }
}
