#include "core/scene/formats/scene_file.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "core/scene/examples.hpp"
#include "core/scene/opening.hpp"
#include "tests/core/scene/scene_fixtures.hpp"

namespace leptoscope::testing {
namespace {

using doctest::Contains;

doctest::String get_file_error(const std::string& content) {
    return get_error_reason(read_scene_file("my.json", content)).c_str();
}

std::string write_default_file() { return require_value(write_scene_file(create_default_scene(Engine::westwood))); }

TEST_CASE("key order, spacing, line ends and a byte-order mark make no difference") {
    for (const Scene& scene : {create_boulder_scene(), create_default_scene(Engine::westwood)}) {
        const std::string clean = require_value(write_scene_file(scene));
        std::string from_windows = "\xEF\xBB\xBF";
        for (const char character : clean)
            from_windows += character == '\n' ? std::string("\r\n") : std::string(1, character);
        const auto sorted = nlohmann::json::parse(clean);
        for (const std::string& saved : {clean, from_windows, sorted.dump(), "\n\n" + sorted.dump(1, '\t'),
                                         replace_first(clean, "\"version\": 1", "\"version\": 1.0")}) {
            CHECK(require_value(open_text(saved)) == scene);
        }
    }
}

TEST_CASE("a wrong, missing or unknown field is named by its path") {
    const auto set_field = [](const char* pointer, const nlohmann::json& value) {
        auto json = nlohmann::json::parse(write_default_file());
        json[nlohmann::json::json_pointer(pointer)] = value;
        return json.dump();
    };
    CHECK(get_file_error(set_field("/document/objects/1/x", "far")) ==
          Contains("document.objects[1].x must be a whole number"));
    CHECK(get_file_error(set_field("/document/objects/0/facing", 65536)) ==
          Contains("objects[0].facing must be a whole number from 0 to 65535"));
    CHECK(get_file_error(set_field("/document/objects/0/facing", 1.5)) ==
          Contains("objects[0].facing must be a whole number"));
    CHECK(get_file_error(set_field("/document/objects/0", 7)) == Contains("document.objects[0] must be an object"));
    CHECK(get_file_error(set_field("/document/game", "dune")) ==
          Contains(R"(document.game must be one of "ts", "ra2", "yr")"));
    CHECK(get_file_error(set_field("/view/camera", nullptr)) == Contains("view.camera must be an object"));
    CHECK(get_file_error(set_field("/view/camera/zoom", 2)) == Contains("view.camera.zoom is not a known field"));
    CHECK(get_file_error(replace_first(write_default_file(), "\"span\"", "\"spam\"")) ==
          Contains("view.camera.span is missing"));
    CHECK(get_file_error(set_field("/version", 3)) == Contains("newer"));
}

TEST_CASE("damaged JSON is rejected with the file's name and the cause" * doctest::test_suite("limits")) {
    CHECK(get_file_error("{\n  \"format\": ,\n}") ==
          "my.json cannot be opened: the JSON is broken at line 2, column 13.");
    CHECK(get_file_error(write_default_file().substr(0, 300)) == Contains("cut off"));
    CHECK(get_file_error("") == Contains("cut off"));
    CHECK(get_file_error("[1, 2]") == Contains("format is missing"));
    CHECK(get_file_error(R"({"world": 1, "world": 2})") == Contains("\"world\" is given twice"));
    CHECK(get_file_error(std::string("\xFF\xFE{\0}\0", 6)) == Contains("UTF-16"));
    CHECK(get_file_error(std::string(1'000'000, '[')) == Contains("nested"));
}

TEST_CASE("a scene file may take 192 MB and no more" * doctest::test_suite("limits")) {
    CHECK(check_scene_file_size("my.json", std::size_t{192} << 20).has_value());
    CHECK(get_file_error(std::string((std::size_t{192} << 20) + 1, ' ')) == Contains("192 MB"));
}

TEST_CASE("a dropped file is known as a scene by its content") {
    const Scene scene = create_boulder_scene();
    const File saved{"NOTES.TXT", require_value(write_scene_file(scene))};
    CHECK(require_value(open_files({}, {saved})) == scene);
    CHECK(get_error_reason(open_files({}, {{"rules.ini", "[General]\nName=x"}, saved}))
              .starts_with("NOTES.TXT is a scene file"));
}

TEST_CASE("a JSON file of another kind does not fail an import") {
    CHECK(open_files({}, {{"rules.ini", "[General]\nName=x"}, {"package.json", "{}"}}).has_value());
}

TEST_CASE("a route table opens when it is pasted or dropped, also in UTF-16") {
    const std::string table = "0042\r\n0\tuturn\t0\t0\r\n";
    std::string utf16 = "\xFF\xFE";
    for (const char character : table) utf16 += {character, '\0'};
    const Scene pasted = require_value(open_text(table));
    CHECK(get_title(pasted).contains("0042"));
    CHECK(require_value(open_files({}, {{"route.tsv", table}})) == pasted);
    CHECK(require_value(open_files({}, {{"route.txt", utf16}})) == pasted);
}

}  // namespace
}  // namespace leptoscope::testing
