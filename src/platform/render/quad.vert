#version 100
// Macroquad chooses the attributes' names. quads.rs says what they hold.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
varying vec4 local;
varying vec3 style;
varying vec4 color;

void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    local = normal;
    style = vec3(texcoord, position.z);
    color = vec4(color0.rgb / 255.0, 1.0) * color0.a / 255.0;
}
