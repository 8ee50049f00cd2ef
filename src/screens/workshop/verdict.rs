//! The verdict on the level that is being drawn. A plain fault is found on the spot, and all else by
//! the mind, so painting never waits.

use super::goal::describe;
use crate::rules::{joined, Blueprint, Fault, Problem};
use crate::screens::toolkit::{Context, Surface, GAP};
use crate::session::workshop::Level;
use crate::thinking::{Finding, Pending};
use crate::ui::{Color, Rect, Sprite, Strings, Style, TextSize, TextStyle};
use crate::words;

const GOOD: Color = Color::hex(0x14805e);
pub(super) const BAD: Color = Color::hex(0xd02a45);

pub(super) enum Verdict {
    Faulty(Fault),
    /// The check has yet to begin, since the stroke goes on.
    Unasked,
    Checking(Pending<Finding>),
    /// What the check has found, with the level that it gave moves and stars if that is fair.
    Found(Finding, Option<Box<Blueprint>>),
}

impl Verdict {
    pub(super) fn of(level: &Level) -> Self {
        level
            .kind
            .maker
            .inspect(&level.blueprint)
            .map_or_else(Self::Faulty, |()| Self::Unasked)
    }

    /// Begins the check, or looks for its end. Returns whether it is still under way.
    pub(super) fn follow(&mut self, level: &Level, context: &mut Context) -> bool {
        match self {
            Self::Unasked => *self = Self::Checking(context.thinker.check(&level.blueprint)),
            Self::Checking(pending) => {
                let Some(finding) = pending.poll() else {
                    return true;
                };
                let fair = match &finding {
                    Finding::Fair(text, _) => Level::read(text).map(|it| it.blueprint.into()),
                    _ => None,
                };
                *self = Self::Found(finding, fair);
                context.announce(&self.words(level, &context.strings).join(". "));
            }
            Self::Faulty(_) | Self::Found(..) => {}
        }
        self.is_awaited()
    }

    pub(super) fn is_awaited(&self) -> bool {
        matches!(self, Self::Unasked | Self::Checking(_))
    }

    /// Returns the level with its moves and stars, if it is fair.
    pub(super) fn fair_level(&self) -> Option<Blueprint> {
        match self {
            Self::Found(_, fair) => fair.as_deref().cloned(),
            _ => None,
        }
    }

    /// Returns the verdict and a line that adds to it, which may be empty.
    pub(super) fn words(&self, level: &Level, strings: &Strings) -> [String; 2] {
        let plain = |heading, detail| [heading, detail].map(|key: &str| strings.get(key).into());
        let remedy = match &level.blueprint.spec {
            spec if spec.pieces.is_some() => "verdict.add-pieces",
            spec if spec.options.moves.is_some() => "verdict.ease-it",
            _ => "verdict.change-it",
        };
        match self {
            Self::Faulty(fault) => {
                let why = words::workshop::fault(strings, fault);
                // The board does not show the goal that it has too little for.
                let goal = level.blueprint.spec.goals.iter().find(|it| {
                    matches!(&fault.problem, Problem::GoalOutOfReach(goal) if goal.starts_with(&it.name))
                });
                let goal = goal.map(|it| describe(level, it, strings, Style::default()).1);
                [joined(goal.into_iter().chain([why]), " · "), String::new()]
            }
            Self::Unasked | Self::Checking(_) => {
                [strings.get("verdict.checking").into(), String::new()]
            }
            Self::Found(Finding::Fair(_, careful), fair) => {
                let heading = match fair.as_ref().and_then(|it| it.spec.options.moves) {
                    Some(moves) => strings.fill("verdict.fair-in", &[&moves]),
                    None => strings.get("verdict.fair").into(),
                };
                match (careful + 4) / 10 {
                    0 => [heading, strings.get("verdict.careful-never").into()],
                    tenths => [heading, strings.fill("verdict.careful", &[&tenths])],
                }
            }
            Self::Found(Finding::NoWin, _) => plain("verdict.no-win", remedy),
            Self::Found(Finding::NoThreeStars, _) => plain("verdict.no-stars", remedy),
            Self::Found(Finding::Unknown, _) if level.kind.maker.is_fixed(&level.blueprint) => {
                plain("verdict.unknown", "verdict.win-it")
            }
            Self::Found(Finding::Unknown, _) => plain("verdict.unknown", "verdict.ease-it"),
        }
    }

    pub(super) fn draw(&self, ui: &mut Surface, rect: Rect, level: &Level, is_untouched: bool) {
        let (theme, [heading, detail]) = (ui.theme, self.words(level, ui.strings));
        let (icon, color) = match self {
            Self::Found(Finding::Fair(..), _) => (Sprite::CHECK, GOOD),
            Self::Unasked | Self::Checking(_) => (Sprite::CLOCK, Color::INK.faded(0.6)),
            // Before the first stroke, what the level lacks is only the next thing to do.
            Self::Faulty(_) if is_untouched => (Sprite::BRUSH, Color::INK),
            Self::Found(Finding::Unknown, _) => (Sprite::HELP, Color::INK),
            _ => (Sprite::WARNING, BAD),
        };
        ui.panel(rect, 18.0, theme.surface);
        ui.describe(rect, format!("{heading} {detail}").trim_end());
        let mut inner = rect.padded(GAP, 3.0);
        let badge = Rect::square(inner.cut_left(30.0).centre(), 30.0);
        ui.disc(badge.centre(), 15.0, color);
        ui.icon(icon, badge.scaled(0.62), Color::WHITE);
        inner.cut_left(GAP);
        if detail.is_empty() {
            return ui.paragraph(
                &heading,
                inner,
                TextStyle::bold(TextSize::Body, theme.ink).leading(),
            );
        }
        ui.text(
            &detail,
            inner.cut_bottom(0.45 * inner.h),
            TextStyle::bold(TextSize::Caption, theme.soft_ink).leading(),
        );
        ui.text(
            &heading,
            inner,
            TextStyle::black(TextSize::Body, theme.ink).leading(),
        );
    }
}
