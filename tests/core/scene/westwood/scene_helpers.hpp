// Creates and edits Westwood scenes for tests.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string_view>

#include "core/scene/westwood/edits.hpp"
#include "core/scene/westwood/examples.hpp"
#include "core/scene/westwood/results.hpp"
#include "core/scene/westwood/view_commands.hpp"
#include "tests/core/scene/scene_helpers.hpp"

namespace leptoscope::westwood {

inline Scene load_example(std::string_view name) {
    const auto found = std::ranges::find(get_examples(), name, &Example<Scene>::name);
    REQUIRE(found != get_examples().end());
    return found->create_scene();
}

inline Scene apply_to_copy(Scene scene, const Edit& edit) {
    REQUIRE(testing::get_error_reason(apply_edit(scene, edit)) == "");
    return scene;
}

inline Weapon& get_first_weapon(Object& object) { return object.type.get_mutable().weapons.at(0).weapon; }

inline Scene apply_view_to_copy(Scene scene, const ViewCommand& command) {
    REQUIRE(testing::get_error_reason(apply_view_command(scene, command)) == "");
    return scene;
}

inline Scene move_object_to_cell(const Scene& scene, ObjectId id, Cell cell) {
    return apply_to_copy(scene, MoveObject{id, get_cell_centre(cell).x, get_cell_centre(cell).y});
}

inline std::string get_verdict(const Scene& scene) { return get_readout(scene, "range").answer; }

template <class Modify>
Scene modify_attacker(const Scene& scene, const Modify& modify) {
    Object attacker = *scene.get_attacker();
    modify(attacker);
    return apply_to_copy(scene, ChangeObject{attacker});
}

}  // namespace leptoscope::westwood
