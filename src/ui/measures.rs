//! The spacing, type sizes and durations that every screen shares.

/// Gaps and margins, in layout units.
pub mod space {
    pub const TINY: f32 = 4.0;
    /// The gap between things that belong together.
    pub const SMALL: f32 = 8.0;
    /// The gap between cards, and the padding inside them.
    pub const MEDIUM: f32 = 12.0;
    /// The margin along the edges of a page.
    pub const LARGE: f32 = 16.0;
    /// The gap between sections.
    pub const HUGE: f32 = 24.0;
    /// The least width and height of anything that is tapped, except on a board.
    pub const TARGET: f32 = 44.0;
}

/// Text sizes in layout units, before the player's text size setting is applied.
pub mod text_size {
    pub const CAPTION: f32 = 11.5;
    pub const SMALL: f32 = 12.5;
    pub const BODY: f32 = 14.0;
    /// The size of the text on buttons and rows.
    pub const LABEL: f32 = 16.0;
    pub const HEADING: f32 = 20.0;
    pub const TITLE: f32 = 30.0;
}

/// The lengths of shared animations, in seconds.
pub mod duration {
    /// How long the change from one screen to the next takes.
    pub const TRANSITION: f64 = 0.2;
    /// How long something shakes when it is refused.
    pub const SHAKE: f64 = 0.3;
}
