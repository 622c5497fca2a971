#include "core/westwood/files/ini/document_loader.hpp"

#include <algorithm>

#include "core/westwood/files/archives/paths.hpp"
#include "core/westwood/files/ini/inheritance.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_file_references = 10'000;

const IniEntry* find_base_section_entry(const IniDocument& document) {
    if (!document.may_have_key(base_section_key)) return nullptr;
    for (const IniBlock& block : document.blocks) {
        for (const IniEntry& entry : block.entries) {
            if (entry.key == base_section_key) return &entry;
        }
    }
    return nullptr;
}

}  // namespace

Result<LoadedDocument> DocumentLoader::load_document(const LayerFile& file) {
    const Result<SharedFile> contents = state_.directory.read_file(file.location);
    const bool is_raw = contents && !is_client_output((*contents)->bytes);
    if (is_raw && is_directory_named(get_directory(file.location.key), "ini/base/"))
        return merge_as_client({&file, 1}, true);

    const IniSyntax syntax = state_.is_active(Extension::vinifera) ? IniSyntax::vinifera : IniSyntax::game;
    const Result<LoadedDocument> loaded = scan_file(file, syntax);
    if (!loaded) return loaded;
    if (is_raw && needs_client(file, *loaded->document)) return merge_as_client({&file, 1}, file.role != Role::map);
    report_syntax_issues(*loaded->document, state_.mod.diagnostics);
    return loaded;
}

Result<LoadedDocument> DocumentLoader::scan_file(const LayerFile& file, IniSyntax syntax) {
    const auto document = state_.directory.read_document(file.location, syntax);
    if (!document) {
        state_.add_unreadable(file.location, document.error());
        const IniUncertainty& missing = uncertainties_.emplace_back(IniUncertainty{file.location.path});
        return state_.check_limits().transform([&] { return LoadedDocument{&generated_.emplace_back(), &missing}; });
    }
    state_.add_file(*state_.directory.read_file(file.location), file.role, file.named_by);
    scanned_.push_back(*document);
    return state_.check_limits()
        .and_then([&] { return state_.budget.add_stored((*document)->item_count, file.location.path); })
        .transform([&] { return LoadedDocument{document->get()}; });
}

bool DocumentLoader::needs_client(const LayerFile& file, const IniDocument& document) {
    const IniEntry* entry = find_base_entry(document);
    if (entry != nullptr && file.role == Role::map) return true;
    if (entry == nullptr) entry = find_base_section_entry(document);
    if (entry == nullptr) return false;

    DiagnosticList& diagnostics = state_.mod.diagnostics;
    const DirectoryLayout& layout = state_.directory.get_layout();
    if (!layout.has_directories && file.role != Role::map && get_outermost_archive(file.location.key).empty()) {
        diagnostics.add(DiagnosticCode::client_processed, entry->source,
                        "This file has {}, so it is read as the CnCNet client reads a file in INI/Base.", entry->key);
        return true;
    }
    diagnostics.add(DiagnosticCode::ignored_key, entry->source,
                    "{} does nothing in this file: the CnCNet client applies it only to files directly in INI/Base.",
                    entry->key);
    for (const std::size_t index : layout.directory_evidence)
        state_.require_presence(state_.directory.get_loose_files()[index]);
    return false;
}

Result<LoadedDocument> DocumentLoader::merge_as_client(std::span<const LayerFile> files, bool has_base_sections) {
    Ini ini;
    for (const LayerFile& file : files) {
        if (auto merged = merge_with_base(ini, file, {}); !merged) return std::unexpected(merged.error());
    }
    if (has_base_sections) {
        const Result<> resolved =
            resolve_inheritance(ini, InheritanceDialect::client, state_.budget, state_.mod.diagnostics);
        if (!resolved) return std::unexpected(resolved.error());
    }
    const std::string_view path =
        ini.get_sections().empty() ? std::string_view{} : ini.get_sections().front().source.file;
    return LoadedDocument{&write_client_output(ini, path), ini.missing_file, true};
}

Result<> DocumentLoader::merge_with_base(Ini& ini, const LayerFile& file, std::vector<std::string> ancestors) {
    const Result<LoadedDocument> loaded = scan_file(file, IniSyntax::client);
    if (!loaded) return std::unexpected(loaded.error());
    if (loaded->missing_file != nullptr) return mark_overridable(ini, *loaded->missing_file, state_.budget);

    const IniDocument& document = *loaded->document;
    const IniEntry* entry = find_base_entry(document);
    if (entry != nullptr && !is_client_output((*state_.directory.read_file(file.location))->bytes)) {
        ancestors.push_back(file.location.key);
        if (auto checked = check_reference(*entry, ancestors.size()); !checked) return checked;
        const FileLookup base =
            find_base_file(state_.directory, state_.mod.diagnostics.decode(entry->value), file.location.key);
        Result<> merged;
        if (!base.location) {
            merged = mark_overridable(ini, add_missing_file(*entry, base), state_.budget);
        } else if (std::ranges::contains(ancestors, base.location->key)) {
            report_cycle(*entry);
        } else {
            merged = merge_with_base(ini, {*base.location, Role::included, document.path}, ancestors);
        }
        if (!merged) return merged;
    }
    return merge_document(ini, document, {.has_ares_syntax = false}, state_.budget, state_.mod.diagnostics);
}

const IniDocument& DocumentLoader::write_client_output(const Ini& ini, std::string_view path) {
    IniDocument& output = generated_.emplace_back(IniDocument{path});
    for (const IniSection& section : ini.get_sections()) {
        output.blocks.push_back({section.name, section.source});
        for (const IniEntry& entry : section.get_entries()) {
            // The client takes an indented header for a key, and writes it where the game takes it for a header again.
            if (entry.key.starts_with('[') && entry.key.contains(']')) {
                output.blocks.push_back({entry.key.substr(1, entry.key.find(']') - 1), entry.source});
            } else if (!entry.value.empty()) {
                output.blocks.back().entries.push_back(entry);
            }
        }
    }
    return output;
}

const IniUncertainty& DocumentLoader::add_missing_file(const IniEntry& entry, const FileLookup& lookup) {
    DiagnosticList& diagnostics = state_.mod.diagnostics;
    const std::string path = diagnostics.decode_name(entry.value, entry.source);
    if (lookup.ambiguous_files.empty()) {
        diagnostics.add(DiagnosticCode::missing_file, entry.source, "{} is named here, but is not among the files.",
                        path);
    } else {
        diagnostics.add(DiagnosticCode::missing_file, entry.source,
                        "{} is named here, but is not at that path, and could be either {} or {}.", path,
                        lookup.ambiguous_files[0]->path, lookup.ambiguous_files[1]->path);
        for (const FileLocation* file : lookup.ambiguous_files) state_.require_presence(*file);
    }
    return uncertainties_.emplace_back(IniUncertainty{path, entry.source});
}

void DocumentLoader::report_cycle(const IniEntry& entry) {
    state_.mod.diagnostics.add(DiagnosticCode::include_cycle, entry.source,
                               "{} leads back to this file; the cycle is cut here.", entry.value);
}

Result<> DocumentLoader::check_reference(const IniEntry& entry, std::size_t depth) {
    if (depth > max_nesting_depth) {
        return make_error("{}: includes nest past the limit of {} deep.", format_source(entry.source),
                          max_nesting_depth);
    }
    if (++reference_count_ > max_file_references) {
        return make_error("{}: files are included more than the limit of {} times.", format_source(entry.source),
                          max_file_references);
    }
    return {};
}

}  // namespace leptoscope::westwood
