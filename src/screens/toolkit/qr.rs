//! Draws a link as a QR code.

use super::ui::Surface;
use crate::ui::{Canvas, Color, Rect};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The largest QR version that is used, which has 117 modules a side and holds 1,273 bytes. A
/// denser code would not scan from a small phone's screen.
const LARGEST_VERSION: u8 = 25;
/// The width of the blank margin that the QR standard wants on each side, in modules, the code's
/// small squares.
const QUIET_ZONE: i32 = 4;

#[derive(Clone)]
pub(crate) struct Qr(QrCode);

impl Qr {
    /// Encodes `text` as a QR code, or returns `None` if it is too long. It asks for the least
    /// error correction, since a screen is never smudged as paper is.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let segments = [QrSegment::make_bytes(text.as_bytes())];
        let largest = Version::new(LARGEST_VERSION);
        let code = QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            largest,
            None,
            true,
        );
        code.ok().map(Self)
    }

    /// Draws the QR code in the middle of `room`, black on white in any theme, with each of its
    /// squares on whole pixels.
    pub(crate) fn draw(&self, ui: &mut Surface, room: Rect) {
        let pixel = ui.pixel;
        ui.unmirrored(room, |canvas, room| {
            self.draw_in_window(canvas, room, pixel)
        });
    }

    fn draw_in_window(&self, ui: &mut Canvas, room: Rect, pixel: f32) {
        let size = self.0.size();
        let snapped = |length: f32| (length / pixel).floor() * pixel;
        let module = snapped(room.size().min_element() / (size + 2 * QUIET_ZONE) as f32).max(pixel);
        let code = Rect::square(room.centre(), size as f32 * module);
        let (left, top) = (snapped(code.x), snapped(code.y));
        ui.card(
            Rect::square(room.centre(), room.size().min_element()),
            12.0,
            Color::WHITE,
        );
        for y in 0..size {
            let mut x = 0;
            while x < size {
                let run = (x..size).take_while(|&x| self.0.get_module(x, y)).count() as i32;
                if run > 0 {
                    let [x, y, run] = [x, y, run].map(|modules| modules as f32 * module);
                    ui.fill(Rect::new(left + x, top + y, run, module), 0.0, Color::BLACK);
                }
                x += run + 1;
            }
        }
    }
}
