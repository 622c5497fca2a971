// Which copy of a repeated section or key the retail loader finds: it sorts names by checksum and bisects.
#pragma once

#include <deque>

#include "core/westwood/files/ini/syntax.hpp"

namespace leptoscope::westwood {

/// The CRC-32 of `name`, padded to a multiple of four bytes in Westwood's way. Archives use it too.
std::uint32_t compute_name_checksum(std::string_view name);

class RetailIndex {
public:
    /// `names` are in file order, with repeats.
    explicit RetailIndex(std::span<const std::string_view> names);

    /// The index into `names` of the copy that the game finds. Nothing if `name` is absent, or if the names were
    /// chosen to make the game's sort quadratic.
    std::optional<std::size_t> find(std::string_view name) const;

private:
    struct Item {
        std::int32_t checksum;
        std::uint32_t index;
    };

    static void sort_short_span(std::span<Item> items);
    /// Returns the two parts that remain to be sorted.
    static std::array<std::span<Item>, 2> partition_span(std::span<Item> items);

    std::vector<Item> items_;
};

/// `ini` holds `document` alone. Marks each entry for which the retail search gives another value or none, with an
/// element appended to `uncertainties`. With `has_ares`, a later key wins and only repeated sections are searched.
void mark_ambiguous_repeats(Ini& ini, const IniDocument& document, bool has_ares,
                            std::deque<IniUncertainty>& uncertainties);

}  // namespace leptoscope::westwood
