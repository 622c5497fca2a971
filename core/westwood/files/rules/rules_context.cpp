#include "core/westwood/files/rules/rules_context.hpp"

#include <algorithm>

namespace leptoscope::westwood {

std::size_t NameList::add(ListedName name) {
    const auto [index, is_new] = index_.insert(name.name);
    if (is_new) names_.push_back(name);
    return index;
}

RulesContext::RulesContext(ReadState& read_state, RulesInput rules_input, ExtensionEvidence& evidence)
    : state(read_state),
      input(rules_input),
      game(read_state.mod.game),
      rules(read_state.mod.rules),
      diagnostics(read_state.mod.diagnostics),
      evidence_(evidence),
      layer_values_(rules_input.layers.size()) {}

bool RulesContext::reads_keys_of(Extension extension) const {
    return state.allows(extension) && Extensions{true, true, true}.is_active(extension, game);
}

void RulesContext::add_evidence(Extension extension, Source source, std::string_view key) {
    std::string& evidence = evidence_[std::to_underlying(extension)];
    if (evidence.empty()) evidence = format_text("{} sets {}", format_source(source), key);
}

std::size_t RulesContext::find_first_layer(const ListedName& name) {
    std::size_t first = 0;
    while (first < name.layer_index && input.layers[first]->find(name.name) == nullptr &&
           input.layers[first]->missing_file == nullptr) {
        ++first;
    }
    if (first == name.layer_index) return first;

    first = 0;
    while (first < name.layer_index && !is_named_in(first, name.name)) ++first;
    for (const Ini* layer : input.layers.first(first)) {
        if (const IniSection* section = layer->find(name.name)) {
            diagnostics.add(DiagnosticCode::ignored_section, section->source,
                            "[{}] is not read, because nothing names it before {}.", name.name,
                            format_source(name.source));
        }
    }
    return first;
}

bool RulesContext::is_named_in(std::size_t layer_index, std::string_view name) {
    const Ini& layer = *input.layers[layer_index];
    if (layer.missing_file != nullptr) return true;
    std::optional<NameIndex>& values = layer_values_[layer_index];
    if (!values) {
        values.emplace(LetterCase::ignored);
        for (const IniSection& section : layer.get_sections()) {
            for (const IniEntry& entry : section.get_entries()) values->insert(entry.value);
        }
    }
    return values->find(name).has_value();
}

void RulesContext::add_read_section(const IniSection& section) {
    read_sections_.push_back(&section);
    add_work(section.get_entries().size(), section.source.file);
}

void RulesContext::add_work(std::size_t key_count, std::string_view path) {
    if (status_) status_ = state.budget.add_visited(key_count, path);
}

void RulesContext::add_case_mismatch(const IniSection& section, std::string_view expected_name) {
    const std::pair mismatch{&section, expected_name};
    if (case_mismatches_.empty() || case_mismatches_.back() != mismatch) case_mismatches_.push_back(mismatch);
}

void RulesContext::report_case_mismatches() {
    if (!case_mismatches_.empty()) std::ranges::sort(read_sections_);
    for (const auto& [section, expected_name] : case_mismatches_) {
        if (std::ranges::binary_search(read_sections_, section)) continue;
        diagnostics.add(DiagnosticCode::wrong_case, section->source,
                        "[{}] is ignored: the game looks for [{}], in that case.", section->name, expected_name);
    }
}

}  // namespace leptoscope::westwood
