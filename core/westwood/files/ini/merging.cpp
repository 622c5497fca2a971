#include "core/westwood/files/ini/merging.hpp"

#include <algorithm>
#include <bitset>

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_visited_keys = 10 * max_sections_and_keys;

class DocumentMerger {
public:
    DocumentMerger(Ini& ini, MergeOptions options, ReadBudget& budget, DiagnosticList& diagnostics)
        : ini_(ini), options_(options), budget_(budget), diagnostics_(diagnostics) {}

    Result<> merge(const IniDocument& document) {
        for (const IniBlock& block : document.blocks) {
            if (auto merged = merge_block(block); !merged) return merged;
        }
        for (std::size_t index = 0; index < header_lines_.size(); ++index) {
            if (header_lines_[index] == 0) continue;
            IniSection& section = ini_.get_sections()[index];
            if (auto visited = budget_.add_visited(section.get_entries().size(), document.path); !visited)
                return visited;
            remove_repeats(section);
        }
        return {};
    }

private:
    Result<> merge_block(const IniBlock& block) {
        std::vector<IniEntry> inherited;
        if (const IniSection* parent = find_parent(block)) {
            if (auto stored = budget_.add_stored(parent->get_entries().size(), block.source.file); !stored)
                return stored;
            inherited.assign_range(parent->get_entries());
            for (IniEntry& entry : inherited) entry.is_inherited = true;
        }
        if (inherited.empty() && block.entries.empty()) return {};

        const std::size_t index = ini_.open_section(block.name, block.source);
        header_lines_.resize(ini_.get_sections().size());
        if (const int earlier_line = std::exchange(header_lines_[index], block.source.line); earlier_line != 0) {
            diagnostics_.add(DiagnosticCode::repeated_section, block.source, "[{}] was already opened on line {}. {}",
                             block.name, earlier_line,
                             options_.is_retail_first_file ? "The game may read only one; they are merged here."
                                                           : "The two are merged.");
        }
        IniSection& section = ini_.get_sections()[index];
        if (!inherited.empty()) section.get_mutable_entries().append_range(inherited);
        section.append_entries(block.entries);
        return {};
    }

    const IniSection* find_parent(const IniBlock& block) {
        using enum DiagnosticCode;
        if (block.parent.empty() || block.parent == block.name) return nullptr;
        if (!options_.has_ares_syntax) {
            diagnostics_.add(extension_required, block.source, "[{}]:[{}] inherits nothing, because Ares is off.",
                             block.name, block.parent);
            return nullptr;
        }
        if (options_.is_included && block.is_first_header) {
            diagnostics_.add(ignored_inheritance, block.source,
                             "[{}]:[{}] inherits nothing, because it is the first header of an included file.",
                             block.name, block.parent);
            return nullptr;
        }
        const IniSection* parent = ini_.find(block.parent);
        if (parent == nullptr && ini_.missing_file == nullptr) {
            diagnostics_.add(missing_parent, block.source, "[{}] inherits nothing: [{}] has no keys before this line.",
                             block.name, block.parent);
        } else if (parent != nullptr && options_.is_retail_first_file && !block.entries.empty()) {
            diagnostics_.add(ignored_inheritance, block.source,
                             "Outside an included file, the game sees either the keys of [{}] or those that it copies "
                             "from [{}]. They are combined here.",
                             block.name, block.parent);
        }
        return parent;
    }

    bool is_unique(const IniEntry& entry) const { return options_.has_ares_syntax && entry.key == append_key; }

    /// A quick test that clears most sections of ordinary size.
    static bool has_distinct_hashes(std::span<const IniEntry> entries) {
        constexpr std::size_t max_entry_count = 128;
        if (entries.size() > max_entry_count) return false;
        std::bitset<2048> hash_filter;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const std::uint32_t hash = entries[index].key_hash;
            auto is_seen = hash_filter[hash % hash_filter.size()];
            if (is_seen && std::ranges::contains(entries.first(index), hash, &IniEntry::key_hash)) return false;
            is_seen = true;
        }
        return true;
    }

    bool has_repeats(std::span<const IniEntry> entries) {
        if (has_distinct_hashes(entries)) return false;
        keys_.reset(entries.size());
        return std::ranges::any_of(entries, [&](const IniEntry& entry) {
            return !is_unique(entry) && !keys_.insert(entry.key, entry.key_hash).is_new;
        });
    }

    void remove_repeats(IniSection& section) {
        if (!has_repeats(section.get_entries())) return;
        std::vector<IniEntry>& entries = section.get_mutable_entries();
        keys_.reset(entries.size());
        std::vector<std::size_t> positions;  // For each index of `keys_`, an index into `entries`.
        std::size_t kept_count = 0;
        for (const IniEntry& entry : entries) {
            const auto [index, is_new] = keys_.insert(entry.key, entry.key_hash);
            if (is_new) positions.push_back(kept_count);
            if (is_new || is_unique(entry)) {
                entries[kept_count++] = entry;
            } else {
                report_repeat(section.name, entries[positions[index]], entry);
                entries[positions[index]] = entry;
            }
        }
        entries.resize(kept_count);
    }

    void report_repeat(std::string_view section, const IniEntry& earlier, const IniEntry& later) {
        using enum DiagnosticCode;
        if (earlier.is_inherited || later.is_inherited) return;
        if (earlier.source.file != later.source.file) {
            if (!section.ends_with("Types") || earlier.value == later.value) return;
            diagnostics_.add(replaced_list_entry, later.source,
                             "{}={} replaces {} ({}) in [{}]. Use another key to add it.", later.key, later.value,
                             earlier.value, format_source(earlier.source), section);
        } else if (earlier.value == later.value) {
            diagnostics_.add(redundant_key, later.source, "[{}] repeats {}={} from line {}.", section, later.key,
                             later.value, earlier.source.line);
        } else {
            diagnostics_.add(repeated_key, later.source, "[{}] repeats {}: {} here, {} on line {}. {}", section,
                             later.key, later.value, earlier.value, earlier.source.line,
                             options_.is_retail_first_file ? "The later is used here." : "The later wins.");
        }
    }

    Ini& ini_;
    MergeOptions options_;
    ReadBudget& budget_;
    DiagnosticList& diagnostics_;
    std::vector<int> header_lines_;  ///< For each section, its latest header in this document, or 0.
    NameIndex keys_;
};

}  // namespace

Result<> ReadBudget::add_stored(std::size_t count, std::string_view path) {
    stored_count_ += count;
    if (stored_count_ <= max_sections_and_keys) return {};
    return make_error("With {}, the files pass the limit of 4,000,000 sections and keys.", path);
}

Result<> ReadBudget::add_visited(std::size_t count, std::string_view path) {
    visited_count_ += count;
    if (visited_count_ <= max_visited_keys) return {};
    return make_error("With {}, includes and shared sections pass the limit of 40,000,000 keys read.", path);
}

Result<> merge_document(Ini& ini, const IniDocument& document, MergeOptions options, ReadBudget& budget,
                        DiagnosticList& diagnostics) {
    return DocumentMerger(ini, options, budget, diagnostics).merge(document);
}

void merge_entries(IniSection& section, std::span<const IniEntry> entries, Precedence precedence,
                   const IniUncertainty* uncertainty) {
    std::vector<IniEntry>& merged = section.get_mutable_entries();
    NameIndex keys;
    keys.reset(merged.size() + entries.size());
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < merged.size(); ++position) {
        if (keys.insert(merged[position].key, merged[position].key_hash).is_new) positions.push_back(position);
    }
    for (IniEntry entry : entries) {
        if (uncertainty != nullptr) entry.uncertainty = uncertainty;
        const auto [index, is_new] = keys.insert(entry.key, entry.key_hash);
        if (is_new) positions.push_back(merged.size());
        if (is_new || entry.key == append_key) {
            merged.push_back(entry);
        } else if (precedence == Precedence::added) {
            merged[positions[index]] = entry;
        }
    }
}

Result<> mark_overridable(Ini& ini, const IniUncertainty& missing_file, ReadBudget& budget) {
    ini.missing_file = &missing_file;
    std::size_t count = 0;
    for (IniSection& section : ini.get_sections()) {
        for (IniEntry& entry : section.get_mutable_entries()) entry.uncertainty = &missing_file;
        count += section.get_entries().size();
    }
    return budget.add_visited(count, missing_file.source.file);
}

}  // namespace leptoscope::westwood
