#include "core/westwood/files/ini/name_index.hpp"

#include <algorithm>
#include <bit>

#include "core/support/text.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_probe_count = 16;

constexpr auto fold_case = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + ('a' - 'A')) : letter;
};

}  // namespace

bool equals_ignoring_case(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, fold_case, fold_case);
}

bool starts_with_ignoring_case(std::string_view text, std::string_view prefix) {
    return equals_ignoring_case(text.substr(0, prefix.size()), prefix);
}

void NameIndex::reset(std::size_t expected_count) {
    items_.clear();
    overflow_.clear();
    slots_.assign(std::bit_ceil(2 * expected_count + 2), 0);
}

NameIndex::Insertion NameIndex::insert(std::string_view name, std::uint32_t hash) {
    if (2 * items_.size() >= slots_.size()) {
        const std::vector<Item> items = std::move(items_);
        reset(std::max<std::size_t>(7, items.size()));
        for (const Item& item : items) insert(item.name, item.hash);
    }
    const std::size_t index = items_.size();
    if (const std::optional<std::size_t> slot = probe_slots({name, hash})) {
        if (slots_[*slot] != 0) return {slots_[*slot] - 1, false};
        slots_[*slot] = static_cast<std::uint32_t>(index + 1);
    } else if (const auto [found, is_new] = overflow_.try_emplace(get_overflow_key(name), index); !is_new) {
        return {found->second, false};
    }
    items_.push_back({name, hash});
    return {index, true};
}

std::optional<std::size_t> NameIndex::find(std::string_view name, std::uint32_t hash) const {
    if (items_.empty()) return std::nullopt;
    if (const std::optional<std::size_t> slot = probe_slots({name, hash})) {
        if (slots_[*slot] == 0) return std::nullopt;
        return slots_[*slot] - 1;
    }
    const auto found = overflow_.find(get_overflow_key(name));
    if (found == overflow_.end()) return std::nullopt;
    return found->second;
}

std::optional<std::size_t> NameIndex::probe_slots(Item item) const {
    for (std::size_t step = 0; step < max_probe_count; ++step) {
        const std::size_t slot = (item.hash + step) & (slots_.size() - 1);
        if (slots_[slot] == 0) return slot;
        const Item& other = items_[slots_[slot] - 1];
        if (other.hash != item.hash) continue;
        if (other.name == item.name) return slot;
        if (letter_case_ == LetterCase::ignored && equals_ignoring_case(other.name, item.name)) return slot;
    }
    return std::nullopt;
}

std::string NameIndex::get_overflow_key(std::string_view name) const {
    return letter_case_ == LetterCase::ignored ? convert_to_lowercase(name) : std::string(name);
}

}  // namespace leptoscope::westwood
