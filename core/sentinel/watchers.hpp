// How the Sentinel and its sentries look at an object, and which robot they choose.
#pragma once

#include <cstdint>
#include <optional>

#include "core/sentinel/bearing.hpp"
#include "core/sentinel/march.hpp"

namespace leptoscope::sentinel {

// The width of a watcher's view, in 1/256 of a turn.
inline constexpr int watcher_arc = 20;
inline constexpr int meanie_search_arc = 40;  ///< While it searches for a tree to turn into a meanie.
inline constexpr int full_circle_arc = 256;

/// `yaw` from the left edge of the arc, 0..255.
constexpr int compute_arc_offset(Facing facing, Angle yaw, int arc = watcher_arc) {
    return Facing::from_units(Facing::from_yaw(yaw).raw - facing.raw + arc / 2).raw;
}

constexpr bool is_in_arc(Facing facing, Angle yaw, int arc = watcher_arc) {
    return compute_arc_offset(facing, yaw, arc) < arc;
}

/// Whether a tree on `tree` is near enough to become a meanie against a robot on `target`.
constexpr bool is_in_meanie_range(Tile tree, Tile target) {
    return std::max({tree.x - target.x, target.x - tree.x, tree.z - target.z, target.z - tree.z}) < 10;
}

/// In ascending order. Only a fully exposed object can be drained.
enum class Exposure : std::uint8_t { hidden, partial, full };

constexpr Exposure classify_exposure(bool is_head_visible, bool is_foot_visible) {
    return is_foot_visible ? Exposure::full : is_head_visible ? Exposure::partial : Exposure::hidden;
}

/// The inverse of `VisibilityCheck::get_exposure_bits`.
constexpr Exposure decode_exposure_bits(int bits) { return classify_exposure((bits & 1) != 0, (bits & 2) != 0); }

/// The pitch from a viewer's eye to a height at the far end of a bearing.
inline Bearing compute_pitch(const Object& viewer, Height height, const Bearing& yaw, bool stale_bit = false) {
    return compute_bearing((height - viewer.y).value, yaw.distance, stale_bit);
}

/// `viewer` and `target` must be used slots.
struct VisibilityRequest {
    Slot viewer;
    Slot target;
    Facing facing{};  ///< Replaces the viewer's own.
    int arc = watcher_arc;
    bool stale_bit = false;  ///< The leftover bit that `compute_bearing` reads.
};

struct VisibilityRay {
    Bearing pitch;  ///< The calculation of the ray's pitch.
    Ray ray;
    MarchResult march;
};

struct VisibilityCheck {
    Bearing bearing;
    bool is_in_view = false;
    std::optional<VisibilityRay> head;  ///< Cast only at a robot in view.
    std::optional<VisibilityRay> foot;  ///< Cast at anything in view.

    /// A part is visible if its ray has a sample over the target, whatever the ray's outcome.
    constexpr bool is_head_visible() const { return head && head->march.has_reached_target; }
    constexpr bool is_foot_visible() const { return foot && foot->march.has_reached_target; }
    /// The game's own number, 0..3.
    constexpr int get_exposure_bits() const { return (is_foot_visible() ? 2 : 0) + (is_head_visible() ? 1 : 0); }
    constexpr Exposure get_exposure() const { return classify_exposure(is_head_visible(), is_foot_visible()); }
    /// A tree in the way of the head ray prevents a watcher from choosing the robot, whatever its exposure.
    constexpr std::optional<Slot> get_screening_tree() const { return head ? head->march.foliage_slot : std::nullopt; }
};

VisibilityCheck check_visibility(const World& world, const VisibilityRequest& request);

struct RobotChoice {
    Slot robot;
    Exposure exposure = Exposure::hidden;

    bool operator==(const RobotChoice&) const = default;
};

/// The fully exposed robot in the highest slot, or else the player if partly exposed.
std::optional<RobotChoice> choose_robot(const World& world, Slot watcher, Facing facing, bool stale_bit = false);

}  // namespace leptoscope::sentinel
