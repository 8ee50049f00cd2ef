//! How far a combo has built up. Its words, light and sound all grow by this one measure.

use super::Color;

/// The multiplier at which a combo's heat reaches 1.
const BLAZING: f32 = 12.0;
/// The colours that a combo takes on, at equal steps of heat from 0 to 2.
const COLORS: [u32; 7] = [
    0xffe27a, 0xffa53d, 0xff7a8c, 0xf08cff, 0x8fb4ff, 0x5ef0e0, 0xd6fff0,
];

/// A number that rises evenly from 0 for no combo to 1 for a combo of twelve. Past that it rises
/// ever more slowly towards 2, so that even the longest combo fits the screen and the speaker.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Heat(pub f32);

impl Heat {
    pub(crate) fn of(multiplier: u32) -> Self {
        let multiplier = multiplier.max(1) as f32;
        Self(if multiplier <= BLAZING {
            (multiplier - 1.0) / (BLAZING - 1.0)
        } else {
            2.0 - BLAZING / multiplier
        })
    }

    /// Returns how many of something there are at this heat, if there are `blazing` at a heat of 1.
    pub(crate) fn count(self, blazing: usize) -> usize {
        (self.0 * blazing as f32).round() as usize
    }

    pub(crate) fn color(self) -> Color {
        let last = COLORS.len() - 1;
        let place = self.0 / 2.0 * last as f32;
        let below = (place as usize).min(last - 1);
        Color::hex(COLORS[below]).mix(Color::hex(COLORS[below + 1]), place - below as f32)
    }
}
