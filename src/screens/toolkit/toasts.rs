//! Toasts, which are short messages that show over the title bar, one at a time.

use crate::rules::Award;
use std::collections::VecDeque;

/// A toast of more bytes than this, unless it answers a tap, is a notice that must be read. It
/// comes back after another toast has pushed it aside.
const LONG_TEXT: usize = 60;
const SECONDS_WITH_BUTTON: f64 = 6.0;
const SHORTEST_SECONDS: f64 = 2.0;
const SECONDS_A_BYTE: f64 = 0.05;

/// Where a toast's button leads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Destination {
    /// The toast's button leads back to the stored game with the given key.
    Game(u64),
    Collection,
    /// The toast's button opens the page about trouble with storage.
    Trouble,
    /// The toast's button leads from the web page to the Android app, and passes on the link that
    /// opened the page.
    App,
}

pub(crate) struct Toast {
    pub text: String,
    pub destination: Option<Destination>,
    /// The achievement whose badge is shown beside the text.
    pub badge: Option<Award>,
    /// When the toast came up, in seconds on the animation clock. It is zero until then.
    pub since: f64,
    /// When the toast goes, in seconds on the steady clock. It is `None` while it waits its turn.
    until: Option<f64>,
    /// Whether the toast answers a tap. The next reply makes such a toast out of date, and replaces
    /// it.
    is_reply: bool,
}

impl Toast {
    fn new(text: String, destination: Option<Destination>) -> Self {
        Self {
            text,
            destination,
            badge: None,
            since: 0.0,
            until: None,
            is_reply: false,
        }
    }

    fn is_way_back(&self) -> bool {
        matches!(self.destination, Some(Destination::Game(_)))
    }

    fn is_notice(&self) -> bool {
        let is_trouble = self.destination == Some(Destination::Trouble);
        !self.is_reply && (is_trouble || self.text.len() > LONG_TEXT)
    }

    /// Whether the toast's time is up at `time`, on the steady clock. That is also so if the
    /// device's clock has gone back, so that no toast stays for good.
    fn is_over(&self, time: f64) -> bool {
        self.until
            .is_some_and(|until| time >= until || time + self.seconds() < until)
    }

    fn seconds(&self) -> f64 {
        let to_read = SHORTEST_SECONDS + SECONDS_A_BYTE * self.text.len() as f64;
        self.destination
            .map_or(to_read, |_| to_read.max(SECONDS_WITH_BUTTON))
    }
}

#[derive(Default)]
pub(crate) struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub(crate) fn front(&self) -> Option<&Toast> {
        self.0.front()
    }

    /// Queues a toast with `text` behind the others, unless the same text is queued already.
    pub(crate) fn tell(&mut self, text: String) {
        if !self.0.iter().any(|toast| toast.text == text) {
            self.0.push_back(Toast::new(text, None));
        }
    }

    /// Queues a toast with `text` and an achievement's badge behind the others.
    pub(crate) fn tell_of_award(&mut self, text: String, award: Award) {
        self.0.push_back(Toast {
            badge: Some(award),
            ..Toast::new(text, None)
        });
    }

    /// Queues a toast with `text` behind the others, with a button that leads to `destination`.
    pub(crate) fn tell_with_way_to(&mut self, text: String, destination: Destination) {
        self.0.push_back(Toast::new(text, Some(destination)));
    }

    /// Shows `text` in a toast at once, as the answer to a tap. It replaces any earlier answer, and
    /// goes ahead of any news that is waiting.
    pub(crate) fn reply(&mut self, text: String) {
        self.0.retain(|toast| !toast.is_reply);
        self.put_first(Toast {
            is_reply: true,
            ..Toast::new(text, None)
        });
    }

    /// Shows a toast at once whose button leads back to the game with `key`, in case a stray tap
    /// has just replaced that game. Any earlier toast of that kind is dropped.
    pub(crate) fn offer_way_back(&mut self, text: String, key: u64) {
        self.withdraw_way_back();
        self.put_first(Toast::new(text, Some(Destination::Game(key))));
    }

    pub(crate) fn withdraw_way_back(&mut self) {
        self.0.retain(|toast| !toast.is_way_back());
    }

    fn put_first(&mut self, first: Toast) {
        self.0
            .retain(|toast| toast.until.is_none() || toast.is_notice() && toast.text != first.text);
        for toast in &mut self.0 {
            toast.until = None;
        }
        self.0.push_front(first);
    }

    pub(crate) fn dismiss(&mut self) {
        self.0.pop_front();
    }

    /// Drops the toast on show, because its screen is going. A notice that must be read stays, and
    /// so does a toast that leads back to a game.
    pub(crate) fn turn_page(&mut self) {
        self.0
            .retain(|toast| toast.until.is_none() || toast.is_way_back() || toast.is_notice());
    }

    /// Returns when the toast on show goes, in seconds on the steady clock, or `None` if none is on
    /// show.
    pub(crate) fn alarm(&self) -> Option<f64> {
        self.front()?.until
    }

    /// Takes down a toast whose time is up, and brings up the next. Returns the text of a toast
    /// that has just come up, or else `None`. `time` is the steady clock, and `clock` the animation
    /// clock.
    pub(crate) fn advance(&mut self, time: f64, clock: f64) -> Option<String> {
        if self.front().is_some_and(|toast| toast.is_over(time)) {
            self.dismiss();
        }
        let toast = self.0.front_mut().filter(|toast| toast.until.is_none())?;
        toast.since = clock;
        toast.until = Some(time + toast.seconds());
        Some(toast.text.clone())
    }
}
