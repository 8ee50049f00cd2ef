//! A guard against taps on a button that has only just appeared under the finger. Such a tap was
//! meant for whatever was there before.

use crate::ui::{Control, Rect, Vec2};
use std::collections::VecDeque;

const GUARD_SECONDS: f64 = 0.3;

/// A record of where the buttons were on screen, from the time `since`, in seconds, until they next
/// changed.
struct Layout {
    since: f64,
    buttons: Vec<(u32, Rect)>,
}

/// Remembers where the buttons were during the last `GUARD_SECONDS`, oldest first, so that a tap on
/// a button that has only just appeared can be ignored.
#[derive(Default)]
pub(super) struct Newcomers(VecDeque<Layout>);

impl Newcomers {
    pub(super) fn note_frame(&mut self, time: f64, controls: &[Control]) {
        let buttons = controls.iter().filter(|control| control.is_button());
        let buttons: Vec<_> = buttons
            .map(|control| (control.id, control.visible))
            .collect();
        if self.0.back().is_none_or(|last| last.buttons != buttons) {
            self.0.push_back(Layout {
                since: time,
                buttons,
            });
        }
        self.forget_old_layouts(time);
    }

    /// Whether the button `id` has only just appeared at the point `at`: within the last
    /// `GUARD_SECONDS` another button was there, or none. If `id` is `None`, this tells whether any
    /// button was there in that time.
    pub(super) fn includes(&mut self, id: Option<u32>, at: Vec2, time: f64) -> bool {
        self.forget_old_layouts(time);
        self.0.iter().any(|layout| {
            let topmost = layout.buttons.iter().rfind(|(_, rect)| rect.contains(at));
            topmost.map(|&(found, _)| found) != id
        })
    }

    fn forget_old_layouts(&mut self, time: f64) {
        while self
            .0
            .get(1)
            .is_some_and(|next| (next.since - time).abs() >= GUARD_SECONDS)
        {
            self.0.pop_front();
        }
    }
}
