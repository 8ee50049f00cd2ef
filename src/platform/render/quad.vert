#version 100
attribute vec2 in_position;
attribute vec4 in_local;
attribute vec4 in_style;
attribute vec4 in_color;
uniform vec2 screen;
varying vec4 local;
varying vec4 style;
varying vec4 color;

void main() {
    gl_Position = vec4(in_position / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    local = in_local;
    style = in_style;
    color = vec4(in_color.rgb / 255.0, 1.0) * in_color.a / 255.0;
}
