//! Draws a whole frame with one shader, and as a rule in one call.
//!
//! It owns all its GL objects, so making a new one is all it takes to survive a lost context.

mod glyph;
pub mod picture;
pub mod quads;
mod sheet;

use crate::app::Output;
use crate::ui::{Color, Fonts, Vec2};
use miniquad::*;
use quads::{Quads, Vertex, QUADS_PER_CALL};
use sheet::Sheet;

pub struct Renderer {
    gl: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
    /// How many quads the vertex buffer holds.
    capacity: usize,
    quads: Quads,
    background: Color,
}

impl Default for Renderer {
    /// Needs a GL context.
    fn default() -> Self {
        let mut gl = window::new_rendering_backend();
        let source = ShaderSource::Glsl {
            vertex: include_str!("quad.vert"),
            fragment: include_str!("quad.frag"),
        };
        let uniforms = UniformBlockLayout {
            uniforms: vec![UniformDesc::new("screen", UniformType::Float2)],
        };
        let shader = gl.new_shader(
            source,
            ShaderMeta {
                uniforms,
                images: vec!["pictures".into(), "glyphs".into()],
            },
        );
        let attributes = [
            VertexAttribute::new("in_position", VertexFormat::Float2),
            VertexAttribute::new("in_local", VertexFormat::Float4),
            VertexAttribute::new("in_style", VertexFormat::Float4),
            VertexAttribute::new("in_color", VertexFormat::Byte4),
        ];
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let parameters = PipelineParams {
            color_blend: Some(over),
            ..PipelineParams::default()
        };
        let pipeline = gl.new_pipeline(
            &[BufferLayout::default()],
            &attributes,
            shader.expect("the shader is valid GLSL ES 1.00"),
            parameters,
        );
        let indices: Vec<u16> = (0..QUADS_PER_CALL as u16)
            .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner))
            .collect();
        let quads = Quads::default();
        let bindings = Bindings {
            vertex_buffers: Vec::new(),
            index_buffer: gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            images: vec![
                blank_texture(&mut *gl, &quads.pictures),
                blank_texture(&mut *gl, &quads.glyphs),
            ],
        };
        Self {
            gl,
            pipeline,
            bindings,
            capacity: 0,
            quads,
            background: Color::WHITE,
        }
    }
}

impl Renderer {
    pub fn prepare(&mut self, output: &Output, fonts: &Fonts) {
        self.background = output.background;
        self.quads.build(output, fonts);
        upload(
            &mut *self.gl,
            &mut self.bindings.images[0],
            &mut self.quads.pictures,
        );
        upload(
            &mut *self.gl,
            &mut self.bindings.images[1],
            &mut self.quads.glyphs,
        );
        let needed = (self.quads.vertices.len() / 4)
            .next_power_of_two()
            .clamp(2048, QUADS_PER_CALL);
        if needed > self.capacity {
            let buffer = self.gl.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<Vertex>(4 * needed),
            );
            std::mem::replace(&mut self.bindings.vertex_buffers, vec![buffer])
                .into_iter()
                .for_each(|old| self.gl.delete_buffer(old));
            self.capacity = needed;
        }
    }

    /// Draws the frame last prepared.
    pub fn draw(&mut self, size: Vec2) {
        let [red, green, blue, _] = self.background.0.map(|channel| f32::from(channel) / 255.0);
        self.gl
            .begin_default_pass(PassAction::clear_color(red, green, blue, 1.0));
        self.gl.apply_pipeline(&self.pipeline);
        self.gl
            .apply_uniforms(UniformsSource::table(&size.to_array()));
        for vertices in self.quads.vertices.chunks(4 * self.capacity) {
            self.gl.buffer_update(
                self.bindings.vertex_buffers[0],
                BufferSource::slice(vertices),
            );
            self.gl.apply_bindings(&self.bindings);
            self.gl.draw(0, (vertices.len() / 4 * 6) as i32, 1);
        }
        self.gl.end_render_pass();
        self.gl.commit_frame();
    }
}

fn blank_texture<Key>(gl: &mut dyn RenderingBackend, sheet: &Sheet<Key>) -> TextureId {
    let format = if sheet.channels == 1 {
        TextureFormat::Alpha
    } else {
        TextureFormat::RGBA8
    };
    let parameters = TextureParams {
        format,
        width: sheet.side as u32,
        height: sheet.side as u32,
        ..TextureParams::default()
    };
    gl.new_texture(TextureAccess::Static, TextureSource::Empty, parameters)
}

fn upload<Key>(gl: &mut dyn RenderingBackend, texture: &mut TextureId, sheet: &mut Sheet<Key>) {
    if gl.texture_size(*texture).0 as usize != sheet.side {
        gl.delete_texture(*texture);
        *texture = blank_texture(gl, sheet);
    }
    for sheet::Upload { place, pixels } in sheet.uploads.drain(..) {
        let [x, y, width, height] =
            [place.x, place.y, place.w, place.h].map(|number| number as i32);
        gl.texture_update_part(*texture, x, y, width, height, &pixels);
    }
}
