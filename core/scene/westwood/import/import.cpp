#include "core/scene/westwood/import/import.hpp"

#include <algorithm>

#include "core/scene/westwood/import/import_merge.hpp"
#include "core/scene/westwood/import/import_serialization.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "core/serialization/packed_archive.hpp"
#include "core/support/base64.hpp"
#include "core/support/utf8.hpp"
#include "core/westwood/margin.hpp"

namespace leptoscope::westwood {
namespace {

using CatalogResult = Result<std::shared_ptr<const TypeCatalog>>;

std::string normalize_path(std::string_view path) {
    std::string normalized = convert_to_lowercase(path);
    std::ranges::replace(normalized, '\\', '/');
    return normalized;
}

Result<> validate_paths(std::span<const SharedFile> files) {
    std::vector<std::pair<std::string, std::string_view>> paths;
    for (const SharedFile& file : files) {
        if (file->name.empty() || file->name.size() > max_file_name_bytes) {
            return make_error("A file's path must be from 1 to {} bytes long; received {} bytes.", max_file_name_bytes,
                              file->name.size());
        }
        paths.emplace_back(normalize_path(file->name), file->name);
    }
    std::ranges::sort(paths);
    const auto repeat = std::ranges::adjacent_find(paths, {}, &decltype(paths)::value_type::first);
    if (repeat == paths.end()) return {};
    return make_error("Two of these files are named {}. Add only one of them.", repeat->second);
}

/// A browser lists a drop in any order.
void sort_by_path(std::vector<SharedFile>& files) {
    std::ranges::sort(files, {}, [](const SharedFile& file) { return normalize_path(file->name); });
}

std::vector<SharedFile> share_files(std::vector<File> files) {
    std::vector<SharedFile> shared;
    for (File& file : files) {
        file.name = sanitize_utf8(file.name);
        shared.push_back(std::make_shared<File>(std::move(file)));
    }
    sort_by_path(shared);
    return shared;
}

std::vector<SharedFile> copy_files(const Scene& scene) {
    if (!scene.imported.catalog) return {};
    return {scene.imported.catalog->get_files().begin(), scene.imported.catalog->get_files().end()};
}

/// Returns the file of `files` that a dropped file named `name` replaces, or null.
SharedFile* find_replaced_file(std::vector<SharedFile>& files, std::string_view name) {
    const std::string path = normalize_path(name);
    std::vector<SharedFile*> namesakes;
    for (SharedFile& file : files) {
        const std::string other = normalize_path(file->name);
        if (other == path) return &file;
        if (!path.contains('/') && other.ends_with("/" + path)) namesakes.push_back(&file);
    }
    return namesakes.size() == 1 ? namesakes.front() : nullptr;
}

/// Files that are off are kept so that they can be switched on, but only within the limits of a saved scene.
void discard_excess_files(std::vector<SharedFile>& files, const Mod& mod) {
    std::size_t byte_count = 0;
    for (const SharedFile& file : files) byte_count += file->bytes.size();
    const bool has_archive = std::ranges::any_of(
        mod.files, [&](const ModFile& used) { return std::ranges::find(files, used.file) == files.end(); });
    const auto is_oversized = [](const SharedFile& file) { return file->bytes.size() > max_file_bytes; };
    if (files.size() > max_files || byte_count > max_total_bytes || (has_archive && byte_count > max_file_bytes) ||
        std::ranges::any_of(files, is_oversized)) {
        files = mod.get_files_in_use();
    }
}

std::shared_ptr<const TypeCatalog> create_catalog(Mod mod, std::vector<SharedFile> files) {
    // Options that give the same reading are stored alike, so that the scenes compare equal.
    if (mod.guess && mod.options.game == mod.guess->game) mod.options.game.reset();
    mod.options.fallback_game = mod.game;
    discard_excess_files(files, mod);
    sort_by_path(files);
    // The files are stored by path, so a choice that depended on their order is made explicit.
    for (const FileChoice& choice : mod.choices) {
        const bool has_rival = choice.is_enabled && std::ranges::count(mod.choices, choice.role, &FileChoice::role) > 1;
        if (has_rival && choice.role == Role::map && !mod.options.map_path) mod.options.map_path = choice.path;
    }
    return std::make_shared<TypeCatalog>(std::move(mod), std::move(files));
}

/// A game that the user chose over the guess stays chosen, until the files suggest yet another.
bool has_guess_changed(const Scene& scene, const Mod& mod) {
    if (!scene.imported.catalog || !mod.options.game || !mod.guess || mod.guess->game == mod.game) return false;
    const std::optional<GameGuess>& earlier = scene.imported.catalog->get_mod().guess;
    return !earlier || earlier->game != mod.guess->game;
}

/// Selects the map and the main rules among `added`, since a user who drops one means it to be used.
void select_added_files(const Mod& mod, std::span<const std::string> added, ModOptions& options) {
    for (const auto& [role, selection] :
         {std::pair(Role::map, &options.map_path), {Role::rules, &options.rules_path}}) {
        const FileChoice* selected = nullptr;
        for (const FileChoice& choice : mod.choices) {
            if (choice.role != role || !std::ranges::binary_search(added, normalize_path(choice.path))) continue;
            if (selected == nullptr || !selected->is_enabled) selected = &choice;
        }
        if (selected != nullptr && !selected->is_enabled) *selection = selected->path;
    }
}

Result<> apply_catalog(Scene& scene, CatalogResult catalog) {
    if (!catalog) return std::unexpected(catalog.error());
    ImportState next{.catalog = std::move(*catalog)};
    const Map* map = next.get_map();
    const std::shared_ptr<const TypeCatalog>& previous = scene.imported.catalog;
    if (map && previous && previous->get_mod().map) {
        next.are_slopes_uncertain = scene.imported.are_slopes_uncertain;
        next.is_map_hidden = scene.imported.is_map_hidden && is_same_map(&*previous->get_mod().map, map);
    }
    return merge_import(scene, std::move(next));
}

Result<Scene> apply_catalog_to_copy(Scene scene, CatalogResult catalog) {
    return apply_catalog(scene, std::move(catalog)).transform([&] { return std::move(scene); });
}

struct Listing {
    ModOptions options{};
    std::vector<FileChoice> choices{};
};

void serialize_listing(Archive& archive, Listing& listing) {
    serialize_mod_options(archive, listing.options);
    serialize_file_choices(archive, listing.choices);
}

std::string encode_listing(Listing listing) {
    PackedWriter writer;
    serialize_listing(writer, listing);
    return encode_base64(writer.get_bytes());
}

Result<Listing> decode_listing(std::string_view text) {
    Listing listing;
    if (text.empty()) return listing;
    const std::optional<Bytes> bytes = decode_base64(text);
    if (!bytes) return make_error("The directory listing is not base64.");
    PackedReader reader(*bytes);
    serialize_listing(reader, listing);
    return reader.finish().transform([&] { return std::move(listing); });
}

const Object* find_type_object(const TypeCatalog& catalog, std::string_view name) {
    const std::vector<TechnoType>& types = catalog.get_rules().types;
    const auto found = std::ranges::find(types, name, &TechnoType::name);
    return found != types.end() ? &catalog.get_object(*found) : nullptr;
}

}  // namespace

CatalogResult read_catalog(std::vector<SharedFile> files, const ModOptions& options) {
    return validate_paths(files).and_then([&] { return read_mod(files, options); }).transform([&](Mod mod) {
        return create_catalog(std::move(mod), std::move(files));
    });
}

Result<Scene> import_files(const Scene& scene, std::vector<File> files) {
    const std::vector<SharedFile> added = share_files(std::move(files));
    if (Result<> valid = validate_paths(added); !valid) return std::unexpected(valid.error());
    std::vector<SharedFile> kept = copy_files(scene);
    std::vector<SharedFile> appended;
    std::vector<std::string> added_paths;
    for (SharedFile file : added) {
        if (SharedFile* replaced = find_replaced_file(kept, file->name)) {
            if (normalize_path((*replaced)->name) != normalize_path(file->name)) {
                file = std::make_shared<File>((*replaced)->name, file->bytes);
            }
            std::erase(kept, SharedFile(*replaced));
        }
        added_paths.push_back(normalize_path(file->name));
        appended.push_back(std::move(file));
    }
    kept.insert(kept.end(), appended.begin(), appended.end());
    std::ranges::sort(added_paths);

    const ModOptions options = get_import_options(scene);
    Result<Mod> mod = read_mod(kept, options);
    if (!mod) return std::unexpected(mod.error());
    ModOptions revised = options;
    select_added_files(*mod, added_paths, revised);
    if (has_guess_changed(scene, *mod)) revised.game.reset();
    if (revised != options) return apply_catalog_to_copy(scene, read_catalog(std::move(kept), revised));
    return apply_catalog_to_copy(scene, create_catalog(std::move(*mod), std::move(kept)));
}

std::string encode_import_options(const ModOptions& options) { return encode_listing({options}); }

Result<DirectoryScan> scan_directory(const FileSystem& file_system, std::string_view encoded_options,
                                     const ProgressCallback& report_progress) {
    return decode_listing(encoded_options)
        .and_then([&](const Listing& listing) { return read_mod(file_system, listing.options, report_progress); })
        .transform([](Mod mod) {
            return DirectoryScan{mod.get_files_in_use(), encode_listing({mod.options, std::move(mod.choices)})};
        });
}

Result<Scene> import_directory(const Scene& scene, std::vector<File> files, std::string_view listing) {
    Result<Listing> decoded = decode_listing(listing);
    if (!decoded) return std::unexpected(decoded.error());
    std::vector<SharedFile> shared = share_files(std::move(files));
    Result<Mod> mod = validate_paths(shared).and_then([&] { return read_mod(shared, decoded->options); });
    if (!mod) return std::unexpected(mod.error());
    mod->choices = std::move(decoded->choices);
    return apply_catalog_to_copy(scene, create_catalog(std::move(*mod), std::move(shared)));
}

ModOptions get_import_options(const Scene& scene) {
    if (scene.imported.catalog) return scene.imported.catalog->get_mod().options;
    return {.fallback_game = scene.document.game};
}

std::vector<SharedFile> list_saved_files(const Scene& scene) {
    return scene.imported.catalog ? scene.imported.catalog->get_mod().get_files_in_use() : std::vector<SharedFile>{};
}

bool starts_new_scene(const Scene& before, const Scene& after) {
    return !is_same_map(before.imported.get_map(), after.imported.get_map());
}

Result<Scene> create_pair_scene(const Scene& scene, std::string_view attacker_type, std::string_view defender_type,
                                const MatchupOptions& options) {
    const std::shared_ptr<const TypeCatalog>& catalog = scene.imported.catalog;
    const Object* attacker = catalog ? find_type_object(*catalog, attacker_type) : nullptr;
    const Object* defender = catalog ? find_type_object(*catalog, defender_type) : nullptr;
    if (!attacker || !defender)
        return make_error("The rules have no type {}.", attacker ? defender_type : attacker_type);

    const CombatModel& model = catalog->get_model();
    const std::array types{*model.find_type(attacker_type), *model.find_type(defender_type)};
    const MatchupPair pair =
        compute_matchups(model.get_environment(), std::span(types).first(1), std::span(types).last(1), options)
            .pairs[0];
    constexpr Leptons default_distance = whole_cells(5);
    Leptons distance = pair.attack.reach.value_or(pair.response.reach.value_or(default_distance));
    if (distance == max_offset) distance = default_distance;
    const MatchupScene matchup = create_matchup_scene(model.get_environment(), types[0], types[1], options, distance);

    Scene result{.imported = scene.imported};
    result.imported.is_map_hidden = catalog->get_mod().map.has_value();
    result.imported.previous_document.reset();
    refresh_rules(result);
    result.document.terrain = matchup.terrain;
    for (const auto& [source, party] : {std::pair(attacker, &matchup.attacker), {defender, &matchup.defender}}) {
        Object object = *source;
        object.placement = party->placement;
        object.placement.altitude = source->placement.altitude;
        object.state = party->state;
        object.facing = wrap_facing(party == &matchup.attacker ? units_per_turn / 4 : 3 * units_per_turn / 4);
        result.view.selection.select_object(result.document.objects.add(std::move(object)));
    }
    const Position from = matchup.attacker.placement.get_centre();
    const Position to = matchup.defender.placement.get_centre();
    const std::int32_t span =
        std::clamp<std::int32_t>(2 * (to.x - from.x), whole_cells(8).value, camera_span_bounds.high);
    result.view.settings.camera = {(from.x + to.x) / 2, from.y, matchup.terrain.get_height_under(from), span};
    return result;
}

Result<> set_import_options(Scene& scene, const ModOptions& options) {
    if (!scene.imported.catalog) return make_error("The scene has no imported files.");
    if (options == get_import_options(scene)) return {};
    const Mod& previous = scene.imported.catalog->get_mod();
    std::vector<SharedFile> files = copy_files(scene);
    Result<Mod> mod = read_mod(files, options);
    if (!mod) return std::unexpected(mod.error());
    // A directory's other files are still there to be chosen.
    for (const FileChoice& choice : previous.choices) {
        if (choice.is_enabled || std::ranges::contains(mod->choices, choice.path, &FileChoice::path)) continue;
        if (find_replaced_file(files, choice.path) == nullptr) mod->choices.push_back(choice);
    }
    return apply_catalog(scene, create_catalog(std::move(*mod), std::move(files)));
}

Result<> set_game(Scene& scene, Game game) {
    if (!scene.imported.catalog || game == scene.document.game) {
        scene.document.game = game;
        return {};
    }
    ModOptions options = get_import_options(scene);
    options.game = game;
    return set_import_options(scene, options);
}

Result<> set_extensions(Scene& scene, Extensions extensions) {
    const Extensions previous = std::exchange(scene.document.extensions, extensions);
    if (!scene.imported.catalog) return {};
    ModOptions options = get_import_options(scene);
    if (extensions.ares != previous.ares) options.ares = extensions.ares;
    if (extensions.phobos != previous.phobos) options.phobos = extensions.phobos;
    if (extensions.vinifera != previous.vinifera) options.vinifera = extensions.vinifera;
    scene.document.extensions = previous;
    return set_import_options(scene, options);
}

Result<> remove_file(Scene& scene, std::string_view name) {
    const std::string path = normalize_path(name);
    const auto is_removed = [&](std::string_view other) { return normalize_path(other) == path; };
    std::vector<SharedFile> files = copy_files(scene);
    if (std::erase_if(files, [&](const SharedFile& file) { return is_removed(file->name); }) == 0) {
        return make_error("The scene has no file {}.", name);
    }
    if (files.empty()) return merge_import(scene, {});

    ModOptions options = get_import_options(scene);
    if (options.rules_path && is_removed(*options.rules_path)) options.rules_path.reset();
    if (options.map_path && is_removed(*options.map_path)) options.map_path = "";
    if (is_removed(options.mode_path)) options.mode_path.clear();
    std::erase_if(options.enabled_paths, is_removed);
    return apply_catalog(scene, read_catalog(std::move(files), options));
}

Result<> set_slopes_uncertain(Scene& scene, bool is_uncertain) {
    if (!scene.imported.get_map()) return make_error("The scene has no imported map.");
    scene.imported.are_slopes_uncertain = is_uncertain;
    refresh_terrain(scene);
    return {};
}

}  // namespace leptoscope::westwood
