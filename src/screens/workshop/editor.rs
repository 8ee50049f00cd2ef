//! The page on which a level is painted.

use super::details::Details;
use super::draft::OpenDraft;
use super::palette::{self, Palette, Pick};
use super::verdict::{Verdict, BAD};
use crate::making::{Mirror, Stroke};
use crate::rules::{joined, Blueprint, Cell, Record};
use crate::screens::invitation::Invitation;
use crate::screens::toolkit::{Board, Context, Navigation, Screen, Start, Ui, GAP, TARGET};
use crate::store::{code, read_head};
use crate::thinking::Pending;
use crate::ui::{Color, Key, Phase, Rect, Sound, Sprite, TextSize, TextStyle, Touch, Vec2};
use crate::views::{Lattice, LiveBoard};
use crate::words;

/// The width of the well's rim around the board, in cells.
const RIM: f32 = 0.14;
const LARGEST_CELL: f32 = 84.0;

pub(super) struct Editor {
    draft: OpenDraft,
    verdict: Verdict,
    palette: Palette,
    mirror: Mirror,
    /// The level as it was before each stroke, and as it was before each undo.
    earlier: Vec<Blueprint>,
    later: Vec<Blueprint>,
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
            draft,
            mirror: Mirror::Off,
            earlier: Vec::new(),
            later: Vec::new(),
            stroke: None,
            lattice: Lattice::default(),
            fingers: Vec::new(),
            sending: None,
        }
    }

    fn note_change(&mut self, context: &mut Context) {
        (self.verdict, self.sending, context.is_stale) =
            (Verdict::of(&self.draft.level), None, true);
        if self.stroke.is_none() && !self.verdict.is_awaited() {
            context.announce(&self.verdict.words(&self.draft.level, &context.strings)[0]);
        }
    }

    fn retrace(&mut self, is_undo: bool, context: &mut Context) {
        let (from, to) = if is_undo {
            (&mut self.earlier, &mut self.later)
        } else {
            (&mut self.later, &mut self.earlier)
        };
        if let Some(blueprint) = from.pop() {
            to.push(self.draft.blueprint().clone());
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
        self.earlier.push(self.draft.blueprint().clone());
        self.draft.change(&mut context.store, |spec| {
            self.stroke = Some((
                kit.land(spec, cell, self.palette.chosen(), self.mirror),
                touch.id,
                touch.at,
            ))
        });
        context.sound(Sound::Tap);
        if self.earlier.last() != Some(self.draft.blueprint()) {
            self.note_change(context);
        }
    }

    fn lift(&mut self, context: &mut Context) {
        self.stroke = None;
        if self
            .earlier
            .pop_if(|before| before == self.draft.blueprint())
            .is_none()
        {
            self.later.clear();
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

    fn draw_board(&mut self, ui: &mut Ui<Action>, room: Rect) {
        let (drawing, kit, strings) = (self.draft.level.drawing(), self.draft.kit(), ui.strings);
        let fitted = Lattice::fit(drawing.size, room, RIM);
        self.lattice = fitted.placed(room.centre(), fitted.pitch.min(LARGEST_CELL));
        ui.board = Some(self.lattice.bounds());
        self.lattice.draw_well(ui, RIM);
        (self.draft.level.kind.about.draw_plan)(ui, &self.lattice, self.draft.spec());
        let middle = self.lattice.bounds();
        let axes = [
            Rect {
                w: 2.0,
                x: middle.centre().x - 1.0,
                ..middle
            },
            Rect {
                h: 2.0,
                y: middle.centre().y - 1.0,
                ..middle
            },
        ];
        axes[..self.mirror as usize]
            .iter()
            .for_each(|&axis| ui.fill(axis, 1.0, Color::GOLD.faded(0.7)));
        let faulty = match &self.verdict {
            Verdict::Faulty(fault) => fault.cell.filter(|&cell| drawing.size.contains(cell)),
            _ => None,
        };
        if let Some(rect) = faulty.map(|cell| self.lattice.rect(cell)) {
            ui.ring(rect.inset(-2.0), 0.24 * rect.w, 6.0, Color::WHITE);
            ui.ring(rect.inset(-0.5), 0.22 * rect.w, 3.5, BAD);
        }
        self.lattice.label(ui, None, |cell| {
            let paints = kit
                .paints_of(&drawing[cell])
                .map(|(brush, value)| palette::name(strings, brush, value));
            joined(
                paints.chain(
                    (faulty == Some(cell)).then(|| strings.get("workshop.faulty-cell").into()),
                ),
                ", ",
            )
        });
    }

    /// Returns the heights of the brush's name, of the brushes, and of the buttons under them.
    fn tool_heights(ui: &Ui<Action>, brush_rows: usize) -> [f32; 3] {
        [
            ui.growth() * 20.0,
            brush_rows as f32 * (TARGET + palette::SPACING) - palette::SPACING,
            if ui.is_short() { TARGET } else { 48.0 },
        ]
    }

    fn draw_tools(&self, ui: &mut Ui<Action>, panel: Rect, brush_rows: usize) {
        let (theme, [caption, brushes, row]) = (ui.theme, Self::tool_heights(ui, brush_rows));
        ui.panel(panel, 22.0, theme.background);
        let mut inner = panel.inset(6.0);
        let name = self.palette.caption(ui.strings);
        ui.say(
            &name,
            inner.cut_top(caption).padded(GAP, 0.0),
            TextStyle::bold(TextSize::Caption, theme.soft_ink),
        );
        inner.cut_top(2.0);
        // A brush's kinds take the place of the buttons too, so that the board stays where it is.
        let (room, rows) = if self.palette.shows_kinds {
            (inner, brush_rows + 1)
        } else {
            (inner.cut_top(brushes), brush_rows)
        };
        self.palette
            .draw(ui, room, rows, &self.draft.level.kind.about, Action::Pick);
        if self.palette.shows_kinds {
            return;
        }
        let mut buttons = inner.cut_bottom(row);
        let mirror = [
            "workshop.mirror-off",
            "workshop.mirror-across",
            "workshop.mirror-four",
        ][self.mirror as usize];
        let tools = [
            ui.button("button.undo", Action::Undo)
                .icon_only(Sprite::UNDO)
                .enabled(!self.earlier.is_empty()),
            ui.button(mirror, Action::Mirror)
                .icon_only(Sprite::MIRROR)
                .selected(self.mirror != Mirror::Off),
        ];
        for tool in tools {
            tool.show(ui, buttons.cut_left(row + 5.0).cut_left(row));
        }
        let last = [
            ui.button("workshop.try", Action::Try).primary(),
            ui.button("workshop.send", Action::Send),
        ];
        last.into_iter()
            .zip(buttons.grid(2, 1, 5.0))
            .for_each(|(button, place)| button.show(ui, place));
    }

    fn draw_bar(&self, ui: &mut Ui<Action>, mut bar: Rect) {
        let name = words::workshop::name(ui.strings, self.draft.blueprint());
        let details = bar.cut_right(ui.growth().sqrt() * 72.0);
        let title = ui.shortened(
            &name,
            bar.w - TARGET - 2.0 * GAP,
            ui.lettering(TextSize::Heading),
        );
        ui.header(
            Rect {
                w: bar.w + TARGET + GAP,
                ..bar
            },
            &title,
        );
        ui.button("workshop.details", Action::Details)
            .icon(Sprite::SETTINGS)
            .show(ui, details);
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
        let world = ui.world;
        ui.draw_backdrop(world);
        let mut board = ui.area.inset(6.0).narrowed(1100.0);
        let width = (0.42 * board.w).clamp(260.0, 400.0);
        let mut side = if ui.is_wide() {
            ui.style.cut_near_thumb()(&mut board, width)
        } else {
            board.narrowed(480.0)
        };
        self.draw_bar(ui, side.cut_top(TARGET + 4.0));
        let has_room = side.h > if ui.is_wide() { 300.0 } else { 540.0 };
        let needed = self
            .draft
            .kit()
            .brushes
            .len()
            .div_ceil(Palette::columns(side.w - 12.0));
        let brush_rows = if has_room {
            needed.clamp(1, if ui.is_wide() && !ui.is_short() { 3 } else { 2 })
        } else {
            1
        };
        let tools = side.cut_bottom(Self::tool_heights(ui, brush_rows).iter().sum::<f32>() + 22.0);
        side.cut_bottom(6.0);
        let verdict = side.cut_bottom(ui.growth() * 52.0);
        let room = if ui.is_wide() {
            board.padded(GAP, 0.0)
        } else {
            Rect {
                y: side.y,
                h: side.h,
                ..board
            }
            .padded(0.0, 6.0)
        };
        self.draw_board(ui, room);
        self.verdict.draw(ui, verdict, &self.draft.level);
        self.draw_tools(ui, tools, brush_rows);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Navigation {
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
            self.earlier.push(before);
            self.stroke = None;
            self.later.clear();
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
