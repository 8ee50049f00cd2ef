//! Short news over the title bar, one at a time.

use super::{Action, App};

/// A toast longer than this is a notice that must be read, so it comes back after being pushed aside.
const LONG_TEXT: usize = 60;

pub(super) struct Toast {
    pub text: String,
    pub action: Option<Action>,
    /// On the animation clock and the real one, once it is up.
    pub shown: Option<(f64, f64)>,
}

impl Toast {
    pub fn outlasts_its_screen(&self) -> bool {
        self.shown.is_none() || self.action.is_some() || self.text.len() > LONG_TEXT
    }
}

impl App {
    pub(super) fn toast(&mut self, text: String) {
        if !self.toasts.iter().any(|toast| toast.text == text) {
            self.toasts.push_back(Toast {
                text,
                action: None,
                shown: None,
            });
        }
    }

    /// The answer to a tap goes ahead of news that is waiting.
    pub(super) fn toast_first(&mut self, text: String, action: Option<Action>) {
        self.toasts.retain(|toast| {
            toast.shown.is_none() || toast.text.len() > LONG_TEXT && toast.text != text
        });
        self.toasts.iter_mut().for_each(|toast| toast.shown = None);
        self.toasts.push_front(Toast {
            text,
            action,
            shown: None,
        });
    }

    /// Gives the time at which the toast on show goes.
    pub(super) fn tend_toasts(&mut self) -> Option<f64> {
        loop {
            let toast = self.toasts.front_mut().filter(|_| !self.is_hidden)?;
            let (_, since) = *toast.shown.get_or_insert_with(|| {
                self.announcement = format!("{} {}", self.announcement, toast.text);
                (self.clock, self.time)
            });
            let end = since
                + if toast.action.is_some() {
                    6.0
                } else {
                    2.0 + 0.05 * toast.text.len() as f64
                };
            if (since..end).contains(&self.time) {
                return Some(end);
            }
            self.toasts.pop_front();
        }
    }
}
