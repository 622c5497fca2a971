#include "core/scene/examples.hpp"

#include "core/scene/sentinel/examples.hpp"
#include "core/scene/westwood/examples.hpp"
#include "core/support/utf8.hpp"

namespace leptoscope {
namespace {

template <class Visit>
void for_each_example(const Visit& visit) {
    for (const auto& example : westwood::get_examples()) visit(Engine::westwood, example);
    for (const auto& example : sentinel::get_examples()) visit(Engine::sentinel, example);
}

}  // namespace

std::vector<ExampleEntry> list_examples() {
    std::vector<ExampleEntry> entries;
    for_each_example([&](Engine engine, const auto& example) {
        entries.push_back({engine, example.name, example.group, example.title, example.caption});
    });
    return entries;
}

Result<Scene> create_example_scene(std::string_view name) {
    Result<Scene> found = make_error("There is no example called “{}”.", sanitize_utf8(name.substr(0, 60)));
    for_each_example([&](Engine, const auto& example) {
        if (example.name == name) found = Scene{example.create_scene()};
    });
    return found;
}

std::optional<std::string_view> find_example_name(const Scene& scene) {
    std::optional<std::string_view> found;
    for_each_example([&](Engine, const auto& example) {
        // Comparing captions first saves building every example.
        if (example.caption == get_caption(scene) && Scene{example.create_scene()} == scene) found = example.name;
    });
    return found;
}

std::string get_display_name(const Scene& scene) {
    const std::string& caption = get_caption(scene);
    if (caption.empty()) return get_title(scene);
    std::string_view name = caption;
    for_each_example([&](Engine, const auto& example) {
        if (example.caption == caption) name = example.title;
    });
    return std::string(name);
}

Scene create_default_scene(Engine engine) {
    if (engine == Engine::westwood) return westwood::get_examples().front().build();
    return sentinel::get_examples().front().build();
}

std::string_view get_default_hint(Engine engine) {
    return engine == Engine::westwood ? westwood::get_examples().front().caption
                                      : sentinel::get_examples().front().caption;
}

}  // namespace leptoscope
