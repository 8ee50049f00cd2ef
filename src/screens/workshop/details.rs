//! The page for all of a level but its cells: its name, size, goals, moves and rules.

use super::draft::OpenDraft;
use super::goal::describe;
use super::naming::Naming;
use super::pieces::PiecesPage;
use crate::host::Effect;
use crate::rules::{
    sort_by_key, Blueprint, GoalKind, GoalSpec, Size, SizeLimits, MAX_GOALS, MOST_MADE_MOVES,
};
use crate::screens::toolkit::{
    Button, Context, Navigation, Screen, Sheet, Ui, GAP, RADIUS, TARGET,
};
use crate::ui::{Rect, Sprite, TextSize, TextStyle};
use crate::words;

/// The moves from which a maker's own limit starts, if the bots have not set any.
const USUAL_MOVES: u32 = 15;

pub(super) struct Details {
    draft: OpenDraft,
    /// The level as the checker settled it, until it is changed here.
    fair: Option<Blueprint>,
}

/// A number in an action is a place in a list, and a signed one is a step up or down.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Name,
    Resize(i32, i32),
    Amount(usize, i32),
    DropGoal(usize),
    ShowGoals,
    AddGoal(usize),
    Moves(i32),
    LeaveMovesToBots,
    Turn(usize, i32),
    Pieces,
    Save,
}

impl Details {
    pub(super) fn new(draft: OpenDraft, fair: Option<Blueprint>) -> Self {
        Self { draft, fair }
    }

    fn choices(&self) -> Vec<(GoalKind, &'static [u32])> {
        (self.draft.kit().goals)(self.draft.spec())
    }

    /// Lists the goals that could be added, each with its place among the choices.
    fn goals_to_add(&self) -> Vec<(usize, GoalSpec)> {
        let (goals, choices) = (
            &self.draft.spec().goals,
            self.choices().into_iter().enumerate(),
        );
        let fresh = choices.filter(|(_, (kind, _))| {
            goals.len() < MAX_GOALS && goals.iter().all(|it| it.name != kind.name())
        });
        fresh
            .map(|(place, (kind, amounts))| {
                (
                    place,
                    GoalSpec {
                        name: kind.name().into(),
                        amount: amounts.first().map(u32::to_string),
                    },
                )
            })
            .collect()
    }

    fn amounts_of(&self, goal: &GoalSpec) -> Vec<u32> {
        let mut amounts = self
            .choices()
            .into_iter()
            .find(|it| it.0.name() == goal.name)
            .map_or(Vec::new(), |it| it.1.into());
        sort_by_key(&mut amounts, |&it| it);
        amounts
    }

    fn draw_goals(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (theme, strings) = (ui.theme, ui.strings);
        ui.section_for(column, "workshop.goals");
        if self.draft.spec().goals.is_empty() {
            ui.prose(
                column,
                strings
                    .find(&format!(
                        "workshop.no-goals.{}",
                        self.draft.blueprint().game
                    ))
                    .unwrap_or(strings.get("workshop.no-goals")),
            );
        }
        for (place, goal) in self.draft.spec().goals.iter().enumerate() {
            let (mut row, (picture, words)) = (
                ui.row(column, 52.0),
                describe(&self.draft.level, goal, strings, ui.style),
            );
            ui.card(row, RADIUS, theme.surface);
            let mut buttons = vec![("workshop.drop-goal", Sprite::CLOSE, Action::DropGoal(place))];
            if !self.amounts_of(goal).is_empty() {
                buttons.extend([
                    ("workshop.raise", Sprite::PLUS, Action::Amount(place, 1)),
                    ("workshop.lower", Sprite::MINUS, Action::Amount(place, -1)),
                ]);
            }
            for (key, icon, action) in buttons {
                Button::new(strings.fill(key, &[&words]), action)
                    .icon_only(icon)
                    .flat()
                    .show(ui, row.cut_right(TARGET));
            }
            row.cut_left(GAP);
            picture.inspect(|&it| ui.sprite(it, Rect::square(row.cut_left(36.0).centre(), 32.0)));
            ui.say(
                &words,
                row.padded(4.0, 2.0),
                TextStyle::bold(TextSize::Body, theme.ink).leading(),
            );
        }
        if !self.goals_to_add().is_empty() {
            let row = ui.row(column, 48.0);
            ui.button("workshop.add-goal", Action::ShowGoals)
                .icon(Sprite::PLUS)
                .show(ui, row);
        }
    }

    fn draw_rules(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (strings, kit, spec) = (ui.strings, self.draft.kit(), self.draft.spec());
        ui.section_for(column, "workshop.rules");
        let size = self.draft.level.drawing().size;
        for (key, count, [x, y]) in [
            ("choice.columns", size.columns, [1, 0]),
            ("choice.rows", size.rows, [0, 1]),
        ] {
            let row = ui.row(column, 48.0);
            ui.stepper(row, strings.get(key), &count.to_string(), |step| {
                Action::Resize(x * step, y * step)
            });
        }
        for (place, knob) in kit.knobs.iter().enumerate() {
            let (row, value) = (ui.row(column, 48.0), knob.value(spec));
            ui.stepper(
                row,
                strings.get(&format!("choice.{}", knob.key)),
                strings.find(&format!("value.{value}")).unwrap_or(&value),
                |step| Action::Turn(place, step),
            );
        }
        if kit.pieces.is_some() {
            let label = match spec.pieces.as_ref() {
                Some(pieces) => {
                    strings.fill("workshop.pieces-listed", &[&pieces.split('+').count()])
                }
                None => strings.get("workshop.pieces-by-chance").into(),
            };
            let row = ui.row(column, 48.0);
            Button::new(label, Action::Pieces)
                .icon(Sprite::GRID)
                .show(ui, row);
        }
        if (kit.takes_moves)(spec) {
            let (row, moves) = (ui.row(column, 48.0), spec.options.moves);
            ui.stepper(
                row,
                strings.get("meter.moves"),
                &moves.map_or(strings.get("value.system").into(), |it| it.to_string()),
                Action::Moves,
            );
            if moves.is_some() {
                let row = ui.row(column, 48.0);
                ui.button("workshop.auto-moves", Action::LeaveMovesToBots)
                    .show(ui, row);
            }
        }
    }

    fn resize(&mut self, x: i32, y: i32, context: &mut Context) {
        let (SizeLimits(least, most), size) =
            (self.draft.kit().limits, self.draft.level.drawing().size);
        let wanted = Size::new(size.columns + x, size.rows + y);
        let is_too_small = wanted.columns < least.columns || wanted.rows < least.rows;
        let is_too_large = x + y > 0 && (wanted.columns > most.columns || wanted.rows > most.rows);
        if !is_too_small && !is_too_large {
            self.fair = None;
            self.draft.resize(&mut context.store, wanted);
        }
    }

    fn change(&mut self, action: Action, context: &mut Context) {
        let (kit, known) = (self.draft.kit(), self.draft.level.kind.ruleset.level_keys);
        let (to_add, bots_moves) = (
            self.goals_to_add(),
            self.fair.take().and_then(|it| it.spec.options.moves),
        );
        let amounts = Vec::from_iter(
            self.draft
                .spec()
                .goals
                .iter()
                .map(|goal| self.amounts_of(goal)),
        );
        self.draft.change(&mut context.store, |spec| match action {
            Action::Amount(place, step) => {
                let (goal, mut amounts) = (&mut spec.goals[place], amounts[place].iter().copied());
                let now = goal
                    .amount
                    .as_ref()
                    .and_then(|it| it.parse().ok())
                    .unwrap_or(0);
                let next = if step > 0 {
                    amounts.find(|&it| it > now)
                } else {
                    amounts.rfind(|&it| it < now)
                };
                goal.amount = Some(next.unwrap_or(now).to_string());
            }
            Action::DropGoal(place) => _ = spec.goals.remove(place),
            Action::AddGoal(place) => spec
                .goals
                .extend(to_add.into_iter().find(|it| it.0 == place).map(|it| it.1)),
            Action::Moves(step) => {
                let moves = spec
                    .options
                    .moves
                    .or(bots_moves)
                    .map_or(USUAL_MOVES, |it| it.saturating_add_signed(step));
                spec.options.moves = Some(moves.clamp(1, MOST_MADE_MOVES));
            }
            Action::LeaveMovesToBots => spec.options.moves = None,
            Action::Turn(place, step) => kit.knobs[place]
                .turned(spec, step, known)
                .into_iter()
                .for_each(|turned| *spec = turned),
            Action::Name
            | Action::Resize(..)
            | Action::ShowGoals
            | Action::Pieces
            | Action::Save => {}
        });
    }
}

impl Screen for Details {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &mut Context) {
        let theme = ui.theme;
        ui.page(ui.word("workshop.details"), |ui, column| {
            let (row, name) = (
                ui.row(column, 52.0),
                words::workshop::name(ui.strings, self.draft.blueprint()),
            );
            let label = ui.word("workshop.name");
            let mut face = ui
                .tile(
                    row,
                    &format!("{label}: {name}"),
                    Action::Name,
                    theme.surface,
                )
                .padded(14.0, 6.0);
            ui.text(
                label,
                face.cut_left(0.26 * face.w),
                TextStyle::bold(TextSize::Body, theme.ink).leading(),
            );
            ui.players_text(
                &name,
                face,
                TextStyle::black(TextSize::Body, theme.accent).trailing(),
            );
            self.draw_goals(ui, column);
            self.draw_rules(ui, column);
            column.cut_top(GAP);
            let row = ui.row(column, 48.0);
            ui.button("workshop.save-file", Action::Save)
                .icon(Sprite::EXPORT)
                .show(ui, row);
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        match action {
            Action::Name => return Navigation::open(Naming::new(self.draft.clone())),
            Action::Pieces => return Navigation::open(PiecesPage::new(self.draft.clone())),
            Action::ShowGoals => {
                let button = |(place, goal): (usize, GoalSpec)| {
                    Button::new(
                        describe(
                            &self.draft.level,
                            &goal,
                            &context.strings,
                            context.settings.style,
                        )
                        .1,
                        Action::AddGoal(place),
                    )
                };
                Sheet::menu(
                    self.goals_to_add()
                        .into_iter()
                        .take(12)
                        .map(button)
                        .collect(),
                )
                .open(context);
            }
            Action::Save => {
                // With the checker's moves, stars and line, the file can go onto the path as it is.
                let level = self.fair.as_ref().unwrap_or(self.draft.blueprint());
                let words = self
                    .draft
                    .blueprint()
                    .name
                    .split(|it: char| !it.is_ascii_alphanumeric())
                    .filter(|it| !it.is_empty());
                let name =
                    crate::rules::joined(["quadrille", level.game].into_iter().chain(words), "-")
                        .to_lowercase()
                        + ".txt";
                let text = Blueprint {
                    name: self.draft.blueprint().name.clone(),
                    ..level.clone()
                }
                .to_string();
                context.effects.push(Effect::Export { name, text });
            }
            Action::Resize(x, y) => self.resize(x, y, context),
            action => self.change(action, context),
        }
        Navigation::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        let before = self.draft.spec().clone();
        self.draft.reload(&context.store);
        self.fair.take_if(|_| *self.draft.spec() != before);
    }
}
