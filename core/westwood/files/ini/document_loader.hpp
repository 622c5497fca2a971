// Turns one file into the text that the game reads, which for some files is the output of the CnCNet client.
#pragma once

#include <deque>
#include <list>

#include "core/westwood/files/ini/file_references.hpp"
#include "core/westwood/files/read_state.hpp"

namespace leptoscope::westwood {

struct LayerFile {
    FileLocation location;
    Role role = Role::included;
    std::string_view named_by{};
};

struct LoadedDocument {
    const IniDocument* document = nullptr;  ///< Never null; it has no blocks if the file is unreadable.
    /// If set, a file that is missing or unreadable could supply any key that `document` lacks.
    const IniUncertainty* missing_file = nullptr;
    bool is_client_output = false;
};

/// Owns every document that it returns. Its results are errors only past a limit.
class DocumentLoader {
public:
    explicit DocumentLoader(ReadState& state) : state_(state) {}

    Result<LoadedDocument> load_document(const LayerFile& file);
    /// Merges `files` key by key, the later winning, as the client does with a map and its options.
    Result<LoadedDocument> merge_as_client(std::span<const LayerFile> files, bool has_base_sections);

    /// Reports the file that `entry` names and `lookup` did not find.
    const IniUncertainty& add_missing_file(const IniEntry& entry, const FileLookup& lookup);
    void report_cycle(const IniEntry& entry);
    /// Counts a reference to a file that is `depth` deep against the limits.
    Result<> check_reference(const IniEntry& entry, std::size_t depth);

    /// Every file that was scanned, in order.
    std::span<const std::shared_ptr<const IniDocument>> get_scanned_documents() const { return scanned_; }
    std::deque<IniUncertainty>& get_uncertainties() { return uncertainties_; }

private:
    Result<LoadedDocument> scan_file(const LayerFile& file, IniSyntax syntax);
    bool needs_client(const LayerFile& file, const IniDocument& document);
    /// Merges the file's base and then the file into `ini`. `ancestors` are the keys of the files based on it.
    Result<> merge_with_base(Ini& ini, const LayerFile& file, std::vector<std::string> ancestors);
    const IniDocument& write_client_output(const Ini& ini, std::string_view path);

    ReadState& state_;
    std::vector<std::shared_ptr<const IniDocument>> scanned_;
    std::list<IniDocument> generated_;
    std::deque<IniUncertainty> uncertainties_;
    std::size_t reference_count_ = 0;
};

}  // namespace leptoscope::westwood
