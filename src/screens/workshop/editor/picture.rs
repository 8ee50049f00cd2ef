//! Draws the editor: the board, the verdict and the tools.

use super::{Action, Editor};
use crate::making::Mirror;
use crate::rules::joined;
use crate::screens::toolkit::{Ui, GAP, TARGET};
use crate::screens::workshop::palette::{self, Palette};
use crate::screens::workshop::verdict::{Verdict, BAD};
use crate::ui::{Color, Rect, Sprite, TextSize, TextStyle};
use crate::views::Lattice;
use crate::words;

/// The width of the well's rim around the board, in cells.
const RIM: f32 = 0.14;
const LARGEST_CELL: f32 = 84.0;

impl Editor {
    pub(super) fn draw_page(&mut self, ui: &mut Ui<Action>) {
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
        ui.unmirrored_with_controls(room, |ui, room| self.draw_board(ui, room));
        // A toast may tell of the button in the bar, so it keeps under that.
        ui.toast_room = Some(Rect { h: 0.0, ..side });
        let is_untouched = !self.history.can_undo();
        self.verdict
            .draw(ui, verdict, &self.draft.level, is_untouched);
        self.draw_tools(ui, tools, brush_rows);
    }

    fn draw_board(&mut self, ui: &mut Ui<Action>, room: Rect) {
        let (drawing, kit, strings) = (self.draft.level.drawing(), self.draft.kit(), ui.strings);
        let fitted = Lattice::fit(drawing.size, room, RIM);
        self.lattice = fitted.placed(room.centre(), fitted.pitch.min(LARGEST_CELL));
        ui.board = Some(self.lattice.bounds());
        self.lattice.draw_well(ui, RIM);
        (self.draft.level.kind.about().draw_plan)(ui, &self.lattice, self.draft.spec());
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
        // Most cells are alike, and taking a cell's word apart is slow.
        let mut names: Vec<(&str, String)> = Vec::new();
        for (_, word) in drawing.iter() {
            if names.iter().all(|known| known.0 != word) {
                let paints = kit
                    .paints_of(word)
                    .map(|(brush, value)| palette::name(strings, brush, value));
                names.push((word, joined(paints, ", ")));
            }
        }
        self.lattice.label(
            ui,
            None,
            |_| false,
            |cell| {
                let name = names
                    .iter()
                    .filter(|it| it.0 == drawing[cell] && !it.1.is_empty());
                let fault = (faulty == Some(cell)).then(|| strings.get("workshop.faulty-cell"));
                joined(name.map(|it| it.1.as_str()).chain(fault), ", ")
            },
        );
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
            .draw(ui, room, rows, self.draft.level.kind.about(), Action::Pick);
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
                .enabled(self.history.can_undo()),
            ui.button(mirror, Action::Mirror)
                .icon_only(Sprite::MIRROR)
                .selected(self.mirror != Mirror::Off),
        ];
        let redo = ui
            .button("button.redo", Action::Redo)
            .icon_only(Sprite::REDO);
        for tool in tools
            .into_iter()
            .chain(self.history.can_redo().then_some(redo))
        {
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
