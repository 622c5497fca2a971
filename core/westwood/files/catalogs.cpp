#include "core/westwood/files/catalogs.hpp"

#include "core/westwood/files/archives/paths.hpp"
#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_lookup_count = 50'000;

class CatalogReader {
public:
    CatalogReader(GameDirectory& directory, const std::string& encoding) : directory_(directory), decoder_(encoding) {}

    Catalogs read(Game game) && {
        const char* suffix = game == Game::yr ? "md" : "";
        if (const auto ini = read_catalog(format_text("mpmodes{}.ini", suffix))) read_retail_modes(*ini);
        if (const auto ini = read_catalog(format_text("missions{}.pkt", suffix))) read_map_list(*ini);
        for (const std::string& name : {format_text("mission{}.ini", suffix), format_text("battle{}.ini", suffix)}) {
            if (const auto ini = read_catalog(name)) read_campaign_maps(*ini);
        }
        if (const auto ini = read_catalog("mpmaps.ini")) {
            catalogs_.client_catalog = directory_.find_game_file("mpmaps.ini");
            read_map_list(*ini);
            read_client_modes(*ini);
        }
        return std::move(catalogs_);
    }

private:
    std::optional<Ini> read_catalog(std::string_view name) {
        const std::optional<FileLocation> location = directory_.find_game_file(name);
        if (!location) return std::nullopt;
        catalogs_.keys.insert(location->key);
        DiagnosticList discarded;
        Result<Ini> ini = directory_.read_file(*location).and_then(
            [&](const SharedFile& file) { return Ini::read(*file, discarded); });
        return ini ? std::optional(std::move(*ini)) : std::nullopt;
    }

    std::optional<FileLocation> find_file(std::string_view bytes) {
        return ++lookup_count_ <= max_lookup_count ? directory_.find_game_file(decoder_.decode(bytes)) : std::nullopt;
    }

    std::optional<FileLocation> find_map_code(std::string_view name) {
        return find_file(format_text("ini/map code/{}", name));
    }

    static std::string_view find_value(const Ini& ini, std::string_view section, std::string_view key) {
        const IniEntry* entry = ini.find(section, key);
        return entry != nullptr ? entry->value : std::string_view{};
    }

    void add_entry(std::map<std::string, CatalogEntry>& entries, const std::optional<FileLocation>& file,
                   std::string_view title) const {
        if (file) entries.try_emplace(file->key, CatalogEntry{*file, decoder_.decode(title)});
    }

    /// Each value is `title,tooltip,file,filter,random`.
    void read_retail_modes(const Ini& ini) {
        for (const IniSection& section : ini.get_sections()) {
            for (const IniEntry& entry : section.get_entries()) {
                const std::vector<std::string_view> fields = split_fields(entry.value);
                if (fields.size() > 2) add_entry(catalogs_.modes, find_file(fields[2]), fields[0]);
            }
        }
    }

    void read_client_modes(const Ini& ini) {
        for (const IniEntry& entry : ini.get_entries("GameModes")) {
            const std::string_view name = find_value(ini, entry.value, "MapCodeININame");
            add_entry(catalogs_.modes,
                      find_map_code(name.empty() ? format_text("{}.ini", entry.value) : std::string(name)),
                      entry.value);
        }
    }

    void read_map_list(const Ini& ini) {
        for (const IniEntry& entry : ini.get_entries("MultiMaps")) {
            const std::optional<FileLocation> map = find_file(format_text("{}.map", entry.value));
            if (!map) continue;
            add_entry(catalogs_.maps, map, find_value(ini, entry.value, "Description"));
            const std::string_view name = find_value(ini, entry.value, "ExtraININame");
            if (const std::optional<FileLocation> extra = name.empty() ? std::nullopt : find_map_code(name))
                catalogs_.extra_files[map->key] = *extra;
        }
    }

    /// A section of `mission.ini` has a map's name, and one of `battle.ini` names a map in `Scenario`.
    void read_campaign_maps(const Ini& ini) {
        for (const IniSection& section : ini.get_sections()) {
            const IniEntry* scenario = section.find_entry("Scenario");
            const std::string_view name = scenario != nullptr ? scenario->value : section.name;
            if (!is_map_name(convert_to_lowercase(name))) continue;
            add_entry(catalogs_.maps, find_file(name),
                      find_value(ini, section.name, scenario != nullptr ? "Description" : "UIName"));
        }
    }

    GameDirectory& directory_;
    DiagnosticList decoder_;
    Catalogs catalogs_;
    std::size_t lookup_count_ = 0;
};

}  // namespace

Catalogs read_catalogs(GameDirectory& directory, Game game, const std::string& encoding) {
    return CatalogReader(directory, encoding).read(game);
}

}  // namespace leptoscope::westwood
