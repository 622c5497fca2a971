// Builds a layer: a first file, the files that it includes, and its inheritance, in the dialect of the mod's game.
#pragma once

#include "core/westwood/files/ini/document_loader.hpp"

namespace leptoscope::westwood {

/// Owns every layer that it returns. Its results are errors only past a limit.
class LayerLoader {
public:
    explicit LayerLoader(ReadState& state) : state_(state), documents_(state) {}

    /// The game reads the first of `files`, and then merges each other one into it.
    Result<const Ini*> load_layer(std::span<const LayerFile> files);
    /// The CnCNet client merges `files` into one, which the game then reads.
    Result<const Ini*> load_client_layer(std::span<const LayerFile> files);

    std::span<const std::shared_ptr<const IniDocument>> get_scanned_documents() const {
        return documents_.get_scanned_documents();
    }

private:
    Result<> merge_with_includes(Ini& ini, const LoadedDocument& loaded, std::string_view key, bool is_first);
    Result<> merge_loaded(Ini& ini, const LoadedDocument& loaded, bool is_first);
    /// False if `document` has no list in `section`, or if `extension` is switched off. Reports why it may not be read.
    bool is_list_followed(const IniDocument& document, std::string_view section, Extension extension);
    Result<> walk_shared_list(Ini& ini, const IniDocument& first, std::string_view first_key, std::string_view section);
    void report_reused_key(const Ini& ini, std::string_view section, const IniEntry& entry);
    Result<> apply_vinifera_list(Ini& ini, const IniDocument& document, Precedence precedence,
                                 std::span<const std::string> ancestors);
    Result<> apply_vinifera_lists(Ini& ini, const IniDocument& document, std::span<const std::string> ancestors);
    Result<> merge_sections(Ini& ini, const Ini& other, Precedence precedence);
    Result<const Ini*> finish_layer(Ini& ini);

    ReadState& state_;
    DocumentLoader documents_;
    std::list<Ini> layers_;
};

}  // namespace leptoscope::westwood
