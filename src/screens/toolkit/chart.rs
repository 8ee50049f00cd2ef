//! A line over a filled area, for shares that change over time.

use super::{Surface, RADIUS};
use crate::ui::{vec2, Color, Rect, TextStyle, Vec2};

pub struct Chart {
    plot: Rect,
}

impl Chart {
    /// Draws the card, its title and its rules at 0, 50 and 100%.
    pub fn begin(ui: &mut Surface, card: Rect, title: &str) -> Self {
        let theme = ui.theme;
        ui.card(card, RADIUS, theme.surface);
        let mut plot = card.padded(12.0, 7.0);
        let style = TextStyle::bold(12.0, theme.soft_ink);
        ui.say(title, plot.cut_top(17.0), style.left());
        // A dot at 100% keeps clear of the title.
        plot.cut_top(3.0);
        plot = plot.padded(0.0, 4.0);
        let axis = plot.cut_right(34.0);
        let chart = Self { plot };
        for share in [0.0, 0.5, 1.0] {
            let (from, to) = (chart.point(0.0, share), chart.point(1.0, share));
            ui.line(from, to, 1.0, theme.ink.faded(0.1));
        }
        for (share, label) in [(0.08, "0%"), (0.92, "100%")] {
            let centre = vec2(axis.centre().x + 4.0, chart.point(0.0, share).y);
            ui.text(
                label,
                Rect::around(centre, vec2(axis.w, 12.0)),
                TextStyle::bold(10.0, theme.soft_ink),
            );
        }
        chart
    }

    /// Both run from 0 to 1.
    pub fn point(&self, along: f32, share: f32) -> Vec2 {
        self.plot.corner() + self.plot.size() * vec2(along, 1.0 - share)
    }

    pub fn draw_line(&self, ui: &mut Surface, points: &[Vec2], color: Color) {
        if points.len() < 2 {
            return;
        }
        ui.fill_below(points, self.plot.bottom(), color.faded(0.22));
        for pair in points.windows(2) {
            ui.line(pair[0], pair[1], 2.2, color);
        }
    }
}
