//! Wraps the calls that the renderer makes to Macroquad for materials, textures and cameras.

use super::sheet::Sheet;
use crate::ui::{vec2, Vec2};
use glam::Mat4;
use macroquad::camera::{set_camera, Camera};
use macroquad::material::{load_material, Material, MaterialParams};
use macroquad::texture::{RenderPass, RenderTarget, Texture2D};
use miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, RenderingBackend, ShaderSource,
    TextureAccess, TextureFormat, TextureParams, TextureSource,
};

/// Runs `work` on miniquad's own backend. This is needed because Macroquad has no call to make a
/// texture of one channel, nor to resize a texture.
fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this is the thread that draws, and `work` calls nothing of Macroquad's while it holds
    // the context.
    let gl = unsafe { macroquad::window::get_internal_gl() };
    work(gl.quad_context)
}

/// Compiles two shaders into a material, and panics if they are not valid. The fragment shader must
/// give colours with premultiplied alpha.
pub(super) fn material(vertex: &str, fragment: &str, textures: &[&str]) -> Material {
    let over = BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let parameters = MaterialParams {
        pipeline_params: PipelineParams {
            color_blend: Some(over),
            ..PipelineParams::default()
        },
        uniforms: Vec::new(),
        textures: textures.iter().map(|&name| name.into()).collect(),
    };
    load_material(ShaderSource::Glsl { vertex, fragment }, parameters)
        .expect("the shader is valid GLSL ES 1.00")
}

pub(super) fn alpha_texture(side: usize) -> Texture2D {
    let parameters = TextureParams {
        format: TextureFormat::Alpha,
        width: side as u32,
        height: side as u32,
        ..TextureParams::default()
    };
    let id =
        with_backend(|gl| gl.new_texture(TextureAccess::Static, TextureSource::Empty, parameters));
    Texture2D::from_miniquad_texture(id)
}

/// Gives a texture this size in pixels. If the size changes, the contents are lost.
pub(super) fn resize(texture: &Texture2D, size: Vec2) {
    if texture.size() != size {
        let id = texture.raw_miniquad_id();
        with_backend(|gl| gl.texture_resize(id, size.x as u32, size.y as u32, None));
    }
}

/// Copies the newly added glyphs or pictures of `sheet` into its texture on the GPU, and resizes
/// the texture to match.
pub(super) fn upload<Key>(sheet: &mut Sheet<Key>, texture: &Texture2D) {
    resize(texture, Vec2::splat(sheet.side as f32));
    let id = texture.raw_miniquad_id();
    for upload in sheet.uploads.drain(..) {
        let place = upload.place;
        let [x, y, width, height] =
            [place.x, place.y, place.w, place.h].map(|pixels| pixels as i32);
        with_backend(|gl| gl.texture_update_part(id, x, y, width, height, &upload.pixels));
    }
}

/// Makes the meshes that follow draw to the window. They are measured in pixels from its top left
/// corner.
pub(super) fn aim_at_window(size: Vec2) {
    set_camera(&PixelCamera {
        matrix: Mat4::orthographic_rh_gl(0.0, size.x, size.y, 0.0, -1.0, 1.0),
        pass: None,
    });
}

/// Makes the meshes that follow draw to `target`. They are measured in pixels from the first pixel
/// of its texture.
pub(super) fn aim_at(target: &RenderTarget) {
    let size = vec2(target.texture.width(), target.texture.height());
    set_camera(&PixelCamera {
        matrix: Mat4::orthographic_rh_gl(0.0, size.x, 0.0, size.y, -1.0, 1.0),
        pass: Some(target.render_pass.clone()),
    });
}

/// Sends what Macroquad has batched to the GPU at once, rather than at the end of the frame.
pub(super) fn flush() {
    macroquad::camera::set_default_camera();
    // Taking a screenshot binds a texture behind miniquad's back, so miniquad is made to forget
    // which textures are bound.
    with_backend(|gl| gl.commit_frame());
}

struct PixelCamera {
    matrix: Mat4,
    pass: Option<RenderPass>,
}

impl Camera for PixelCamera {
    fn matrix(&self) -> Mat4 {
        self.matrix
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        self.pass.clone()
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}
