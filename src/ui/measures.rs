//! The spacing and durations that every screen shares.

/// Gaps and margins, in layout units.
pub mod space {
    /// The gap between things that belong together, in layout units.
    pub const SMALL: f32 = 8.0;
    /// The gap between cards, and the padding inside them, in layout units.
    pub const MEDIUM: f32 = 12.0;
    /// The least width and height of anything that is tapped, except on a board, in layout units.
    pub const TARGET: f32 = 44.0;
}

/// The lengths of shared animations, in seconds.
pub(crate) mod duration {
    /// How long the change from one screen to the next takes, in seconds.
    pub(crate) const TRANSITION: f64 = 0.2;
    /// How long something shakes when it is refused, in seconds.
    pub(crate) const SHAKE: f64 = 0.3;
}
