#include "core/scene/view_settings.hpp"

#include <algorithm>

namespace leptoscope {
namespace {

constexpr std::size_t max_readout_id_bytes = 24;

constexpr EnumCode camera_mode_codes[] = {
    {CameraMode::standard, 0, "standard"},
    {CameraMode::top_down, 1, "top_down"},
    {CameraMode::first_person, 2, "first_person"},
};

std::int32_t clamp_to_bounds(std::int32_t value, Bounds bounds) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(value, bounds.low, bounds.high));
}

}  // namespace

Result<> apply_view_command(ViewSettings& settings, const SetCamera& command) {
    const Camera& camera = command.camera;
    settings.camera = {
        .x = clamp_to_bounds(camera.x, camera_position_bounds),
        .y = clamp_to_bounds(camera.y, camera_position_bounds),
        .height = clamp_to_bounds(camera.height, camera_position_bounds),
        .span = clamp_to_bounds(camera.span, camera_span_bounds),
        .yaw = static_cast<std::int32_t>(camera.yaw & camera_yaw_bounds.high),
        .pitch = clamp_to_bounds(camera.pitch, camera_pitch_bounds),
    };
    return {};
}

Result<> apply_view_command(ViewSettings& settings, const SetCameraMode& command) {
    settings.camera_mode = command.mode;
    return {};
}

Result<> apply_view_command(ViewSettings& settings, const PinReadout& command) {
    if (command.id.size() > max_readout_id_bytes) {
        return make_error("A readout id must be at most {} bytes; received {}.", max_readout_id_bytes,
                          command.id.size());
    }
    settings.pinned_readout_id = command.id;
    return {};
}

void serialize_view_settings(Archive& archive, ViewSettings& settings) {
    archive.serialize_enum("lens", settings.camera_mode, camera_mode_codes);
    archive.serialize_record("camera", [&] {
        Camera& camera = settings.camera;
        archive.serialize_integer("x", camera.x, camera_position_bounds);
        archive.serialize_integer("y", camera.y, camera_position_bounds);
        archive.serialize_integer("height", camera.height, camera_position_bounds);
        archive.serialize_integer("span", camera.span, camera_span_bounds);
        archive.serialize_integer("yaw", camera.yaw, camera_yaw_bounds);
        archive.serialize_integer("pitch", camera.pitch, camera_pitch_bounds);
    });
    archive.serialize_string("pinned", settings.pinned_readout_id, max_readout_id_bytes);
}

}  // namespace leptoscope
