// The rectangle of cells that a building stands on.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/support/text.hpp"
#include "core/westwood/coordinates.hpp"

namespace leptoscope::westwood {

/// In cells: `width` along X, `height` along Y. Any size is allowed, for Ares' custom foundations.
struct Foundation {
    std::uint8_t width = 1;
    std::uint8_t height = 1;
    bool operator==(const Foundation&) const = default;
};

struct NamedFoundation {
    std::string_view name;
    Foundation size;
};

/// All that the games accept, in their order.
inline constexpr std::array<NamedFoundation, 22> named_foundations{{
    {"1x1", {1, 1}}, {"2x1", {2, 1}}, {"1x2", {1, 2}}, {"2x2", {2, 2}},         {"2x3", {2, 3}}, {"3x2", {3, 2}},
    {"3x3", {3, 3}}, {"3x5", {3, 5}}, {"4x2", {4, 2}}, {"3x3Refinery", {3, 3}}, {"1x3", {1, 3}}, {"3x1", {3, 1}},
    {"4x3", {4, 3}}, {"1x4", {1, 4}}, {"1x5", {1, 5}}, {"2x6", {2, 6}},         {"2x5", {2, 5}}, {"5x3", {5, 3}},
    {"4x4", {4, 4}}, {"3x4", {3, 4}}, {"6x4", {6, 4}}, {"0x0", {0, 0}},
}};

/// The greatest width or height among `named_foundations`.
inline constexpr std::uint8_t max_named_side = 6;

/// The distinct sizes among `named_foundations`, other than `nominal`.
inline std::vector<Foundation> list_other_foundations(std::optional<Foundation> nominal) {
    std::vector<Foundation> sizes;
    sizes.reserve(named_foundations.size());
    for (const NamedFoundation& named : named_foundations) {
        if (named.size != nominal && !std::ranges::contains(sizes, named.size)) sizes.push_back(named.size);
    }
    return sizes;
}

/// `name` may be in any letter case. Empty for other names, which the games read as 1x1.
inline std::optional<Foundation> find_foundation(std::string_view name) {
    for (const NamedFoundation& named : named_foundations) {
        if (convert_to_lowercase(named.name) == convert_to_lowercase(name)) return named.size;
    }
    return std::nullopt;
}

/// The centre of a building. `origin` is the centre of its cell with the lowest X and Y, which a map names.
constexpr Position get_foundation_centre(Foundation foundation, Position origin) {
    constexpr std::int32_t half_cell = leptons_per_cell / 2;
    return origin + Offset{half_cell * (foundation.width - 1), half_cell * (foundation.height - 1)};
}

/// The length subtracted from the distance to a target: for a building, the mean of its two half-sides.
constexpr Leptons compute_allowance(std::optional<Foundation> foundation) {
    return {foundation ? 64 * (foundation->width + foundation->height) : 0};
}

constexpr std::int32_t get_shorter_side(Foundation foundation) { return std::min(foundation.width, foundation.height); }

}  // namespace leptoscope::westwood
