//! Shortcuts, and moving the focus.

use super::screens::Screen;
use super::{Action, App, Panel, Place};
use crate::ui::{vec2, Control, Key, Phase, Role, Touch, Vec2};

/// On the play screen. None starts the coach, since a slip of the finger would then void the game.
const SHORTCUTS: [(char, Action); 7] = [
    ('u', Action::Undo),
    ('z', Action::Undo),
    ('y', Action::Redo),
    ('n', Action::New),
    ('r', Action::Restart),
    ('h', Action::Hint),
    ('m', Action::ShowPanel(Panel::Menu)),
];

impl App {
    pub(super) fn repeat_key(&mut self, key: Key) {
        let action = match self.interpret(key) {
            Key::Arrow(..) | Key::Tab | Key::BackTab | Key::Char('+' | '=' | '-') => {
                return self.key(key)
            }
            Key::Char(letter) => self.shortcut(letter),
            Key::Enter => self.focus.and_then(|id| self.action_of(id)),
            _ => None,
        };
        if let Some(action) = action.filter(|action| self.can_repeat(action)) {
            self.act(action);
        }
    }

    /// WASD and the keypad are arrows where a direction is a move, and otherwise what they type.
    fn interpret(&self, key: Key) -> Key {
        match key {
            Key::Compass(x, y, _) if self.is_steered() => Key::Arrow(x, y),
            Key::Compass(_, _, character) => Key::Char(character),
            key => key,
        }
    }

    fn shortcut(&self, letter: char) -> Option<Action> {
        let (_, action) = SHORTCUTS
            .into_iter()
            .find(|shortcut| shortcut.0 == letter)?;
        self.is_at_board().then_some(action)
    }

    pub(super) fn key(&mut self, key: Key) {
        let key = self.interpret(key);
        let is_at_board = self.is_at_board();
        if let Some(table) = self.table.as_mut().filter(|_| is_at_board) {
            if table.watching.is_some() && !matches!(key, Key::Tab | Key::BackTab | Key::Enter) {
                return table.stop_watching();
            }
            table.effects.now = self.clock;
            if let Some(mv) = (!table.status().is_over())
                .then(|| table.view.key(key, table.save.game(), &mut table.effects))
                .flatten()
            {
                self.is_stale = true;
                return mv.into_iter().for_each(|mv| self.play(mv));
            }
        }
        let focused = self
            .focus
            .and_then(|id| self.control(id))
            .map(|control| control.role);
        match key {
            Key::Back => self.act(Action::Back),
            Key::Enter => self.focus.into_iter().for_each(|id| self.activate(id)),
            Key::Tab | Key::BackTab => self.tab(key == Key::Tab),
            Key::Arrow(step, 0) if focused == Some(Role::Slider) => self.act(Action::Step(step)),
            Key::Arrow(x, y) => self.steer(vec2(x as f32, y as f32)),
            Key::Char('?') if !matches!(self.page().screen, Screen::Shortcuts) => {
                self.act(Action::Go(Place::Shortcuts))
            }
            Key::Char(letter) | Key::Compass(_, _, letter) => {
                if let Some(action) = self.shortcut(letter) {
                    self.act(action);
                }
            }
            Key::Paste => self.act(Action::Paste),
        }
    }

    /// Presses a control. One on the board gets a tap in its middle.
    pub(super) fn activate(&mut self, id: u32) {
        let Some(at) = self
            .control(id)
            .filter(|control| control.enabled)
            .map(|control| control.rect.centre())
        else {
            return;
        };
        match self.action_of(id) {
            Some(action) => {
                self.table
                    .iter_mut()
                    .filter(|_| action != Action::Speed)
                    .for_each(|table| table.stop_watching());
                self.act(action);
            }
            None if self.control(id).is_some_and(Control::takes_focus) => {
                self.table
                    .iter_mut()
                    .for_each(|table| table.stop_watching());
                for phase in [Phase::Down, Phase::Up, Phase::Move] {
                    self.touch_board(Touch {
                        id: Touch::FOCUS,
                        phase,
                        at,
                    });
                }
            }
            None => {}
        }
    }

    /// Moves the focus, and brings its control into view.
    pub(super) fn focus_on(&mut self, id: u32) {
        let Some(&Control { rect, role, .. }) = self.control(id) else {
            return;
        };
        self.focus = Some(id);
        let window = self.page().window;
        if matches!(role, Role::Cell(..)) {
            self.touch_board(Touch {
                id: Touch::FOCUS,
                phase: Phase::Move,
                at: rect.centre(),
            });
        } else if self.panel.is_none()
            && self
                .control(id)
                .is_some_and(|control| control.visible.h + 0.5 < rect.h)
        {
            self.scroll_by(
                (rect.bottom() + 12.0 - window.bottom()).max(0.0)
                    + (rect.y - 12.0 - window.y).min(0.0),
            );
        }
        self.is_stale = true;
    }

    /// The whole board is one stop.
    fn tab(&mut self, forward: bool) {
        let is_cell = |control: &Control| matches!(control.role, Role::Cell(..));
        let mut stops: Vec<&Control> = self
            .output
            .controls
            .iter()
            .filter(|control| control.takes_focus())
            .collect();
        let focused = stops
            .iter()
            .copied()
            .find(|control| Some(control.id) == self.focus);
        stops.dedup_by(|a, b| is_cell(a) && is_cell(b));
        let at = focused.and_then(|focused| {
            stops
                .iter()
                .position(|stop| stop.id == focused.id || is_cell(stop) && is_cell(focused))
        });
        let next = match (at, forward) {
            (None, true) => 0,
            (Some(at), true) => at + 1,
            (at, false) => at.unwrap_or(0) + stops.len().max(1) - 1,
        };
        if let Some(id) = stops.get(next % stops.len().max(1)).map(|stop| stop.id) {
            self.focus_on(id);
        }
    }

    /// Moves to the nearest control that lies this way, or scrolls if there is none.
    fn steer(&mut self, way: Vec2) {
        let mut controls = self
            .output
            .controls
            .iter()
            .filter(|control| control.takes_focus());
        let next = match self.focus.and_then(|id| self.control(id)) {
            None => controls
                .clone()
                .find(|control| matches!(control.role, Role::Cell(..)))
                .or(controls.next()),
            Some(from) => {
                let offset = |control: &Control| control.rect.centre() - from.rect.centre();
                let cost = |control: &Control| {
                    offset(control).dot(way) + 3.0 * offset(control).perp_dot(way).abs()
                };
                let ahead = controls.filter(|control| {
                    offset(control).dot(way) > 0.45 * from.rect.size().dot(way.abs())
                });
                ahead.min_by(|a, b| cost(a).total_cmp(&cost(b)))
            }
        };
        match next.map(|control| control.id) {
            Some(id) => self.focus_on(id),
            None => self.scroll_by(80.0 * way.y),
        }
    }
}
