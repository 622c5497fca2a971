// The armours of a mod, and each warhead's effect on them: `Verses`, with Ares's and Vinifera's additions.
#pragma once

#include "core/westwood/files/rules/section_reader.hpp"

namespace leptoscope::westwood {

inline constexpr std::size_t max_armors = 2'000;

class ArmorTable {
public:
    /// Reads `[ArmorTypes]`. Stops after more than `max_armors`.
    explicit ArmorTable(RulesContext& context);

    std::size_t get_armor_count() const { return armors_.size(); }
    /// `name` is UTF-8, in lowercase.
    bool has_armor(std::string_view name) const { return lowercase_names_.contains(name); }

    /// Sets `verses` and `verses_source` of `warhead`, and appends to its `unknown_values`.
    void read_verses(const SectionReader& reader, WarheadType& warhead) const;

private:
    struct Armor {
        std::string_view name;  ///< As declared.
        std::string lowercase_name{};
        std::size_t layer_index = 0;
        std::optional<std::size_t> base_index{};
        std::string_view default_entry{};  ///< Used if there is no base.
        bool may_fire_by_default = true;
    };

    struct Effect {
        std::optional<double> multiplier{};
        std::optional<bool> may_fire{};
        bool is_initialized = false;
    };

    /// One pass over a warhead's sections.
    class Evaluation;

    bool add_armor(std::string_view name, std::size_t layer_index);
    void read_ares_armors();
    void read_vinifera_armors();

    RulesContext& context_;
    std::vector<Armor> armors_;
    std::size_t stock_count_ = 0;
    NameIndex names_{LetterCase::ignored};
    std::set<std::string, std::less<>> lowercase_names_;
};

}  // namespace leptoscope::westwood
