// Chooses a mod's main rules, its art and its map: by name where a name says, and otherwise by contents.
#pragma once

#include "core/westwood/files/archives/game_directory.hpp"
#include "core/westwood/files/mod_options.hpp"

namespace leptoscope::westwood {

/// Counts that suggest what a file is for.
struct FileTraits {
    bool is_map = false;
    bool has_gravity = false;
    std::uint8_t type_list_mask = 0;
    std::size_t type_count = 0;
    std::size_t rules_section_count = 0;
    std::size_t art_section_count = 0;
    std::size_t foundation_count = 0;

    bool is_art() const { return !is_map && art_section_count > type_count + rules_section_count; }
    bool is_rules() const { return !is_map && !is_art() && type_count + rules_section_count > 0; }
};

struct SelectedFile {
    FileLocation location;
    /// False for a fragment, in which the absence of a section says nothing about the game.
    bool is_complete = false;
};

/// Caches what it learns about each file, so one object serves every game that is tried.
class FileSelector {
public:
    /// Both arguments must outlive this object.
    FileSelector(GameDirectory& directory, const ModOptions& options) : directory_(directory), options_(options) {}

    /// Each searches the archives that are mounted. Without `game`, Yuri's Revenge's name for the rules comes first.
    std::optional<SelectedFile> select_rules(std::optional<Game> game);
    std::optional<SelectedFile> select_art(Game game, const SelectedFile* rules);
    /// Loose maps and map archives, and the maps that archives list, without duplicates. Loose ones are in given order.
    std::vector<FileLocation> list_maps(std::span<const FileLocation> cataloged_maps);
    /// The one of `maps` to read if the user has chosen none, or null.
    const FileLocation* select_default_map(std::span<const FileLocation> maps) const;

    /// Every loose or archived file whose name starts with `prefix` and ends in `.ini`.
    std::vector<FileLocation> list_named_files(std::string_view prefix);
    /// Of the file and those that it names.
    FileTraits examine_file(const FileLocation& file);
    /// The files whose contents counted towards the traits of the file `key`.
    std::vector<FileLocation> list_examined_parts(std::string_view key);
    /// The path of a file that was examined and that names the file `key`, or an empty string.
    std::string find_naming_file(std::string_view key) const;
    /// Why a file that was examined cannot be read.
    const Error* find_error(std::string_view key) const;
    /// Null unless the file's contents were examined.
    const FileTraits* find_traits(std::string_view key) const;

private:
    struct Node {
        FileLocation location;
        std::optional<FileTraits> traits{};
        std::optional<Error> error{};
        bool is_linked = false;
        std::vector<Node*> children{};  ///< The files that it names.
        std::vector<Node*> parents{};
    };

    /// Loose files without directories or archives, any of which may be anything.
    bool is_loose_set() const;
    bool is_candidate(const FileLocation& file) const;
    /// Null past the limits on the files that are examined.
    Node* get_node(const FileLocation& file);
    const FileTraits& get_traits(Node& node);
    void link_children(Node& node);
    void link_directories(bool includes_all);
    static std::vector<Node*> collect_reachable(Node& node, std::vector<Node*> Node::* edges);
    /// Whether another file names it, other than through a cycle.
    static bool is_subordinate(Node& node);
    FileTraits sum_traits(Node& node);
    /// `files` must be in order of preference. `is_other_purpose` rejects one by its contents.
    Node* select_named(std::span<const FileLocation> files, bool (FileTraits::*is_other_purpose)() const);
    Node* select_by_contents(bool (FileTraits::*has_purpose)() const, bool (*is_complete)(const FileTraits&));
    std::vector<FileLocation> rank_named_files(std::string_view prefix,
                                               std::span<const std::string_view> preferred_names);

    GameDirectory& directory_;
    const ModOptions& options_;
    std::map<std::string, Node, std::less<>> nodes_;
    std::uint64_t examined_byte_count_ = 0;
};

}  // namespace leptoscope::westwood
