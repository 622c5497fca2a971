// Between The Sentinel's coordinates and the viewport's, whose y is the game's z and whose z is the game's height.
#pragma once

#include <cmath>
#include <optional>

#include "core/scene/sentinel/scene.hpp"
#include "core/sentinel/surface.hpp"
#include "web/ui/geometry.hpp"

namespace leptoscope::web::sentinel_view {

using sentinel::Aim;
using sentinel::Angle;
using sentinel::Facing;
using sentinel::Kind;
using sentinel::Object;
using sentinel::QueryCategory;
using sentinel::QueryKind;
using sentinel::Scene;
using sentinel::Slot;
using sentinel::Tile;
using sentinel::View;
using sentinel::World;

inline constexpr float radians_per_unit = full_turn / 65536;

inline float convert_to_viewport_height(sentinel::Height height) { return static_cast<float>(height.to_levels()); }

inline vec3 convert_to_viewport(sentinel::Position position) {
    // Just off the near edges, a coordinate has wrapped to 255.
    const auto unwrap_coordinate = [](sentinel::Coordinate coordinate) {
        return coordinate.to_tiles() - (coordinate.get_high_byte() > 127 ? 256 : 0);
    };
    return {unwrap_coordinate(position.x), unwrap_coordinate(position.z), position.y.to_tiles()};
}

inline vec2 get_tile_center(Tile tile) { return vec2{tile.x, tile.z} + 0.5F; }
inline vec3 get_base_position(const Object& object) {
    return {get_tile_center(object.tile), convert_to_viewport_height(object.get_foot_height())};
}

/// The centre of the surface that a gaze meets on `tile`.
inline vec3 get_surface_position(const World& world, Tile tile) {
    return {get_tile_center(tile), convert_to_viewport_height(get_surface(world, tile).height)};
}

inline Tile convert_to_tile(vec2 point) {
    const ivec2 floored = glm::floor(point);
    return {floored.x, floored.y};
}

inline float convert_to_radians(Angle angle) { return angle.to_signed() * radians_per_unit; }
inline Angle convert_to_angle(float radians) {
    return Angle::from_units(static_cast<int>(std::round(radians / radians_per_unit)));
}

inline vec2 convert_to_direction(Angle yaw) {
    return {std::sin(convert_to_radians(yaw)), std::cos(convert_to_radians(yaw))};
}
inline vec3 convert_to_direction(Aim aim) {
    const vec2 rise_and_run = convert_to_direction(aim.pitch);
    return {convert_to_direction(aim.yaw) * rise_and_run.y, rise_and_run.x};
}

inline Angle convert_to_yaw(vec2 direction) { return convert_to_angle(std::atan2(direction.x, direction.y)); }
inline Facing convert_to_facing(vec2 direction) {
    return Facing::from_yaw(Angle::from_units(convert_to_yaw(direction).raw + 128));
}
inline Aim convert_to_aim(vec3 direction) {
    return {convert_to_yaw(direction), convert_to_yaw({direction.z, glm::length(vec2(direction))})};
}

}  // namespace leptoscope::web::sentinel_view
