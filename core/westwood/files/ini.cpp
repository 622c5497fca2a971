#include "core/westwood/files/ini.hpp"

#include <algorithm>

#include "core/westwood/files/ini/merging.hpp"

namespace leptoscope::westwood {

const IniEntry* IniSection::find_entry(std::string_view key) const {
    const std::uint32_t hash = hash_name(key);
    for (const IniEntry& entry : get_entries()) {
        if (entry.key_hash == hash && entry.key == key) return &entry;
    }
    return nullptr;
}

std::vector<IniEntry>& IniSection::get_mutable_entries() {
    if (!std::exchange(is_owner_, true)) owned_.assign(viewed_.begin(), viewed_.end());
    return owned_;
}

void IniSection::append_entries(std::span<const IniEntry> entries) {
    if (!is_owner_ && viewed_.empty()) {
        viewed_ = entries;
    } else {
        get_mutable_entries().append_range(entries);
    }
}

Result<Ini> Ini::read(const File& file, DiagnosticList& diagnostics) {
    Result<IniDocument> scanned = scan_ini(file, IniSyntax::game);
    if (!scanned) return std::unexpected(scanned.error());
    Ini ini;
    ini.document_ = std::make_shared<const IniDocument>(std::move(*scanned));
    report_syntax_issues(*ini.document_, diagnostics);
    ReadBudget budget;
    const Result<> merged = merge_document(ini, *ini.document_, {.is_retail_first_file = true}, budget, diagnostics);
    if (!merged) return std::unexpected(merged.error());
    return ini;
}

const IniSection* Ini::find(std::string_view section) const {
    const std::optional<std::size_t> index = names_.find(section);
    return index ? &sections_[*index] : nullptr;
}

const IniEntry* Ini::find(std::string_view section, std::string_view key) const {
    const IniSection* found = find(section);
    return found != nullptr ? found->find_entry(key) : nullptr;
}

const IniSection* Ini::find_ignoring_case(std::string_view section) const {
    const std::optional<std::size_t> index = folded_names_.find(section);
    return index ? &sections_[first_spellings_[*index]] : nullptr;
}

std::span<const IniEntry> Ini::get_entries(std::string_view section) const {
    const IniSection* found = find(section);
    return found != nullptr ? found->get_entries() : std::span<const IniEntry>{};
}

std::size_t Ini::open_section(std::string_view name, Source source) {
    const std::uint32_t hash = hash_name(name);
    const auto [index, is_new] = names_.insert(name, hash);
    if (is_new) {
        sections_.emplace_back(name, source);
        if (folded_names_.insert(name, hash).is_new) first_spellings_.push_back(index);
    }
    return index;
}

}  // namespace leptoscope::westwood
