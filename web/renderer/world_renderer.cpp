#include "web/renderer/world_renderer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "web/renderer/overlay_texture.hpp"

namespace leptoscope::web {
namespace {

constexpr char vertex_shader[] = {
#embed "shaders/world.vert"
    , '\0'};
constexpr char fragment_shader[] = {
#embed "shaders/world.frag"
    , '\0'};

/// One field of the structures in a buffer. Integers are normalized.
struct Attribute {
    GLint size;
    GLenum type;
    GLsizei stride;
    std::size_t offset;
};

/// In the order of the locations in shaders/world.vert.
constexpr std::array<Attribute, 3> vertex_attributes{{
    {3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position)},
    {3, GL_BYTE, sizeof(Vertex), offsetof(Vertex, normal)},
    {4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color)},
}};
constexpr std::array<Attribute, 4> instance_attributes{{
    {3, GL_FLOAT, sizeof(Pose), offsetof(Pose, position)},
    {2, GL_FLOAT, sizeof(Pose), offsetof(Pose, forward)},
    {3, GL_FLOAT, sizeof(Pose), offsetof(Pose, scale)},
    {4, GL_UNSIGNED_BYTE, sizeof(Pose), offsetof(Pose, tint)},
}};

GLuint link_program() {
    const GLuint program = glCreateProgram();
    const auto attach_shader = [&](GLenum type, const char* source) {
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    };
    attach_shader(GL_VERTEX_SHADER, vertex_shader);
    attach_shader(GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program);
    return program;
}

/// The new texture is left bound.
GLuint create_texture() {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

void bind_attribute(GLuint location, const Attribute& attribute) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
    const auto* offset = reinterpret_cast<const void*>(attribute.offset);
    glVertexAttribPointer(location, attribute.size, attribute.type, GL_TRUE, attribute.stride, offset);
}

void set_uniform(GLint location, glm::vec4 value) { glUniform4f(location, value.x, value.y, value.z, value.w); }

Color premultiply_alpha(Color color) {
    return mix_colors({.alpha = 0}, {color.red, color.green, color.blue}, color.alpha / 255.0F);
}

/// Left, bottom, width and height in device pixels, as GL expects.
glm::ivec4 convert_to_framebuffer(Rect box, const Display& display) {
    const ivec2 min = glm::round(box.min * display.get_pixel_ratio());
    const ivec2 max = glm::max(ivec2(glm::round(box.max * display.get_pixel_ratio())), min);
    return {min.x, display.framebuffer_size.y - max.y, max - min};
}

template <class Type>
bool has_same_owner(const std::weak_ptr<Type>& first, const std::shared_ptr<Type>& second) {
    return !first.owner_before(second) && !second.owner_before(first);
}

}  // namespace

WorldRenderer::WorldRenderer()
    : program_(link_program()),
      uniforms_{glGetUniformLocation(program_, "clip_matrix"), glGetUniformLocation(program_, "viewer"),
                glGetUniformLocation(program_, "grid_color"),  glGetUniformLocation(program_, "overlay_box"),
                glGetUniformLocation(program_, "is_ground"),   glGetUniformLocation(program_, "palette")},
      empty_overlay_(std::make_shared<const Overlay>(Overlay{.width = 1, .height = 1, .samples = {0}})) {
    glGenBuffers(1, &instance_buffer_);
}

WorldRenderer::~WorldRenderer() {
    for (MeshBuffers& buffers : meshes_) buffers.mesh.reset();
    for (OverlayTextures& textures : overlays_) textures.overlay.reset();
    release_unused();
    glDeleteBuffers(1, &instance_buffer_);
    glDeleteProgram(program_);
}

void WorldRenderer::draw(const RenderList& render_list, Rect clip_rect, const Display& display) {
    const Theme& theme = select_theme(display.is_dark);
    const glm::ivec4 viewport = convert_to_framebuffer(render_list.projection.get_screen(), display);
    const glm::ivec4 scissor = convert_to_framebuffer(clip_rect, display);
    glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
    glScissor(scissor.x, scissor.y, scissor.z, scissor.w);
    glEnable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    glClearColor(theme.background.red / 255.0F, theme.background.green / 255.0F, theme.background.blue / 255.0F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDisable(GL_BLEND);

    glUseProgram(program_);
    glUniformMatrix4fv(uniforms_.clip_matrix, 1, GL_FALSE, &render_list.projection.get_clip_matrix()[0][0]);
    set_uniform(uniforms_.viewer, render_list.projection.get_viewer());
    set_uniform(uniforms_.grid_color, {0, 0, 0, theme.is_dark ? 0.22F : 0.11F});
    const bool has_overlay = render_list.overlay && !render_list.overlay->samples.empty();
    bind_overlay(has_overlay ? render_list.overlay : empty_overlay_, theme);

    glUniform1i(uniforms_.is_ground, GL_TRUE);
    for (const Model& model : render_list.ground) draw_instances(model, std::array{Pose{}});

    glUniform1i(uniforms_.is_ground, GL_FALSE);
    for (const bool is_translucent : {false, true}) {
        for (const Batch& batch : render_list.batches) {
            if (batch.is_translucent == is_translucent) draw_instances(batch.model, batch.poses);
        }
        glEnable(GL_BLEND);
        glDepthMask(GL_FALSE);
    }
    // Dear ImGui's backend calls glIsProgram on a bound program, which waits for the GPU process.
    glUseProgram(0);
}

void WorldRenderer::draw_instances(const Model& model, std::span<const Pose> poses) {
    if (model->vertices.empty()) return;
    glBindVertexArray(get_or_upload_mesh(model).vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(poses.size_bytes()), poses.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(model->vertices.size()),
                          static_cast<GLsizei>(poses.size()));
}

const WorldRenderer::MeshBuffers& WorldRenderer::get_or_upload_mesh(const Model& model) {
    for (const MeshBuffers& buffers : meshes_) {
        if (has_same_owner(buffers.mesh, model)) return buffers;
    }
    MeshBuffers& buffers = meshes_.emplace_back(model);
    glGenBuffers(1, &buffers.vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffers.vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(model->vertices.size() * sizeof(Vertex)),
                 model->vertices.data(), GL_STATIC_DRAW);
    glGenVertexArrays(1, &buffers.vertex_array);
    glBindVertexArray(buffers.vertex_array);
    GLuint location = 0;
    for (const Attribute& attribute : vertex_attributes) bind_attribute(location++, attribute);
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_);
    for (const Attribute& attribute : instance_attributes) {
        bind_attribute(location, attribute);
        glVertexAttribDivisor(location++, 1);
    }
    return buffers;
}

void WorldRenderer::release_unused() {
    std::erase_if(meshes_, [](const MeshBuffers& buffers) {
        if (!buffers.mesh.expired()) return false;
        glDeleteVertexArrays(1, &buffers.vertex_array);
        glDeleteBuffers(1, &buffers.vertex_buffer);
        return true;
    });
    std::erase_if(overlays_, [](const OverlayTextures& textures) {
        if (!textures.overlay.expired()) return false;
        glDeleteTextures(1, &textures.samples);
        glDeleteTextures(1, &textures.palette);
        return true;
    });
}

void WorldRenderer::bind_overlay(const std::shared_ptr<const Overlay>& overlay, const Theme& theme) {
    auto textures = std::ranges::find_if(
        overlays_, [&](const OverlayTextures& candidate) { return has_same_owner(candidate.overlay, overlay); });
    if (textures == overlays_.end()) {
        textures = overlays_.insert(textures, {.overlay = overlay, .palette = create_texture()});
        textures->samples = create_texture();
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RG8, overlay->width * overlay->samples_per_side,
                     overlay->height * overlay->samples_per_side, 0, GL_RG, GL_UNSIGNED_BYTE,
                     encode_overlay(*overlay).data());
    }
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, textures->palette);
    if (std::exchange(textures->palette_theme, &theme) != &theme) {
        std::array<Color, 256> palette{Color{.alpha = 0}};
        std::ranges::transform(overlay->legend, palette.begin() + 1, [&](const LegendEntry& entry) {
            return premultiply_alpha(get_overlay_color(entry, theme));
        });
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, palette.size(), 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, palette.data());
    }
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, textures->samples);
    glUniform1i(uniforms_.palette, 1);
    set_uniform(uniforms_.overlay_box, {overlay->first_x, overlay->first_y, overlay->width, overlay->height});
}

}  // namespace leptoscope::web
