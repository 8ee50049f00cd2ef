//! Reads the subset of SVG that worlds are drawn in, as painted regions.

use crate::palette::Palette;
use crate::region::Region;
use anyhow::{bail, ensure, Context, Result};
use usvg::roxmltree::Document;
use usvg::tiny_skia_path::Path;
use usvg::{FillRule, Group, LinearGradient, Node, PaintOrder, Transform};

const ELEMENTS: [&str; 15] = [
    "svg",
    "defs",
    "title",
    "desc",
    "g",
    "use",
    "path",
    "rect",
    "circle",
    "ellipse",
    "line",
    "polyline",
    "polygon",
    "linearGradient",
    "stop",
];

/// What a kind of drawing must be like.
#[derive(Clone, Copy)]
pub struct Sheet {
    width: f32,
    height: f32,
    /// Points are rounded to this many units, and curves stray no further: a third of a pixel on a sharp phone.
    pub step: f32,
    follows_palette: bool,
}

impl Sheet {
    pub const BACKDROP: Self = Self {
        width: 2400.0,
        height: 1000.0,
        step: 0.125,
        follows_palette: true,
    };
    const HORIZON: Self = Self {
        height: 300.0,
        ..Self::BACKDROP
    };
    pub const PROP: Self = Self {
        width: 100.0,
        height: 100.0,
        step: 0.0625,
        follows_palette: true,
    };
    const HOST: Self = Self {
        height: 120.0,
        follows_palette: false,
        ..Self::PROP
    };

    /// In the order of the file.
    pub const ALL: [(&str, Self); 12] = [
        ("backdrop.svg", Self::BACKDROP),
        ("horizon.svg", Self::HORIZON),
        ("prop-1.svg", Self::PROP),
        ("prop-2.svg", Self::PROP),
        ("prop-3.svg", Self::PROP),
        ("prop-4.svg", Self::PROP),
        ("prop-5.svg", Self::PROP),
        ("prop-6.svg", Self::PROP),
        ("host-rest.svg", Self::HOST),
        ("host-cheer.svg", Self::HOST),
        ("host-worry.svg", Self::HOST),
        ("crown.svg", Self::HOST),
    ];
}

/// RGBA with straight alpha. It is clear in a light where it does not show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub day: [u8; 4],
    pub dusk: [u8; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paint {
    /// One, or the two ends of a gradient.
    pub stops: Vec<Stop>,
    /// A point is `a * x + b * y + c` of the way along the gradient.
    pub along: [f32; 3],
}

pub struct Layer {
    pub paint: Paint,
    pub region: Region,
}

impl Paint {
    fn fade(&mut self, day: f32, dusk: f32) {
        for stop in &mut self.stops {
            stop.day[3] = (f32::from(stop.day[3]) * day).round() as u8;
            stop.dusk[3] = (f32::from(stop.dusk[3]) * dusk).round() as u8;
        }
    }

    fn is_opaque(&self) -> bool {
        self.stops
            .iter()
            .all(|stop| stop.day[3] == u8::MAX && stop.dusk[3] == u8::MAX)
    }
}

/// From back to front, cropped to the view box.
pub fn read(text: &str, sheet: Sheet, palette: &Palette) -> Result<Vec<Layer>> {
    check_markup(text, sheet)?;
    let tree = usvg::Tree::from_str(text, &Default::default(), &Default::default())?;
    let size = tree.size();
    let to_view_box =
        Transform::from_scale(sheet.width / size.width(), sheet.height / size.height());
    let mut layers = Reader { sheet, palette }.group(tree.root(), to_view_box)?;
    let view_box = Region::rectangle(sheet.width, sheet.height);
    for layer in &mut layers {
        layer.region = layer.region.within(&view_box);
    }
    Ok(layers)
}

/// The id of a group, and its layers.
type NamedLayers = (String, Vec<Layer>);

/// Reads the drawing as [`read`] does, but keeps apart each of the root's groups that `is_apart`
/// picks by its id. It returns the rest, and then those groups with their ids.
pub fn read_apart(
    text: &str,
    sheet: Sheet,
    palette: &Palette,
    is_apart: fn(&str) -> bool,
) -> Result<(Vec<Layer>, Vec<NamedLayers>)> {
    let document = Document::parse(text)?;
    let groups = document.root_element().children();
    let groups = Vec::from_iter(groups.filter(|it| it.attribute("id").is_some_and(is_apart)));
    let mut rest = text.to_string();
    for group in groups.iter().rev() {
        rest.replace_range(group.range(), "");
    }
    let tree = usvg::Tree::from_str(text, &Default::default(), &Default::default())?;
    check_markup(text, sheet)?;
    let mut apart = Vec::new();
    for node in tree.root().children() {
        if let (Node::Group(group), true) = (node, is_apart(node.id())) {
            let layers = Reader { sheet, palette }.group(group, Transform::identity());
            apart.push((node.id().into(), layers.context(node.id().to_string())?));
        }
    }
    Ok((read(&rest, sheet, palette)?, apart))
}

/// usvg would pass over much that is outside the subset in silence.
fn check_markup(text: &str, sheet: Sheet) -> Result<()> {
    let document = Document::parse(text)?;
    let view_box = format!("0 0 {} {}", sheet.width, sheet.height);
    let found = document.root_element().attribute("viewBox");
    ensure!(
        found == Some(&view_box),
        "the viewBox must be \"{view_box}\""
    );
    for element in document.descendants().filter(|node| node.is_element()) {
        let name = element.tag_name().name();
        let line = || document.text_pos_at(element.range().start).row;
        ensure!(
            ELEMENTS.contains(&name),
            "line {}: <{name}> is not supported",
            line()
        );
        let link = element
            .attributes()
            .find(|attribute| attribute.name() == "href");
        if let Some(link) = link.map(|attribute| attribute.value()) {
            let id = link.strip_prefix('#');
            let is_here = id.is_some()
                && document
                    .descendants()
                    .any(|node| node.attribute("id") == id);
            ensure!(is_here, "line {}: nothing in this file is {link}", line());
        }
    }
    Ok(())
}

struct Reader<'a> {
    sheet: Sheet,
    palette: &'a Palette,
}

impl Reader<'_> {
    fn group(&self, group: &Group, outer: Transform) -> Result<Vec<Layer>> {
        let is_plain = group.filters().is_empty() && group.blend_mode() == usvg::BlendMode::Normal;
        ensure!(is_plain, "filters and blend modes are not supported");
        ensure!(
            group.clip_path().is_none(),
            "clipping, as by an inner <svg>, is not supported"
        );
        let transform = outer.pre_concat(group.transform());
        let mut layers = Vec::new();
        for node in group.children() {
            let mut inner = match node {
                Node::Group(group) => self.group(group, transform)?,
                Node::Path(path) => self.path(path, transform)?,
                _ => bail!("text and images are not supported"),
            };
            for layer in &mut inner {
                match node.id() {
                    "day" => layer.paint.fade(1.0, 0.0),
                    "dusk" => layer.paint.fade(0.0, 1.0),
                    _ => {}
                }
            }
            layers.extend(inner);
        }
        let opacity = group.opacity().get();
        if opacity < 1.0 {
            layers = without_overlaps(layers);
            for layer in &mut layers {
                layer.paint.fade(opacity, opacity);
            }
        }
        Ok(layers)
    }

    fn path(&self, path: &usvg::Path, transform: Transform) -> Result<Vec<Layer>> {
        let mut layers = Vec::new();
        if !path.is_visible() {
            return Ok(layers);
        }
        if let Some(fill) = path.fill() {
            layers.push(Layer {
                paint: self.paint(fill.paint(), fill.opacity().get(), transform)?,
                region: self.region(path.data().clone(), fill.rule(), transform)?,
            });
        }
        if let Some(stroke) = path.stroke() {
            let (scale_x, scale_y) = transform.get_scale();
            let resolution = 0.5 * scale_x.max(scale_y) / self.sheet.step;
            if let Some(outline) = outline(path.data(), stroke, resolution) {
                layers.push(Layer {
                    paint: self.paint(stroke.paint(), stroke.opacity().get(), transform)?,
                    region: self.region(outline, FillRule::NonZero, transform)?,
                });
            }
        }
        if path.paint_order() == PaintOrder::StrokeAndFill {
            layers.reverse();
        }
        Ok(layers)
    }

    fn region(&self, path: Path, rule: FillRule, transform: Transform) -> Result<Region> {
        let path = path
            .transform(transform)
            .context("a shape is out of range")?;
        Ok(Region::inside(&path, rule, self.sheet.step))
    }

    fn paint(&self, paint: &usvg::Paint, opacity: f32, transform: Transform) -> Result<Paint> {
        match paint {
            usvg::Paint::Color(color) => Ok(Paint {
                stops: vec![self.stop(*color, opacity)?],
                along: [0.0; 3],
            }),
            usvg::Paint::LinearGradient(gradient) => self
                .gradient(gradient, opacity, transform)
                .with_context(|| format!("gradient `{}`", gradient.id())),
            _ => bail!("patterns and radial gradients are not supported"),
        }
    }

    fn gradient(
        &self,
        gradient: &LinearGradient,
        opacity: f32,
        transform: Transform,
    ) -> Result<Paint> {
        let [first, second] = gradient.stops() else {
            bail!("it must have two stops");
        };
        ensure!(
            gradient.spread_method() == usvg::SpreadMethod::Pad,
            "it must not repeat"
        );
        let span = second.offset().get() - first.offset().get();
        let x = gradient.x2() - gradient.x1();
        let y = gradient.y2() - gradient.y1();
        // From a space in which x runs from 0 at the first stop to 1 at the second.
        let axis = Transform::from_row(x, y, -y, x, gradient.x1(), gradient.y1())
            .pre_translate(first.offset().get(), 0.0)
            .pre_scale(span, 1.0);
        let to_drawing = transform.pre_concat(gradient.transform()).pre_concat(axis);
        let inverse = to_drawing.invert().filter(|inverse| inverse.is_finite());
        let inverse = inverse.context("its stops are at the same place")?;
        let stop = |stop: &usvg::Stop| self.stop(stop.color(), opacity * stop.opacity().get());
        Ok(Paint {
            stops: vec![stop(first)?, stop(second)?],
            along: [inverse.sx, inverse.kx, inverse.tx],
        })
    }

    fn stop(&self, color: usvg::Color, opacity: f32) -> Result<Stop> {
        let day = [color.red, color.green, color.blue];
        let dusk = if self.sheet.follows_palette {
            self.palette.dusk(day)?
        } else {
            day
        };
        let alpha = (255.0 * opacity).round() as u8;
        let with_alpha = |[red, green, blue]: [u8; 3]| [red, green, blue, alpha];
        Ok(Stop {
            day: with_alpha(day),
            dusk: with_alpha(dusk),
        })
    }
}

/// `None` if the stroke covers nothing.
fn outline(path: &Path, stroke: &usvg::Stroke, resolution: f32) -> Option<Path> {
    let pen = stroke.to_tiny_skia();
    match &pen.dash {
        Some(dash) => path.dash(dash, resolution)?.stroke(&pen, resolution),
        None => path.stroke(&pen, resolution),
    }
}

/// A group fades as a whole, so what its opaque shapes hide must be cut away before each is faded alone.
fn without_overlaps(layers: Vec<Layer>) -> Vec<Layer> {
    let mut result: Vec<Layer> = Vec::new();
    for mut layer in layers {
        if layer.paint.is_opaque() {
            if let Some(alike) = result.pop_if(|last| last.paint == layer.paint) {
                layer.region = layer.region.with(&alike.region);
            }
            for lower in &mut result {
                lower.region = lower.region.without(&layer.region);
            }
        }
        result.push(layer);
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    const PALETTE: &str = "sky #0000ff #000011\nground #00ff00 #001100\nground-shade #000001 #000001\n\
        path #000002 #000002\npath-edge #000003 #000003\nwell #000004 #000004\ncell #000005 #000005\n\
        accent #000006 #000006 // a comment";

    fn prop(body: &str) -> Result<Vec<Layer>> {
        let text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#
        );
        read(&text, Sheet::PROP, &Palette::parse(PALETTE)?)
    }

    fn area(layer: &Layer) -> f32 {
        let mut twice = 0.0;
        for ring in layer.region.0.iter().flatten() {
            for (from, to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                twice += from[0] * to[1] - from[1] * to[0];
            }
        }
        (twice / 2.0).round()
    }

    #[test]
    fn what_is_outside_the_subset_is_refused_by_name() {
        let three_stops = r##"<linearGradient id="g"><stop stop-color="#00f"/><stop offset=".5" stop-color="#0f0"/>
            <stop offset="1" stop-color="#00f"/></linearGradient><rect width="9" height="9" fill="url(#g)"/>"##;
        for (body, reason) in [
            ("\n<text>a</text>", "line 2: <text> is not supported"),
            ("<radialGradient/>", "<radialGradient> is not supported"),
            (r##"<use href="#tree"/>"##, "nothing in this file is #tree"),
            (
                r##"<rect width="9" height="9" fill="#123456"/>"##,
                "#123456 is no day colour",
            ),
            (
                r##"<rect width="9" height="9" fill="#00f" filter="blur(2px)"/>"##,
                "filters",
            ),
            (three_stops, "gradient `g`: it must have two stops"),
        ] {
            let error = format!("{:#}", prop(body).err().expect(body));
            assert!(error.contains(reason), "{error}");
        }
    }

    #[test]
    fn a_faint_group_covers_no_point_twice() {
        let layers = prop(
            r##"<g opacity=".5" fill="#00f"><rect width="20" height="10"/><rect x="10" width="20" height="10"/>
            <rect x="25" width="10" height="10" fill="#0f0"/></g>"##,
        )
        .unwrap();
        assert_eq!(layers.iter().map(area).collect::<Vec<_>>(), [250.0, 100.0]);
        assert_eq!(layers[0].paint.stops[0].dusk, [0, 0, 0x11, 128]);
    }

    #[test]
    fn a_stroke_is_transformed_cropped_and_shown_in_its_light_alone() {
        let layers = prop(r##"<g id="dusk" transform="scale(2)"><path d="M40 9H90" stroke="#0f0" fill="none"/></g>"##).unwrap();
        assert_eq!(area(&layers[0]), 40.0);
        let stop = layers[0].paint.stops[0];
        assert_eq!([stop.day[3], stop.dusk[3]], [0, 255]);
    }

    #[test]
    fn a_gradient_runs_between_its_stops() {
        let layers = prop(
            r##"<linearGradient id="g" x2="0" y2="1"><stop offset=".5" stop-color="#00f"/>
            <stop offset="1" stop-color="#0f0"/></linearGradient><rect y="20" width="9" height="40" fill="url(#g)"/>"##,
        )
        .unwrap();
        let [a, b, c] = layers[0].paint.along;
        let along = |y: f32| (100.0 * (a * 5.0 + b * y + c)).round();
        assert_eq!([along(40.0), along(60.0)], [0.0, 100.0]);
    }
}
