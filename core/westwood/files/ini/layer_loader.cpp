#include "core/westwood/files/ini/layer_loader.hpp"

#include <algorithm>
#include <set>

#include "core/westwood/files/ini/inheritance.hpp"
#include "core/westwood/files/ini/retail_search.hpp"

namespace leptoscope::westwood {
namespace {

std::string get_extension_title(Extension extension) {
    return extension == Extension::ares ? "Ares" : extension == Extension::phobos ? "Phobos" : "Vinifera";
}

/// A file of Ares's or Phobos's shared list.
struct QueuedFile {
    IniEntry entry;
    std::size_t parent_index;  ///< Into the queue.
    std::size_t depth;
    std::string key{};  ///< Set once the file has been read.
};

bool is_ancestor(std::span<const QueuedFile> queue, std::size_t index, std::string_view key) {
    while (index != 0) {
        index = queue[index].parent_index;
        if (queue[index].key == key) return true;
    }
    return false;
}

}  // namespace

Result<const Ini*> LayerLoader::load_layer(std::span<const LayerFile> files) {
    Ini& ini = layers_.emplace_back();
    for (const LayerFile& file : files) {
        const Result<> merged = documents_.load_document(file).and_then([&](const LoadedDocument& loaded) {
            return merge_with_includes(ini, loaded, file.location.key, &file == files.data());
        });
        if (!merged) return std::unexpected(merged.error());
    }
    return finish_layer(ini);
}

Result<const Ini*> LayerLoader::load_client_layer(std::span<const LayerFile> files) {
    Ini& ini = layers_.emplace_back();
    return documents_.merge_as_client(files, false)
        .and_then(
            [&](const LoadedDocument& loaded) { return merge_with_includes(ini, loaded, files[0].location.key, true); })
        .and_then([&] { return finish_layer(ini); });
}

Result<const Ini*> LayerLoader::finish_layer(Ini& ini) {
    const auto may_inherit = [](const auto& document) { return document->may_have_key(inherits_key); };
    if (std::ranges::none_of(get_scanned_documents(), may_inherit)) return &ini;
    const bool is_ts = state_.mod.game == Game::ts;
    if (!state_.allows(is_ts ? Extension::vinifera : Extension::phobos)) return &ini;
    const InheritanceDialect dialect = is_ts ? InheritanceDialect::vinifera : InheritanceDialect::phobos;
    return resolve_inheritance(ini, dialect, state_.budget, state_.mod.diagnostics).transform([&]() -> const Ini* {
        return &ini;
    });
}

Result<> LayerLoader::merge_with_includes(Ini& ini, const LoadedDocument& loaded, std::string_view key, bool is_first) {
    if (auto merged = merge_loaded(ini, loaded, is_first); !merged) return merged;
    const IniDocument& document = *loaded.document;
    if (state_.mod.game == Game::ts) {
        const std::array ancestors{std::string(key)};
        if (auto applied = apply_vinifera_lists(ini, document, ancestors); !applied) return applied;
    } else if (is_list_followed(document, include_section, Extension::phobos)) {
        if (const IniBlock* block = find_first_block(document, ares_include_section)) {
            state_.mod.diagnostics.add(DiagnosticCode::ignored_section, block->source,
                                       "[#include] is ignored, because this file has Phobos's [$Include].");
        }
        return walk_shared_list(ini, document, key, include_section);
    }
    if (!is_list_followed(document, ares_include_section, Extension::ares)) return {};
    return walk_shared_list(ini, document, key, ares_include_section);
}

Result<> LayerLoader::merge_loaded(Ini& ini, const LoadedDocument& loaded, bool is_first) {
    if (loaded.missing_file != nullptr) {
        if (auto marked = mark_overridable(ini, *loaded.missing_file, state_.budget); !marked) return marked;
    }
    const IniDocument& document = *loaded.document;
    const bool is_retail = is_first && !loaded.is_client_output && !state_.is_active(Extension::vinifera);
    const MergeOptions options{is_retail, !is_first, state_.allows(Extension::ares)};
    if (auto merged = merge_document(ini, document, options, state_.budget, state_.mod.diagnostics); !merged)
        return merged;
    if (is_retail) {
        mark_ambiguous_repeats(ini, document, state_.is_active(Extension::ares), documents_.get_uncertainties());
        ini.unterminated_line = {document.path, document.unterminated_line};
    }
    return {};
}

bool LayerLoader::is_list_followed(const IniDocument& document, std::string_view section, Extension extension) {
    const IniBlock* block = find_first_block(document, section);
    if (block == nullptr || block->entries.empty()) return false;
    DiagnosticList& diagnostics = state_.mod.diagnostics;
    if (!state_.allows(extension)) {
        diagnostics.add(DiagnosticCode::extension_required, block->source, "[{}] is ignored, because {} is off.",
                        section, get_extension_title(extension));
        return false;
    }
    if (extension != Extension::vinifera && state_.mod.game != Game::yr) {
        diagnostics.add(DiagnosticCode::extension_required, block->source,
                        "[{}] is followed here, but the game needs {} for it, which patches only Yuri's Revenge.",
                        section, get_extension_title(extension));
    }
    return true;
}

Result<> LayerLoader::walk_shared_list(Ini& ini, const IniDocument& first, std::string_view first_key,
                                       std::string_view section) {
    std::vector<QueuedFile> queue{{{}, 0, 0, std::string(first_key)}};
    for (const IniEntry& entry : get_list_entries(first, section)) queue.push_back({entry, 0, 1});
    std::set<std::string> read_keys{queue[0].key};
    for (std::size_t index = 1; index < queue.size(); ++index) {
        const auto [entry, parent_index, depth, unused_key] = queue[index];
        if (auto checked = documents_.check_reference(entry, depth); !checked) return checked;
        const std::string name = state_.mod.diagnostics.decode(entry.value);
        const FileLookup lookup = find_included_file(state_.directory, name, first_key, queue[parent_index].key);
        if (!lookup.location) {
            if (auto marked = mark_overridable(ini, documents_.add_missing_file(entry, lookup), state_.budget); !marked)
                return marked;
        } else if (is_ancestor(queue, index, lookup.location->key)) {
            documents_.report_cycle(entry);
        } else if (!read_keys.insert(lookup.location->key).second) {
            state_.mod.diagnostics.add(DiagnosticCode::repeated_include, entry.source,
                                       "{} is skipped: it has been read already.", name);
        } else {
            queue[index].key = lookup.location->key;
            const Result<LoadedDocument> loaded =
                documents_.load_document({*lookup.location, Role::included, entry.source.file});
            if (!loaded) return std::unexpected(loaded.error());
            for (const IniEntry& nested : get_list_entries(*loaded->document, section)) {
                if (queue.size() <= max_files) report_reused_key(ini, section, nested);
                queue.push_back({nested, index, depth + 1});
            }
            if (auto merged = merge_loaded(ini, *loaded, false); !merged) return merged;
        }
    }
    return {};
}

void LayerLoader::report_reused_key(const Ini& ini, std::string_view section, const IniEntry& entry) {
    const IniEntry* earlier = entry.key != append_key ? ini.find(section, entry.key) : nullptr;
    if (earlier == nullptr || earlier->value == entry.value) return;
    state_.mod.diagnostics.add(
        DiagnosticCode::replaced_list_entry, entry.source,
        "{}={} reuses the key of {} ({}) in [{}]. Both are read here, but the game may skip one.", entry.key,
        entry.value, earlier->value, format_source(earlier->source), section);
}

Result<> LayerLoader::apply_vinifera_lists(Ini& ini, const IniDocument& document,
                                           std::span<const std::string> ancestors) {
    return apply_vinifera_list(ini, document, Precedence::existing, ancestors).and_then([&] {
        return apply_vinifera_list(ini, document, Precedence::added, ancestors);
    });
}

Result<> LayerLoader::apply_vinifera_list(Ini& ini, const IniDocument& document, Precedence precedence,
                                          std::span<const std::string> ancestors) {
    const std::string_view section = precedence == Precedence::existing ? inherit_section : include_section;
    if (!is_list_followed(document, section, Extension::vinifera)) return {};
    NameIndex names(LetterCase::ignored);
    for (const IniEntry& entry : get_list_entries(document, section)) {
        if (!names.insert(entry.value).is_new) continue;
        if (auto checked = documents_.check_reference(entry, ancestors.size()); !checked) return checked;
        const std::string name = state_.mod.diagnostics.decode(entry.value);
        const FileLookup lookup = find_included_file(state_.directory, name, ancestors.front(), ancestors.back());
        Ini other;
        if (!lookup.location) {
            other.missing_file = &documents_.add_missing_file(entry, lookup);
        } else if (std::ranges::contains(ancestors, lookup.location->key)) {
            documents_.report_cycle(entry);
        } else {
            const Result<LoadedDocument> loaded =
                documents_.load_document({*lookup.location, Role::included, entry.source.file});
            if (!loaded) return std::unexpected(loaded.error());
            std::vector<std::string> nested_ancestors(ancestors.begin(), ancestors.end());
            nested_ancestors.push_back(lookup.location->key);
            if (auto merged = merge_loaded(other, *loaded, false); !merged) return merged;
            if (auto applied = apply_vinifera_lists(other, *loaded->document, nested_ancestors); !applied)
                return applied;
        }
        if (auto merged = merge_sections(ini, other, precedence); !merged) return merged;
    }
    return {};
}

Result<> LayerLoader::merge_sections(Ini& ini, const Ini& other, Precedence precedence) {
    if (other.missing_file != nullptr && precedence == Precedence::added) {
        if (auto marked = mark_overridable(ini, *other.missing_file, state_.budget); !marked) return marked;
    }
    // An earlier base that is missing would beat this one.
    const IniUncertainty* uncertainty = precedence == Precedence::existing ? ini.missing_file : nullptr;
    for (const IniSection& section : other.get_sections()) {
        if (section.name == inherit_section || section.name == include_section) continue;
        const std::size_t index = ini.open_section(section.name, section.source);
        IniSection& target = ini.get_sections()[index];
        merge_entries(target, section.get_entries(), precedence, uncertainty);
        if (auto visited = state_.budget.add_visited(target.get_entries().size(), section.source.file); !visited)
            return visited;
    }
    if (ini.missing_file == nullptr) ini.missing_file = other.missing_file;
    return {};
}

}  // namespace leptoscope::westwood
