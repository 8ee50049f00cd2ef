//! A chart for figures that change over time, drawn as a line over a filled area.

use super::{Surface, RADIUS};
use crate::ui::{vec2, Color, Rect, TextSize, TextStyle, Vec2};

pub(crate) struct Chart {
    plot: Rect,
}

impl Chart {
    /// Draws an empty chart whose scale runs from 0 to 100%, and returns it for plotting on.
    pub(crate) fn begin(ui: &mut Surface, card: Rect, title: &str) -> Self {
        let [bottom, top] = [0, 100].map(|it| ui.strings.percent(it));
        Self::up_to(ui, card, title, [&bottom, &top])
    }

    /// Draws an empty chart with its card, its title and three grid lines, and returns it for
    /// plotting on. `bottom` and `top` label the outer two lines.
    pub(crate) fn up_to(
        ui: &mut Surface,
        card: Rect,
        title: &str,
        [bottom, top]: [&str; 2],
    ) -> Self {
        let theme = ui.theme;
        ui.card(card, RADIUS, theme.surface);
        let mut plot = card.padded(12.0, 7.0);
        let style = TextStyle::bold(TextSize::Caption, theme.soft_ink);
        ui.say(title, plot.cut_top(17.0), style.leading());
        // This gap keeps a dot at 100% clear of the title.
        plot.cut_top(3.0);
        plot = plot.padded(0.0, 4.0);
        let axis_style = TextStyle::bold(TextSize::Caption, theme.soft_ink);
        let axis = plot.cut_right(
            ui.text_width(top, axis_style)
                .max(ui.text_width(bottom, axis_style))
                .min(0.2 * plot.w)
                + 8.0,
        );
        let chart = Self { plot };
        for share in [0.0, 0.5, 1.0] {
            let (from, to) = (chart.point(0.0, share), chart.point(1.0, share));
            ui.line(from, to, 1.0, theme.ink.faded(0.1));
        }
        for (share, label) in [(0.08, bottom), (0.92, top)] {
            let centre = vec2(axis.centre().x + 4.0, chart.point(0.0, share).y);
            ui.text(label, Rect::around(centre, vec2(axis.w, 12.0)), axis_style);
        }
        chart
    }

    /// Returns a point of the chart on screen. `along` runs from 0 at the left to 1 at the right,
    /// and `share` from 0 at the bottom to 1 at the top.
    pub(crate) fn point(&self, along: f32, share: f32) -> Vec2 {
        self.plot.corner() + self.plot.size() * vec2(along, 1.0 - share)
    }

    pub(crate) fn draw_line(&self, ui: &mut Surface, points: &[Vec2], color: Color) {
        if points.len() < 2 {
            return;
        }
        ui.fill_below(points, self.plot.bottom(), color.faded(0.22));
        for pair in points.windows(2) {
            ui.line(pair[0], pair[1], 2.2, color);
        }
    }
}
