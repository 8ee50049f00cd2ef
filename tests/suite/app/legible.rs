//! What the eye would find in a draw list: words that are faint, and words that run into each other.

use crate::swatch::Swatch;
use quadrille::testing::app::Output;
use quadrille::testing::ui::{vec2, Color, Figure, Rect, Shape, Vec2};

/// A text's box has this much air above and below its letters, as a share of its height.
const AIR: f32 = 0.12;

/// In radians. A shape that leans less still lies under the middle of its box.
const SLIGHT_TILT: f32 = 0.3;

fn is_solid(shape: &Shape) -> bool {
    let is_filled = matches!(
        shape.figure,
        Figure::Rounded {
            stroke: 0.0,
            blur: 0.0,
            ..
        }
    );
    is_filled && shape.angle.abs() < SLIGHT_TILT
}

fn in_view(shape: &Shape) -> Rect {
    shape.rect.intersection(shape.clip)
}

/// The words that are meant to be read, each with its place in the list. Faded ones are those of disabled controls.
pub fn words(output: &Output) -> impl Iterator<Item = (usize, &Shape, &str)> {
    output
        .shapes
        .iter()
        .enumerate()
        .filter_map(|(index, shape)| {
            let Figure::Text { text, .. } = &shape.figure else {
                return None;
            };
            let covers = |over: &Shape| {
                is_solid(over)
                    && over.color.0[3] > 100
                    && in_view(over).contains(shape.rect.centre())
            };
            let is_covered = output.shapes[index + 1..].iter().any(covers);
            let is_shown = shape.color.0[3] == 255 && shape.clip.contains(shape.rect.centre());
            (is_shown && !is_covered).then_some((index, shape, text.as_str()))
        })
}

fn color_at(output: &Output, under: usize, point: Vec2) -> Color {
    let shapes = &output.shapes[..under];
    let holds = |shape: &Shape| in_view(shape).contains(point);
    // Reading a drawing is slow, so what an opaque card hides is passed over.
    let lowest = shapes
        .iter()
        .rposition(|shape| is_solid(shape) && shape.color.0[3] == 255 && holds(shape));
    let mut color = output.background;
    for shape in shapes[lowest.unwrap_or(0)..]
        .iter()
        .filter(|shape| holds(shape))
    {
        let paint = match Swatch::of(shape) {
            Some(swatch) => swatch.color_at(point),
            None if is_solid(shape) => shape.color,
            // The only pictures that are written on are tile faces, which are near white and tinted.
            None if matches!(shape.figure, Figure::Sprite { .. }) => shape.color,
            None => continue,
        };
        color = color.mix(paint, f32::from(paint.0[3]) / 255.0);
    }
    color
}

/// Each text with its least contrast against its outline, or else against what is painted under it.
pub fn contrasts(output: &Output) -> Vec<(&str, f32)> {
    let contrast = |(index, shape, text): (usize, &Shape, _)| {
        if let Figure::Text {
            outline: Some(outline),
            ..
        } = shape.figure
        {
            return (text, shape.color.contrast(outline));
        }
        let points =
            [-0.4, 0.0, 0.4].map(|along| shape.rect.centre() + vec2(along * shape.rect.w, 0.0));
        let contrasts = points.map(|point| shape.color.contrast(color_at(output, index, point)));
        (text, contrasts.into_iter().fold(f32::MAX, f32::min))
    };
    words(output).map(contrast).collect()
}

pub fn overlaps(output: &Output) -> Vec<(&str, &str)> {
    let letters = |shape: &Shape| {
        shape
            .rect
            .padded(0.5, AIR * shape.rect.h)
            .intersection(shape.clip)
    };
    let words: Vec<_> = words(output).collect();
    let mut found = Vec::new();
    for (place, &(index, shape, text)) in words.iter().enumerate() {
        for &(later, other, other_text) in &words[place + 1..] {
            let shared = letters(shape).intersection(letters(other));
            let hides = |card: &Shape| {
                is_solid(card) && card.color.0[3] == 255 && card.rect.contains(shared.centre())
            };
            if !shared.is_empty() && !output.shapes[index..later].iter().any(hides) {
                found.push((text, other_text));
            }
        }
    }
    found
}
