//! The things that can lie over any screen: a toast, and the spinner that shows during a wait.

use crate::host::Effect;
use crate::screens::toolkit::{
    Context, Destination, Navigation, Screen, Start, Surface, Ui, GAP, TARGET,
};
use crate::screens::{Collection, Trouble};
use crate::ui::{vec2, Layer, Rect, Sprite, TextSize, TextStyle, Vec2};
use std::f32::consts::TAU;

const SPINNER_DOTS: u8 = 8;
const TOAST_ARRIVAL_TIME: f64 = 0.18;
const BUTTON_WIDTH: f32 = 104.0;
const BADGE_SIDE: f32 = 44.0;

/// A deal that comes within this many seconds needs no spinner, which would only flash.
const PATIENCE: f64 = 0.25;

/// Covers the screen while a game is dealt. `waited` is in seconds.
pub(super) fn draw_dealing(ui: &mut Surface, waited: f64) {
    ui.controls.clear();
    if waited >= PATIENCE {
        draw_wait(ui, "play.dealing");
    }
}

/// Covers the screen while an errand is prepared. `share` of that is done.
pub(super) fn draw_errand(ui: &mut Surface, share: f32) {
    ui.controls.clear();
    draw_wait(ui, "app.one-moment");
    let bar = Rect::around(ui.area.centre() + vec2(0.0, 46.0), vec2(150.0 * share, 4.0));
    let colour = ui.theme.accent;
    ui.fill(bar, 2.0, colour);
}

fn draw_wait(ui: &mut Surface, key: &str) {
    let theme = ui.theme;
    let centre = ui.area.centre();
    let card = Rect::around(centre, vec2(200.0, 110.0));
    ui.veil(1.0);
    ui.card(card, 22.0, theme.surface);
    for dot in 0..SPINNER_DOTS {
        let turn = f32::from(dot) / f32::from(SPINNER_DOTS);
        let strength = (turn - ui.now as f32).rem_euclid(1.0);
        let at = centre - vec2(0.0, 16.0) + 16.0 * Vec2::from_angle(TAU * turn);
        ui.disc(at, 3.5, theme.accent.faded(0.2 + strength));
    }
    ui.say(
        ui.word(key),
        card.inset(GAP).cut_bottom(36.0),
        TextStyle::bold(TextSize::Body, theme.ink),
    );
}

pub(super) struct ToastBar;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Dismiss,
    Go(Destination),
}

impl Screen for ToastBar {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        let Some(toast) = context.toasts.front() else {
            return;
        };
        let theme = ui.theme;
        let button_width = match toast.destination {
            Some(Destination::Trouble) => TARGET + 10.0,
            Some(_) => BUTTON_WIDTH,
            None => 0.0,
        };
        let badge_width = toast.badge.map_or(0.0, |_| BADGE_SIDE);
        let style = TextStyle::bold(TextSize::Caption, theme.background);
        let height_in = |room: Rect| {
            ui.paragraph_height(
                &toast.text,
                room.w - button_width - badge_width - 28.0,
                style,
            ) + 12.0
        };
        let room = choose_room(ui, |room| height_in(room) <= TARGET + 12.0);
        let rim = if toast.destination.is_some() {
            10.0
        } else {
            4.0
        };
        let height = height_in(room).clamp(TARGET + rim, 200.0).max(room.h);

        let arrived = ui.arrival(toast.since, TOAST_ARRIVAL_TIME);
        let y = room.y.max(ui.area.y + 4.0);
        let mut rect = Rect {
            y,
            h: height,
            ..room
        }
        .moved(vec2(0.0, -16.0 * (1.0 - arrived)));
        ui.layer = Layer::Toasts;
        ui.opacity = arrived;
        ui.fill(rect, 18.0, theme.ink);
        ui.hit(rect, &toast.text, Action::Dismiss);
        if let Some(destination) = toast.destination {
            let key = match destination {
                Destination::Game(_) => "button.go-back",
                Destination::Collection => "button.see-tiles",
                Destination::Trouble => "button.fix",
                Destination::App => "button.open-app",
            };
            let place = Rect::around(
                rect.cut_right(button_width).centre(),
                vec2(button_width - 10.0, TARGET),
            );
            let button = ui.button(key, Action::Go(destination));
            match destination {
                Destination::Trouble => button.icon_only(Sprite::WARNING).gold(),
                _ => button,
            }
            .show(ui, place);
        }
        if let Some(award) = toast.badge {
            let centre = rect.cut_left(badge_width).centre() + vec2(GAP, 0.0);
            ui.badge(Rect::square(centre, BADGE_SIDE), award, true);
        }
        ui.paragraph(&toast.text, rect.padded(14.0, 4.0), style);
        ui.opacity = 1.0;
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        context.toasts.dismiss();
        match action {
            Action::Dismiss => Navigation::Stay,
            Action::Go(Destination::Game(key)) => Navigation::Start(Start::Resume(key)),
            Action::Go(Destination::Trouble) => Navigation::open(Trouble),
            Action::Go(Destination::App) => {
                context.effects.push(Effect::OpenInApp);
                Navigation::Stay
            }
            Action::Go(Destination::Collection) => {
                Navigation::open(Collection::new(&mut context.store))
            }
        }
    }
}

/// Returns the part of the screen's banner that a toast takes. It never covers Back, and covers the
/// button at the other end only if its words would not fit otherwise.
fn choose_room(ui: &Surface, fits: impl Fn(Rect) -> bool) -> Rect {
    if let Some(room) = ui.toast_room {
        return room;
    }
    let mut room = ui.banner;
    if ui.has_back_button {
        room.cut_left(TARGET + 4.0);
    }
    let between_buttons = Rect {
        w: room.w - TARGET,
        ..room
    };
    if fits(between_buttons) {
        between_buttons
    } else {
        room
    }
}
