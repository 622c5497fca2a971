#include "core/westwood/files/file_choices.hpp"

#include <algorithm>

#include "core/westwood/files/archives/paths.hpp"

namespace leptoscope::westwood {
namespace {

class ChoiceLister {
public:
    ChoiceLister(ReadState& state, FileSelector& selector, const LayerPlan& plan, const StringLookup& strings)
        : state_(state), directory_(state.directory), selector_(selector), plan_(plan), strings_(strings) {
        for (const std::string& path : state.mod.options.enabled_paths) enabled_keys_.insert(normalize_path(path));
    }

    std::vector<FileChoice> list() && {
        if (plan_.rules) add_choice(plan_.rules->location, Role::rules, true);
        for (const FileLocation& map : plan_.maps) {
            const bool is_selected =
                plan_.map && (map.key == plan_.selected_map_key || map.key == plan_.map->location.key);
            add_choice(map, Role::map, is_selected, "Another map is selected, or none.",
                       find_title(plan_.catalogs.maps, map.key));
        }
        add_modes();
        for (const FileLocation& file : directory_.get_loose_files()) add_loose_file(file);
        for (const FileLocation& file : selector_.list_named_files("rules")) {
            if (!state_.is_in_use(file.key)) add_choice(file, Role::rules, false, other_rules_note);
        }

        std::vector<FileChoice> choices;
        choices.reserve(choices_.size());
        for (auto& [order, choice] : choices_) choices.push_back(std::move(choice));
        return choices;
    }

private:
    static constexpr const char* other_rules_note = "Another file is the main rules.";

    /// The first role that a file is given stands.
    void add_choice(const FileLocation& file, Role role, bool is_enabled, std::string note = {},
                    std::string title = {}) {
        if (!listed_keys_.insert(file.key).second) return;
        if (title.empty()) title = get_stem(file.path);
        if (is_enabled) note.clear();
        choices_[{role, file.key}] = {file.path, role, std::move(title), is_enabled, std::move(note)};
    }

    std::string find_title(const std::map<std::string, CatalogEntry>& entries, const std::string& key) const {
        const auto found = entries.find(key);
        if (found == entries.end()) return {};
        const std::string& title = found->second.title;
        const bool is_label = title.contains(':') && !title.contains(' ');
        return strings_.find_text(title).value_or(is_label ? "" : title);
    }

    void add_modes() {
        const std::string& mode_path = state_.mod.options.mode_path;
        const std::string mode_key = normalize_path(mode_path);
        for (const auto& [key, entry] : plan_.catalogs.modes) {
            add_choice(entry.location, Role::mode, key == mode_key, "A game mode that is not selected.",
                       find_title(plan_.catalogs.modes, key));
        }
        if (const std::optional<FileLocation> mode = directory_.find_path(mode_path))
            add_choice(*mode, Role::mode, true);
    }

    void add_loose_file(const FileLocation& file) {
        const bool is_enabled = enabled_keys_.contains(file.key);
        if (state_.is_in_use(file.key) && !is_enabled) return;
        if (file.key.ends_with(".mix")) {
            if (is_enabled || (!directory_.is_mounted(file.key) && file.key != tile_archive_name)) {
                add_choice(file, Role::archive, is_enabled,
                           "The game does not search it for rules, maps or this map's tiles.");
            }
        } else if (is_client_option(file.key) && file.key.ends_with(".ini")) {
            add_choice(file, Role::option, is_enabled, "An option that is not switched on.");
        } else if (is_enabled) {
            add_choice(file, Role::unknown, true);
        } else if (file.key.ends_with(".ini") || selector_.find_traits(file.key) != nullptr) {
            add_unused_file(file);
        }
    }

    void add_unused_file(const FileLocation& file) {
        const std::string_view name = get_base_name(file.key);
        const FileTraits* traits = selector_.find_traits(file.key);
        if (const FileLocation* base = directory_.find_loose(file.key); base != &file) {
            add_choice(file, Role::replaced, false, format_text("The CnCNet client generates it from {}.", base->path));
        } else if (plan_.catalogs.keys.contains(file.key)) {
            add_choice(file, Role::catalog, false, "It lists modes or maps.");
        } else if (const Error* error = selector_.find_error(file.key)) {
            add_choice(file, Role::unknown, false, error->reason);
        } else if (const std::string parent = selector_.find_naming_file(file.key); !parent.empty()) {
            add_choice(file, Role::included, false, format_text("It is read only through {}.", parent));
        } else if (is_ini_named(file.key, "rules") ||
                   (traits != nullptr && traits->is_rules() && traits->has_gravity)) {
            add_choice(file, Role::rules, false, other_rules_note);
        } else if (name == "firestrm.ini" || name == "artfs.ini" || name == "langfs.ini") {
            add_choice(file, Role::replaced, false,
                       "Only Tiberian Sun reads it, beside its rules and with Firestorm on.");
        } else if (name == "art.ini" || name == "artmd.ini") {
            add_choice(file, Role::replaced, false, "It is not the art that belongs to the main rules.");
        } else if (name == "mplayer.ini" || name == "mplayerfs.ini") {
            add_choice(file, Role::option, false, "Vinifera reads it outside campaigns.");
        } else {
            add_choice(file, Role::unknown, false, "No file in use names it.");
        }
    }

    ReadState& state_;
    GameDirectory& directory_;
    FileSelector& selector_;
    const LayerPlan& plan_;
    const StringLookup& strings_;
    std::set<std::string> enabled_keys_;
    std::set<std::string> listed_keys_;
    std::map<std::pair<Role, std::string>, FileChoice> choices_;
};

}  // namespace

std::vector<FileChoice> list_file_choices(ReadState& state, FileSelector& selector, const LayerPlan& plan,
                                          const StringLookup& strings) {
    return ChoiceLister(state, selector, plan, strings).list();
}

}  // namespace leptoscope::westwood
