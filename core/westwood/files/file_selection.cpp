#include "core/westwood/files/file_selection.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <set>

#include "core/westwood/files/archives/paths.hpp"
#include "core/westwood/files/ini/file_references.hpp"
#include "core/westwood/files/mod.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_examined_files = 2 * max_files;
constexpr std::size_t max_links_per_file = 2 * max_files;
/// The main art of each game has more, and an expansion's far fewer.
constexpr std::size_t min_foundations_in_main_art = 100;

constexpr std::array<std::string_view, 12> rules_keys{"Range",     "MinimumRange", "Projectile", "Primary",
                                                      "Secondary", "Strength",     "Cost",       "ROT",
                                                      "Arcing",    "AA",           "Gravity",    "ElevationIncrement"};
/// The first is counted separately.
constexpr std::array<std::string_view, 5> art_keys{"Foundation", "Cameo", "Voxel", "Remapable", "Sequence"};

FileTraits compute_traits(const IniDocument& document) {
    NameIndex keys(LetterCase::ignored);
    keys.reset(128);
    std::bitset<1024> hash_filter;
    for (const std::span<const std::string_view> group :
         {std::span<const std::string_view>(rules_keys), std::span<const std::string_view>(art_keys)}) {
        for (const std::string_view key : group) {
            keys.insert(key);
            hash_filter.set(hash_name(key) % hash_filter.size());
        }
    }

    FileTraits traits{.is_map = find_last_entry(document, "Map", "Size") != nullptr,
                      .has_gravity = find_last_entry(document, "AudioVisual", "Gravity") != nullptr};
    for (const IniBlock& block : document.blocks) {
        traits.is_map =
            traits.is_map || block.name == "IsoMapPack5" || block.name == "OverlayPack" || block.name == "PreviewPack";
        if (const auto list = std::ranges::find(type_list_sections, block.name); list != type_list_sections.end()) {
            traits.type_list_mask |= 1U << (list - type_list_sections.begin());
            traits.type_count += block.entries.size();
        }
        std::uint32_t key_mask = 0;
        for (const IniEntry& entry : block.entries) {
            if (!hash_filter[entry.key_hash % hash_filter.size()]) continue;
            if (const std::optional<std::size_t> index = keys.find(entry.key, entry.key_hash)) key_mask |= 1U << *index;
        }
        const std::uint32_t art_mask = key_mask >> rules_keys.size();
        traits.rules_section_count += key_mask != art_mask << rules_keys.size() ? 1 : 0;
        traits.art_section_count += art_mask != 0 ? 1 : 0;
        traits.foundation_count += art_mask & 1;
    }
    // Sounds have a `Range` too.
    if (traits.type_count == 0 && find_first_block(document, "SoundList") != nullptr) traits.rules_section_count = 0;
    return traits;
}

bool has_type_lists(const FileTraits& traits) { return std::popcount(traits.type_list_mask) >= 3; }
bool is_complete_rules(const FileTraits& traits) { return has_type_lists(traits) && traits.has_gravity; }
bool is_complete_art(const FileTraits& traits) { return traits.foundation_count >= min_foundations_in_main_art; }

bool is_map_archive(std::string_view key) { return is_archive_name(key) && !key.ends_with(".mix"); }

/// `INI/Base/X` is as deep as `INI/X`.
std::size_t get_depth(std::string_view key) {
    return count_directories(key) - (is_directory_named(get_directory(key), "ini/base/") ? 1 : 0);
}

}  // namespace

bool FileSelector::is_loose_set() const {
    const std::span<const FileLocation> files = directory_.get_loose_files();
    return !directory_.get_layout().has_directories && files.size() <= max_examined_files &&
           std::ranges::none_of(files, [](const FileLocation& file) {
               return file.key.ends_with(".mix") && file.size > 0 && file.key != tile_archive_name;
           });
}

bool FileSelector::is_candidate(const FileLocation& file) const {
    const auto is_this_file = [&](const std::string& path) { return normalize_path(path) == file.key; };
    const FileLocation* visible = directory_.find_loose(file.key);
    return !is_client_option(file.key) && (visible == nullptr || visible->key == file.key) &&
           !is_this_file(options_.mode_path) && std::ranges::none_of(options_.enabled_paths, is_this_file);
}

FileSelector::Node* FileSelector::get_node(const FileLocation& file) {
    if (const auto found = nodes_.find(file.key); found != nodes_.end()) return &found->second;
    const std::uint64_t size = file.size <= max_file_bytes ? file.size : 0;
    if (nodes_.size() >= max_examined_files || examined_byte_count_ + size > 2 * max_total_bytes) return nullptr;
    examined_byte_count_ += size;
    return &nodes_.emplace(file.key, Node{file}).first->second;
}

const FileTraits& FileSelector::get_traits(Node& node) {
    if (!node.traits) {
        const auto document = directory_.read_document(node.location, IniSyntax::game);
        node.traits = document ? compute_traits(**document) : FileTraits{};
        if (!document) node.error = document.error();
    }
    return *node.traits;
}

void FileSelector::link_children(Node& node) {
    if (std::exchange(node.is_linked, true)) return;
    const auto document = directory_.read_document(node.location, IniSyntax::game);
    if (!document) {
        node.error = document.error();
        return;
    }
    const DiagnosticList decoder(options_.encoding);
    std::size_t link_count = 0;
    const auto link = [&](const FileLookup& lookup) {
        Node* child = lookup.location ? get_node(*lookup.location) : nullptr;
        if (child == nullptr || std::ranges::contains(node.children, child)) return;
        node.children.push_back(child);
        child->parents.push_back(&node);
    };
    const std::string& key = node.location.key;
    for (const std::string_view section : {ares_include_section, include_section, inherit_section}) {
        for (const IniEntry& entry : get_list_entries(**document, section)) {
            if (++link_count <= max_links_per_file)
                link(find_included_file(directory_, decoder.decode(entry.value), key, key));
        }
    }
    const IniEntry* base = find_base_entry(**document);
    if (base != nullptr && !is_client_output((*directory_.read_file(node.location))->bytes)) {
        link(find_base_file(directory_, decoder.decode(base->value), key));
    }
    for (Node* child : node.children) link_children(*child);
}

void FileSelector::link_directories(bool includes_all) {
    const bool is_loose = is_loose_set();
    for (const FileLocation& file : directory_.get_loose_files()) {
        const bool is_nearby =
            file.key.ends_with(".ini") && (includes_all || directory_.is_searched(get_directory(file.key)));
        const bool is_text = is_nearby || (is_loose && get_outermost_archive(file.key).empty());
        if (Node* node = is_text && is_candidate(file) ? get_node(file) : nullptr) link_children(*node);
    }
}

std::vector<FileSelector::Node*> FileSelector::collect_reachable(Node& node, std::vector<Node*> Node::* edges) {
    std::vector<Node*> reached{&node};
    std::set<Node*> seen{&node};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (Node* next : reached[index]->*edges) {
            if (seen.insert(next).second) reached.push_back(next);
        }
    }
    return reached;
}

bool FileSelector::is_subordinate(Node& node) {
    if (node.parents.empty()) return false;
    const std::vector<Node*> descendants = collect_reachable(node, &Node::children);
    const std::set<Node*> cycle_candidates(descendants.begin(), descendants.end());
    return !std::ranges::all_of(collect_reachable(node, &Node::parents),
                                [&](Node* other) { return cycle_candidates.contains(other); });
}

FileTraits FileSelector::sum_traits(Node& node) {
    link_children(node);
    FileTraits sum;
    for (Node* part : collect_reachable(node, &Node::children)) {
        const FileTraits& traits = get_traits(*part);
        sum.is_map = sum.is_map || traits.is_map;
        sum.has_gravity = sum.has_gravity || traits.has_gravity;
        sum.type_list_mask |= traits.type_list_mask;
        sum.type_count += traits.type_count;
        sum.rules_section_count += traits.rules_section_count;
        sum.art_section_count += traits.art_section_count;
        sum.foundation_count += traits.foundation_count;
    }
    return sum;
}

FileTraits FileSelector::examine_file(const FileLocation& file) {
    Node* node = get_node(file);
    return node != nullptr ? sum_traits(*node) : FileTraits{};
}

std::vector<FileLocation> FileSelector::list_named_files(std::string_view prefix) {
    std::map<std::string, FileLocation> files;
    for (const FileLocation& file : directory_.get_loose_files()) {
        if (is_ini_named(file.key, prefix)) files.emplace(file.key, file);
    }
    std::vector<std::string> names = directory_.list_archived_names();
    for (const char* suffix : {"md.ini", ".ini"}) names.push_back(std::string(prefix) + suffix);
    for (const std::string& name : names) {
        const std::optional<FileLocation> file =
            is_ini_named(name, prefix) ? directory_.find_game_file(name) : std::nullopt;
        if (file) files.emplace(file->key, *file);
    }
    std::vector<FileLocation> list;
    list.reserve(files.size());
    for (auto& [key, file] : files) list.push_back(std::move(file));
    return list;
}

std::vector<FileLocation> FileSelector::rank_named_files(std::string_view prefix,
                                                         std::span<const std::string_view> preferred_names) {
    std::vector<FileLocation> files = list_named_files(prefix);
    std::map<std::array<std::size_t, 3>, FileLocation> ranked;
    for (FileLocation& file : files) {
        if (!is_candidate(file)) continue;
        const std::string_view name = get_base_name(file.key);
        const auto name_rank =
            static_cast<std::size_t>(std::ranges::find(preferred_names, name) - preferred_names.begin());
        // The copy that the game finds, even in an archive, beats a stray one.
        const std::optional<FileLocation> found = directory_.find_game_file(name);
        const std::size_t depth = found && found->key == file.key ? 0 : 1 + get_depth(file.key);
        ranked.emplace(std::array{name_rank, depth, ranked.size()}, std::move(file));
    }
    files.clear();
    for (auto& [rank, file] : ranked) files.push_back(std::move(file));
    return files;
}

FileSelector::Node* FileSelector::select_named(std::span<const FileLocation> files,
                                               bool (FileTraits::*is_other_purpose)() const) {
    for (const FileLocation& file : files) {
        if (Node* node = get_node(file)) link_children(*node);
    }
    if (!files.empty()) link_directories(false);
    for (const FileLocation& file : files) {
        Node* node = get_node(file);
        if (node == nullptr || is_subordinate(*node)) continue;
        const FileTraits traits = sum_traits(*node);
        if (!traits.is_map && !(traits.*is_other_purpose)()) return node;
    }
    return nullptr;
}

FileSelector::Node* FileSelector::select_by_contents(bool (FileTraits::*has_purpose)() const,
                                                     bool (*is_complete)(const FileTraits&)) {
    link_directories(true);
    Node* best = nullptr;
    std::array<std::uint64_t, 5> best_rank{};
    for (auto& [key, node] : nodes_) {
        if (!is_candidate(node.location) || get_base_name(key) == "artfs.ini" || is_subordinate(node)) continue;
        const FileTraits traits = sum_traits(node);
        if (!(traits.*has_purpose)()) continue;
        // Of two complete files the later wins, as a newer version. Of two fragments, the one that holds more.
        const std::uint64_t weight = is_complete(traits) ? 0 : traits.type_count + traits.foundation_count;
        const std::uint64_t size = is_complete(traits) && node.parents.empty() ? 0 : node.location.size;
        const std::array<std::uint64_t, 5> rank{is_complete(traits) ? 1U : 0U, weight, UINT64_MAX - get_depth(key),
                                                size, node.location.index};
        if (best != nullptr && rank < best_rank) continue;
        best = &node;
        best_rank = rank;
    }
    return best;
}

std::optional<SelectedFile> FileSelector::select_rules(std::optional<Game> game) {
    if (const std::optional<FileLocation> chosen =
            options_.rules_path ? directory_.find_path(*options_.rules_path) : std::nullopt) {
        const FileTraits traits = examine_file(*chosen);
        return SelectedFile{*chosen,
                            is_ini_named(chosen->key, "rules") ? has_type_lists(traits) : is_complete_rules(traits)};
    }
    std::array<std::string_view, 2> names{"rulesmd.ini", "rules.ini"};
    if (game.value_or(Game::yr) != Game::yr) std::ranges::reverse(names);
    if (Node* node = select_named(rank_named_files("rules", names), &FileTraits::is_art)) {
        return SelectedFile{node->location, has_type_lists(sum_traits(*node))};
    }
    Node* node = select_by_contents(&FileTraits::is_rules, is_complete_rules);
    if (node == nullptr) return std::nullopt;
    return SelectedFile{node->location, is_complete_rules(sum_traits(*node))};
}

std::optional<SelectedFile> FileSelector::select_art(Game game, const SelectedFile* rules) {
    const std::string_view rules_key = rules != nullptr ? std::string_view(rules->location.key) : std::string_view{};
    const std::string_view game_name = game == Game::yr ? "artmd.ini" : "art.ini";
    std::vector<std::string> names{std::string(game_name)};
    if (is_ini_named(rules_key, "rules"))
        names.insert(names.begin(), format_text("art{}", get_base_name(rules_key).substr(5)));
    std::vector<FileLocation> files;
    for (const std::string& name : names) {
        std::optional<FileLocation> file = directory_.find_near(name, get_directory(rules_key));
        if (file && is_candidate(*file)) files.push_back(std::move(*file));
    }
    if (Node* node = select_named(files, &FileTraits::is_rules); node != nullptr && node->location.key != rules_key) {
        return SelectedFile{node->location, true};
    }
    Node* node = select_by_contents(&FileTraits::is_art, is_complete_art);
    if (node == nullptr) return std::nullopt;
    return SelectedFile{node->location, is_complete_art(sum_traits(*node))};
}

std::vector<FileLocation> FileSelector::list_maps(std::span<const FileLocation> cataloged_maps) {
    const bool is_loose = is_loose_set();
    if (is_loose) link_directories(true);
    std::map<std::size_t, FileLocation> loose_maps;
    for (const FileLocation& file : directory_.get_loose_files()) {
        bool is_map = is_map_name(file.key) || is_map_archive(file.key);
        const auto found = is_loose ? nodes_.find(file.key) : nodes_.end();
        if (found != nodes_.end()) {
            const FileTraits traits = sum_traits(found->second);
            is_map =
                !is_subordinate(found->second) && (traits.is_map || (is_map && !traits.is_rules() && !traits.is_art()));
        }
        if (is_map && file.size > 0) loose_maps.emplace(file.index, file);
    }

    std::vector<FileLocation> maps;
    std::set<std::string> keys;
    const auto add_map = [&](const FileLocation& file) {
        if (keys.insert(file.key).second) maps.push_back(file);
    };
    for (const auto& [index, file] : loose_maps) add_map(file);
    for (const FileLocation& file : cataloged_maps) add_map(file);
    for (const std::string& name : directory_.list_archived_names()) {
        if (const std::optional<FileLocation> file = is_map_name(name) ? directory_.find_game_file(name) : std::nullopt)
            add_map(*file);
    }
    return maps;
}

const FileLocation* FileSelector::select_default_map(std::span<const FileLocation> maps) const {
    if (maps.empty()) return nullptr;
    if (maps.size() == 1 || is_loose_set()) return &maps.back();
    // A map that was added beside a directory is the one that the user means.
    const FileLocation* added = nullptr;
    for (const FileLocation& map : maps) added = count_directories(map.key) == 0 ? &map : added;
    return directory_.get_layout().root.empty() ? nullptr : added;
}

std::vector<FileLocation> FileSelector::list_examined_parts(std::string_view key) {
    std::vector<FileLocation> parts;
    const auto found = nodes_.find(key);
    if (found == nodes_.end()) return parts;
    for (const Node* part : collect_reachable(found->second, &Node::children)) {
        if (part->traits && !part->error) parts.push_back(part->location);
    }
    return parts;
}

std::string FileSelector::find_naming_file(std::string_view key) const {
    const auto found = nodes_.find(key);
    return found != nodes_.end() && !found->second.parents.empty() ? found->second.parents.front()->location.path : "";
}

const Error* FileSelector::find_error(std::string_view key) const {
    const auto found = nodes_.find(key);
    return found != nodes_.end() && found->second.error ? &*found->second.error : nullptr;
}

const FileTraits* FileSelector::find_traits(std::string_view key) const {
    const auto found = nodes_.find(key);
    return found != nodes_.end() && found->second.traits ? &*found->second.traits : nullptr;
}

}  // namespace leptoscope::westwood
