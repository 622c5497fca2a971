// The drag handles and the picking of objects. Drawing and input both take the handles' positions from here.
#pragma once

#include <optional>
#include <span>

#include "web/sentinel/frame_access.hpp"
#include "web/viewport/rotation_handle.hpp"

namespace leptoscope::web::sentinel_view {

/// A handle on a sphere round the viewer's eye, which sets yaw and pitch together.
struct AimHandle {
    vec3 eye;
    vec3 direction;
    float radius;

    vec3 get_position() const { return eye + direction * radius; }
    Aim compute_dragged_aim(const Ray& ray) const;
};

struct Handles {
    std::optional<RotationHandle> facing;
    std::optional<AimHandle> aim;
    std::optional<vec3> goal;
};

/// Their size on the screen does not depend on the zoom.
Handles compute_handles(const FrameContext& frame, const Viewport& viewport);

/// The object of `world` under the pointer, or the top one on the keyboard cursor's tile. Picking one of `ghosts` gives
/// the top object on its tile.
std::optional<Slot> pick_object(const FrameContext& frame, const Viewport& viewport, const World& world,
                                std::span<const Object> ghosts);

}  // namespace leptoscope::web::sentinel_view
