// What the stages of reading a mod share: the directory, the result so far, and the limits.
#pragma once

#include "core/westwood/files/archives/game_directory.hpp"
#include "core/westwood/files/ini/merging.hpp"
#include "core/westwood/files/mod.hpp"

namespace leptoscope::westwood {

class ReadState {
public:
    ReadState(GameDirectory& game_directory, Mod& result) : directory(game_directory), mod(result) {}

    /// Appends `file` to the mod's files, unless it is there already.
    void add_file(SharedFile file, Role role, std::string_view named_by = {});
    /// Reports the file, and adds a record of `error` in its place.
    void add_unreadable(const FileLocation& location, const Error& error);
    /// Notes that the result depends on the file's presence. `add_markers` adds those that are still not in use.
    void require_presence(const FileLocation& location) { required_paths_.push_back(location.path); }
    void add_markers();

    bool is_in_use(std::string_view key) const { return file_indexes_.contains(key); }
    /// Fails on cancellation, and if the files in use are too many or too large.
    Result<> check_limits() const;

    /// False only if the user has switched the extension off. Its syntax is otherwise followed wherever it occurs.
    bool allows(Extension extension) const;
    bool is_active(Extension extension) const { return mod.get_extensions().is_active(extension, mod.game); }

    GameDirectory& directory;
    Mod& mod;
    ReadBudget budget{};
    std::optional<Error> first_unreadable{};

private:
    std::map<std::string, std::size_t, std::less<>> file_indexes_;
    std::vector<std::string> required_paths_;
    std::uint64_t byte_count_ = 0;
};

}  // namespace leptoscope::westwood
