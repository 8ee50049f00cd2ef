//! Shapes a line of text into glyphs, once. That line is what is measured, wrapped and drawn.

use super::language::has_right_to_left;
use super::{vec2, Face, Vec2, Weight};
use foldhash::fast::FixedState;
use harfrust::{Direction, Script, ShapePlan, UnicodeBuffer};
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::{Deref, Range};
use std::rc::Rc;
use unicode_bidi::{Level, ParagraphBidiInfo};

/// The kept lines of one weight are dropped when there are this many, since scores never stop changing.
const MOST_LINES: usize = 1500;

/// A line of text with its glyphs. All lengths are for a text size of 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Line(Rc<Shaped>);

#[derive(Debug, PartialEq)]
struct Shaped {
    text: Rc<str>,
    runs: Vec<Run>,
    width: f32,
}

/// A stretch of a line that has one face and one direction.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub face: Face,
    /// The bytes of the line's text that the run shows.
    pub range: Range<usize>,
    pub is_right_to_left: bool,
    /// The glyphs, from left to right.
    pub glyphs: Vec<PlacedGlyph>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedGlyph {
    pub id: u16,
    /// Where the glyph's origin is, from the left end of the baseline.
    pub at: Vec2,
    pub advance: f32,
    /// The byte of the text at which the glyph's letter or syllable begins.
    pub cluster: u32,
}

impl Line {
    pub fn width(&self) -> f32 {
        self.0.width
    }

    /// Returns the runs, from left to right.
    pub fn runs(&self) -> &[Run] {
        &self.0.runs
    }

    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    /// Returns the width that each byte of the text adds. Only the first byte of a letter or a
    /// syllable has any.
    pub(super) fn advances(&self) -> Vec<f32> {
        let mut advances = vec![0.0; self.len()];
        for glyph in self.runs().iter().flat_map(|run| &run.glyphs) {
            advances[glyph.cluster as usize] += glyph.advance;
        }
        advances
    }
}

impl Deref for Line {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq<str> for Line {
    fn eq(&self, text: &str) -> bool {
        self.as_str() == text
    }
}

impl std::fmt::Display for Line {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self)
    }
}

type Plans = Vec<((Face, Script, Direction), ShapePlan)>;

/// Sets lines in one language, and keeps them.
pub(super) struct Typesetter {
    language: usize,
    is_right_to_left: bool,
    /// The region's digit for zero. The other digits follow it in Unicode.
    zero: char,
    lines: RefCell<[HashMap<Rc<str>, Line, FixedState>; 2]>,
    /// Making a plan takes longer than shaping a line with it.
    plans: RefCell<Plans>,
}

impl Typesetter {
    pub(super) fn new(language: usize, is_right_to_left: bool, zero: char) -> Self {
        Self {
            language,
            is_right_to_left,
            zero,
            lines: RefCell::default(),
            plans: RefCell::default(),
        }
    }

    pub(super) fn line(&self, text: &str, weight: Weight) -> Line {
        let lines = &mut self.lines.borrow_mut()[weight as usize];
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        let mut line = Shaped {
            text: text.into(),
            runs: Vec::new(),
            width: 0.0,
        };
        let mut is_whole = true;
        for (range, is_right_to_left) in self.directed_stretches(text) {
            let mut letters: Vec<(Face, usize, char)> = Vec::new();
            for (offset, character) in text[range.clone()].char_indices() {
                let at = range.start + offset;
                let character = match character {
                    // Arabic's zero is a dot too, so beside a number this would read as a digit.
                    '·' if self.zero != '0' => '–',
                    _ => self.local_digit(text, at).unwrap_or(character),
                };
                // A joiner belongs to the word that it is in, though other fonts may have it too.
                let last = letters
                    .last()
                    .map(|it| it.0)
                    .filter(|_| matches!(character, '\u{200c}' | '\u{200d}'));
                let face = last.or_else(|| Face::having(character, weight, self.language));
                is_whole &= face.is_some();
                letters.push(face.map_or((Face::nunito(weight), at, '?'), |face| {
                    (face, at, character)
                }));
            }
            let mut runs = Vec::from_iter(letters.chunk_by(|a, b| a.0 == b.0));
            if is_right_to_left {
                runs.reverse();
            }
            for letters in runs {
                self.add_run(&mut line, letters, is_right_to_left);
            }
        }
        let line = Line(Rc::new(line));
        if lines.len() >= MOST_LINES {
            lines.clear();
        }
        // A character that is missing may be in a font that has yet to arrive.
        if is_whole {
            lines.insert(line.0.text.clone(), line.clone());
        }
        line
    }

    /// Splits a line into stretches of one direction, in their order from left to right. A line with
    /// no right-to-left letter, such as "+20" or "3 / 10", reads from the left in any language.
    fn directed_stretches(&self, text: &str) -> Vec<(Range<usize>, bool)> {
        if !has_right_to_left(text) {
            return vec![(0..text.len(), false)];
        }
        let base = if self.is_right_to_left {
            Level::rtl()
        } else {
            Level::ltr()
        };
        let (levels, stretches) =
            ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
        let directed = |range: Range<usize>| (range.clone(), levels[range.start].is_rtl());
        stretches.into_iter().map(directed).collect()
    }

    /// Returns the region's own digit for the one at this byte. A word that has Latin letters, such
    /// as a file's name, keeps its digits.
    fn local_digit(&self, text: &str, at: usize) -> Option<char> {
        let value = char::from(text.as_bytes()[at])
            .to_digit(10)
            .filter(|_| self.zero != '0')?;
        let halves = [
            text[..at].rsplit(' ').next()?,
            text[at..].split(' ').next()?,
        ];
        let is_latin = halves
            .iter()
            .any(|half| half.contains(|it: char| it.is_ascii_alphabetic()));
        char::from_u32(u32::from(self.zero) + value).filter(|_| !is_latin)
    }

    fn add_run(&self, line: &mut Shaped, letters: &[(Face, usize, char)], is_right_to_left: bool) {
        let ((face, start, _), (_, last, _)) = (letters[0], letters[letters.len() - 1]);
        let mut buffer = UnicodeBuffer::new();
        for &(_, at, character) in letters {
            buffer.add(character, at as u32);
        }
        buffer.set_direction(if is_right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        // A run of punctuation has no script. Saying so has it kerned as HarfBuzz kerns it.
        buffer.set_script(buffer.script());
        let shaper = face.parsed().shaping.shaper(&face.parsed().tables).build();
        let (mut plans, kind) = (
            self.plans.borrow_mut(),
            (face, buffer.script(), buffer.direction()),
        );
        let known = plans
            .iter()
            .position(|plan| plan.0 == kind)
            .unwrap_or_else(|| {
                plans.push((
                    kind,
                    ShapePlan::new(&shaper, kind.2, Some(kind.1), None, &[]),
                ));
                plans.len() - 1
            });
        let shaped = shaper.shape_with_plan(&plans[known].1, buffer, &[]);
        let em = shaper.units_per_em() as f32;
        let mut glyphs = Vec::with_capacity(shaped.len());
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let advance = position.x_advance as f32 / em;
            let at = vec2(
                line.width + position.x_offset as f32 / em,
                -position.y_offset as f32 / em,
            );
            glyphs.push(PlacedGlyph {
                id: info.glyph_id as u16,
                at,
                advance,
                cluster: info.cluster,
            });
            line.width += advance;
        }
        let end = last + line.text[last..].chars().next().map_or(0, char::len_utf8);
        line.runs.push(Run {
            face,
            range: start..end,
            is_right_to_left,
            glyphs,
        });
    }
}
