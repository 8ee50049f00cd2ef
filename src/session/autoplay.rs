//! The speed at which moves are played automatically, by the coach or in a replay.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speed {
    /// The slowest speed of automatic play, which waits for each move's animation to end, and for
    /// at least 0.7 seconds.
    #[default]
    Slow,
    Fast,
    Fastest,
}

impl Speed {
    /// Returns the next faster speed, or the slowest after the fastest.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Slow => Self::Fast,
            Self::Fast => Self::Fastest,
            Self::Fastest => Self::Slow,
        }
    }

    pub(crate) fn string_key(self) -> &'static str {
        match self {
            Self::Slow => "speed.1",
            Self::Fast => "speed.2",
            Self::Fastest => "speed.3",
        }
    }

    /// Returns the time, in seconds, at which the next automatic move is due. The previous move was
    /// made at `last_move`. Its animation ends at `shown_until`. The fast speed waits a little for a long
    /// one, since cascades that overlap would flash.
    pub(crate) fn next_move_at(self, last_move: f64, shown_until: f64) -> f64 {
        match self {
            Self::Slow => shown_until.max(last_move + 0.7),
            Self::Fast => shown_until.clamp(last_move + 0.346, last_move + 1.0),
            Self::Fastest => last_move + 0.015,
        }
    }
}
