#include "core/westwood/files/archives/search_order.hpp"

#include <algorithm>

#include "core/westwood/files/archives/paths.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::string_view ts_order = "patch,pcache,expand#,ecache#,tibsun,cache,local,conquer,maps*,multi";
constexpr std::string_view vinifera_order =
    "patch,pcache,expand#,ecache#,tibsun,cache,elocal#,local,conquer,generic,isogen,maps*,multi";
constexpr std::string_view ra2_order =
    "language,expand#,ra2,cache,local,ecache*,elocal*,conquer,generic,isogen,maps*,multi";
constexpr std::string_view yr_order =
    "langmd,language,expandmd#,ra2md,ra2,cachemd,cache,localmd,local,ecache*,elocal*,conqmd,genermd,generic,isogenmd,"
    "isogen,conquer,mapsmd*,multimd";

bool is_game_archive(std::string_view name) {
    for (const std::string_view order : {vinifera_order, ra2_order, yr_order}) {
        for (std::string_view rest = order; !rest.empty();) {
            if (matches_archive_pattern(name, take_until(rest, ','))) return true;
        }
    }
    return false;
}

/// The game's directory, if the file at `key` indicates one.
std::optional<std::string_view> infer_root(std::string_view key) {
    const std::string_view archive = get_outermost_archive(key);
    const bool is_evidence = archive.empty() ? is_ini_named(key, "rules") && !is_client_option(key)
                                             : is_game_archive(get_base_name(archive));
    if (!is_evidence) return std::nullopt;
    const std::string_view directory = get_directory(archive.empty() ? key : archive);
    for (const std::string_view suffix : {"ini/base/", "ini/", "mix/"}) {
        if (is_directory_named(directory, suffix)) return directory.substr(0, directory.size() - suffix.size());
    }
    return directory;
}

}  // namespace

std::vector<std::string_view> list_archive_patterns(Game game, Extensions extensions) {
    if (game == Game::ts) return split_fields(extensions.vinifera ? vinifera_order : ts_order);
    std::vector<std::string_view> patterns = split_fields(game == Game::ra2 ? ra2_order : yr_order);
    if (extensions.is_active(Extension::ares, game)) patterns.emplace_back("ares");
    return patterns;
}

bool matches_archive_pattern(std::string_view name, std::string_view pattern) {
    if (!name.ends_with(".mix")) return false;
    name.remove_suffix(4);
    if (!pattern.ends_with('*') && !pattern.ends_with('#')) return name == pattern;
    if (!name.starts_with(pattern.substr(0, pattern.size() - 1))) return false;
    const std::string_view suffix = name.substr(pattern.size() - 1);
    return pattern.ends_with('*') ||
           (suffix.size() == 2 && suffix.find_first_not_of("0123456789") == std::string_view::npos);
}

DirectoryLayout detect_layout(std::span<const std::string_view> keys) {
    DirectoryLayout layout;
    std::optional<std::size_t> first_index;
    std::size_t best_rank = SIZE_MAX;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::string_view key = keys[index];
        const bool is_archived = !get_outermost_archive(key).empty();
        if (const std::optional<std::string_view> root = infer_root(key)) {
            if (const std::size_t rank = 2 * count_directories(*root) + (is_archived ? 0 : 1); rank < best_rank) {
                best_rank = rank;
                layout.root = *root;
                layout.root_evidence = {index};
            }
        }
        if (is_archived || layout.has_directories) continue;
        if (!first_index) first_index = index;
        const std::string_view directory = get_directory(key);
        if (directory != get_directory(keys[*first_index]) || count_directories(key) > 1 || directory == "ini/") {
            layout.has_directories = true;
            layout.directory_evidence = {*first_index, index};
        }
    }
    if (layout.root_evidence.empty() && first_index) {
        const std::string_view top = keys[*first_index].substr(0, keys[*first_index].find('/') + 1);
        const auto is_below_top = [&](std::string_view key) {
            return key.starts_with(top) || key == tile_archive_name;
        };
        if (std::ranges::all_of(keys, is_below_top)) layout.root = top;
    }
    return layout;
}

}  // namespace leptoscope::westwood
