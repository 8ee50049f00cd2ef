//! Deciding whom a touch is for: a button, a scrolling page, or the board.

use super::screens::Screen;
use super::{Action, App, WHEEL_STEP};
use crate::ui::{has_slipped, Control, Phase, Role, Swipe, Touch, Vec2, SLOP};

/// How long Undo is held before it repeats, the wait for its second repeat, and the shortest wait.
const REPEAT_DELAY: f64 = 0.45;
const SLOWEST_REPEAT: f64 = 0.2;
const FASTEST_REPEAT: f64 = 0.06;
/// How much of a fling's speed is left after a second.
const FLING_DECAY: f32 = 0.02;

/// The one finger that is on a button or a page.
pub(super) struct Press {
    id: u64,
    from: Vec2,
    at: Vec2,
    pub control: Option<u32>,
    is_scrolling: bool,
    repeats: i32,
    next_repeat: f64,
}

impl App {
    pub(super) fn control(&self, id: u32) -> Option<&Control> {
        self.output.controls.iter().find(|control| control.id == id)
    }

    pub(super) fn action_of(&self, id: u32) -> Option<Action> {
        self.actions
            .iter()
            .find(|action| action.0 == id)
            .map(|action| action.1.clone())
    }

    pub(super) fn is_at_board(&self) -> bool {
        matches!(self.page().screen, Screen::Play) && self.panel.is_none() && self.dealing.is_none()
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        if touch.phase == Phase::Down {
            return self.land(touch);
        }
        if self
            .press
            .as_ref()
            .is_some_and(|press| press.id == touch.id)
        {
            return self.follow(touch);
        }
        let is_on_board = self.fingers.contains(&touch.id);
        self.fingers
            .retain(|&id| id != touch.id || touch.phase == Phase::Move);
        if is_on_board || touch.phase == Phase::Move && !touch.is_finger() && self.press.is_none() {
            self.touch_board(touch);
        }
    }

    fn land(&mut self, touch: Touch) {
        // A release can go missing, as when a mouse leaves the window.
        self.touch(Touch {
            phase: Phase::Cancel,
            ..touch
        });
        (self.focus, self.page_mut().fling) = (None, 0.0);
        let is_hit = |control: &&Control| control.is_button() && control.visible.contains(touch.at);
        let button = self.output.controls.iter().rfind(is_hit);
        let is_new = self
            .newcomers
            .includes(button.map(|button| button.id), touch.at, self.time);
        let hit = button
            .filter(|button| is_new || button.role != Role::ViewButton)
            .map(|button| (button.id, button.enabled && !is_new));
        let keeps_watching = hit.is_some_and(|hit| self.action_of(hit.0) == Some(Action::Speed));
        if let Some(table) = self
            .table
            .as_mut()
            .filter(|table| table.watching.is_some() && !keeps_watching)
        {
            if !is_new {
                table.stop_watching();
            }
            if hit.is_none() {
                return;
            }
        }
        if hit.is_none() && self.is_at_board() {
            self.fingers.push(touch.id);
            self.touch_board(touch);
        } else if self.press.is_none() && self.fingers.is_empty() {
            let control = hit.filter(|hit| hit.1).map(|hit| hit.0);
            let Touch { id, at, .. } = touch;
            let next_repeat = self.time + REPEAT_DELAY;
            self.press = Some(Press {
                id,
                from: at,
                at,
                control,
                is_scrolling: false,
                repeats: 0,
                next_repeat,
            });
            self.follow(Touch {
                phase: Phase::Move,
                ..touch
            });
        }
    }

    fn follow(&mut self, touch: Touch) {
        let Some(mut press) = self.press.take() else {
            return;
        };
        let control = press
            .control
            .and_then(|id| self.control(id))
            .map(|control| (control.role, control.rect));
        let is_tap = !has_slipped(press.from, touch.at);
        let can_scroll = self.page().reach > 0.0 && self.panel.is_none();
        let is_swipe = self.is_steered() && touch.at.distance(press.from) >= Swipe::LENGTH;
        match control {
            _ if touch.phase == Phase::Cancel => return,
            Some((Role::Slider, rect)) => self.scrub((touch.at.x - rect.x) / rect.w),
            _ if can_scroll && (press.is_scrolling || !is_tap) => {
                (press.is_scrolling, press.control) = (true, None);
                self.scroll_by(press.at.y - touch.at.y);
                self.dragged += press.at.y - touch.at.y;
            }
            _ if is_swipe => return self.swipe_from(press.from, touch),
            _ if press.repeats > 0 => {}
            Some((_, rect))
                if touch.phase == Phase::Up && (is_tap || rect.inset(-SLOP).contains(touch.at)) =>
            {
                return press.control.into_iter().for_each(|id| self.activate(id));
            }
            _ => {}
        }
        self.press = (touch.phase == Phase::Move).then_some(Press {
            at: touch.at,
            ..press
        });
    }

    pub(super) fn held_action(&self) -> Option<Action> {
        self.action_of(self.press.as_ref()?.control?)
    }

    /// Acts again for a button that repeats while it is held. Gives the time at which it next will.
    pub(super) fn repeat_held_button(&mut self) -> Option<f64> {
        let action = self
            .held_action()
            .filter(|action| self.can_repeat(action))?;
        let press = self.press.as_mut()?;
        if self.time < press.next_repeat {
            return Some(press.next_repeat);
        }
        press.next_repeat =
            self.time + (SLOWEST_REPEAT * 0.85f64.powi(press.repeats)).max(FASTEST_REPEAT);
        press.repeats += 1;
        let next = press.next_repeat;
        self.last_input = self.time;
        self.act(action);
        Some(next)
    }

    /// Whether holding this action's button or key does it again, and there is still something to do.
    pub(super) fn can_repeat(&self, action: &Action) -> bool {
        let is_enabled = |id: u32| self.control(id).is_some_and(|control| control.enabled);
        matches!(action, Action::Undo | Action::Redo | Action::Step(_))
            && self
                .actions
                .iter()
                .any(|(id, offered)| offered == action && is_enabled(*id))
    }

    /// Whether a direction alone makes a move here.
    pub(super) fn is_steered(&self) -> bool {
        self.is_at_board()
            && self
                .table
                .as_ref()
                .is_some_and(|table| table.listing.about.is_steered)
    }

    fn swipe_from(&mut self, from: Vec2, touch: Touch) {
        self.fingers.push(touch.id);
        self.touch_board(Touch {
            phase: Phase::Down,
            at: from,
            ..touch
        });
        self.touch(touch);
    }

    pub(super) fn touch_board(&mut self, touch: Touch) {
        let is_open = self.is_at_board() || touch.phase == Phase::Cancel;
        let Some(table) = self.table.as_mut().filter(|_| is_open) else {
            return;
        };
        table.effects.now = self.clock;
        if touch.phase == Phase::Down {
            table.view.hurry(&mut table.effects);
        }
        if table.status().is_over() {
            return;
        }
        if let Some(mv) = table
            .view
            .touch(touch, table.save.game(), &mut table.effects)
        {
            self.play(mv);
        }
    }

    /// Ends every gesture without effect.
    pub(super) fn let_go(&mut self) {
        self.press = None;
        for id in std::mem::take(&mut self.fingers) {
            self.touch_board(Touch {
                id,
                phase: Phase::Cancel,
                at: Vec2::ZERO,
            });
        }
    }

    fn scrub(&mut self, share: f32) {
        if let Screen::Replay(replay) = &mut self.page_mut().screen {
            replay.scrub(share);
        }
    }

    pub(super) fn wheel(&mut self, at: Vec2, notches: f32) {
        match (self.is_at_board(), &mut self.table) {
            (true, Some(table)) => table.view.wheel(at, notches),
            _ => self.scroll_by(WHEEL_STEP * notches),
        }
    }

    pub(super) fn scroll_by(&mut self, distance: f32) {
        let page = self.page_mut();
        page.scroll = (page.scroll + distance).clamp(0.0, page.reach);
        self.is_stale = true;
    }

    /// Measures a drag's speed, or carries it on after the finger has left. Returns whether the page still moves.
    pub(super) fn glide(&mut self, seconds: f32) -> bool {
        let (dragged, is_held, is_calm) = (
            std::mem::take(&mut self.dragged),
            self.press.is_some(),
            self.settings.style.calm,
        );
        let page = self.page_mut();
        if is_held || dragged != 0.0 {
            page.fling = if seconds > 0.0 && !is_calm {
                0.4 * page.fling + 0.6 * dragged / seconds.max(0.008)
            } else {
                0.0
            };
            return !is_held;
        }
        page.fling *= FLING_DECAY.powf(seconds);
        if page.fling.abs() < 20.0 || seconds > 0.1 {
            page.fling = 0.0;
            return false;
        }
        let distance = page.fling * seconds;
        self.scroll_by(distance);
        true
    }
}
