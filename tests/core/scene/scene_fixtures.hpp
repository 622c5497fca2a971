// Small scenes and checks that the tests of the shared scene code start from.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "core/scene/formats/link.hpp"
#include "core/scene/scene.hpp"
#include "tests/support/results.hpp"

namespace leptoscope::testing {

inline Edit make_boulder_edit(int x, int z) {
    return sentinel::Edit{sentinel::PlaceObject{sentinel::Kind::boulder, {x, z}}};
}

/// Landscape 0000 with a boulder two tiles behind the player.
inline Scene create_boulder_scene() {
    return require_value(apply_edit_to_copy(require_value(read_link("#sentinel/0000")), make_boulder_edit(8, 19)));
}

inline std::string replace_first(std::string content, std::string_view old_part, std::string_view new_part) {
    const std::size_t start = content.find(old_part);
    REQUIRE(start != std::string::npos);
    return content.replace(start, old_part.size(), new_part);
}

}  // namespace leptoscope::testing
