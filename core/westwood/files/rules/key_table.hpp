// Reads a section through a descriptor table, so that a new rules key needs no change to the reader.
#pragma once

#include "core/westwood/files/rules/section_reader.hpp"

namespace leptoscope::westwood {

/// The rows of one descriptor table that the mod's game and extensions read.
class KeyTableBase {
public:
    /// Adds to `section` each key with "Range" in its name that the table lacks, and reports it.
    void find_unrecognized_range_keys(const SectionReader& reader, SectionInfo& section) const;
    /// The distinct `ini_section` values of the rows.
    std::vector<std::string_view> list_ini_sections() const;

protected:
    struct Row {
        KeyFormat format;
        std::size_t key_index;
    };

    explicit KeyTableBase(KeyGroup group) : group_(group) {}
    void add_row(const RulesContext& context, const KeyInfo& info, std::size_t key_index, ValueKind kind);
    /// Records in `section` where the row's value came from, and whether it is unknown.
    void record_reading(const SectionReader& reader, const Row& row, KeyReading reading, bool is_default,
                        SectionInfo& section) const;
    /// Replaces the unknown values of `section` with a single one, if one missing file makes every row unknown.
    void collapse_unknown_values(SectionInfo& section) const;

    std::vector<Row> rows_;

private:
    KeyGroup group_;
    NameIndex ini_keys_{LetterCase::ignored};  ///< Of every row, whatever its game.
    std::vector<std::string_view> key_prefixes_;
};

template <class Value>
inline constexpr ValueKind value_kind = std::is_same_v<Value, bool>           ? ValueKind::boolean
                                        : std::is_same_v<Value, std::int32_t> ? ValueKind::integer
                                        : std::is_same_v<Value, float>        ? ValueKind::real
                                        : std::is_same_v<Value, Leptons>      ? ValueKind::cells
                                                                              : ValueKind::text;
template <class Value>
inline constexpr ValueKind value_kind<std::optional<Value>> = value_kind<Value>;

template <class Values>
class KeyTable : public KeyTableBase {
public:
    KeyTable(const RulesContext& context, KeyGroup group) : KeyTableBase(group) {
        const Values defaults{};
        for (std::size_t index = 0; index < keys_.size(); ++index) {
            const auto get_kind = []<class Value>(const Value&) { return value_kind<Value>; };
            add_row(context, keys_[index].info, index, keys_[index].visit_member(defaults, get_kind));
        }
    }

    /// Reads over `section.values`. A row with an `ini_section` is read only from that section.
    void read_section(const SectionReader& reader, RulesSection<Values>& section) const {
        if (!section.section) section.section = reader.get_source();
        for (const Row& row : rows_) {
            const RulesKey<Values>& key = keys_[row.key_index];
            if (!reader.may_have(row.format)) continue;
            if (!key.info.ini_section.empty() && key.info.ini_section != reader.get_name()) continue;
            KeyReading reading = reader.read(row.format, key.get_value(section.values));
            key.set_value(section.values, reading.value);
            record_reading(reader, row, std::move(reading), !key.is_key_set(section.values), section);
        }
        collapse_unknown_values(section);
    }

private:
    std::span<const RulesKey<Values>> keys_ = get_keys<Values>();
};

}  // namespace leptoscope::westwood
