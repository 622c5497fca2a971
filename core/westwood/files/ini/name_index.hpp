// A hash table that numbers distinct names in order of insertion.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace leptoscope::westwood {

/// Folds ASCII letters only, as the games do.
bool equals_ignoring_case(std::string_view left, std::string_view right);
bool starts_with_ignoring_case(std::string_view text, std::string_view prefix);

/// FNV-1a. Names that differ only in letter case have the same hash.
constexpr std::uint32_t hash_name(std::string_view name) {
    std::uint32_t hash = 2166136261U;
    for (const char letter : name) hash = (hash ^ (static_cast<std::uint8_t>(letter) | 0x20U)) * 16777619U;
    return hash ^ hash >> 15;
}

enum class LetterCase : std::uint8_t { significant, ignored };

/// Views the names, which must outlive it. Probing is bounded and overflows into a tree, so that no choice of names
/// makes an operation worse than logarithmic.
class NameIndex {
public:
    struct Insertion {
        std::size_t index;
        bool is_new;
    };

    explicit NameIndex(LetterCase letter_case = LetterCase::significant) : letter_case_(letter_case) {}

    /// Removes every name, and reserves space for `expected_count`.
    void reset(std::size_t expected_count);
    Insertion insert(std::string_view name, std::uint32_t hash);
    Insertion insert(std::string_view name) { return insert(name, hash_name(name)); }
    std::optional<std::size_t> find(std::string_view name, std::uint32_t hash) const;
    std::optional<std::size_t> find(std::string_view name) const { return find(name, hash_name(name)); }
    std::size_t size() const { return items_.size(); }

private:
    struct Item {
        std::string_view name;
        std::uint32_t hash;
    };

    /// The slot that holds `item` or is free for it, or nothing if it belongs in `overflow_`.
    std::optional<std::size_t> probe_slots(Item item) const;
    std::string get_overflow_key(std::string_view name) const;

    LetterCase letter_case_;
    std::vector<Item> items_;
    std::vector<std::uint32_t> slots_;  ///< An index into `items_` plus 1, or 0 if free.
    std::map<std::string, std::size_t> overflow_;
};

}  // namespace leptoscope::westwood
