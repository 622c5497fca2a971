// Between the world and the screen's pixels, before the camera's offset is subtracted.
#pragma once

#include <cstdint>

#include "core/westwood/coordinates.hpp"
#include "core/westwood/game.hpp"

namespace leptoscope::westwood {

struct Pixel {
    std::int32_t x = 0;
    std::int32_t y = 0;
    bool operator==(const Pixel&) const = default;
};

struct Projection {
    std::int32_t tile_width;
    std::int32_t tile_height;
    double height_scale;
    std::int32_t extra_pixel_min_z;    ///< From this height up, everything is drawn fixed_point_one pixel higher.
    std::int32_t leptons_per_pixel_x;  ///< These two in units of 2^-21, and inexact.
    std::int32_t leptons_per_pixel_y;
};

constexpr Projection get_projection(Game game) {
    if (game == Game::ts) return {48, 24, 0.11480288066128069, 936, 11184804, 22369692};
    return {60, 30, 0.14350360082660085, 728, 8947918, 17895836};
}

constexpr Pixel project_position(Game game, Position position) {
    const Projection projection = get_projection(game);
    const std::int64_t x = position.x;
    const std::int64_t y = position.y;
    const auto height_pixels = static_cast<std::int64_t>(position.z * projection.height_scale + 0.5 +
                                                         (position.z >= projection.extra_pixel_min_z ? 1 : 0));
    return {wrap_to_int32(projection.tile_width / 2 * (x - y) / leptons_per_cell),
            wrap_to_int32(projection.tile_height / 2 * (x + y) / leptons_per_cell - height_pixels)};
}

/// The result always has a Z of 0.
constexpr Position unproject_pixel(Game game, Pixel pixel) {
    constexpr std::int64_t fixed_point_one = 1 << 21;
    const Projection projection = get_projection(game);
    const std::int64_t x_term = std::int64_t{projection.leptons_per_pixel_x} * pixel.x;
    const std::int64_t y_term = std::int64_t{projection.leptons_per_pixel_y} * pixel.y;
    return {wrap_to_int32((y_term + x_term) / fixed_point_one), wrap_to_int32((y_term - x_term) / fixed_point_one)};
}

/// The projection without its rounding: a point is drawn `pixels_per_x * (x - y)` right of the origin, and
/// `pixels_per_y * (x + y) - pixels_per_z * z` below it. A level is half a tile's height, as in the games.
struct RendererScale {
    float pixels_per_x;
    float pixels_per_y;
    float pixels_per_z;
};

constexpr RendererScale get_renderer_scale(Game game) {
    const Projection projection = get_projection(game);
    return {projection.tile_width / 2.0F / leptons_per_cell, projection.tile_height / 2.0F / leptons_per_cell,
            projection.tile_height / 2.0F / leptons_per_level};
}

}  // namespace leptoscope::westwood
