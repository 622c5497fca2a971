#include "core/westwood/files/ini/inheritance.hpp"

#include <algorithm>

#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

/// The game walks the lines of these sections instead of looking keys up, so `$Inherits` adds nothing to them.
bool is_list_section(std::string_view name) {
    constexpr std::array<std::string_view, 9> lists{"Units",     "Infantry", "Aircraft",  "Structures", "Terrain",
                                                    "Waypoints", "Houses",   "Countries", "Weapons"};
    return name.ends_with("Types") || std::ranges::contains(lists, name);
}

/// The game reads these with a non-empty default, which Phobos takes for a value found in the first parent.
bool is_first_parent_only(std::string_view key) { return key == "Image" || key == "Foundation" || key == "Name"; }

class InheritanceResolver {
public:
    InheritanceResolver(Ini& ini, InheritanceDialect dialect, ReadBudget& budget, DiagnosticList& diagnostics)
        : ini_(ini), dialect_(dialect), budget_(budget), diagnostics_(diagnostics) {}

    Result<> resolve() {
        const std::string_view key = dialect_ == InheritanceDialect::client ? base_section_key : inherits_key;
        for (IniSection& section : ini_.get_sections()) {
            const IniEntry* entry = section.find_entry(key);
            if (entry != nullptr && dialect_ != InheritanceDialect::client && is_list_section(section.name)) {
                diagnostics_.add(DiagnosticCode::ignored_inheritance, entry->source,
                                 "[{}] is a list, and inherits nothing.", section.name);
                std::erase_if(section.get_mutable_entries(), [&](const IniEntry& other) { return other.key == key; });
                entry = nullptr;
            }
            declarations_.push_back({entry != nullptr ? entry->value : std::string_view{},
                                     entry != nullptr ? entry->source : Source{}, section.get_entries().size()});
        }
        for (IniSection& section : ini_.get_sections()) {
            if (get_declaration(section).parents.empty()) continue;
            if (auto resolved = resolve_section(section); !resolved) return resolved;
        }
        return {};
    }

private:
    /// A section as it was before any inheritance.
    struct Declaration {
        std::string_view parents;
        Source source;
        std::size_t own_entry_count;
    };

    struct Ancestor {
        const IniSection* section;
        bool is_on_first_chain;
    };

    const Declaration& get_declaration(const IniSection& section) const {
        return declarations_[&section - ini_.get_sections().data()];
    }

    Result<> resolve_section(IniSection& section) {
        descendant_ = &section;
        ancestors_.clear();
        section_parent_count_ = 0;
        if (auto collected = collect_ancestors({&section, true}, 1); !collected) return collected;
        layer_parent_count_ += section_parent_count_;
        if (layer_parent_count_ > max_parents_per_layer) {
            return make_error("The sections of {} inherit from more than the limit of {} parents in all.",
                              section.source.file, max_parents_per_layer);
        }

        std::vector<IniEntry> inherited;
        for (const auto [ancestor, is_on_first_chain] : ancestors_) {
            for (const IniEntry& entry : ancestor->get_entries().first(get_declaration(*ancestor).own_entry_count)) {
                if (dialect_ == InheritanceDialect::phobos && !is_on_first_chain && is_first_parent_only(entry.key))
                    continue;
                inherited.emplace_back(entry).is_inherited = true;
            }
        }
        // A missing file could give the section its own value for a key that it inherits here.
        merge_entries(section, inherited, Precedence::existing, ini_.missing_file);
        const std::size_t added_count = section.get_entries().size() - get_declaration(section).own_entry_count;
        return budget_.add_visited(inherited.size(), section.source.file).and_then([&] {
            return budget_.add_stored(added_count, section.source.file);
        });
    }

    Result<> collect_ancestors(Ancestor child, int depth) {
        std::string_view rest = get_declaration(*child.section).parents;
        for (bool is_first = true; !rest.empty(); is_first = false) {
            std::string_view name =
                dialect_ == InheritanceDialect::client ? std::exchange(rest, {}) : take_until(rest, ',');
            if (dialect_ == InheritanceDialect::vinifera) name = trim_whitespace(name);
            if (++section_parent_count_ > max_parents_per_section) {
                return make_limit_error(max_parents_per_section, "parents in all");
            }
            const IniSection* parent = find_new_parent(*child.section, name);
            if (parent == nullptr) continue;
            if (depth > max_nesting_depth) return make_limit_error(max_nesting_depth, "levels of parents");
            ancestors_.push_back({parent, child.is_on_first_chain && is_first});
            if (auto collected = collect_ancestors(ancestors_.back(), depth + 1); !collected) return collected;
        }
        return {};
    }

    /// Null if the parent is missing, closes a cycle or has been collected already.
    const IniSection* find_new_parent(const IniSection& child, std::string_view name) {
        const Source source = get_declaration(child).source;
        const IniSection* parent = ini_.find(name);
        if (parent == descendant_) {
            diagnostics_.add(DiagnosticCode::inheritance_cycle, source,
                             "[{}] inherits from itself; the cycle is cut here.", name);
            return nullptr;
        }
        if (parent == nullptr && &child == descendant_) report_missing_parent(child.name, name, source);
        return std::ranges::contains(ancestors_, parent, &Ancestor::section) ? nullptr : parent;
    }

    void report_missing_parent(std::string_view child, std::string_view parent, Source source) {
        const std::string_view trimmed = trim_whitespace(parent);
        if (trimmed.empty()) return;
        if (trimmed != parent) {
            diagnostics_.add(DiagnosticCode::missing_parent, source,
                             "[{}] inherits nothing from [{}]: Phobos takes the spaces as part of the name.", child,
                             trimmed);
        } else if (ini_.missing_file == nullptr) {
            diagnostics_.add(DiagnosticCode::missing_parent, source,
                             "[{}] inherits from [{}], which has no keys in this file or those read with it.", child,
                             parent);
        }
    }

    Result<> make_limit_error(int limit, std::string_view unit) const {
        return make_error("{}: [{}] inherits through more than the limit of {} {}.", format_source(descendant_->source),
                          diagnostics_.decode(descendant_->name), limit, unit);
    }

    Ini& ini_;
    InheritanceDialect dialect_;
    ReadBudget& budget_;
    DiagnosticList& diagnostics_;
    std::vector<Declaration> declarations_;
    const IniSection* descendant_ = nullptr;
    std::vector<Ancestor> ancestors_;  ///< Of `descendant_`, in search order.
    int section_parent_count_ = 0;
    int layer_parent_count_ = 0;
};

}  // namespace

Result<> resolve_inheritance(Ini& ini, InheritanceDialect dialect, ReadBudget& budget, DiagnosticList& diagnostics) {
    return InheritanceResolver(ini, dialect, budget, diagnostics).resolve();
}

}  // namespace leptoscope::westwood
