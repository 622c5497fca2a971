// `Session` for the page, where web/page/playground.d.ts gives the types. A call that can fail returns the error
// message, or an empty string.
#include <emscripten/bind.h>

#include <algorithm>

#include "core/scene/examples.hpp"
#include "core/scene/formats/link.hpp"
#include "core/scene/formats/scene_file.hpp"
#include "core/scene/opening.hpp"
#include "core/scene/westwood/import/import.hpp"
#include "web/app/session.hpp"
#include "web/platform/host.hpp"

namespace leptoscope::web {
namespace {

using emscripten::val;

std::string get_error_message(const Result<>& result) { return result ? "" : result.error().reason; }

val create_object(const char* key, const auto& value) {
    val object = val::object();
    object.set(key, value);
    return object;
}

val convert_error(const Error& error) { return create_object("error", error.reason); }

/// A copy, which stays valid when the module's memory grows.
val copy_bytes(std::string_view bytes) { return create_byte_view(bytes).call<val>("slice"); }

/// Embind passes a `Uint8Array` as a string.
std::span<const std::uint8_t> view_bytes(const std::string& bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

const Scene& get_scene(Session& session) { return session.get_workspace().get_scene(); }

const westwood::Scene& get_westwood_scene(Session& session) {
    return std::get<westwood::Scene>(session.get_workspace().get_world_scene(Engine::westwood));
}

std::string stage_text(Session& session, const std::string& text) {
    Result<Scene> scene = open_text(text);
    if (!scene) return scene.error().reason;
    session.stage_scene(std::move(*scene));
    return "";
}

/// `files` is a list of the browser's `File` objects.
val plan_import(Session& /*session*/, const val& files) {
    const auto file_count = files["length"].as<std::size_t>();
    double total_size = 0;
    double max_size = 0;
    for (std::size_t index = 0; index < file_count; ++index) {
        const auto size = files[index]["size"].as<double>();
        total_size += size;
        max_size = std::max(max_size, size);
    }
    const File first_file{.name = files[0]["name"].as<std::string>(), .bytes = {}};
    if (file_count == 1 && holds_whole_scene({&first_file, 1})) {
        const auto size = static_cast<std::size_t>(std::min(max_size, max_scene_file_bytes + 1.0));
        const Result<> result = check_scene_file_size(first_file.name, size);
        return result ? create_object("needsScan", false) : convert_error(result.error());
    }
    return create_object("needsScan", file_count > westwood::max_files || max_size > max_file_bytes ||
                                          total_size > westwood::max_total_bytes);
}

std::vector<File> convert_files(const val& list) {
    std::vector<File> files(list["length"].as<std::size_t>());
    for (std::size_t index = 0; index < files.size(); ++index) {
        files[index] = {list[index]["name"].as<std::string>(), list[index]["bytes"].as<std::string>()};
    }
    return files;
}

val stage_import(Session& session, Result<Scene> scene, bool is_whole_scene) {
    if (!scene) return convert_error(scene.error());
    const westwood::Scene& current = get_westwood_scene(session);
    const bool is_update = !is_whole_scene && current.imported.catalog &&
                           !westwood::starts_new_scene(current, std::get<westwood::Scene>(*scene));
    session.stage_scene(std::move(*scene));
    return create_object("isUpdate", is_update);
}

val stage_files(Session& session, const val& list) {
    std::vector<File> files = convert_files(list);
    const bool is_whole_scene = holds_whole_scene(files);
    return stage_import(session, open_files(get_westwood_scene(session), std::move(files)), is_whole_scene);
}

val stage_directory(Session& session, const val& list, const std::string& listing) {
    return stage_import(session, westwood::import_directory(get_westwood_scene(session), convert_files(list), listing),
                        false);
}

/// The interface is not told of a new scene, so the open sheet and the tool stay as they are.
void commit_staged_rescan(Session& session) {
    session.commit_staged_scenes(true);
    session.take_scene_opened();
}

bool keeps_imported_files(Session& session) {
    const auto* staged = std::get_if<westwood::Scene>(session.get_staged_scene());
    if (staged == nullptr) return true;
    const std::vector<SharedFile> current_files = westwood::list_saved_files(get_westwood_scene(session));
    return std::ranges::find_first_of(current_files, westwood::list_saved_files(*staged)) != current_files.end();
}

std::string get_import_options(Session& session) {
    return westwood::encode_import_options(westwood::get_import_options(get_westwood_scene(session)));
}

/// `files` is a list of `[hash, content]`.
void load_file_store(Session& session, const val& files) {
    FileStore& store = session.get_file_store();
    store.clear_files();
    for (std::size_t index = 0; index < files["length"].as<std::size_t>(); ++index) {
        store.add_content(files[index][0].as<std::string>(), files[index][1].as<std::string>());
    }
}

std::string stage_snapshot(Session& session, const std::string& snapshot, const val& files, const val& engine) {
    load_file_store(session, files);
    std::optional<Engine> active_engine;
    if (engine.isNumber()) active_engine = engine.as<int>() == 0 ? Engine::westwood : Engine::sentinel;
    return get_error_message(session.stage_snapshot(view_bytes(snapshot), active_engine));
}

std::string restore_snapshot(Session& session, const std::string& snapshot, const val& files) {
    load_file_store(session, files);
    return get_error_message(session.restore_snapshot(view_bytes(snapshot)));
}

val create_snapshot(Session& session) {
    FileStore& store = session.get_file_store();
    store.clear_files();
    const Result<Bytes> bytes = session.get_workspace().create_snapshot(store);
    if (!bytes) return convert_error(bytes.error());
    const val hashes = val::array();
    for (const auto& [hash, file] : store.get_files()) hashes.call<void>("push", hash);
    val snapshot = val::object();
    snapshot.set("bytes", copy_bytes({reinterpret_cast<const char*>(bytes->data()), bytes->size()}));
    snapshot.set("fileHashes", hashes);
    return snapshot;
}

val get_snapshot_file(Session& session, const std::string& hash) {
    return copy_bytes(session.get_file_store().get_files().at(hash)->bytes);
}

Workspace copy_workspace(Session& session) { return session.get_workspace(); }

std::string get_scene_title(Session& session) { return get_title(get_scene(session)); }

val describe_scene(Session& session) {
    const Scene& scene = get_scene(session);
    const std::vector<Readout>& readouts = session.get_workspace().get_results().readouts;
    val label = val::object();
    label.set("title", get_display_name(scene));
    label.set("detail", readouts.empty() ? "" : readouts.front().answer);
    label.set("engine", static_cast<int>(get_engine(scene)));
    return label;
}

val get_url_state(Session& session) {
    static const Workspace default_workspace;
    const Scene& scene = get_scene(session);
    const Engine other_engine = get_other_engine(get_engine(scene));
    const bool is_private = get_engine(scene) == Engine::westwood && get_westwood_scene(session).imported.catalog;
    const Result<Link> link = is_private ? make_error("") : write_link(scene);
    val state = val::object();
    state.set("fragment", link ? link->fragment : std::string(local_fragment));
    state.set("isComplete", link && link->omissions.empty() &&
                                has_same_content(session.get_workspace().get_world_scene(other_engine),
                                                 default_workspace.get_world_scene(other_engine)));
    return state;
}

val create_link(Session& session, const std::string& base_url) {
    const Result<Link> link = write_link(get_scene(session));
    if (!link) return convert_error(link.error());
    val object = create_object("url", base_url + link->fragment);
    object.set("warning", format_link_warning(*link, base_url));
    return object;
}

val create_scene_file(Session& session) {
    const Result<std::string> json_text = write_scene_file(get_scene(session));
    return json_text ? create_object("text", *json_text) : convert_error(json_text.error());
}

void set_preference(Session& session, const std::string& key, const std::string& value) {
    session.get_workspace().set_preference(key, value);
}

}  // namespace

EMSCRIPTEN_BINDINGS(session) {
    emscripten::value_object<UpdateEvents>("UpdateEvents")
        .field("needsRedraw", &UpdateEvents::needs_redraw)
        .field("hasSceneChanged", &UpdateEvents::has_scene_changed)
        .field("isDocumentEdited", &UpdateEvents::is_document_edited)
        .field("isQueryChanged", &UpdateEvents::is_query_changed)
        .field("hasSettled", &UpdateEvents::has_settled)
        .field("hasStagedScene", &UpdateEvents::has_staged_scene);
    [[maybe_unused]] const emscripten::class_<Workspace> workspace_class("WorkspaceHandle");
    emscripten::class_<Session>("Session")
        .function("stageText", &stage_text)
        .function("planImport", &plan_import)
        .function("stageFiles", &stage_files)
        .function("stageDirectory", &stage_directory)
        .function("stageSnapshot", &stage_snapshot)
        .function("hasStagedChanges", &Session::has_staged_changes)
        .function("keepsImportedFiles", &keeps_imported_files)
        .function("commitStagedScene", &Session::commit_staged_scenes)
        .function("commitStagedRescan", &commit_staged_rescan)
        .function("getImportOptions", &get_import_options)
        .function("createSnapshot", &create_snapshot)
        .function("getSnapshotFile", &get_snapshot_file)
        .function("restoreSnapshot", &restore_snapshot)
        .function("copyWorkspace", &copy_workspace)
        .function("restoreWorkspace", &Session::restore_workspace)
        .function("getTitle", &get_scene_title)
        .function("describeScene", &describe_scene)
        .function("getUrlState", &get_url_state)
        .function("createLink", &create_link)
        .function("createSceneFile", &create_scene_file)
        .function("setPreference", &set_preference);
}

}  // namespace leptoscope::web
