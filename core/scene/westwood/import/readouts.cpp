#include "core/scene/westwood/import/readouts.hpp"

#include <algorithm>

#include "core/scene/westwood/import/provenance.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_visible_diagnostics = 3;
constexpr std::size_t max_diagnostics_per_code = 10;
constexpr std::size_t max_listed_unused_files = 40;

std::string format_contents(const Mod& mod) {
    if (mod.files.empty()) return "None of these files is rules, art or a map";
    std::string contents = format_text("{} and {}", format_count(std::ssize(mod.rules.types), "type"),
                                       format_count(std::ssize(mod.rules.weapons), "weapon"));
    if (!mod.map) return contents;
    const MapSize size = mod.map->size.value;
    const std::string map = format_text("A {} × {} map with {}", size.width, size.height,
                                        format_count(std::ssize(mod.map->objects), "object"));
    return mod.has_role(Role::rules) ? format_text("{}; {}", map, contents) : map;
}

ReadoutField build_slope_field(const Map& map, bool are_slopes_uncertain) {
    if (are_slopes_uncertain) return {"Slopes", "all uncertain", "Every ramp is tried under each object."};
    if (map.stock_cell_count == 0 && map.uncertain_cell_count == 0) {
        return {"Slopes", "from your tiles", "Ramps and water are read from the theater's tile files."};
    }
    return {"Slopes",
            map.uncertain_cell_count == 0
                ? "stock tiles assumed"
                : format_count(static_cast<std::int64_t>(map.uncertain_cell_count), "cell") + " uncertain",
            format_text("Ramps and water are from the tile numbers of the stock {} theater. If a mod has changed those "
                        "tiles, add them, or mark every slope uncertain.",
                        map.theater.value)};
}

void add_extension_fields(Readout& readout, const Mod& mod) {
    const auto add_extension = [&](const char* name, Extension extension, const ExtensionState& state,
                                   std::optional<bool> choice) {
        const bool applies = Extensions{true, true, true}.is_active(extension, mod.game);
        if (!applies || (!state.is_enabled && state.evidence.empty())) return;
        std::string note = state.evidence.empty() ? "" : format_text("Guessed because {}.", state.evidence);
        if (choice) note = state.evidence.empty() ? "Your choice." : format_text("Your choice; {}.", state.evidence);
        readout.fields.push_back({name, state.is_enabled ? "on" : "off", std::move(note)});
    };
    add_extension("Ares", Extension::ares, mod.ares, mod.options.ares);
    add_extension("Phobos", Extension::phobos, mod.phobos, mod.options.phobos);
    add_extension("Vinifera", Extension::vinifera, mod.vinifera, mod.options.vinifera);
}

void add_unused_files(Readout& readout, const Mod& mod) {
    std::size_t unused_count = 0;
    std::string first_path;
    for (const FileChoice& choice : mod.choices) {
        if (choice.is_enabled || ++unused_count > max_listed_unused_files) continue;
        if (first_path.empty()) first_path = choice.path;
        readout.calculation.push_back({choice.path, "off", choice.note});
    }
    if (unused_count == 0) return;
    readout.fields.push_back({"Not read", unused_count == 1 ? first_path : format_text("{} files", unused_count),
                              "The game reads a mode, an option or another map only when it is chosen."});
}

Readout build_files_readout(const ImportState& imported) {
    const Mod& mod = imported.catalog->get_mod();
    Readout readout{.id = "files", .title = "Your files", .answer = format_contents(mod)};
    readout.fields.push_back({"Game", std::string(get_title(mod.game)), explain_game_guess(mod)});
    add_extension_fields(readout, mod);
    if (mod.assumes_stock_rules) {
        readout.fields.push_back(
            {"Main rules", mod.has_role(Role::rules) ? "incomplete" : "not added",
             "Gravity 6 and the elevation keys 4, 2, 2 are assumed, unless these files set them."});
    }
    if (!mod.has_role(Role::art)) readout.fields.push_back({"Art", "not added", "Buildings' foundations are unknown."});
    if (const Map* map = imported.get_map()) {
        readout.fields.push_back(build_slope_field(*map, imported.are_slopes_uncertain));
        if (map->assumes_stock_overlays) {
            readout.fields.push_back({"Walls", "stock numbers assumed", "These rules do not list the overlays."});
        }
    }
    for (std::size_t index = 0; index < mod.files.size(); ++index) {
        const ModFile& file = mod.files[index];
        readout.calculation.push_back({file.file->name, format_text("{}", index + 1), format_file_role(file)});
    }
    add_unused_files(readout, mod);
    return readout;
}

Readout build_diagnostics_readout(const DiagnosticList& diagnostics) {
    Readout readout{.id = "problems", .title = "Problems", .answer = "None found", .status = ReadoutStatus::good};
    if (diagnostics.count() == 0) return readout;
    std::array<std::int64_t, 3> severity_counts{};
    for (std::size_t index = 0; index < diagnostic_code_count; ++index) {
        const auto code = static_cast<DiagnosticCode>(index);
        severity_counts[std::to_underlying(get_severity(code))] += static_cast<std::int64_t>(diagnostics.count(code));
        const std::span<const Diagnostic> retained = diagnostics.get_retained(code);
        const auto listed = retained.first(std::min(retained.size(), max_diagnostics_per_code));
        for (const Diagnostic& diagnostic : listed) {
            auto& fields = readout.fields.size() < max_visible_diagnostics ? readout.fields : readout.calculation;
            fields.push_back({format_source(diagnostic.source), std::string(get_severity_name(get_severity(code))),
                              diagnostic.message});
        }
        if (const std::size_t omitted_count = diagnostics.count(code) - listed.size(); omitted_count > 0) {
            readout.calculation.push_back({format_text("{} more of this kind", omitted_count), "", ""});
        }
    }
    readout.answer.clear();
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
        const std::int64_t count = severity_counts[std::to_underlying(severity)];
        if (count == 0) continue;
        if (readout.answer.empty())
            readout.status = severity == Severity::note ? ReadoutStatus::plain : ReadoutStatus::unsure;
        readout.answer += (readout.answer.empty() ? "" : ", ") + format_count(count, get_severity_name(severity));
    }
    return readout;
}

}  // namespace

void add_import_readouts(const Scene& scene, std::string_view weapon_slot, std::vector<Readout>& readouts) {
    if (!scene.imported.catalog) return;
    auto next = readouts.begin() + 1;
    if (scene.get_attacker()) next = readouts.insert(next, build_provenance_readout(scene, weapon_slot)) + 1;
    next = readouts.insert(next, build_diagnostics_readout(scene.imported.catalog->get_mod().diagnostics)) + 1;
    readouts.insert(next, build_files_readout(scene.imported));
}

std::string format_file_role(const ModFile& file) {
    switch (file.role) {
        case Role::rules:
            return "Rules";
        case Role::art:
            return "Art";
        case Role::map:
            return "Map";
        case Role::included:
            return format_text("Included by {}", file.named_by);
        case Role::replaced:
            return "Replaced";
        case Role::unknown:
            return "Switched on";
        case Role::mode:
            return "Game mode";
        case Role::option:
            return "Game option";
        case Role::catalog:
            return "List of modes or directories";
        case Role::theater:
            return "Theater";
        case Role::tiles:
            return "Tiles";
        case Role::strings:
            return "Display names";
        case Role::archive:
            return "Archive";
        case Role::marker:
            return "Shows which extension is installed";
    }
    std::unreachable();
}

std::string explain_game_guess(const Mod& mod) {
    if (!mod.guess) return "Nothing in the files says which game they are for. Check that this is the one.";
    if (mod.guess->game == mod.game) return format_text("Guessed because {}.", mod.guess->evidence);
    return format_text("Your choice. The files suggest {}, because {}.", get_title(mod.guess->game),
                       mod.guess->evidence);
}

}  // namespace leptoscope::westwood
