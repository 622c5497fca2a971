// Games and routes in the notation of the play-* tables.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/sentinel/game/game.hpp"
#include "tests/core/sentinel/recorded_worlds.hpp"

namespace leptoscope::sentinel {

inline Game create_game(int landscape_index, ChanceInputs chance = {}) {
    return Game(generate_world(landscape_index), LandscapeNumber::from_index(landscape_index), chance);
}

inline Action parse_action(const std::string& name) {
    return static_cast<Action>(std::ranges::find(action_names, name) - action_names.begin());
}

/// From "0,boulder,34816,-1776 200,robot,34816,-1776".
inline std::vector<RouteStep> parse_steps(const std::string& text) {
    std::vector<RouteStep> steps;
    for (const std::string& step : testing::split_text(text, ' ')) {
        const std::vector<std::string> fields = testing::split_text(step, ',');
        steps.push_back({{std::stoi(fields[0])}, parse_action(fields[1]), std::stoi(fields[2]), std::stoi(fields[3])});
    }
    return steps;
}

inline std::string read_vector_file(const std::string& name) {
    return testing::read_file(testing::get_test_path("vectors/sentinel/" + name));
}

}  // namespace leptoscope::sentinel
