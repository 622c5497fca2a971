// Opens the input as a scene file. Then takes it as changes to a valid one: the first byte picks the scene, and each
// line after it has two bytes that pick a field, and then that field's new value.
#include "core/scene/formats/scene_file.hpp"
#include "core/westwood/files/values.hpp"
#include "tests/fuzz/scenes.hpp"

namespace leptoscope::testing {
namespace {

std::string write_scene_json(Scene scene) { return write_scene_file(std::move(scene)).value(); }

void set_field(std::string& json, std::size_t number, std::string_view value) {
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; (at = json.find("\": ", at)) != std::string::npos;) starts.push_back(at += 3);
    if (starts.empty()) return;
    const std::size_t start = starts[number % starts.size()];
    json.replace(start, json.find_first_of(",\n", start) - start, value);
}

}  // namespace

void run_fuzz_target(ByteSpan input) {
    static const std::vector<std::string> starts = write_starting_scenes(write_scene_json);
    check_opened_scene(read_scene_file("raw.json", view_as_text(input)));
    if (input.empty()) return;

    std::string json = starts[input[0] % starts.size()];
    for (std::string_view rest = view_as_text(input.subspan(1)); !rest.empty();) {
        const std::string_view change = westwood::take_until(rest, '\n');
        if (change.size() < 3) continue;
        set_field(json, static_cast<std::uint8_t>(change[0]) + 256 * (change[1] & 3), change.substr(2));
    }
    check_opened_scene(read_scene_file("changed.json", json));
}

}  // namespace leptoscope::testing
