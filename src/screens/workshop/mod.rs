//! The Workshop: the player's levels, and the ways to begin another.

mod details;
mod draft;
mod editor;
mod goal;
mod history;
mod naming;
mod palette;
mod pieces;
mod source;
mod verdict;

use super::surprise::Surprise;
use super::toolkit::{
    Button, Context, Navigation, Screen, Sheet, Start, Thumbnail, Ui, GAP, TARGET,
};
use crate::catalog::{GameKind, GAMES};
use crate::host::Effect;
use crate::rules::Mode;
use crate::session::workshop::{self, Level};
use crate::store::{read_head, Draft};
use crate::thinking::Pending;
use crate::ui::{Rect, Sprite, TextSize, TextStyle};
use crate::words;
use draft::OpenDraft;
use editor::Editor;
use source::Sources;

/// The difficulty of a surprise that is to be changed.
const SURPRISE_TO_CHANGE: Mode = Mode::Surprise(3);

/// What the Workshop puts by when it is left for a surprise.
struct LeftForSurprise;

pub(crate) struct Workshop {
    levels: Vec<(Draft, Level, Thumbnail)>,
    /// The draft to open at once.
    to_open: Option<u64>,
    /// The game whose surprises are to be shown at once.
    surprises_of: Option<&'static GameKind>,
    /// Why a file was not opened, which is to be told at once.
    notice: Option<Sheet<Action>>,
    surprise: Option<Pending<Option<String>>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    New(&'static GameKind),
    FromNothing(&'static GameKind),
    FromSurprise(&'static GameKind),
    FromPath(&'static GameKind),
    Surprise,
    OpenFile,
    Paste,
    Open(u64),
    /// Asks whether a friend's level is to be played or changed.
    Ask(u64),
    Play(u64),
    AskToDelete(u64),
    Delete(u64),
}

impl Workshop {
    pub(crate) fn new(context: &Context) -> Self {
        Self::opening(None, context)
    }

    /// Returns the way from a surprise back to the list of them. The Workshop lies under that list
    /// again if the player came through it.
    pub(crate) fn back_to_surprises(kind: &'static GameKind, context: &Context) -> Navigation {
        let came_through = context
            .put_by
            .as_ref()
            .is_some_and(|it| it.is::<LeftForSurprise>());
        Navigation::OpenFromHome(match came_through {
            true => Self {
                surprises_of: Some(kind),
                ..Self::new(context)
            }
            .into(),
            false => Surprise::new(kind).into(),
        })
    }

    /// Makes the Workshop with a draft open over it.
    pub(crate) fn opening(to_open: Option<u64>, context: &Context) -> Self {
        let levels = workshop::drafts(&context.store)
            .into_iter()
            .map(|(draft, level)| {
                let picture = Thumbnail::of_level(&level);
                (draft, level, picture)
            });
        Self {
            levels: levels.collect(),
            to_open,
            surprises_of: None,
            notice: None,
            surprise: None,
        }
    }

    /// Takes in the levels of a file, all of them or none, and leads to them.
    pub(crate) fn import(file: &str, context: &mut Context) -> Navigation {
        match Level::all_in(file) {
            Ok(levels) => {
                let ids = Vec::from_iter(
                    levels
                        .iter()
                        .map(|it| context.store.add_draft(&it.blueprint.to_string(), false)),
                );
                Navigation::OpenFromHome(
                    Self::opening(ids.first().copied().filter(|_| ids.len() == 1), context).into(),
                )
            }
            Err(error) => {
                let words = [
                    context.strings.get("workshop.not-opened").into(),
                    words::workshop::file_error(&context.strings, &error),
                ];
                let notice = Sheet::<Action>::with_way_out(
                    context.strings.get("button.close"),
                    words,
                    Vec::new(),
                );
                Navigation::OpenFromHome(
                    Self {
                        notice: Some(notice),
                        ..Self::new(context)
                    }
                    .into(),
                )
            }
        }
    }

    fn draw_starts(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let theme = ui.theme;
        ui.section_for(column, "workshop.new");
        for (kind, place) in GAMES
            .iter()
            .zip(ui.row(column, 84.0).grid(GAMES.len(), 1, 6.0))
        {
            let name = words::game(ui.strings, kind.ruleset.name);
            let label = ui.strings.fill("workshop.new-of", &[&name]);
            let mut face = ui
                .tile(place, &label, Action::New(kind), theme.surface)
                .inset(4.0);
            ui.text(
                name,
                face.cut_bottom(0.3 * face.h),
                TextStyle::black(TextSize::Caption, theme.ink),
            );
            kind.about()
                .draw_emblem(ui, Rect::square(face.centre(), 0.92 * face.h.min(face.w)));
        }
        let row = ui.row(column, 50.0);
        ui.button("surprise.title", Action::Surprise)
            .icon(Sprite::SPARKLE)
            .primary()
            .show(ui, row);
        let others = [
            ("workshop.open-file", Sprite::IMPORT, Action::OpenFile),
            ("button.open-code", Sprite::PASTE, Action::Paste),
        ];
        for ((key, icon, action), place) in
            others.into_iter().zip(ui.row(column, 50.0).grid(2, 1, GAP))
        {
            ui.button(key, action).icon(icon).show(ui, place);
        }
    }

    fn draw_levels(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (theme, strings) = (ui.theme, ui.strings);
        ui.section_for(column, "workshop.yours");
        if self.levels.is_empty() {
            ui.prose_for(column, "workshop.empty");
        }
        for (draft, level, picture) in &self.levels {
            let mut row = ui.row(column, 64.0);
            let mut name = words::workshop::name(strings, &level.blueprint);
            let mut detail = words::game(strings, level.blueprint.game).to_string();
            if draft.is_friends {
                if level.blueprint.name.is_empty() {
                    name = strings.get("mode.made").into();
                }
                detail = format!("{detail} · {}", strings.get("history.friend"));
            }
            let bin = row.cut_right(TARGET);
            let mut face = ui
                .tile(
                    row,
                    &format!("{name}, {detail}"),
                    if draft.is_friends {
                        Action::Ask(draft.id)
                    } else {
                        Action::Open(draft.id)
                    },
                    theme.surface,
                )
                .inset(5.0);
            Button::new(
                strings.fill("workshop.delete", &[&name]),
                Action::AskToDelete(draft.id),
            )
            .icon_only(Sprite::TRASH)
            .flat()
            .show(ui, bin);
            if row.intersection(ui.clip).is_empty() {
                continue;
            }
            picture.draw(ui, face.cut_left(face.h));
            face = face.padded(GAP, 2.0);
            ui.text(
                &detail,
                face.cut_bottom(0.42 * face.h),
                TextStyle::bold(TextSize::Caption, theme.soft_ink).leading(),
            );
            ui.players_text(
                &name,
                face,
                TextStyle::black(TextSize::Body, theme.ink).leading(),
            );
        }
    }

    fn level(&self, id: u64) -> Option<&Level> {
        self.levels.iter().find(|it| it.0.id == id).map(|it| &it.1)
    }
}

fn edit_new(level: Option<Level>, context: &Context) -> Navigation {
    level.map_or(Navigation::Stay, |level| {
        Navigation::open(Editor::new(OpenDraft::new(
            context.store.fresh_draft_id(),
            level,
        )))
    })
}

impl Screen for Workshop {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &mut Context) {
        ui.page(ui.word("workshop.title"), |ui, column| {
            self.draw_starts(ui, column);
            self.draw_levels(ui, column);
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        let strings = context.strings.clone();
        self.surprise = None;
        match action {
            Action::New(kind) => {
                let ways = [
                    (
                        "workshop.from-nothing",
                        Sprite::PLUS,
                        Action::FromNothing(kind),
                    ),
                    (
                        "workshop.from-surprise",
                        Sprite::SPARKLE,
                        Action::FromSurprise(kind),
                    ),
                    ("workshop.from-path", Sprite::MAP, Action::FromPath(kind)),
                ];
                let words = [
                    strings.fill(
                        "workshop.new-of",
                        &[&words::game(&strings, kind.ruleset.name)],
                    ),
                    strings.get("workshop.how-to-begin").into(),
                ];
                Sheet::choice(
                    &strings,
                    words,
                    ways.map(|(key, icon, action)| Button::of(&strings, key, icon, action))
                        .into(),
                )
                .open(context);
            }
            Action::FromNothing(kind) => return edit_new(Some(Level::blank(kind)), context),
            Action::FromSurprise(kind) => {
                self.surprise = Some(context.thinker.deal(
                    kind.ruleset.name,
                    &SURPRISE_TO_CHANGE,
                    "",
                    context.store.fresh_draft_id(),
                ))
            }
            Action::FromPath(kind) => return Navigation::open(Sources::new(kind)),
            Action::Surprise => {
                context.put_by = Some(Box::new(LeftForSurprise));
                return Navigation::open(Surprise::new(
                    self.levels.first().map_or(&GAMES[0], |it| it.1.kind),
                ));
            }
            Action::OpenFile => context.effects.push(Effect::Import),
            Action::Paste => context.effects.push(Effect::Paste),
            // A friend's level stays as they sent it, so what is painted is a copy.
            Action::Open(id) if context.store.draft(id).is_some_and(|it| it.is_friends) => {
                return edit_new(self.level(id).cloned(), context)
            }
            Action::Open(id) => {
                return self.level(id).map_or(Navigation::Stay, |level| {
                    Navigation::open(
                        Editor::new(OpenDraft::new(id, level.clone())).going_on(context),
                    )
                })
            }
            Action::Ask(id) => Sheet::menu(vec![
                Button::of(&strings, "workshop.play", Sprite::PLAY, Action::Play(id)),
                Button::of(
                    &strings,
                    "workshop.change-copy",
                    Sprite::BRUSH,
                    Action::Open(id),
                ),
            ])
            .open(context),
            Action::Play(id) => {
                return self
                    .level(id)
                    .map_or(Navigation::Stay, |Level { blueprint, .. }| {
                        Navigation::Start(Start::FromBlueprint(
                            blueprint.game,
                            Mode::Made(id),
                            blueprint.to_string(),
                        ))
                    })
            }
            Action::AskToDelete(id) => {
                let name = self.level(id).map_or(String::new(), |it| {
                    words::workshop::name(&strings, &it.blueprint)
                });
                let words = [
                    strings.get("workshop.delete-question").into(),
                    strings.fill("workshop.delete-detail", &[&name]),
                ];
                Sheet::question(
                    &strings,
                    words,
                    vec![Button::of(
                        &strings,
                        "button.delete",
                        Sprite::TRASH,
                        Action::Delete(id),
                    )],
                )
                .open(context);
            }
            Action::Delete(id) => {
                context.store.delete_draft(id);
                self.refresh(context);
            }
        }
        Navigation::Stay
    }

    fn work(&mut self, _: Option<&Action>, _: &mut Context) -> bool {
        self.surprise.is_some()
    }

    fn lead_on(&mut self, context: &mut Context) -> Option<Navigation> {
        if let Some(notice) = self.notice.take() {
            notice.open(context);
        }
        if let Some(kind) = self.surprises_of.take() {
            return Some(Navigation::open(Surprise::new(kind)));
        }
        if let Some(id) = self.to_open.take() {
            return Some(self.act(Action::Open(id), context));
        }
        let head = self.surprise.as_ref()?.poll()?;
        self.surprise = None;
        let level = Level::read(&read_head(&head?)?.blueprint)?;
        Some(edit_new(Some(level.with_limits_left_to_bots()), context))
    }

    fn refresh(&mut self, context: &mut Context) {
        self.levels = Self::new(context).levels;
    }
}
