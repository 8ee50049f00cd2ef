#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying vec2 pixel;
varying float along;
varying float cover;
varying vec4 first;
varying vec4 second;

void main() {
    vec4 color = mix(first, second, clamp(along, 0.0, 1.0));
    // The dither is less than half a colour step either way. That hides a gradient's bands, and
    // rounds away to nothing on a flat colour.
    float dither = 0.9 * (fract(dot(pixel, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    gl_FragColor = vec4(color.rgb + dither, 1.0) * color.a * cover;
}
