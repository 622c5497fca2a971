#include "core/westwood/files/ini/retail_search.hpp"

#include <algorithm>

#include "core/support/crc32.hpp"
#include "core/westwood/files/ini/merging.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_short_span = 8;
/// Several times what the sort needs for unrelated names.
constexpr std::size_t max_steps_per_item = 100;

/// Finds entries in one block as the loader does.
class BlockSearch {
public:
    BlockSearch(const IniBlock& block, bool has_ares) : block_(block) {
        std::vector<std::string_view> keys;
        for (const IniEntry& entry : block.entries) {
            keys.push_back(entry.key);
            const auto [index, is_new] = keys_.insert(entry.key, entry.key_hash);
            if (is_new) last_entries_.push_back(nullptr);
            last_entries_[index] = &entry;
        }
        if (!has_ares && keys_.size() < keys.size()) retail_index_.emplace(keys);
    }

    const IniEntry* find_entry(std::string_view key) const {
        if (retail_index_) {
            const std::optional<std::size_t> index = retail_index_->find(key);
            return index && block_.entries[*index].key == key ? &block_.entries[*index] : nullptr;
        }
        const std::optional<std::size_t> index = keys_.find(key);
        return index ? last_entries_[*index] : nullptr;
    }

private:
    const IniBlock& block_;
    NameIndex keys_;
    std::vector<const IniEntry*> last_entries_;
    std::optional<RetailIndex> retail_index_;
};

void mark_section(IniSection& section, const BlockSearch& search, bool is_section_repeat,
                  std::deque<IniUncertainty>& uncertainties) {
    for (IniEntry& entry : section.get_mutable_entries()) {
        if (entry.is_inherited || entry.key == append_key) continue;
        const IniEntry* retail_entry = search.find_entry(entry.key);
        if (retail_entry != nullptr && retail_entry->value == entry.value) continue;
        entry.uncertainty = &uncertainties.emplace_back(
            IniUncertainty{.retail_entry = retail_entry, .is_section_repeat = is_section_repeat});
    }
}

}  // namespace

std::uint32_t compute_name_checksum(std::string_view name) {
    std::vector<std::uint8_t> padded(name.begin(), name.end());
    if (const std::size_t remainder = name.size() % 4; remainder != 0) {
        padded.push_back(static_cast<std::uint8_t>(remainder));
        padded.insert(padded.end(), 3 - remainder, static_cast<std::uint8_t>(name[name.size() - remainder]));
    }
    return compute_crc32(padded);
}

RetailIndex::RetailIndex(std::span<const std::string_view> names) {
    for (const std::string_view name : names) {
        items_.push_back(
            {static_cast<std::int32_t>(compute_name_checksum(name)), static_cast<std::uint32_t>(items_.size())});
    }
    std::size_t step_count = 0;
    for (std::vector<std::span<Item>> pending{items_}; !pending.empty();) {
        const std::span<Item> items = pending.back();
        pending.pop_back();
        if (items.size() <= max_short_span) {
            sort_short_span(items);
        } else if (step_count <= max_steps_per_item * names.size()) {
            step_count += items.size();
            pending.append_range(partition_span(items));
        } else {
            items_.clear();
            return;
        }
    }
}

void RetailIndex::sort_short_span(std::span<Item> items) {
    for (; items.size() > 1; items = items.first(items.size() - 1)) {
        std::swap(*std::ranges::max_element(items, {}, &Item::checksum), items.back());
    }
}

std::array<std::span<RetailIndex::Item>, 2> RetailIndex::partition_span(std::span<Item> items) {
    std::swap(items[items.size() / 2], items[0]);
    const std::int32_t pivot = items[0].checksum;
    std::size_t low = 1;
    std::size_t high = items.size() - 1;
    while (true) {
        while (low < items.size() && items[low].checksum <= pivot) ++low;
        while (high > 0 && items[high].checksum >= pivot) --high;
        if (low >= high) break;
        std::swap(items[low++], items[high--]);
    }
    std::swap(items[0], items[high]);
    return {items.first(high), items.subspan(low)};
}

std::optional<std::size_t> RetailIndex::find(std::string_view name) const {
    const auto checksum = static_cast<std::int32_t>(compute_name_checksum(name));
    for (std::span<const Item> items = items_; !items.empty();) {
        const std::size_t middle = items.size() / 2;
        if (items[middle].checksum == checksum) return items[middle].index;
        items = checksum < items[middle].checksum ? items.first(middle) : items.subspan(middle + 1);
    }
    return std::nullopt;
}

void mark_ambiguous_repeats(Ini& ini, const IniDocument& document, bool has_ares,
                            std::deque<IniUncertainty>& uncertainties) {
    struct Copies {
        const IniBlock* last = nullptr;
        std::size_t count = 0;
    };
    const std::span<IniSection> sections = ini.get_sections();
    std::vector<Copies> copies(sections.size());
    std::vector<const IniBlock*> blocks;
    std::vector<std::string_view> names;
    for (const IniBlock& block : document.blocks) {
        if (block.entries.empty()) continue;
        Copies& section_copies = copies[ini.find(block.name) - sections.data()];
        section_copies = {&block, section_copies.count + 1};
        blocks.push_back(&block);
        names.push_back(block.name);
    }

    std::optional<RetailIndex> section_index;
    for (std::size_t index = 0; index < sections.size(); ++index) {
        IniSection& section = sections[index];
        const IniBlock* block = copies[index].last;
        if (copies[index].count > 1) {
            if (!section_index) section_index.emplace(names);
            const std::optional<std::size_t> found = section_index->find(section.name);
            if (found && names[*found] == section.name) block = blocks[*found];
        } else if (block == nullptr || has_ares || block->entries.size() == section.get_entries().size()) {
            continue;
        }
        mark_section(section, BlockSearch(*block, has_ares), copies[index].count > 1, uncertainties);
    }
}

}  // namespace leptoscope::westwood
