//! The Players page, which lists the players who share this device and lets one start afresh.

use super::toolkit::{
    Button, Context, Household, Navigation, Screen, Sheet, Ui, GAP, MARGIN, RADIUS,
};
use crate::rules::PLAYER_ANIMALS;
use crate::session::journey;
use crate::store::MOST_PLAYERS;
use crate::ui::{Rect, Sprite, TextSize, TextStyle};
use crate::views;
use crate::words;

const ANIMALS_ACROSS: usize = 4;

pub(super) struct Players {
    /// Every player on the device, as the name of the animal that stands for them and the number of
    /// stars that they have earned.
    players: Vec<(&'static str, u32)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Add,
    Ask(Household),
    Do(Household),
    Export,
}

impl Players {
    pub(super) fn new(context: &mut Context) -> Self {
        context.store.refresh();
        let players = context.store.players().into_iter();
        Self {
            players: players
                .map(|(animal, tally)| (animal, journey::all_stars(&tally)))
                .collect(),
        }
    }

    fn draw_players(&self, ui: &mut Ui<Action>, column: &mut Rect, present: &str) {
        ui.prose_for(column, "players.about");
        for &(animal, stars) in &self.players {
            let row = ui.row(column, 64.0);
            draw_player(ui, row, animal, stars, animal == present);
        }
        if self.players.len() < MOST_PLAYERS {
            let row = ui.row(column, 48.0);
            ui.button("players.add", Action::Add)
                .icon(Sprite::PLUS)
                .show(ui, row);
        }
    }

    fn draw_fresh_start(&self, ui: &mut Ui<Action>, column: &mut Rect, context: &Context) {
        let name = words::player(ui.strings, context.store.player());
        let title = ui.strings.fill("players.own", &[&name]);
        ui.section(column, &title);
        let afresh = ui.button("players.afresh", Action::Ask(Household::StartAfresh));
        let mut buttons = vec![afresh.icon(Sprite::SPARKLE)];
        if context.store.has_games_aside() {
            ui.prose_for(column, "players.aside");
            let take_back = ui.button("players.take-back", Action::Ask(Household::TakeBack));
            buttons.insert(0, take_back.icon(Sprite::UNDO));
        }
        if self.players.len() > 1 {
            let label = ui.strings.fill("players.remove", &[&name]);
            buttons.push(Button::new(label, Action::Ask(Household::Remove)).icon(Sprite::TRASH));
        }
        for button in buttons {
            let row = ui.row(column, 48.0);
            button.show(ui, row);
        }
    }
}

fn draw_player(ui: &mut Ui<Action>, row: Rect, animal: &'static str, stars: u32, is_present: bool) {
    let theme = ui.theme;
    let name = words::player(ui.strings, animal);
    let label = format!("{name}, {}", ui.strings.fill("levels.stars", &[&stars]));
    let (control, is_pressed) = ui.hit(row, &label, Action::Do(Household::TurnTo(animal)));
    control.selected = Some(is_present);
    let face = ui.cap(row, RADIUS, theme.surface, is_pressed);
    if is_present {
        ui.ring(face, RADIUS, 3.0, theme.accent);
    }
    let mut face = face.padded(MARGIN, GAP);
    ui.sprite(
        views::animal(animal),
        Rect::square(face.cut_left(48.0).centre(), 46.0),
    );
    face.cut_left(GAP);
    let (count, style) = (
        ui.strings.number(stars.into()),
        TextStyle::black(TextSize::Body, theme.ink),
    );
    let width = ui.text_width(&count, style) + 6.0;
    ui.text(&count, face.cut_right(width), style);
    ui.star(Rect::square(face.cut_right(22.0).centre(), 20.0), true);
    if is_present {
        let style = TextStyle::bold(TextSize::Caption, theme.accent).leading();
        let playing = ui.word("players.playing");
        ui.text(playing, face.cut_bottom(0.42 * face.h), style);
    }
    ui.text(
        &name,
        face,
        TextStyle::black(TextSize::Label, theme.ink).leading(),
    );
}

fn question(change: Household, context: &Context) -> Sheet<Action> {
    let strings = &context.strings;
    let name = words::player(strings, context.store.player());
    let (key, icon) = match change {
        Household::Remove => ("players.remove", Sprite::TRASH),
        Household::TakeBack => ("players.take-back", Sprite::UNDO),
        Household::StartAfresh | Household::TurnTo(_) => ("players.afresh", Sprite::SPARKLE),
    };
    let fill = |part: &str| strings.fill(&format!("{key}{part}"), &[&name]);
    let mut answers = vec![Button::new(fill(""), Action::Do(change)).icon(icon)];
    if change == Household::Remove {
        let export = Button::export_first(strings, Action::Export);
        answers.insert(0, export);
    }
    Sheet::question(strings, [".question", ".detail"].map(fill), answers)
}

impl Screen for Players {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, context: &mut Context) {
        ui.page(ui.word("title.players"), |ui, column| {
            self.draw_players(ui, column, context.store.player());
            self.draw_fresh_start(ui, column, context);
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Add => Navigation::open(NewPlayer {
                taken: self.players.iter().map(|player| player.0).collect(),
            }),
            Action::Ask(change) => {
                question(change, context).open(context);
                Navigation::Stay
            }
            Action::Do(change) => Navigation::Household(change),
            Action::Export => Navigation::ExportWithAside,
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}

/// The page on which a new player chooses one of the animals that are not taken.
struct NewPlayer {
    taken: Vec<&'static str>,
}

impl Screen for NewPlayer {
    type Action = &'static str;

    fn draw(&mut self, ui: &mut Ui<&'static str>, _: &mut Context) {
        let is_free = |animal: &&'static str| !self.taken.contains(animal);
        let free = Vec::from_iter(PLAYER_ANIMALS.into_iter().filter(is_free));
        ui.page(ui.word("players.choose"), |ui, column| {
            let theme = ui.theme;
            for animals in free.chunks(ANIMALS_ACROSS) {
                let places = ui.row(column, 88.0).grid(ANIMALS_ACROSS, 1, GAP);
                for (&animal, place) in animals.iter().zip(places) {
                    let name = words::player(ui.strings, animal);
                    let mut face = ui.tile(place, &name, animal, theme.surface).inset(4.0);
                    ui.text(
                        &name,
                        face.cut_bottom(0.26 * face.h),
                        TextStyle::bold(TextSize::Caption, theme.ink),
                    );
                    let side = face.size().min_element() - 4.0;
                    ui.sprite(views::animal(animal), Rect::square(face.centre(), side));
                }
            }
        });
    }

    fn act(&mut self, animal: &'static str, _: &mut Context) -> Navigation {
        Navigation::Household(Household::TurnTo(animal))
    }
}
