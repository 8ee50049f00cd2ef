//! The spacing, type sizes and durations that every screen shares.

/// Gaps and margins, in layout units.
pub mod space {
    pub const TINY: f32 = 4.0;
    /// Between things that belong together.
    pub const SMALL: f32 = 8.0;
    /// Between cards, and inside them.
    pub const MEDIUM: f32 = 12.0;
    /// Along the edges of a page.
    pub const LARGE: f32 = 16.0;
    /// Between sections.
    pub const HUGE: f32 = 24.0;
    /// The least side of anything that is tapped, outside a board.
    pub const TARGET: f32 = 44.0;
}

/// Before the player's text size is applied.
pub mod text_size {
    pub const CAPTION: f32 = 11.5;
    pub const SMALL: f32 = 12.5;
    pub const BODY: f32 = 14.0;
    /// On buttons and rows.
    pub const LABEL: f32 = 16.0;
    pub const HEADING: f32 = 20.0;
    pub const TITLE: f32 = 30.0;
}

/// In seconds.
pub mod duration {
    /// From one screen to the next.
    pub const TRANSITION: f64 = 0.2;
    /// Of something that is refused.
    pub const SHAKE: f64 = 0.3;
}
