// Compares what is read from the real files in the directory LEPTOSCOPE_SAMPLES with the facts in an expected.json.
#pragma once

#include <nlohmann/json.hpp>

#include <cstdlib>

#include "core/support/crc32.hpp"
#include "tests/core/westwood/files/mod_helpers.hpp"

namespace leptoscope::testing {

using Json = nlohmann::json;

inline std::string_view get_samples_variable() noexcept {
    const char* value = std::getenv("LEPTOSCOPE_SAMPLES");
    return value != nullptr ? value : "";
}

inline std::filesystem::path get_sample_path(const std::string& relative_path) {
    const std::filesystem::path directory = get_samples_variable();
    return (std::filesystem::exists(directory / "westwood") ? directory / "westwood" : directory) / relative_path;
}

/// The file is named by its base name, as if it had been added by itself.
inline File read_sample(const std::string& relative_path) {
    const std::filesystem::path path = get_sample_path(relative_path);
    return {path.filename().string(), read_file(path)};
}

/// The object at `key` of the JSON file, or the whole file for an empty `key`. Empty if either is absent.
inline Json read_expected(const std::string& relative_path, const std::string& key = "") {
    if (!std::filesystem::exists(get_sample_path(relative_path))) return Json::object();
    const Json expected = Json::parse(read_sample(relative_path).bytes);
    return key.empty() ? expected : expected.value(key, Json::object());
}

/// Every expected fact must be in `actual`, so that a new kind of fact cannot go unchecked.
inline void check_facts(const Json& actual, const Json& expected, const std::string& path) {
    if (!expected.is_object() || expected.empty()) {
        CHECK_MESSAGE(actual.dump() == (actual == expected ? actual : expected).dump(), path);
        return;
    }
    for (const auto& [key, fact] : expected.items()) {
        if (key == "sha256" || key == "depends_on_duplicate_policy")
            continue;  // These describe the samples themselves.
        check_facts(actual.contains(key) ? actual[key] : "absent", fact, format_text("{}/{}", path, key));
    }
}

inline std::string format_word(std::uint32_t word) { return convert_to_lowercase(format_hexadecimal(word, 8)); }

template <class ByteRange>
std::string format_crc(const ByteRange& bytes) {
    return format_word(compute_crc32(std::vector<std::uint8_t>(bytes.begin(), bytes.end())));
}

}  // namespace leptoscope::testing
