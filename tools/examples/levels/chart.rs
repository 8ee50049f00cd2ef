//! The difficulty curves: drawn, and held against their targets.

use crate::Row;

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
            "<text x='50' y='{}' font-weight='bold'>{name}: games won, by level</text>\n",
            y(100) - 12
        );
        for percent in [0, 50, 100] {
            svg += &format!("<path d='M50 {}H{WIDTH}' stroke='#d9d2e3'/>", y(percent));
            svg += &format!(
                "<text x='44' y='{}' text-anchor='end'>{percent}%</text>\n",
                y(percent) + 4
            );
        }
        for index in (9..rows.len()).step_by(10) {
            svg += &format!(
                "<text x='{}' y='{}' text-anchor='middle'>{}</text>\n",
                x(index),
                y(0) + 16,
                index + 1
            );
        }
        let points = |rate: fn(&Row) -> u64| -> String {
            rows.iter()
                .enumerate()
                .map(|(i, row)| format!("{},{} ", x(i), y(rate(row))))
                .collect()
        };
        let casual = points(|row| row.casual);
        let careful = points(|row| row.careful);
        svg += &format!(
            "<polyline points='{casual}' fill='none' stroke='#c92f63' stroke-dasharray='4 2'/>\n"
        );
        svg += &format!(
            "<polyline points='{careful}' fill='none' stroke='#14805e' stroke-width='2'/>\n"
        );
    }
    svg + "</svg>\n"
}

/// Prints each game's summary, and fails if it misses a target.
pub fn judge(curves: &[Curve]) -> Result<(), String> {
    let mut missed = Vec::new();
    for (name, rows) in curves {
        let lowest = |rows: &[Row]| rows.iter().map(|row| row.careful).min().unwrap_or(0);
        let mean = |rows: &[Row], rate: fn(&Row) -> u64| {
            rows.iter().map(rate).sum::<u64>() / rows.len().max(1) as u64
        };
        let first_ten = lowest(&rows[..rows.len().min(10)]);
        let last_third = &rows[rows.len() * 2 / 3..];
        let thirds: Vec<u64> = rows
            .chunks(rows.len().div_ceil(3))
            .map(|third| mean(third, |row| row.careful))
            .collect();
        let casual = mean(last_third, |row| row.casual);
        let slowest = rows.iter().map(|row| row.deal_time).fold(0.0, f64::max);
        println!(
            "{name}: careful at least {first_ten}% on the first ten, at least {}% on all, {thirds:?}% by thirds; \
             casual {casual}% on the last third; slowest deal {slowest:.1} ms",
            lowest(rows)
        );
        let too_hard = *name == "Match 3" && lowest(rows) < 15;
        if first_ten < 90 || too_hard || casual >= 50 || !thirds.is_sorted_by(|a, b| a > b) {
            missed.push(*name);
        }
    }
    if missed.is_empty() {
        Ok(())
    } else {
        Err(format!(
            "the curve misses its targets in {}",
            missed.join(" and ")
        ))
    }
}
