//! The page on which a level is painted.

mod picture;

use super::details::Details;
use super::draft::OpenDraft;
use super::history::History;
use super::palette::{Palette, Pick};
use super::verdict::Verdict;
use crate::making::{Mirror, Stroke};
use crate::rules::{Cell, LevelSpec, Mode, Record};
use crate::screens::invitation::Invitation;
use crate::screens::toolkit::{Board, Context, Navigation, Screen, Start, Ui};
use crate::store::{code, read_head};
use crate::thinking::Pending;
use crate::ui::{Key, Phase, Sound, Touch, Vec2};
use crate::views::{Lattice, LiveBoard};

pub(super) struct Editor {
    draft: OpenDraft,
    verdict: Verdict,
    palette: Palette,
    mirror: Mirror,
    history: History,
    /// The level as it was before the stroke under way.
    before_stroke: LevelSpec,
    /// The stroke under way, with its touch's id and last place.
    stroke: Option<(Stroke, u64, Vec2)>,
    lattice: Lattice,
    fingers: Vec<u64>,
    sending: Option<Sending>,
}

/// What Send is waiting for.
enum Sending {
    Verdict,
    Deal(Pending<Option<String>>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Pick(Pick),
    Undo,
    Redo,
    Mirror,
    Details,
    Try,
    Send,
}

impl Editor {
    pub(super) fn new(draft: OpenDraft) -> Self {
        Self {
            verdict: Verdict::of(&draft.level),
            palette: Palette::new(draft.kit()),
            before_stroke: draft.spec().clone(),
            draft,
            mirror: Mirror::Off,
            history: History::default(),
            stroke: None,
            lattice: Lattice::default(),
            fingers: Vec::new(),
            sending: None,
        }
    }

    /// Takes up the steps and the brush that were put by when this draft was tried.
    pub(super) fn going_on(mut self, context: &mut Context) -> Self {
        let put_by = context
            .put_by
            .take()
            .and_then(|it| it.downcast::<(Mode, History, Palette)>().ok());
        if let Some(put_by) = put_by.filter(|it| it.0 == self.draft.mode()) {
            (_, self.history, self.palette) = *put_by;
        }
        self
    }

    fn note_change(&mut self, context: &mut Context) {
        (self.sending, context.is_stale) = (None, true);
        if self.stroke.is_some() {
            // The level is judged when the finger lifts. Until then a fault stays on show.
            if !matches!(self.verdict, Verdict::Faulty(_)) {
                self.verdict = Verdict::Unasked;
            }
            return;
        }
        self.verdict = Verdict::of(&self.draft.level);
        if !self.verdict.is_awaited() {
            context.announce(&self.verdict.words(&self.draft.level, &context.strings)[0]);
        }
    }

    fn retrace(&mut self, is_undo: bool, context: &mut Context) {
        if let Some(spec) = self.history.retrace(is_undo, self.draft.spec()) {
            let blueprint = self.draft.blueprint().with(|now| *now = spec);
            self.draft.replace(&mut context.store, blueprint);
            self.note_change(context);
        }
    }

    /// Paints every cell between the stroke's last place and this one, so that a quick finger skips none.
    fn draw_on(&mut self, to: Vec2, context: &mut Context) {
        let Some((stroke, _, from)) = &mut self.stroke else {
            return;
        };
        let (steps, stroke, kit) = (
            1 + (2.0 * from.distance(to) / self.lattice.pitch) as usize,
            *stroke,
            self.draft.kit(),
        );
        let start = std::mem::replace(from, to);
        let mut cells = Vec::from_iter((0..=steps).map(|step| {
            self.lattice
                .cell_at(start.lerp(to, step as f32 / steps as f32))
        }));
        cells.dedup();
        let before = self.draft.spec().clone();
        self.draft.change(&mut context.store, |spec| {
            cells
                .into_iter()
                .skip(1)
                .flatten()
                .for_each(|cell| kit.drag(spec, cell, stroke))
        });
        if *self.draft.spec() != before {
            context.sound(Sound::Tap);
            self.note_change(context);
        }
    }

    fn land(&mut self, touch: Touch, cell: Cell, context: &mut Context) {
        let kit = self.draft.kit();
        self.palette.close_kinds();
        self.before_stroke = self.draft.spec().clone();
        self.draft.change(&mut context.store, |spec| {
            self.stroke = Some((
                kit.land(spec, cell, self.palette.chosen(), self.mirror),
                touch.id,
                touch.at,
            ))
        });
        context.sound(Sound::Tap);
        if self.before_stroke != *self.draft.spec() {
            self.note_change(context);
        }
    }

    fn lift(&mut self, context: &mut Context) {
        self.stroke = None;
        if self
            .history
            .note(self.before_stroke.clone(), self.draft.spec())
        {
            self.note_change(context);
        }
    }

    /// Says why the level cannot be tried or sent as it is.
    fn refuse(&self, key: &str, context: &mut Context) -> Navigation {
        let [why, _] = self.verdict.words(&self.draft.level, &context.strings);
        context.toasts.reply(context.strings.fill(key, &[&why]));
        context.sound(Sound::Refuse);
        Navigation::Stay
    }
}

impl Screen for Editor {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &mut Context) {
        [
            ('u', Action::Undo),
            ('z', Action::Undo),
            ('y', Action::Redo),
            ('m', Action::Mirror),
            ('t', Action::Try),
        ]
        .into_iter()
        .for_each(|(key, action)| ui.shortcut(key, action));
        self.draw_page(ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
        if self.stroke.is_some() {
            self.lift(context);
        }
        self.sending = None;
        match action {
            Action::Pick(pick) => self.palette.pick(pick),
            Action::Undo | Action::Redo => self.retrace(action == Action::Undo, context),
            Action::Mirror => {
                self.mirror =
                    [Mirror::LeftAndRight, Mirror::FourWays, Mirror::Off][self.mirror as usize];
            }
            Action::Details => {
                return Navigation::open(Details::new(
                    self.draft.clone(),
                    self.verdict.fair_level(),
                ))
            }
            Action::Try if matches!(self.verdict, Verdict::Faulty(_)) => {
                return self.refuse("workshop.cannot-try", context)
            }
            Action::Try => {
                self.draft.make_sure_is_stored(&mut context.store);
                context.put_by = Some(Box::new((
                    self.draft.mode(),
                    std::mem::take(&mut self.history),
                    self.palette.clone(),
                )));
                return Navigation::Start(match self.verdict.fair_level() {
                    Some(level) => {
                        Start::FromBlueprint(level.game, self.draft.mode(), level.to_string())
                    }
                    None => Start::Try(self.draft.mode(), self.draft.level.clone().into()),
                });
            }
            Action::Send => self.sending = Some(Sending::Verdict),
        }
        Navigation::Stay
    }

    fn work(&mut self, _: Option<&Action>, context: &mut Context) -> bool {
        let is_checking = self.stroke.is_none() && self.verdict.follow(&self.draft.level, context);
        is_checking || self.sending.is_some()
    }

    /// Send waits for the verdict, and then for the deal that goes into the code.
    fn lead_on(&mut self, context: &mut Context) -> Option<Navigation> {
        let level = self
            .sending
            .as_ref()
            .filter(|_| !self.verdict.is_awaited())
            .map(|_| self.verdict.fair_level())?;
        match (self.sending.take()?, level) {
            (Sending::Verdict, Some(level)) => {
                let seed = crate::store::Draft::id_of(&level.to_string());
                self.sending = Some(Sending::Deal(context.thinker.deal(
                    level.game,
                    &self.draft.mode(),
                    &level.to_string(),
                    seed,
                )));
            }
            (Sending::Deal(deal), Some(level)) => {
                let Some(head) = deal.poll() else {
                    self.sending = Some(Sending::Deal(deal));
                    return None;
                };
                let ruleset = &self.draft.level.kind.ruleset;
                let Some(game) =
                    head.and_then(|it| ruleset.load(Record::unplayed(read_head(&it)?)).ok())
                else {
                    context.reply("play.no-deal");
                    return None;
                };
                self.draft.make_sure_is_stored(&mut context.store);
                return Some(Navigation::open(Invitation::of_level(
                    &level,
                    code::of_deal(&*game, 0, ruleset),
                    context,
                )));
            }
            (_, None) => _ = self.refuse("workshop.cannot-send", context),
        }
        None
    }

    fn refresh(&mut self, context: &mut Context) {
        let before = self.draft.blueprint().clone();
        self.draft.reload(&context.store);
        if *self.draft.blueprint() != before {
            self.history.note(before.spec, self.draft.spec());
            self.stroke = None;
            self.note_change(context);
        }
    }

    fn board(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}

impl Board for Editor {
    fn live(&mut self) -> Option<&mut LiveBoard> {
        None
    }

    fn fingers(&mut self) -> &mut Vec<u64> {
        &mut self.fingers
    }

    fn touch(&mut self, touch: Touch, context: &mut Context) {
        match (touch.phase, self.stroke.map(|it| it.1 == touch.id)) {
            (Phase::Down, None) => self
                .lattice
                .cell_at(touch.at)
                .into_iter()
                .for_each(|cell| self.land(touch, cell, context)),
            (Phase::Move, Some(true)) => self.draw_on(touch.at, context),
            (Phase::Up | Phase::Cancel, Some(true)) => self.lift(context),
            _ => {}
        }
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        key == Key::Back && self.palette.close_kinds()
    }
}
