// Both worlds' examples as one list.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/scene.hpp"

namespace leptoscope {

struct ExampleEntry {
    Engine engine;
    std::string_view name;
    std::string_view group;
    std::string_view title;
    std::string_view caption;
};

std::vector<ExampleEntry> list_examples();
Result<Scene> create_example_scene(std::string_view name);
/// The name of the example that equals `scene`, including its view.
std::optional<std::string_view> find_example_name(const Scene& scene);

/// Names `scene` in a list: the title of the example that it began as, or else its caption, or else its title.
std::string get_display_name(const Scene& scene);

/// What a first visit to a world shows: its first example, whose caption serves as a hint and so stays out of links.
Scene create_default_scene(Engine engine);
std::string_view get_default_hint(Engine engine);

}  // namespace leptoscope
