#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D Texture;
uniform sampler2D glyphs;
// xy is the offset from the shape's centre, and zw is half the shape's size, both in pixels.
varying vec4 local;
// A rounded shape has its radius, stroke and blur here. A textured quad has its texture
// coordinates, and then its kind, which is negative.
varying vec3 style;
varying vec4 color;

float rounded(float radius, float stroke, float blur) {
    vec2 corner = abs(local.xy) - local.zw + radius;
    float edge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
    if (stroke > 0.0) edge = abs(edge + stroke / 2.0) - stroke / 2.0;
    float cover = clamp(0.5 - edge / (1.0 + 2.0 * blur), 0.0, 1.0);
    return blur > 0.0 ? cover * cover : cover;
}

vec4 striped(vec4 texel, vec2 across) {
    float pitch = 0.44 * across.y;
    float band = abs(fract(across.x / pitch) - 0.5) * pitch;
    float white = 0.92 * clamp(0.17 * pitch - band + 0.5, 0.0, 1.0);
    // Stripes spare what is nearly black, so that a fruit keeps its outline.
    white *= clamp(6.0 * (max(texel.r, max(texel.g, texel.b)) - 0.2), 0.0, 1.0);
    return vec4(mix(texel.rgb, vec3(texel.a), white), texel.a);
}

// The kind is the same over a whole quad, so sampling inside a branch is safe.
void main() {
    float kind = -style.z;
    if (kind < 0.5) {
        gl_FragColor = color * rounded(style.x, style.y, style.z);
    } else if (kind < 3.5) {
        vec4 texel = texture2D(Texture, style.xy);
        if (kind > 1.5) texel = striped(texel, kind < 2.5 ? local.yw : local.xz);
        gl_FragColor = color * texel;
    } else {
        gl_FragColor = color * texture2D(glyphs, style.xy).a;
    }
}
