// Scenes, links and readouts. A scene argument may also be a link or JSON text.
#include "core/scene/examples.hpp"
#include "core/scene/formats/link.hpp"
#include "core/scene/formats/results_json.hpp"
#include "core/scene/formats/scene_file.hpp"
#include "core/scene/westwood/import/import.hpp"
#include "web/package/binding/define.hpp"
#include "web/package/scene_argument.hpp"
#include "web/package/westwood/mod_reading.hpp"

namespace leptoscope::package {

template <>
inline constexpr auto enum_names<Engine> = make_enum_names<Engine::sentinel>("westwood", "sentinel");

namespace {

Output parse_json(const std::string& json) { return val::global("JSON").call<val>("parse", json); }

Result<Output> convert_scene(Scene scene) { return write_scene_file(std::move(scene)).transform(parse_json); }

/// A scene's readouts and its overlay come from the same maps, so these are kept from one call to the next.
SceneResults compute_cached_results(const Scene& scene) {
    static ResultCache cache;
    return compute_results(scene, cache);
}

bool is_single_scene_file(const westwood::FileSystem& file_system) {
    constexpr std::uint64_t prefix_size = 4096;
    if (file_system.list_files().size() != 1) return false;
    const Result<std::string> prefix =
        file_system.read_slice(0, 0, std::min(file_system.list_files()[0].size, prefix_size));
    return prefix && looks_like_scene_file(*prefix);
}

Result<Scene> open_scene_file(const westwood::FileSystem& file_system) {
    const westwood::FileInfo& info = file_system.list_files()[0];
    if (info.size > max_scene_file_bytes) {
        return make_error("{} is larger than the limit of {} MB.", info.path, max_scene_file_bytes >> 20);
    }
    return file_system.read_file(0).and_then(
        [](const westwood::SharedFile& file) { return read_scene_file(file->name, file->bytes); });
}

Result<Scene> open_file_list(const westwood::FileSystem& file_system, const ReadOptions& options) {
    if (is_single_scene_file(file_system)) return open_scene_file(file_system);
    return westwood::scan_directory(file_system, westwood::encode_import_options(options.mod_options),
                                    create_progress_callback(options))
        .and_then([](const westwood::DirectoryScan& scan) {
            std::vector<File> files;
            files.reserve(scan.files.size());
            for (const westwood::SharedFile& file : scan.files) files.push_back(*file);
            return westwood::import_directory({}, std::move(files), scan.listing);
        });
}

Output convert_link(const Link& link) {
    return make_object({{"fragment", link.fragment}, {"leftOut", link.omissions}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(scenes) {
    define_function("scenes.open", {"scene"},
                    [](const SceneArgument& argument) { return argument.transform(convert_scene); });
    define_function("scenes.fromFiles", {"files", "options"}, [](const FileList& files, const ReadOptions& options) {
        return open_file_list(*files.file_system, options).and_then(convert_scene);
    });
    define_function("scenes.link", {"scene"}, [](const SceneArgument& argument) {
        return argument.transform([](const Scene& scene) { return write_link(scene).transform(convert_link); });
    });
    define_function("scenes.readouts", {"scene"}, [](const SceneArgument& argument) {
        return argument.transform(
            [](const Scene& scene) { return parse_json(format_json(compute_cached_results(scene).readouts)); });
    });
    define_function("scenes.overlay", {"scene"}, [](const SceneArgument& argument) {
        return argument.transform([](const Scene& scene) {
            const std::shared_ptr<const Overlay> overlay = compute_cached_results(scene).overlay;
            return overlay ? parse_json(format_json(build_overlay_table(*overlay))) : std::nullopt;
        });
    });
    define_function("scenes.examples", {}, [] {
        return make_array(list_examples(), [](const ExampleEntry& example) {
            return make_object({{"link", format_text("#example/{}", example.name)},
                                {"engine", example.engine},
                                {"title", example.title}});
        });
    });
}

}  // namespace leptoscope::package
