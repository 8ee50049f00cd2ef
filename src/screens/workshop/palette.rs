//! The brushes under the board. A tap on the chosen brush shows its other kinds in their place.

use crate::making::{Brush, Kit};
use crate::rules::{LevelSpec, Size};
use crate::screens::toolkit::{Button, Ui, GOLD, TARGET};
use crate::ui::{vec2, Rect, Sprite, Strings};
use crate::views::{About, Lattice};
use std::cell::OnceCell;
use std::hash::Hash;

pub(super) const SPACING: f32 = 4.0;

#[derive(Clone)]
pub(super) struct Palette {
    kit: &'static Kit,
    brush: usize,
    /// The kind that each brush is set to, by its place among the brush's values.
    kinds: Vec<usize>,
    pub shows_kinds: bool,
    /// The place of the first swatch on show, where they do not all fit.
    first: usize,
    /// The board of one cell that each swatch shows, for each brush and each of its kinds.
    samples: Vec<Vec<OnceCell<LevelSpec>>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Pick {
    Brush(usize),
    Kind(usize),
    /// Shows the swatches from this one on.
    Page(usize),
}

/// Names what a brush paints. A kind with no name of its own adds its number, or an animal its name.
pub(super) fn name(strings: &Strings, brush: &Brush, value: &str) -> String {
    let (letters, number) = value.split_at(
        value
            .find(|it: char| it.is_ascii_digit())
            .unwrap_or(value.len()),
    );
    let own = format!("{}.{letters}", brush.key);
    match ((brush.face)(value), strings.find(&own)) {
        (Some(face), _) => format!(
            "{}: {}",
            strings.get(brush.key),
            strings.get(&format!("face.{face}"))
        ),
        (_, Some(_)) => strings.fill(&own, &[&number]),
        _ => format!("{} {number}", strings.get(brush.key))
            .trim_end()
            .into(),
    }
}

impl Palette {
    pub(super) fn new(kit: &'static Kit) -> Self {
        Self {
            kit,
            brush: 0,
            kinds: vec![0; kit.brushes.len()],
            shows_kinds: false,
            first: 0,
            samples: kit
                .brushes
                .iter()
                .map(|it| vec![OnceCell::new(); it.values().count().max(1)])
                .collect(),
        }
    }

    pub(super) fn chosen(&self) -> (&'static Brush, &'static str) {
        self.paint(self.brush, self.kinds[self.brush])
    }

    fn paint(&self, brush: usize, kind: usize) -> (&'static Brush, &'static str) {
        let brush = &self.kit.brushes[brush];
        (brush, brush.values().nth(kind).unwrap_or_default())
    }

    pub(super) fn pick(&mut self, pick: Pick) {
        match pick {
            Pick::Brush(brush) if brush == self.brush && self.chosen().0.values().count() > 1 => {
                (self.shows_kinds, self.first) = (true, self.kinds[brush])
            }
            Pick::Brush(brush) => self.brush = brush,
            Pick::Kind(kind) => {
                (self.kinds[self.brush], self.shows_kinds, self.first) = (kind, false, self.brush)
            }
            Pick::Page(first) => self.first = first,
        }
    }

    /// Closes the kinds, if they are on show. Returns whether they were.
    pub(super) fn close_kinds(&mut self) -> bool {
        self.shows_kinds
            .then(|| self.pick(Pick::Kind(self.kinds[self.brush])))
            .is_some()
    }

    /// Says what the chosen brush is, and how to get at its other kinds.
    pub(super) fn caption(&self, strings: &Strings) -> String {
        let (brush, value) = self.chosen();
        match (self.shows_kinds, brush.values().count()) {
            (true, _) => strings.fill("workshop.choose-kind", &[&strings.get(brush.key)]),
            (_, 1) => name(strings, brush, value),
            _ => strings.fill("workshop.more-kinds", &[&name(strings, brush, value)]),
        }
    }

    pub(super) fn columns(width: f32) -> usize {
        (((width + SPACING) / (TARGET + SPACING)) as usize).clamp(2, 8)
    }

    pub(super) fn draw<A: Eq + Hash + 'static>(
        &self,
        ui: &mut Ui<A>,
        room: Rect,
        rows: usize,
        about: &About,
        action: fn(Pick) -> A,
    ) {
        let swatches: Vec<(Pick, usize, usize)> = match self.shows_kinds {
            true => (0..self.chosen().0.values().count())
                .map(|kind| (Pick::Kind(kind), self.brush, kind))
                .collect(),
            false => (0..self.kinds.len())
                .map(|brush| (Pick::Brush(brush), brush, self.kinds[brush]))
                .collect(),
        };
        let columns = Self::columns(room.w);
        let mut places = Vec::from_iter(room.grid(columns, rows, SPACING));
        let more = (swatches.len() > places.len())
            .then(|| places.pop())
            .flatten();
        let first = more.map_or(0, |_| self.first - self.first % places.len());
        for (&(pick, brush, kind), &place) in swatches[first..].iter().zip(&places) {
            let is_chosen = (brush, kind) == (self.brush, self.kinds[self.brush]);
            let (sample, (brush, value)) = (&self.samples[brush][kind], self.paint(brush, kind));
            let (control, _) = ui.hit(place, &name(ui.strings, brush, value), action(pick));
            control.selected = Some(is_chosen);
            let (face, well) = (
                Rect::square(place.centre(), place.w.min(place.h)),
                ui.theme.board,
            );
            if is_chosen {
                ui.fill(face.inset(-1.0), 14.0, GOLD);
            }
            ui.fill(face.inset(3.0), 10.0, well);
            // Some things, such as a burrow, reach beyond their cell.
            let clip = face.inset(3.0).intersection(ui.clip);
            let outer = std::mem::replace(&mut ui.clip, clip);
            ui.unmirrored(face.inset(5.0), |ui, place| {
                (about.draw_plan)(
                    ui,
                    &Lattice::fit(Size::new(1, 1), place, 0.0),
                    sample.get_or_init(|| self.kit.sample(brush, value)),
                )
            });
            ui.clip = outer;
            if !self.shows_kinds && brush.values().count() > 1 {
                let (corner, paper, ink) = (
                    Rect::square(face.corner() + face.size() - vec2(7.0, 7.0), 15.0),
                    ui.theme.surface,
                    ui.theme.ink,
                );
                ui.disc(corner.centre(), 7.5, paper);
                ui.icon(Sprite::CHEVRON_DOWN, corner.scaled(0.74), ink);
            }
        }
        if let Some(place) = more {
            let next = Some(first + places.len())
                .filter(|&it| it < swatches.len())
                .unwrap_or(0);
            Button::new(ui.word("workshop.more-brushes"), action(Pick::Page(next)))
                .icon_only(Sprite::FORWARD)
                .show(ui, place);
        }
    }
}
