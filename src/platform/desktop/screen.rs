//! Works out how large a window should be on a scaled screen.

/// The window's default width and height, in density-independent pixels (dp).
const USUAL_WINDOW: [i32; 2] = [420, 720];
pub(super) const MIN_WINDOW: [i32; 2] = [320, 320];
/// The largest share of the screen's height that the default window takes. The rest is left to the
/// title bar and the task bar.
const SHARE_OF_SCREEN: f32 = 0.88;

/// The scale and height of the monitor, from which the window's first size is worked out. It is
/// measured in the units that miniquad opens a window in: points on macOS, and pixels elsewhere.
#[derive(Clone, Copy)]
pub(super) struct Screen {
    /// The number of the screen's units, which are pixels or on macOS points, in one
    /// density-independent pixel (dp).
    pub scale: f32,
    pub height: i32,
}

impl Screen {
    /// Returns an unscaled screen of unlimited height, because macOS itself scales a window and
    /// fits it to the screen.
    #[cfg(target_os = "macos")]
    pub(super) fn main() -> Self {
        Self {
            scale: 1.0,
            height: i32::MAX,
        }
    }

    /// Returns the width and height to open the window at. This is `asked`, in pixels, or else the
    /// default size, shortened to fit the screen. It is never less than the layout needs.
    pub(super) fn window(self, asked: Option<[i32; 2]>) -> [i32; 2] {
        let [width, height] = scaled(USUAL_WINDOW, self.scale);
        let usual = [
            width,
            height.min((SHARE_OF_SCREEN * self.height as f32) as i32),
        ];
        let [width, height] = asked.unwrap_or(usual);
        let [min_width, min_height] = scaled(MIN_WINDOW, self.scale);
        [width.max(min_width), height.max(min_height)]
    }
}

pub(super) fn scaled(size: [i32; 2], scale: f32) -> [i32; 2] {
    size.map(|length| (length as f32 * scale).round() as i32)
}
