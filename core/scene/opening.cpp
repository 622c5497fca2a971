#include "core/scene/opening.hpp"

#include "core/scene/formats/link.hpp"
#include "core/scene/formats/scene_file.hpp"
#include "core/scene/sentinel/route_table.hpp"
#include "core/scene/westwood/import/import.hpp"
#include "core/support/text_decoding.hpp"

namespace leptoscope {
namespace {

/// The text of `file` if it is a route table. A spreadsheet saves "Unicode text" as UTF-16.
std::optional<std::string> read_route_text(const File& file) {
    constexpr std::size_t max_utf16_bytes = std::size_t{1} << 20;
    if (file.bytes.starts_with("\xFF\xFE") && file.bytes.size() <= max_utf16_bytes) {
        const std::optional<std::string> text = decode_text(std::string_view(file.bytes).substr(2), "utf-16le");
        return text && sentinel::is_route_table(*text) ? text : std::nullopt;
    }
    return sentinel::is_route_table(file.bytes) ? std::optional(file.bytes) : std::nullopt;
}

bool is_scene_file(const File& file) {
    return looks_like_scene_file(file.bytes) || convert_to_lowercase(file.name).ends_with(".json");
}

}  // namespace

Result<Scene> open_text(std::string_view content) {
    if (looks_like_scene_file(content)) return read_scene_file("The scene", content);
    if (sentinel::is_route_table(content)) return sentinel::create_route_scene(content);
    return read_link(content);
}

bool holds_whole_scene(std::span<const File> files) {
    return files.size() == 1 && (is_scene_file(files[0]) || read_route_text(files[0]));
}

Result<Scene> open_files(const westwood::Scene& base, std::vector<File> files) {
    if (files.size() == 1) {
        if (is_scene_file(files[0])) return read_scene_file(files[0].name, files[0].bytes);
        if (const std::optional<std::string> text = read_route_text(files[0]))
            return sentinel::create_route_scene(*text);
    }
    for (const File& file : files) {
        if (looks_like_scene_file(file.bytes) && file.bytes.contains("\"leptoscope-scene\"")) {
            return make_error("{} is a scene file. Open it by itself.", file.name);
        }
    }
    Result<westwood::Scene> imported = westwood::import_files(base, std::move(files));
    if (!imported) return std::unexpected(imported.error());
    return Scene{std::move(*imported)};
}

}  // namespace leptoscope
