//! The Collection page, which shows the player's tile sets, trophies and achievements.

mod awards;

use super::toolkit::{Context, Navigation, Screen, Ui, GAP, RADIUS};
use crate::catalog::{GameKind, GAMES};
use crate::rules::Date;
use crate::session::{daily, journey};
use crate::store::Store;
use crate::ui::{vec2, Rect, Sprite, TextSize, TextStyle, TileSet};
use crate::words;
use awards::AwardList;

const SET_HEIGHT: f32 = 92.0;

pub(crate) struct Collection {
    stars: u32,
    /// The tile set chosen for each game in `GAMES`. `None` means the usual tiles.
    chosen: Vec<Option<TileSet>>,
    /// The first day of each month whose trophy for daily deals the player has won, the earliest
    /// first.
    trophies: Vec<Date>,
    awards: AwardList,
}

/// The action that chooses a tile set for a game. `None` chooses the usual tiles.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Choose(&'static GameKind, Option<TileSet>);

impl Collection {
    pub(crate) fn new(store: &mut Store) -> Self {
        journey::note_tiles_seen(store);
        Self {
            stars: journey::all_stars(store.tally()),
            trophies: daily::trophies(store.tally()),
            awards: AwardList::of(store.tally()),
            chosen: GAMES
                .iter()
                .map(|kind| journey::chosen_tiles(store, kind))
                .collect(),
        }
    }

    fn draw_trophies(&self, ui: &mut Ui<Choose>, column: &mut Rect) {
        const ACROSS: usize = 3;
        let theme = ui.theme;
        ui.section_for(column, "title.trophies");
        ui.prose_for(column, "trophy.about");
        for shelf in self.trophies.rchunks(ACROSS) {
            let places = ui.row(column, 104.0).grid(ACROSS, 1, GAP);
            for (&month, card) in shelf.iter().rev().zip(places) {
                let name = words::month(ui.strings, month);
                let label = ui.strings.fill("trophy.of", &[&name]);
                ui.card(card, RADIUS, theme.surface);
                ui.describe(card, label);
                let mut inner = card.inset(6.0);
                ui.text(
                    &name,
                    inner.cut_bottom(0.22 * inner.h),
                    TextStyle::black(TextSize::Caption, theme.ink),
                );
                ui.trophy(Rect::square(inner.centre(), inner.h), month, true);
            }
        }
    }

    fn draw_sets(&self, ui: &mut Ui<Choose>, column: &mut Rect) {
        let summary = ui.strings.fill("collection.summary", &[&self.stars]);
        ui.prose(column, &summary);
        for (kind, &chosen) in GAMES.iter().zip(&self.chosen) {
            let name = words::game(ui.strings, kind.ruleset.name);
            ui.section(column, name);
            let mut sets = vec![None];
            sets.extend(kind.about().tile_sets.iter().copied().map(Some));
            for pair in sets.chunks(2) {
                for (&set, place) in pair.iter().zip(ui.row(column, SET_HEIGHT).grid(2, 1, GAP)) {
                    self.draw_set(ui, place, Choose(kind, set), chosen);
                }
            }
        }
    }

    fn draw_set(&self, ui: &mut Ui<Choose>, place: Rect, choice: Choose, chosen: Option<TileSet>) {
        let theme = ui.theme;
        let strings = ui.strings;
        let Choose(kind, set) = choice;
        let price = set.map_or(0, journey::price);
        let is_unlocked = self.stars >= price;
        let name = strings.get(&set.map_or("collection.usual".into(), TileSet::title_key));
        let mut label = strings.fill(
            "collection.set",
            &[&name, &words::game(strings, kind.ruleset.name)],
        );
        if !is_unlocked {
            label = strings.fill("collection.locked", &[&label, &price]);
        }
        let (control, is_pressed) = ui.hit(place, &label, choice);
        control.enabled = is_unlocked;
        control.selected = Some(set == chosen);

        let face = ui.cap(place, RADIUS, theme.surface, is_pressed);
        let mut well = face.inset(6.0);
        let mut caption = well
            .cut_bottom(0.34 * well.h)
            .padded(4.0, 0.0)
            .moved(vec2(0.0, 2.0));
        ui.fill(well, 11.0, theme.board);
        kind.about().draw_sample(ui, well.inset(4.0), set);
        if set == chosen {
            ui.ring(face, RADIUS, 3.0, theme.accent);
            ui.icon(
                Sprite::CHECK,
                Rect::square(caption.cut_right(20.0).centre(), 16.0),
                theme.accent,
            );
        } else if !is_unlocked {
            ui.text(
                &price.to_string(),
                caption.cut_right(28.0),
                TextStyle::art(13.0, theme.ink, 1.0),
            );
            ui.star(Rect::square(caption.cut_right(18.0).centre(), 18.0), true);
            let badge = vec2(well.right() - 6.0, well.y + 6.0);
            ui.disc(badge, 12.0, theme.surface);
            ui.icon(
                Sprite::LOCK_CLOSED,
                Rect::square(badge, 15.0),
                theme.soft_ink,
            );
        }
        ui.text(
            name,
            caption,
            TextStyle::black(TextSize::Body, theme.ink).leading(),
        );
    }
}

impl Screen for Collection {
    type Action = Choose;

    fn draw(&mut self, ui: &mut Ui<Choose>, _: &mut Context) {
        ui.page(ui.word("title.collection"), |ui, column| {
            self.draw_sets(ui, column);
            self.draw_trophies(ui, column);
            self.awards.draw(ui, column);
        });
    }

    fn act(&mut self, Choose(kind, set): Choose, context: &mut Context) -> Navigation {
        journey::choose_tiles(&mut context.store, kind, set);
        self.refresh(context);
        Navigation::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        *self = Self::new(&mut context.store);
    }
}
