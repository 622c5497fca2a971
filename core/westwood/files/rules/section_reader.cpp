#include "core/westwood/files/rules/section_reader.hpp"

#include <algorithm>
#include <cmath>

#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

struct ParseResult {
    enum class Outcome : std::uint8_t { exact, approximate, overflow, not_boolean, keeps_previous, unreadable };
    Outcome outcome = Outcome::exact;
    KeyValue value{};

    bool has_value() const { return outcome <= Outcome::overflow; }
};
using enum ParseResult::Outcome;

ParseResult parse_number(std::string_view text, bool is_length) {
    const std::optional<ParsedValue<double>> number = parse_real(text);
    if (!number || std::isinf(number->value)) return {unreadable};
    const ParseResult::Outcome outcome = number->is_exact ? exact : approximate;
    if (!is_length) return {outcome, static_cast<float>(number->value)};
    if (number->value == -1) return {keeps_previous};
    const double leptons = number->value * leptons_per_cell;
    const std::int32_t truncated = truncate_to_int32(leptons);
    return {std::abs(leptons - truncated) >= 1 ? overflow : outcome, Leptons{truncated}};
}

ParseResult parse_value(std::string_view text, const KeyFormat& key, const DiagnosticList& decoder) {
    if (key.info != nullptr && key.info->parse != nullptr) return {exact, key.info->parse(decoder.decode(text))};
    const bool is_nonzero_test = key.info != nullptr && key.info->is_nonzero_test;
    if (key.kind == ValueKind::integer || is_nonzero_test) {
        const auto [number, is_exact] = parse_integer(text);
        return {is_exact ? exact : approximate, is_nonzero_test ? KeyValue(number != 0) : KeyValue(number)};
    }
    if (key.kind == ValueKind::boolean) {
        const std::optional<bool> flag = parse_bool(text);
        return flag ? ParseResult{exact, *flag} : ParseResult{not_boolean};
    }
    if (key.kind == ValueKind::real || key.kind == ValueKind::cells)
        return parse_number(text, key.kind == ValueKind::cells);
    return {exact, key.kind == ValueKind::text ? decoder.decode(text) : std::string(text)};
}

void report_parse_result(const ParseResult& result, const IniEntry& entry, const KeyFormat& key,
                         const KeyValue& previous_value, DiagnosticList& diagnostics) {
    using enum DiagnosticCode;
    if (result.outcome == approximate) {
        const bool is_real = key.kind == ValueKind::real || key.kind == ValueKind::cells;
        const double number = is_real ? parse_real(entry.value)->value : parse_integer(entry.value).value;
        diagnostics.add(misread_value, entry.source, "{}={} is read as {}.", entry.key, entry.value,
                        format_decimal(number, 4));
    } else if (result.outcome == overflow) {
        diagnostics.add(misread_value, entry.source, "{}={} does not fit in 32 bits, and becomes {} leptons.",
                        entry.key, entry.value, std::get<Leptons>(result.value).value);
    } else if (result.outcome == not_boolean) {
        diagnostics.add(misread_value, entry.source, "{}={} is neither yes nor no, so it stays {}.", entry.key,
                        entry.value, format_key_value(previous_value));
    } else if (result.outcome == unreadable) {
        diagnostics.add(unreadable_value, entry.source,
                        "{}={} is not a number that the game can read, so its value is unpredictable.", entry.key,
                        entry.value);
    }
}

}  // namespace

SectionReader::SectionReader(RulesContext& context, Layers layers, std::string_view name, std::size_t first_layer)
    : context_(context), name_(name), layers_(layers.size()) {
    for (std::size_t index = first_layer; index < layers.size() && context.get_status(); ++index) {
        const Ini& layer = *layers[index];
        const IniSection* section = layer.find(name);
        layers_[index] = {&layer, section, section == nullptr ? layer.find_ignoring_case(name) : nullptr};
        has_missing_file_ = has_missing_file_ || layer.missing_file != nullptr;
        const IniSection* examined = section != nullptr ? section : layers_[index].mismatched_section;
        if (examined == nullptr) continue;
        if (section != nullptr) {
            context.add_read_section(*section);
        } else {
            context.add_work(examined->get_entries().size(), examined->source.file);
        }
        for (const IniEntry& entry : examined->get_entries()) {
            key_filter_[entry.key_hash % filter_bits] = true;
            has_dotted_key_ = has_dotted_key_ || entry.key.contains('.');
        }
    }
}

SectionReader::SectionReader(RulesContext& context, const ListedName& name)
    : SectionReader(context, context.input.layers, name.name, context.find_first_layer(name)) {}

Source SectionReader::get_source() const {
    for (const LayerView& view : layers_) {
        if (view.section != nullptr) return view.section->source;
    }
    return {};
}

bool SectionReader::may_have(const KeyFormat& key) const {
    return has_missing_file_ || (key.ini_key.ends_with('*') ? has_dotted_key_ : key_filter_[key.hash % filter_bits]);
}

std::span<const IniEntry> SectionReader::get_entries(std::size_t layer_index) const {
    const IniSection* section = layers_[layer_index].section;
    return section != nullptr ? section->get_entries() : std::span<const IniEntry>{};
}

std::span<const IniEntry> SectionReader::read_entries(std::size_t layer_index) const {
    if (const IniSection* mismatched = layers_[layer_index].mismatched_section)
        context_.add_case_mismatch(*mismatched, name_);
    for (const IniEntry& entry : get_entries(layer_index)) report_use(layer_index, entry);
    return get_entries(layer_index);
}

const IniEntry* SectionReader::find_prefixed_entry(std::size_t layer_index, std::string_view prefix) const {
    const IniEntry* found = nullptr;
    for (const IniEntry& entry : get_entries(layer_index)) {
        // Any entry that names something sets the row, whatever the others hold.
        if (entry.key.starts_with(prefix) && (found == nullptr || is_none(found->value))) found = &entry;
    }
    return found;
}

const IniEntry* SectionReader::find_entry(std::size_t layer_index, const KeyFormat& key) const {
    if (!may_have(key)) return nullptr;
    const IniEntry* found = nullptr;
    if (key.ini_key.ends_with('*')) {
        found = find_prefixed_entry(layer_index, key.ini_key.substr(0, key.ini_key.size() - 1));
    } else if (const IniSection* mismatched = layers_[layer_index].mismatched_section) {
        if (mismatched->find_entry(key.ini_key) != nullptr) context_.add_case_mismatch(*mismatched, name_);
    } else {
        for (const IniEntry& entry : get_entries(layer_index)) {
            if (entry.key_hash != key.hash) continue;
            if (entry.key == key.ini_key) {
                found = &entry;
            } else if (equals_ignoring_case(entry.key, key.ini_key)) {
                context_.diagnostics.add(DiagnosticCode::wrong_case, entry.source,
                                         "{}={} is ignored: the key is spelled {}.", entry.key, entry.value,
                                         key.ini_key);
            }
        }
    }
    if (found != nullptr) report_use(layer_index, *found);
    return found;
}

void SectionReader::report_use(std::size_t layer_index, const IniEntry& entry) const {
    using enum DiagnosticCode;
    DiagnosticList& diagnostics = context_.diagnostics;
    const Source unterminated_line = layers_[layer_index].layer->unterminated_line;
    if (entry.source.line == unterminated_line.line && entry.source == unterminated_line) {
        diagnostics.add(missing_final_newline, entry.source,
                        "The file ends without a line break, so the retail game drops {}={}. It is read here.",
                        entry.key, entry.value);
    }
    if (entry.uncertainty == nullptr || !entry.uncertainty->missing_path.empty()) return;
    if (const IniEntry* retail = entry.uncertainty->retail_entry) {
        diagnostics.add(ambiguous_repeat, entry.source,
                        "{}={} is used here, but the retail game finds {}={} on line {}.", entry.key, entry.value,
                        retail->key, retail->value, retail->source.line);
    } else {
        diagnostics.add(ambiguous_repeat, entry.source,
                        "{}={} is used here, but the retail game finds another copy of this section, which has no {}.",
                        entry.key, entry.value, entry.key);
    }
}

void SectionReader::report_ignored(std::size_t layer_index, const KeyFormat& key, const char* reason) const {
    const IniSection* section = layers_[layer_index].section;
    const IniEntry* entry = section != nullptr && may_have(key) ? section->find_entry(key.ini_key) : nullptr;
    if (entry == nullptr || entry->is_inherited) return;
    context_.diagnostics.add(DiagnosticCode::ignored_key, entry->source, "{}={} is ignored: {}.", entry->key,
                             entry->value, reason);
}

void SectionReader::apply_layer(KeyReading& reading, std::size_t layer_index, const KeyFormat& key) const {
    const Ini* layer = layers_[layer_index].layer;
    if (layer == nullptr) return;
    const IniEntry* entry = find_entry(layer_index, key);
    if (entry == nullptr) {
        if (layer->missing_file != nullptr)
            reading.unknown = {UnknownCause::missing_file, layer->missing_file->missing_path};
        return;
    }
    const KeyReading previous = entry->uncertainty != nullptr ? reading : KeyReading{};
    ParseResult result = parse_value(entry->value, key, context_.diagnostics);
    report_parse_result(result, *entry, key, reading.value, context_.diagnostics);
    if (result.has_value()) {
        reading = {std::move(result.value), entry};
    } else if (result.outcome == unreadable) {
        reading.unknown = {UnknownCause::unreadable_value, format_subject(*entry)};
    }
    if (entry->uncertainty != nullptr) apply_uncertainty(reading, previous, *entry, key);
}

void SectionReader::apply_uncertainty(KeyReading& reading, const KeyReading& previous, const IniEntry& entry,
                                      const KeyFormat& key) const {
    const IniUncertainty& uncertainty = *entry.uncertainty;
    if (!uncertainty.missing_path.empty()) {
        reading.unknown = {UnknownCause::missing_file, uncertainty.missing_path};
        return;
    }
    if (reading.unknown) return;
    const IniEntry* retail = uncertainty.retail_entry;
    const ParseResult result =
        retail != nullptr ? parse_value(retail->value, key, context_.diagnostics) : ParseResult{keeps_previous};
    const KeyValue& alternative = result.has_value() ? result.value : previous.value;
    const bool is_unbounded = result.outcome == unreadable || (!result.has_value() && previous.unknown);
    if (!is_unbounded && alternative == reading.value) return;
    reading.unknown = {UnknownCause::ambiguous_repeat, format_subject(entry)};
    if (is_unbounded) return;
    reading.unknown->alternative = alternative;
    reading.alternative_entry = result.has_value() ? retail : previous.entry;
}

KeyReading SectionReader::read(const KeyFormat& key, KeyValue initial_value) const {
    KeyReading reading{std::move(initial_value)};
    if (!may_have(key)) return reading;
    for (std::size_t index = 0; index < layers_.size(); ++index) apply_layer(reading, index, key);
    return reading;
}

std::int32_t SectionReader::read_integer(std::string_view key, std::int32_t default_value) const {
    return std::get<std::int32_t>(read({key, ValueKind::integer}, default_value).value);
}

bool SectionReader::read_bool(std::string_view key, bool default_value) const {
    return std::get<bool>(read({key, ValueKind::boolean}, default_value).value);
}

std::string SectionReader::format_subject(const IniEntry& entry) const {
    const bool is_whole_section = entry.uncertainty != nullptr && entry.uncertainty->is_section_repeat;
    return context_.diagnostics.decode(is_whole_section ? format_text("[{}]", name_)
                                                        : format_text("[{}] {}", name_, entry.key));
}

NameList read_name_list(RulesContext& context, std::string_view section, std::size_t max_count) {
    const SectionReader reader(context, context.input.layers, section);
    NameList list;
    for (std::size_t layer = 0; layer < reader.get_layer_count(); ++layer) {
        for (const IniEntry& entry : reader.read_entries(layer)) {
            if (list.get_names().size() <= max_count && !is_none(entry.value))
                list.add({entry.value, entry.source, layer});
        }
    }
    return list;
}

}  // namespace leptoscope::westwood
