#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D pictures;
uniform sampler2D glyphs;
varying vec4 local;
varying vec4 style;
varying vec4 color;

// The kind in style.x is the same over a whole quad, so sampling inside a branch is safe.
void main() {
    if (style.x < 0.5) {
        vec2 corner = abs(local.xy) - local.zw + style.y;
        float edge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - style.y;
        if (style.z > 0.0) edge = abs(edge + style.z / 2.0) - style.z / 2.0;
        float cover = clamp(0.5 - edge / (1.0 + 2.0 * style.w), 0.0, 1.0);
        gl_FragColor = color * (style.w > 0.0 ? cover * cover : cover);
    } else if (style.x < 3.5) {
        vec4 texel = texture2D(pictures, style.yz);
        if (style.x > 1.5) {
            vec2 across = style.x < 2.5 ? local.yw : local.xz;
            float pitch = 0.44 * across.y;
            float band = abs(fract(across.x / pitch) - 0.5) * pitch;
            texel.rgb = mix(texel.rgb, vec3(texel.a), 0.92 * clamp(0.17 * pitch - band + 0.5, 0.0, 1.0));
        }
        gl_FragColor = color * texel;
    } else {
        gl_FragColor = color * texture2D(glyphs, style.yz).a;
    }
}
