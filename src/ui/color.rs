//! Colours, and how to fade, mix and compare them.

/// A colour as red, green, blue and alpha. The alpha is straight, which means that the other
/// channels are not multiplied by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const INK: Self = Self::hex(0x33294d);
    pub const GOLD: Self = Self::hex(0xffbe1a);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// Returns white or the dark ink, whichever reads better on this colour.
    pub(crate) fn ink(self) -> Self {
        let is_dark = self.contrast(Self::WHITE) > self.contrast(Self::INK);
        [Self::INK, Self::WHITE][usize::from(is_dark)]
    }

    /// Returns the colour's alpha, from 0 for transparent to 1 for opaque.
    pub fn opacity(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }

    pub fn faded(self, opacity: f32) -> Self {
        let Self([r, g, b, a]) = self;
        Self([r, g, b, (f32::from(a) * opacity.clamp(0.0, 1.0)) as u8])
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        let channel = |i: usize| {
            f32::from(self.0[i]) + (f32::from(other.0[i]) - f32::from(self.0[i])) * amount + 0.5
        };
        Self(std::array::from_fn(|i| channel(i) as u8))
    }

    /// Returns the contrast ratio of the two colours as WCAG defines it, from 1 for none to 21 for
    /// black against white.
    pub fn contrast(self, other: Self) -> f32 {
        let luminance = |Self([r, g, b, _]): Self| {
            let linear = |c: u8| f32::from(c) / 255.0;
            let linear = |c| {
                if c <= 10 {
                    linear(c) / 12.92
                } else {
                    ((linear(c) + 0.055) / 1.055).powf(2.4)
                }
            };
            0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05
        };
        let ratio = luminance(self) / luminance(other);
        ratio.max(1.0 / ratio)
    }
}
