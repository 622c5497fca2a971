#include "web/package/westwood/mod_reading.hpp"

#include "core/support/text_decoding.hpp"
#include "core/support/utf8.hpp"
#include "core/westwood/files/ini.hpp"
#include "web/package/westwood/values.hpp"

namespace leptoscope::package {

template <>
inline constexpr auto enum_names<Role> =
    make_enum_names<Role::marker>("rules", "art", "map", "included", "replaced", "unknown", "mode", "option", "catalog",
                                  "theater", "tiles", "strings", "archive", "marker");

namespace {

void visit_options(auto& field, ModOptions& options) {
    field.optional("game", options.game);
    field.optional("ares", options.ares);
    field.optional("phobos", options.phobos);
    field.optional("vinifera", options.vinifera);
    field.optional("firestorm", options.is_firestorm_enabled);
    field.optional("rules", options.rules_path);
    field.optional("map", options.map_path);
    field.optional("mode", options.mode_path);
    field.optional("enable", options.enabled_paths);
    field.optional("encoding", options.encoding);
}

void validate_encoding(const Input& input) {
    std::vector<std::string_view> labels;
    for (const TextEncoding& encoding : text_encodings) labels.push_back(encoding.label);
    if (!input.is_absent()) input.read_enum_index(labels);
}

/// An object with no prototype, so that a section called `__proto__` is like any other.
val make_dictionary() { return val::global("Object").call<val>("create", val::null()); }

Result<Output> read_ini(const File& file) {
    DiagnosticList diagnostics;
    const Result<Ini> ini = Ini::read(file, diagnostics);
    if (!ini) return std::unexpected(ini.error());
    val sections = make_dictionary();
    for (const IniSection& section : ini->get_sections()) {
        val values = make_dictionary();
        for (const IniEntry& entry : section.get_entries()) {
            values.set(sanitize_utf8(entry.key), sanitize_utf8(entry.value));
        }
        sections.set(sanitize_utf8(section.name), values);
    }
    return make_object(
        {{"sections", sections}, {"problems", diagnostics.get_all()}, {"problemCount", diagnostics.count()}});
}

Output convert_foundation(const TechnoType& type) {
    if (type.kind != TechnoKind::building) return std::nullopt;
    return type.foundation ? Output(type.foundation->value) : Output(unknown_foundation_name);
}

Output convert_types(const Rules& rules) {
    val types = make_dictionary();
    for (const TechnoType& type : rules.types) {
        if (!types[type.name].isUndefined()) continue;
        val weapons = make_dictionary();
        for (const WeaponSlot& slot : type.slots) {
            if (slot.weapon.value) weapons.set(slot.key, rules.weapons[*slot.weapon.value].name);
        }
        FieldWriter field{Output(type.values).js};
        field("kind", type.kind);
        field("title", type.title.value);
        field("displayName", type.display_name);
        field("owners", type.owners);
        field("isBuildable", type.is_buildable);
        field("foundation", convert_foundation(type));
        field("weapons", weapons);
        types.set(type.name, field.result);
    }
    return types;
}

Output convert_weapons(const Rules& rules) {
    val weapons = make_dictionary();
    for (const WeaponType& weapon : rules.weapons) weapons.set(weapon.name, Output(weapon.values).js);
    return weapons;
}

Output convert_map(const Map& map) {
    const Output objects = make_array(map.objects, [](const MapObject& object) {
        return make_object({{"kind", object.kind},
                            {"type", object.type},
                            {"owner", object.owner},
                            {"cell", object.cell},
                            {"infantrySpot", object.infantry_spot},
                            {"facing", object.facing},
                            {"elite", object.is_elite},
                            {"onDeck", object.is_on_deck},
                            {"upgrades", object.upgrade_names}});
    });
    const Output waypoints = make_array(map.waypoints, [](const Waypoint& waypoint) {
        return make_object({{"number", waypoint.number}, {"cell", waypoint.cell}, {"isStart", waypoint.is_start}});
    });
    return make_object({{"name", map.name},
                        {"theater", map.theater.value},
                        {"terrain", map.terrain},
                        {"objects", objects},
                        {"waypoints", waypoints}});
}

Output convert_mod(const Mod& mod, const FileSystem& file_system) {
    FieldWriter field{describe_reading(mod).js};
    field("roles", make_array(file_system.list_files(), [&](const FileInfo& file) { return mod.get_role(file.path); }));
    field("rules", mod.rules.globals.values);
    field("types", convert_types(mod.rules));
    field("weapons", convert_weapons(mod.rules));
    field("map", mod.map ? convert_map(*mod.map) : std::nullopt);
    return field.result;
}

}  // namespace

void read_value(const Input& input, ReadOptions& options) {
    if (input.is_absent()) return;
    if (input.get_value().isString()) return read_value(input.make_root("game"), options.mod_options.game);
    FieldReader field(input);
    visit_options(field, options.mod_options);
    field.optional("onProgress", options.on_progress);
    validate_encoding(input["encoding"]);
}

void write_value(Output& output, const ReadOptions& options) {
    FieldWriter field;
    ModOptions mod_options = options.mod_options;
    visit_options(field, mod_options);
    output = field.result;
}

void write_value(Output& output, const Diagnostic& diagnostic) {
    output = make_object({{"file", diagnostic.source.file},
                          {"line", diagnostic.source.line},
                          {"severity", get_severity_name(get_severity(diagnostic.code))},
                          {"code", get_code_name(diagnostic.code)},
                          {"message", diagnostic.message}});
}

ProgressCallback create_progress_callback(const ReadOptions& options) {
    return [&options](const ReadProgress& progress) {
        return options.on_progress.should_continue(Output(progress.path).js, Output(progress.byte_count).js);
    };
}

Result<Mod> read_mod_files(const FileList& files, const ReadOptions& options) {
    return read_mod(*files.file_system, options.mod_options, create_progress_callback(options));
}

Output describe_reading(const Mod& mod) {
    const Output files = make_array(
        mod.files, [](const ModFile& file) { return make_object({{"name", file.file->name}, {"role", file.role}}); });
    const Output choices = make_array(mod.choices, [](const FileChoice& choice) {
        return make_object({{"name", choice.path},
                            {"role", choice.role},
                            {"title", choice.title},
                            {"isEnabled", choice.is_enabled},
                            {"note", choice.note}});
    });
    return make_object({{"game", mod.game},
                        {"extensions", mod.get_extensions()},
                        {"filesRead", files},
                        {"choices", choices},
                        {"problems", mod.diagnostics.get_all()},
                        {"problemCount", mod.diagnostics.count()}});
}

EMSCRIPTEN_BINDINGS(westwood_files) {
    define_function("westwood.readIni", {"file"}, [](const File& file) { return read_ini(file); });
    define_function("westwood.readFiles", {"files", "options"}, [](const FileList& files, const ReadOptions& options) {
        return read_mod_files(files, options).transform([&](const Mod& mod) {
            return convert_mod(mod, *files.file_system);
        });
    });
}

}  // namespace leptoscope::package
