#version 300 es
// Transforms a model by its instance's pose. The ground is a model with the identity pose.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;  // An alpha of 0 marks a part that takes the pose's tint.
layout(location = 3) in vec3 pose_position;
layout(location = 4) in vec2 pose_forward;
layout(location = 5) in vec3 pose_scale;
layout(location = 6) in vec4 pose_tint;

uniform mat4 clip_matrix;
uniform vec4 viewer;  // A point or, with w = 0, a direction.

centroid out vec2 ground_position;
out vec2 grid_position;
// Constant across a triangle, but not `flat`: Apple's GPUs emulate WebGL's provoking vertex by rewriting indices.
out vec4 base_color;
out float brightness;
out float normal_z;

const vec3 light_direction = vec3(-0.35, 0.25, 1.0);

void main() {
    mat3 rotation = mat3(vec3(pose_forward.y, -pose_forward.x, 0.0), vec3(pose_forward, 0.0), vec3(0.0, 0.0, 1.0));
    vec3 world_position = pose_position + rotation * (position * pose_scale);
    vec3 world_normal = normalize(rotation * (normal / pose_scale));
    world_normal = faceforward(world_normal, world_position * viewer.w - viewer.xyz, world_normal);

    ground_position = grid_position = world_position.xy;
    base_color = vec4(color.rgb * mix(pose_tint.rgb, vec3(1.0), color.a), pose_tint.a);
    // Horizontal faces get exactly 1, so that an overlay matches its legend.
    brightness = 0.68 + 0.32 * dot(world_normal, light_direction);
    normal_z = world_normal.z;
    gl_Position = clip_matrix * vec4(world_position, 1.0);
}
