//! Decides what each touch is for: a button, a scrolling page, or the board.

use super::newcomers::Newcomers;
use super::shell::{find, Shell};
use crate::ui::{has_slipped, Control, Phase, Role, Swipe, Touch, Vec2, SLOP};

/// How many seconds a button such as Undo is held before it begins to repeat.
const REPEAT_DELAY: f64 = 0.45;
/// The seconds between a held button's first and second repeats. Later waits are shorter.
const SLOWEST_REPEAT: f64 = 0.2;
/// The shortest wait between the repeats of a held button, in seconds.
const FASTEST_REPEAT: f64 = 0.06;
/// Each wait between the repeats of a held button is this share of the one before.
const QUICKENING: f64 = 0.85;

/// Tracks a finger or the mouse that is holding a button or dragging a page. There is only one such
/// press at a time.
struct Press {
    finger: u64,
    from: Vec2,
    at: Vec2,
    button: Option<u32>,
    is_scrolling: bool,
    repeats: i32,
    next_repeat: f64,
    /// The value of `Stack::turns` when the finger landed. The press ends if that count changes, as
    /// it does when another screen comes to the front.
    page: u64,
}

#[derive(Default)]
pub(super) struct Pointer {
    press: Option<Press>,
    newcomers: Newcomers,
    /// How far a finger has scrolled the page since the last frame, in layout units.
    dragged: f32,
}

impl Pointer {
    pub(super) fn note_frame(&mut self, time: f64, controls: &[Control]) {
        self.newcomers.note_frame(time, controls);
    }

    pub(super) fn held_button(&self) -> Option<u32> {
        self.press.as_ref()?.button
    }

    pub(super) fn is_down(&self, shell: &mut Shell) -> bool {
        self.press.is_some() || shell.fingers().is_some_and(|fingers| !fingers.is_empty())
    }

    pub(super) fn let_go_if_page_turned(&mut self, shell: &Shell) {
        self.press
            .take_if(|press| press.page != shell.stack.turns());
    }

    pub(super) fn touch(&mut self, touch: Touch, shell: &mut Shell, controls: &[Control]) {
        shell.stack.context.uses_finger = touch.is_finger();
        if touch.phase == Phase::Down {
            // A release can go missing, as when a mouse leaves the window, so any earlier touch
            // with this id is cancelled first.
            self.touch(
                Touch {
                    phase: Phase::Cancel,
                    ..touch
                },
                shell,
                controls,
            );
            return self.land(touch, shell, controls);
        }
        if let Some(press) = self.press.take_if(|press| press.finger == touch.id) {
            return self.follow(press, touch, shell, controls);
        }
        let Some(fingers) = shell.fingers() else {
            return;
        };
        let is_on_board = fingers.contains(&touch.id);
        if touch.phase != Phase::Move {
            fingers.retain(|&finger| finger != touch.id);
        }
        let is_hovering = touch.phase == Phase::Move && !touch.is_finger() && self.press.is_none();
        if is_on_board || is_hovering {
            shell.touch_board(touch);
        }
    }

    fn land(&mut self, touch: Touch, shell: &mut Shell, controls: &[Control]) {
        let time = shell.stack.context.time;
        shell.stack.scroll().stop();
        let topmost = controls
            .iter()
            .rfind(|control| control.is_button() && control.visible.contains(touch.at));
        let is_new = self
            .newcomers
            .includes(topmost.map(|button| button.id), touch.at, time);
        // A view handles the touches on its own buttons. One that has only just appeared is handled
        // here instead, so that the tap is ignored.
        let button = topmost.filter(|button| is_new || button.role != Role::ViewButton);

        let manner = button.and_then(|button| shell.manner(button.id));
        if shell.is_autoplaying() && !manner.is_some_and(|manner| manner.spares_autoplay) {
            if !is_new {
                shell.stop_autoplay();
            }
            if button.is_none() {
                return;
            }
        }
        if button.is_none() && shell.board().is_some() {
            return land_on_board(touch, shell);
        }
        let is_board_touched = shell.fingers().is_some_and(|fingers| !fingers.is_empty());
        if self.press.is_some() || is_board_touched {
            return;
        }
        let press = Press {
            finger: touch.id,
            from: touch.at,
            at: touch.at,
            button: button
                .filter(|button| button.enabled && !is_new)
                .map(|button| button.id),
            is_scrolling: false,
            repeats: 0,
            next_repeat: time + REPEAT_DELAY,
            page: shell.stack.turns(),
        };
        self.follow(
            press,
            Touch {
                phase: Phase::Move,
                ..touch
            },
            shell,
            controls,
        );
    }

    fn follow(&mut self, mut press: Press, touch: Touch, shell: &mut Shell, controls: &[Control]) {
        if touch.phase == Phase::Cancel {
            return;
        }
        let button = press.button.and_then(|id| find(controls, id));
        let is_tap = !has_slipped(press.from, touch.at);
        let can_scroll = shell.stack.scroll().reach > 0.0 && !shell.stack.has_sheet();
        if let Some(slider) = button.filter(|button| button.role == Role::Slider) {
            let (top, context) = shell.stack.top_mut();
            top.slide((touch.at.x - slider.rect.x) / slider.rect.w, context);
        } else if can_scroll && (press.is_scrolling || !is_tap) {
            press.is_scrolling = true;
            press.button = None;
            shell.stack.scroll_by(press.at.y - touch.at.y);
            self.dragged += press.at.y - touch.at.y;
        } else if shell.is_steered() && touch.at.distance(press.from) >= Swipe::LENGTH {
            land_on_board(
                Touch {
                    phase: Phase::Down,
                    at: press.from,
                    ..touch
                },
                shell,
            );
            return self.touch(touch, shell, controls);
        } else if let Some(button) = button {
            let is_over_button = is_tap || button.rect.inset(-SLOP).contains(touch.at);
            if touch.phase == Phase::Up && press.repeats == 0 && is_over_button {
                shell.activate(button.id, controls);
            }
        }
        if touch.phase == Phase::Move {
            self.press = Some(Press {
                at: touch.at,
                ..press
            });
        }
    }

    /// Repeats the action of a held button when that is due. Returns the time of the next repeat,
    /// in seconds on the steady clock, or `None` if no button that can repeat is held.
    pub(super) fn repeat_held_button(
        &mut self,
        shell: &mut Shell,
        controls: &[Control],
    ) -> Option<f64> {
        let press = self.press.as_mut()?;
        let button = press.button.filter(|&id| shell.can_repeat(id, controls))?;
        let time = shell.stack.context.time;
        if time >= press.next_repeat {
            let wait = SLOWEST_REPEAT * QUICKENING.powi(press.repeats);
            press.next_repeat = time + wait.max(FASTEST_REPEAT);
            press.repeats += 1;
            shell.stack.context.last_input = time;
            shell.activate(button, controls);
        }
        Some(press.next_repeat)
    }

    /// Measures the speed of a drag, or keeps the page scrolling after the finger has left, unless
    /// motion is reduced. `seconds` is the time since the last frame. Returns whether the page
    /// needs more frames to glide on.
    pub(super) fn glide(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        let dragged = std::mem::take(&mut self.dragged);
        let is_held = self.press.is_some();
        let can_fling = seconds > 0.0 && !shell.stack.context.settings.style.calm;
        let scroll = shell.stack.scroll();
        if is_held || dragged != 0.0 {
            if can_fling {
                scroll.note_drag(dragged, seconds);
            } else {
                scroll.stop();
            }
            return !is_held;
        }
        let is_gliding = scroll.glide(seconds);
        shell.stack.context.is_stale |= is_gliding;
        is_gliding
    }
}

fn land_on_board(touch: Touch, shell: &mut Shell) {
    if let Some(fingers) = shell.fingers() {
        fingers.push(touch.id);
    }
    shell.touch_board(touch);
}
