//! Draws a frame as Macroquad meshes of one material, usually in one or two draw calls.

mod batches;
mod glyph;
mod gpu;
mod overdraw;
mod painter;
pub(super) mod picture;
pub(super) mod quads;
mod sheet;

use crate::app::Output;
use crate::ui::{Color, Rect, Vec2};
use batches::Source;
use macroquad::material::{gl_use_default_material, gl_use_material, Material};
use macroquad::models::draw_mesh;
use macroquad::texture::{render_target, RenderTarget, Texture2D};
use macroquad::window::clear_background;
use painter::{Painter, Painting};
use quads::Quads;

/// Returns Macroquad's settings for a window that a [`Renderer`] draws in. They set the size of the
/// buffers that Macroquad gives each draw call.
pub fn configuration(window: miniquad::conf::Conf) -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: 4 * batches::QUADS_PER_CALL + 1,
        // A painting has more indices per vertex than quads have.
        draw_call_index_capacity: 16 * batches::QUADS_PER_CALL,
        ..Default::default()
    }
}

pub struct Renderer {
    material: Material,
    pictures: RenderTarget,
    glyphs: Texture2D,
    /// The textures of backdrops and horizons. There are only as many as a single frame has needed,
    /// so travelling through the worlds takes no more memory.
    scenes: Vec<SceneTexture>,
    painter: Painter,
    quads: Quads,
    background: Color,
}

/// A texture that holds a world's backdrop or horizon, so that it is painted only once at the size
/// that it is shown.
struct SceneTexture {
    painting: Painting,
    target: RenderTarget,
}

impl Default for Renderer {
    /// Makes a renderer, which needs an open window that was made with [`configuration`].
    fn default() -> Self {
        let quads = Quads::default();
        let material = gpu::material(
            include_str!("quad.vert"),
            include_str!("quad.frag"),
            &["glyphs"],
        );
        let glyphs = gpu::alpha_texture(quads.glyphs.side);
        material.set_texture("glyphs", glyphs.clone());
        let side = quads.pictures.side as u32;
        Self {
            material,
            pictures: render_target(side, side),
            glyphs,
            scenes: Vec::new(),
            painter: Painter::default(),
            quads,
            background: Color::WHITE,
        }
    }
}

impl Renderer {
    pub fn prepare(&mut self, output: &Output) {
        self.background = output.background;
        self.quads.build(output);
        gpu::upload(&mut self.quads.glyphs, &self.glyphs);
        gpu::upload(&mut self.quads.pictures, &self.pictures.texture);
        for (painting, place) in self.quads.unpainted.drain(..) {
            self.painter.paint(painting, &self.pictures, place);
        }
        for index in 0..self.quads.batches.all().len() {
            let texture = match self.quads.batches.all()[index].source {
                Source::Sheets => self.pictures.texture.clone(),
                Source::Scene(painting) => self.scene_texture(painting),
            };
            self.quads.batches.all_mut()[index].mesh.texture = Some(texture);
        }
    }

    /// Draws the frame that was last prepared. `size` is the window's size in pixels.
    pub fn draw(&mut self, size: Vec2) {
        gpu::aim_at_window(size);
        clear_background(self.background.0.into());
        gl_use_material(&self.material);
        for batch in self.quads.batches.all() {
            draw_mesh(&batch.mesh);
        }
        gl_use_default_material();
        gpu::flush();
    }

    fn scene_texture(&mut self, painting: Painting) -> Texture2D {
        if let Some(scene) = self.scenes.iter().find(|scene| scene.painting == painting) {
            return scene.target.texture.clone();
        }
        let batches = self.quads.batches.all();
        let is_shown = |painting| {
            batches
                .iter()
                .any(|batch| batch.source == Source::Scene(painting))
        };
        let size = painting.size.as_vec2();
        let target = match self
            .scenes
            .iter()
            .position(|scene| !is_shown(scene.painting))
        {
            Some(unused) => self.scenes.swap_remove(unused).target,
            None => render_target(painting.size.x, painting.size.y),
        };
        gpu::resize(&target.texture, size);
        gpu::aim_at(&target);
        clear_background(macroquad::color::BLANK);
        // The scene is painted half a pixel larger all round, so its soft edges miss the texture.
        let place = Rect::new(0.0, 0.0, size.x, size.y).inset(-0.5);
        self.painter.paint(painting, &target, place);
        let texture = target.texture.clone();
        self.scenes.push(SceneTexture { painting, target });
        texture
    }
}
