#include "core/westwood/files/game_guess.hpp"

#include "core/support/utf8.hpp"
#include "core/westwood/files/archives/paths.hpp"
#include "core/westwood/files/maps/map_terrain.hpp"
#include "core/westwood/files/maps/theater.hpp"

namespace leptoscope::westwood {
namespace {

/// An empty `section` matches any, and an empty `key` the section itself. A `key` that ends in `.` is a prefix.
struct Signature {
    std::string_view section;
    std::string_view key{};
    std::string_view value{};
};

struct GameSignature {
    Game game;
    Signature signature;
};

/// YR's files have all of RA2's signatures, and RA2's have leftovers from TS, so the latest game's come first.
constexpr auto game_signatures = std::to_array<GameSignature>({
    {Game::yr, {"CombatDamage", "OccupyWeaponRange"}},
    {Game::yr, {"CombatDamage", "BunkerWeaponRangeBonus"}},
    {Game::yr, {"CombatDamage", "OpenToppedRangeBonus"}},
    {Game::yr, {"YuriCountry"}},
    {Game::yr, {"#include"}},
    {Game::ra2, {"ElevationModel"}},
    {Game::ra2, {"Countries"}},
    {Game::ra2, {"", "ElitePrimary"}},
    {Game::ra2, {"", "SubjectToElevation"}},
    {Game::ts, {"", "Elite"}},
    {Game::ts, {"$Inherit"}},
});

struct ExtensionSignature {
    Extension extension;
    Signature signature;
};

/// The keys in the descriptor tables are evidence too, which the rules reader finds.
constexpr auto extension_signatures = std::to_array<ExtensionSignature>({
    {Extension::ares, {"#include"}},
    {Extension::ares, {"ArmorTypes"}},
    {Extension::ares, {"", "+"}},
    {Extension::ares, {"", "Versus."}},
    {Extension::ares, {"", "Foundation", "Custom"}},
    {Extension::ares, {"", "AttachEffect.Duration"}},
    {Extension::phobos, {"$Include"}},
    {Extension::phobos, {"AttachEffectTypes"}},
    {Extension::phobos, {"ShieldTypes"}},
    {Extension::phobos, {"", "$Inherits"}},
    {Extension::phobos, {"Basic", "NewINIFormat", "5"}},
    {Extension::vinifera, {"$Include"}},
    {Extension::vinifera, {"$Inherit"}},
    {Extension::vinifera, {"ArmorTypes"}},
    {Extension::vinifera, {"TheaterTypes"}},
    {Extension::vinifera, {"", "$Inherits"}},
    {Extension::vinifera, {"", "Modifier."}},
    {Extension::vinifera, {"", "ForceFire"}},
    {Extension::vinifera, {"", "ForceFire."}},
    {Extension::vinifera, {"Basic", "NewINIFormat", "5"}},
});

struct FileSignature {
    std::string_view name;
    Game game;
    Extension extension = Extension::none;
};

constexpr auto file_signatures = std::to_array<FileSignature>({
    {"ares.dll", Game::yr, Extension::ares},
    {"antares.dll", Game::yr, Extension::ares},
    {"ares.mix", Game::yr, Extension::ares},
    {"phobos.dll", Game::yr, Extension::phobos},
    {"vinifera.dll", Game::ts, Extension::vinifera},
    {"vinifera.ini", Game::ts, Extension::vinifera},
    {"firestrm.ini", Game::ts},
    {"artfs.ini", Game::ts},
});

/// Describes the first match, or returns an empty string.
std::string find_signature(Documents documents, const Signature& signature) {
    const bool is_prefix = signature.key.ends_with('.');
    for (const auto& document : documents) {
        if (!signature.key.empty() && !is_prefix && !document->may_have_key(signature.key)) continue;
        for (const IniBlock& block : document->blocks) {
            if (!signature.section.empty() && block.name != signature.section) continue;
            if (signature.key.empty()) return format_text("{} has [{}]", block.source.file, signature.section);
            for (const IniEntry& entry : block.entries) {
                if (is_prefix ? !entry.key.starts_with(signature.key) : entry.key != signature.key) continue;
                if (!signature.value.empty() && !equals_ignoring_case(entry.value, signature.value)) continue;
                return format_text("{} sets {}{}{}", format_source(entry.source), sanitize_utf8(entry.key),
                                   signature.value.empty() ? "" : "=", signature.value);
            }
        }
    }
    return {};
}

std::string find_header_inheritance(Documents documents) {
    for (const auto& document : documents) {
        for (const IniBlock& block : document->blocks) {
            if (!block.parent.empty())
                return format_text("{} has the form [Child]:[Parent]", format_source(block.source));
        }
    }
    return {};
}

/// Describes the file if it is present, and makes the result depend on its presence.
std::string find_file_signature(ReadState& state, const FileSignature& signature) {
    const std::optional<FileLocation> file = state.directory.find_game_file(signature.name);
    if (!file) return {};
    state.require_presence(*file);
    return format_text("{} is present", get_base_name(file->path));
}

std::optional<GameGuess> guess_game_from_keys(Documents documents) {
    for (const auto& [game, signature] : game_signatures) {
        if (std::string evidence = find_signature(documents, signature); !evidence.empty())
            return GameGuess{game, std::move(evidence)};
    }
    return std::nullopt;
}

}  // namespace

std::optional<GameGuess> guess_game_from_rules(Documents documents) {
    std::optional<GameGuess> guess = guess_game_from_keys(documents);
    if (documents.empty() || (guess && guess->game == Game::yr)) return guess;
    const std::string_view name = get_base_name(documents.front()->path);
    if (equals_ignoring_case(name, "rulesmd.ini"))
        return GameGuess{Game::yr, format_text("the rules are named {}", name)};
    return guess;
}

std::optional<GameGuess> guess_game_from_files(ReadState& state) {
    for (const FileSignature& signature : file_signatures) {
        if (std::string evidence = find_file_signature(state, signature); !evidence.empty())
            return GameGuess{signature.game, std::move(evidence)};
    }
    return std::nullopt;
}

std::optional<GameGuess> guess_game_from_tiles(const Map& map) {
    const std::string_view file = map.size.source.file;
    const auto has_theater = [&](Game game) { return Theater(game, map.theater.value).is_stock(); };
    if (!has_theater(Game::yr)) return std::nullopt;
    if (!has_theater(Game::ts)) {
        return GameGuess{has_theater(Game::ra2) ? Game::ra2 : Game::yr,
                         format_text("{} uses the {} theater", file, map.theater.value)};
    }
    const int ts_advantage = count_consistent_ramps(map, Game::ts) - count_consistent_ramps(map, Game::ra2);
    if (ts_advantage == 0) return std::nullopt;
    return GameGuess{ts_advantage > 0 ? Game::ts : Game::ra2, format_text("the slopes of {} fit its tiles", file)};
}

std::optional<GameGuess> guess_game_from_map(const Map& map, const std::optional<GameGuess>& by_tiles,
                                             Documents documents) {
    if (by_tiles && by_tiles->game != Game::ra2) return by_tiles;
    const std::string key = normalize_path(map.size.source.file);
    if (key.ends_with(".yrm")) return GameGuess{Game::yr, "the map's name ends in .yrm"};
    if (get_outermost_archive(key).ends_with(".yro")) return GameGuess{Game::yr, "the map's name ends in .yro"};
    const std::optional<GameGuess> by_keys = guess_game_from_keys(documents);
    return by_keys && (!by_tiles || by_keys->game == Game::yr) ? by_keys : by_tiles;
}

void find_extension_evidence(ReadState& state, Documents documents, ExtensionEvidence& evidence) {
    const auto applies = [&](Extension extension) {
        return extension != Extension::none && Extensions{true, true, true}.is_active(extension, state.mod.game);
    };
    std::array<bool, std::tuple_size_v<ExtensionEvidence>> has_file{};
    for (const FileSignature& signature : file_signatures) {
        const std::size_t index = std::to_underlying(signature.extension);
        std::string found =
            applies(signature.extension) && !has_file[index] ? find_file_signature(state, signature) : "";
        if (found.empty()) continue;
        has_file[index] = true;
        evidence[index] = std::move(found);
    }
    for (const auto& [extension, signature] : extension_signatures) {
        std::string& found = evidence[std::to_underlying(extension)];
        if (applies(extension) && found.empty()) found = find_signature(documents, signature);
    }
    std::string& ares_evidence = evidence[std::to_underlying(Extension::ares)];
    if (applies(Extension::ares) && ares_evidence.empty()) ares_evidence = find_header_inheritance(documents);
}

}  // namespace leptoscope::westwood
