#include "core/scene/formats/scene_file.hpp"

#include "core/serialization/json_archive.hpp"

namespace leptoscope {
namespace {

void serialize_scene_file(Archive& archive, Scene& scene) {
    static constexpr EnumCode format_codes[] = {{0, 0, "leptoscope-scene"}};
    int format = 0;
    archive.serialize_enum("format", format, format_codes);
    archive.serialize_version();
    serialize_scene(archive, scene);
}

}  // namespace

Result<> check_scene_file_size(std::string_view name, std::size_t size) {
    if (size <= max_scene_file_bytes) return {};
    return make_error("{} is larger than the limit of {} for a scene file.", name,
                      format_byte_size(max_scene_file_bytes));
}

Result<std::string> write_scene_file(Scene scene) {
    const auto writer =
        write_in_oldest_version<JsonWriter>([&](Archive& archive) { serialize_scene_file(archive, scene); });
    if (const Result<> result = writer.get_result(); !result) {
        return make_error("The scene cannot be saved: {}.", result.error().reason);
    }
    std::string json_text = print_json(writer.get_root(), 2) + '\n';
    if (const Result<> size = check_scene_file_size("This scene", json_text.size()); !size)
        return std::unexpected(size.error());
    return json_text;
}

Result<Scene> read_scene_file(std::string_view name, std::string_view json_text) {
    if (const Result<> size = check_scene_file_size(name, json_text.size()); !size)
        return std::unexpected(size.error());
    const auto wrap_error = [&](const Error& cause) {
        return make_error("{} cannot be opened: {}.", name, cause.reason);
    };
    if (json_text.starts_with("\xFF\xFE") || json_text.starts_with("\xFE\xFF")) {
        return wrap_error({"it is saved as UTF-16, and a scene file is UTF-8"});
    }

    const Result<Json> root = parse_json(json_text);
    if (!root) return wrap_error(root.error());
    JsonReader reader(*root);
    Scene scene;
    serialize_scene_file(reader, scene);
    if (const Result<> read = reader.finish(); !read) return wrap_error(read.error());
    return scene;
}

bool looks_like_scene_file(std::string_view content) {
    // The bytes of any byte-order mark, and of UTF-16's padding, are skipped like whitespace.
    using namespace std::string_view_literals;
    const std::size_t first = content.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFF\xFE"sv);
    return first != std::string_view::npos && content[first] == '{';
}

}  // namespace leptoscope
