//! How fast moves play themselves, for the coach and for replays.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    /// Waits for each move's animation.
    #[default]
    Slow,
    Fast,
    Fastest,
}

impl Speed {
    /// After the fastest comes the slowest.
    pub fn next(self) -> Self {
        match self {
            Self::Slow => Self::Fast,
            Self::Fast => Self::Fastest,
            Self::Fastest => Self::Slow,
        }
    }

    pub fn string_key(self) -> &'static str {
        match self {
            Self::Slow => "speed.1",
            Self::Fast => "speed.2",
            Self::Fastest => "speed.3",
        }
    }

    /// When the next move is due, after one that was made at `last_move` and is shown until `shown_until`.
    pub fn next_move_at(self, last_move: f64, shown_until: f64) -> f64 {
        match self {
            Self::Slow => shown_until.max(last_move + 0.7),
            Self::Fast => last_move + 0.346,
            Self::Fastest => last_move + 0.015,
        }
    }
}
