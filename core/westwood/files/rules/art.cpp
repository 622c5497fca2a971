#include "core/westwood/files/rules/art.hpp"

#include <utility>

#include "core/westwood/files/values.hpp"

namespace leptoscope::westwood {
namespace {

constexpr KeyFormat foundation_key{"Foundation"};
constexpr std::int32_t default_art_height = 2;

bool is_custom(const KeyReading& foundation, const RulesContext& context) {
    return context.reads_keys_of(Extension::ares) && equals_ignoring_case(foundation.get_text(), "Custom");
}

/// Any name that the game lacks is 1x1.
Foundation parse_foundation(const KeyReading& reading, DiagnosticList& diagnostics) {
    if (reading.entry == nullptr) return {};
    if (const std::optional<Foundation> foundation = find_foundation(reading.get_text())) return *foundation;
    diagnostics.add(DiagnosticCode::invalid_foundation, reading.get_source(),
                    "Foundation={} is not one that the game knows, so it is 1x1.", reading.get_text());
    return {};
}

bool is_size_unknown(const KeyReading& reading) {
    if (!reading.unknown || !reading.unknown->alternative) return reading.unknown.has_value();
    const std::string_view alternative = reading.alternative_entry != nullptr ? reading.alternative_entry->value : "";
    return find_foundation(alternative).value_or(Foundation{}) !=
               find_foundation(reading.get_text()).value_or(Foundation{}) ||
           equals_ignoring_case(alternative, "Custom") || equals_ignoring_case(reading.get_text(), "Custom");
}

void read_custom_foundation(const SectionReader& image, Source source, TechnoType& building) {
    RulesContext& context = image.get_context();
    const KeyReading width = image.read({"Foundation.X", ValueKind::integer}, -1);
    const KeyReading height = image.read({"Foundation.Y", ValueKind::integer}, -1);
    if (width.unknown || height.unknown) return;
    const std::int32_t columns = std::get<std::int32_t>(width.value);
    const std::int32_t rows = std::get<std::int32_t>(height.value);
    if (!std::in_range<std::uint8_t>(columns) || !std::in_range<std::uint8_t>(rows)) {
        context.diagnostics.add(
            DiagnosticCode::invalid_foundation, source,
            "Foundation=Custom needs Foundation.X and Foundation.Y from 0 to 255. It counts as 1x1 here.");
        building.foundation = {{}, source};
        return;
    }
    building.foundation = {{static_cast<std::uint8_t>(columns), static_cast<std::uint8_t>(rows)}, source};
    for (std::int32_t index = 0; index < columns * rows && context.get_status(); ++index) {
        const std::string key = format_text("Foundation.{}", index);
        const IniEntry* entry = image.find_entry(0, {key});
        if (entry == nullptr) break;
        context.add_work(image.get_entries(0).size(), source.file);
        std::string_view rest = entry->value;
        const std::int32_t x = parse_integer(trim_whitespace(take_until(rest, ','))).value;
        const std::int32_t y = parse_integer(trim_whitespace(rest)).value;
        if (std::in_range<std::uint8_t>(x) && std::in_range<std::uint8_t>(y))
            building.occupied_cells.push_back(make_cell(x, y));
    }
}

void read_foundation(const SectionReader& image, const SectionReader& own, TechnoType& building) {
    RulesContext& context = image.get_context();
    const KeyReading image_name = image.read(foundation_key);
    const KeyReading own_name = own.read(foundation_key);
    if (is_size_unknown(image_name)) return;
    if (is_custom(image_name, context)) return read_custom_foundation(image, image_name.get_source(), building);
    if (is_size_unknown(own_name)) return;

    if (is_custom(own_name, context)) {
        context.diagnostics.add(DiagnosticCode::ignored_key, own_name.get_source(),
                                "Foundation=Custom does not apply to {}: Ares reads it only from its Image, [{}].",
                                own.get_name(), image.get_name());
    } else if (const Foundation size = parse_foundation(own_name, context.diagnostics); size != Foundation{1, 1}) {
        building.foundation = {size, own_name.get_source()};
        return;
    }
    // The line that gives the size, or else the section in which none does.
    for (const Source source : {image_name.get_source(), own_name.get_source(), own.get_source(), image.get_source()}) {
        if (!source) continue;
        building.foundation = {parse_foundation(image_name, context.diagnostics), source};
        return;
    }
    if (context.input.is_art_complete) building.foundation.emplace();
}

void read_solid_height(const SectionReader& image, TechnoType& building) {
    RulesContext& context = image.get_context();
    std::int32_t& solid_height = building.values.solid_height;
    const auto read_art_value = [&](std::string_view key, std::int32_t default_value) {
        KeyReading reading = image.read({key, ValueKind::integer}, default_value);
        if (!image.get_source() && !context.input.is_art_complete)
            reading.unknown = {UnknownCause::missing_file, "art file"};
        solid_height = std::get<std::int32_t>(reading.value);
        if (reading.unknown && context.state.is_active(Extension::ares)) {
            building.unknown_values.push_back(
                {reading.unknown->cause, reading.unknown->name, KeyGroup::type, "solid_height"});
        }
        return reading.get_source();
    };
    if (!building.find_source("solid_height")) {
        if (const Source source = read_art_value("SolidHeight", 0)) {
            building.sources.push_back({"solid_height", source});
            context.add_evidence(Extension::ares, source, "SolidHeight");
        }
    }
    if (solid_height < 0) read_art_value("Height", default_art_height);
}

}  // namespace

void read_building_art(const SectionReader& rules_reader, TechnoType& building) {
    RulesContext& context = rules_reader.get_context();
    // The game reads a building's art while it reads its rules section.
    if (!building.section && !rules_reader.has_missing_file() && !context.state.mod.assumes_stock_rules) {
        building.foundation.emplace();
        return;
    }
    const Layers art(&context.input.art, context.input.art != nullptr ? 1 : 0);
    const KeyReading image_name = rules_reader.read({"Image"});
    const SectionReader own(context, art, rules_reader.get_name());
    const SectionReader image = image_name.entry != nullptr ? SectionReader(context, art, image_name.get_text()) : own;
    read_foundation(image, own, building);
    // Another image matters only if the building's own section does not decide the size.
    if (image_name.unknown && building.foundation &&
        find_foundation(own.read(foundation_key).get_text()).value_or(Foundation{}) == Foundation{}) {
        building.foundation.reset();
    }
    if (context.reads_keys_of(Extension::ares)) read_solid_height(image, building);
}

}  // namespace leptoscope::westwood
