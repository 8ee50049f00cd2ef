//! The difficulty curves, as a picture.

use crate::measure::Row;

pub type Curve = (&'static str, Vec<Row>);

const WIDTH: usize = 760;
const PANEL: usize = 190;

pub fn svg(curves: &[Curve]) -> String {
    let height = PANEL * curves.len() + 10;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {height}' font-family='sans-serif' font-size='12' \
         fill='#33294d'>\n<rect width='100%' height='100%' fill='#faf6ef'/>\n\
         <text x='570' y='24' fill='#14805e'>— careful bot</text><text x='680' y='24' fill='#c92f63'>- - casual bot</text>\n",
        WIDTH + 30
    );
    for (panel, (name, rows)) in curves.iter().enumerate() {
        let y = |percent: u64| PANEL * panel + 166 - percent as usize * 13 / 10;
        let x = |index: usize| 50 + index * (WIDTH - 50) / rows.len().saturating_sub(1).max(1);
        svg += &format!(
            "<text x='50' y='{}' font-weight='bold'>{name}: games won, in the map's order</text>\n",
            y(100) - 12
        );
        for percent in [0, 50, 100] {
            svg += &format!("<path d='M50 {}H{WIDTH}' stroke='#d9d2e3'/>", y(percent));
            svg += &format!(
                "<text x='44' y='{}' text-anchor='end'>{percent}%</text>\n",
                y(percent) + 4
            );
        }
        let mut index = 0;
        for world in rows.chunk_by(|a, b| a.world == b.world) {
            let left = x(index);
            svg += &format!(
                "<path d='M{left} {}V{}' stroke='#d9d2e3'/>",
                y(100),
                y(0) + 16
            );
            svg += &format!(
                "<text x='{}' y='{}'>{}</text>\n",
                left + 4,
                y(0) + 16,
                world[0].world
            );
            index += world.len();
        }
        let points = |rate: fn(&Row) -> u64| -> String {
            rows.iter()
                .enumerate()
                .map(|(i, row)| format!("{},{} ", x(i), y(rate(row))))
                .collect()
        };
        let casual = points(|row| row.casual.won());
        let careful = points(|row| row.careful.won());
        svg += &format!(
            "<polyline points='{casual}' fill='none' stroke='#c92f63' stroke-dasharray='4 2'/>\n"
        );
        svg += &format!(
            "<polyline points='{careful}' fill='none' stroke='#14805e' stroke-width='2'/>\n"
        );
    }
    svg + "</svg>\n"
}
