#version 100
// Macroquad chooses the attributes' names. painter.rs says what they hold.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
// The position in pixels. gl_FragCoord is not used, because it is only mediump, which is too coarse
// for the dither on a tall screen.
varying vec2 pixel;
varying float along;
varying float cover;
varying vec4 first;
varying vec4 second;

void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    pixel = position.xy;
    along = texcoord.x;
    cover = texcoord.y;
    first = color0 / 255.0;
    second = normal / 255.0;
}
