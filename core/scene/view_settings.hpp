// The part of a view that both worlds share: the camera, and the readout that an embed shows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "core/serialization/archive.hpp"

namespace leptoscope {

/// `standard` is the world's default: Westwood's isometric projection, or an orbit of the landscape.
enum class CameraMode : std::uint8_t { standard, top_down, first_person };

/// Integers, so that a link restores it exactly. Lengths are in 1/256 tile, which is a lepton in Westwood's world.
struct Camera {
    /// The point at the centre of the viewport. `y` is the second ground axis, which The Sentinel calls z.
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t height = 0;
    /// The ground distance across the viewport's shorter side, so that a scene is framed alike on any screen.
    std::int32_t span = 16 * 256;
    /// In 1/1024 turn, for an orbit: clockwise from looking along +y, and down from level.
    std::int32_t yaw = 0;
    std::int32_t pitch = 100;
    bool operator==(const Camera&) const = default;
};

inline constexpr Bounds camera_position_bounds{-(1 << 24), 1 << 24};
inline constexpr Bounds camera_span_bounds{2 * 256, 1024 * 256};
inline constexpr Bounds camera_yaw_bounds{0, 1023};
inline constexpr Bounds camera_pitch_bounds{4, 255};

struct ViewSettings {
    CameraMode camera_mode = CameraMode::standard;
    Camera camera{};
    /// The readout that an embed shows. If it is empty or matches none, that is the first.
    std::string pinned_readout_id{};
    bool operator==(const ViewSettings&) const = default;
};

/// Wraps `yaw`, and clamps the other fields to their bounds.
struct SetCamera {
    Camera camera;
};
/// Fails if the scene does not support `mode`.
struct SetCameraMode {
    CameraMode mode;
};
/// An empty `id` unpins.
struct PinReadout {
    std::string id;
};

Result<> apply_view_command(ViewSettings& settings, const SetCamera& command);
Result<> apply_view_command(ViewSettings& settings, const SetCameraMode& command);
Result<> apply_view_command(ViewSettings& settings, const PinReadout& command);

void serialize_view_settings(Archive& archive, ViewSettings& settings);

/// Small enough that any Sentinel scene still fits a link of 2,000 characters.
inline constexpr std::size_t max_caption_bytes = 400;

}  // namespace leptoscope
