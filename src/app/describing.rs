//! Chooses the frames whose controls a screen reader is told of. Telling it costs as much as a
//! frame, so it waits for the screen to come to rest where it can.

/// The longest that news waits for an animation or a drag to end, in seconds.
const PATIENCE: f64 = 0.4;

#[derive(Default)]
pub(super) struct Describing {
    /// When the oldest news that has not been told came, in seconds on the steady clock.
    news_since: Option<f64>,
    focus: Option<u32>,
}

impl Describing {
    pub(super) fn note_news(&mut self, time: f64) {
        self.news_since.get_or_insert(time);
    }

    /// Whether this frame is to be described. A new focus is told at once, because the browser
    /// gives Enter to the control that it takes to have the focus.
    pub(super) fn take_turn(&mut self, time: f64, is_still: bool, focus: Option<u32>) -> bool {
        let is_overdue = self
            .news_since
            .is_some_and(|since| time - since >= PATIENCE);
        let is_due = is_still || is_overdue || focus != self.focus;
        if is_due {
            (self.news_since, self.focus) = (None, focus);
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn news_in_an_endless_animation_is_told_once_and_soon() {
        let mut describing = Describing::default();
        describing.note_news(0.0);
        let told = [0.0, 0.2, 0.5, 0.7, 9.0].map(|time| describing.take_turn(time, false, None));
        assert_eq!(told, [false, false, true, false, false]);
        assert!(describing.take_turn(9.1, false, Some(7)));
    }
}
