#version 300 es
// Flat shading. The ground also gets the overlay and the tile grid.
precision highp float;

uniform bool is_ground;
uniform highp sampler2D overlay;  // Palette index and weight: see web/renderer/overlay_texture.hpp.
uniform sampler2D palette;        // Premultiplied by alpha.
uniform vec4 overlay_box;         // The first tile, then the size in tiles.
uniform vec4 grid_color;

centroid in vec2 ground_position;
in vec2 grid_position;  // The same, but at the pixel's center, so that its derivatives hold at a triangle's edge.
in vec4 base_color;
in float brightness;
in float normal_z;

out vec4 fragment_color;

vec2 fetch_sample(ivec2 position) {
    return texelFetch(overlay, clamp(position, ivec2(0), textureSize(overlay, 0) - 1), 0).rg;
}

vec4 look_up_color(float index) { return texelFetch(palette, ivec2(index * 255.0 + 0.5, 0), 0); }

// Interpolates the weights of the four nearest samples. The palette index with the greatest sum wins, and the edge,
// where the two greatest are equal, is anti-aliased and outlined.
vec4 sample_smoothly(vec2 position, float samples_per_pixel) {
    ivec2 corner = ivec2(floor(position - 0.5));
    vec2 a = fetch_sample(corner);
    vec2 b = fetch_sample(corner + ivec2(1, 0));
    vec2 c = fetch_sample(corner + ivec2(0, 1));
    vec2 d = fetch_sample(corner + ivec2(1, 1));
    vec4 indices = vec4(a.r, b.r, c.r, d.r);
    if (indices == indices.yzwx) return look_up_color(a.r);

    vec4 weights = vec4(a.g, b.g, c.g, d.g);
    vec2 t = fract(position - 0.5);
    vec4 shares = weights * vec4(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4(1.0 - t.y, 1.0 - t.y, t.y, t.y);
    vec2 best = vec2(-1.0);  // Index and sum.
    vec2 second = vec2(-1.0);
    for (int i = 0; i < 4; ++i) {
        vec2 candidate = vec2(indices[i], dot(shares, vec4(equal(indices, vec4(indices[i])))));
        if (candidate.x == best.x) continue;
        if (candidate.y > best.y) {
            second = best;
            best = candidate;
        } else if (candidate.y > second.y) {
            second = candidate;
        }
    }
    vec4 field = weights * (vec4(equal(indices, best.xxxx)) - vec4(equal(indices, second.xxxx)));
    vec2 gradient = vec2(mix(field.y - field.x, field.w - field.z, t.y), mix(field.z - field.x, field.w - field.y, t.x));
    float pixels_to_edge = (best.y - second.y) / max(length(gradient) * min(samples_per_pixel, 0.5), 1e-6);
    vec4 color = mix(look_up_color(second.x), look_up_color(best.x), min(0.5 + pixels_to_edge, 1.0));
    float outline = 1.0 - smoothstep(0.5, 2.0, pixels_to_edge);
    return color * (1.0 + 2.0 * outline * (1.0 - color.a) * (1.0 - color.a));
}

vec3 apply_overlay(vec3 color, float tiles_per_pixel) {
    vec2 uv = (ground_position - overlay_box.xy) / overlay_box.zw;
    if (uv != fract(uv)) return color;
    vec2 size = vec2(textureSize(overlay, 0));
    float samples_per_tile = size.x / overlay_box.z;
    vec4 overlay_color = samples_per_tile > 1.5 ? sample_smoothly(uv * size, tiles_per_pixel * samples_per_tile)
                                                : look_up_color(fetch_sample(ivec2(uv * size)).r);
    return color * (1.0 - overlay_color.a) + overlay_color.rgb;
}

// One pixel wide at any angle, and fading out as tiles become too small to distinguish.
vec3 apply_grid(vec3 color, vec2 tiles_per_pixel) {
    vec2 pixels_to_edge = abs(fract(grid_position + 0.5) - 0.5) / tiles_per_pixel;
    float coverage = 1.0 - smoothstep(0.0, 1.3, min(pixels_to_edge.x, pixels_to_edge.y));
    float fade = 1.0 - smoothstep(0.1, 0.3, max(tiles_per_pixel.x, tiles_per_pixel.y));
    return mix(color, grid_color.rgb, coverage * fade * grid_color.a);
}

void main() {
    vec2 dx = dFdx(grid_position);
    vec2 dy = dFdy(grid_position);
    vec2 tiles_per_pixel = max(sqrt(dx * dx + dy * dy), 1e-5);
    vec3 color = base_color.rgb;
    if (is_ground && normal_z > 0.05) {
        color = apply_grid(apply_overlay(color, max(tiles_per_pixel.x, tiles_per_pixel.y)), tiles_per_pixel);
    }
    fragment_color = vec4(color * brightness, base_color.a);
}
