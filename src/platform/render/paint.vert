#version 100
// Macroquad names the attributes. painter.rs says what is in them.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
varying float along;
varying float cover;
varying vec4 first;
varying vec4 second;

void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    along = texcoord.x;
    cover = texcoord.y;
    first = color0 / 255.0;
    second = normal / 255.0;
}
