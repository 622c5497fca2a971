// The worlds that the tables and the named examples refer to.
#pragma once

#include <map>
#include <string>

#include "core/sentinel/landscape.hpp"
#include "core/sentinel/sights.hpp"
#include "tests/support/vectors.hpp"

namespace leptoscope::sentinel {

inline World generate_world(int number) { return generate_landscape(LandscapeNumber::from_index(number)).world; }
inline int read_landscape_index(const testing::Row& row) { return static_cast<int>(row.get_int64("landscape", 16)); }

inline Aim make_aim(int yaw, int pitch) { return {Angle::from_units(yaw), Angle::from_units(pitch)}; }

/// Applies an edit in the notation of scenes.tsv, and gives its result in the same.
inline std::string apply_edit(World& world, const std::string& edit) {
    if (edit == ".") return edit;
    const auto numbers = testing::split_text(edit.substr(1), ',');
    const Tile tile{std::stoi(numbers[numbers.size() - 2]), std::stoi(numbers.back())};
    if (edit.front() == '+') {
        const auto slot = world.add_object(static_cast<Kind>(std::stoi(numbers.front())), tile);
        return slot ? format_text("{}@{}", slot->index, world[*slot].y.value) : "-1";
    }
    const auto slot = world.get_top_slot(tile);
    return slot && world.remove_object(*slot) ? format_text("{}", slot->index) : "-1";
}

inline const World& get_recorded_world(const std::string& name) {
    static const auto scenes = [] {
        std::map<std::string, World> worlds;
        testing::read_rows("sentinel/scenes.tsv", [&](const testing::Row& row) {
            World& world = worlds[row.get_text("scene")] = generate_world(read_landscape_index(row));
            for (const std::string& edit : testing::split_text(row.get_text("edits"), ' ')) apply_edit(world, edit);
        });
        return worlds;
    }();
    return scenes.at(name);
}

/// A landscape with some edits, such as "+3,8,19 +3,8,19".
inline World generate_edited_world(int number, const std::string& edits) {
    World world = generate_world(number);
    for (const std::string& edit : testing::split_text(edits, ' ')) apply_edit(world, edit);
    return world;
}

// In every fresh landscape.
inline constexpr Slot sentinel_start_slot{0};
inline constexpr Slot player_start_slot{62};
inline constexpr Slot tower_start_slot{63};

}  // namespace leptoscope::sentinel
