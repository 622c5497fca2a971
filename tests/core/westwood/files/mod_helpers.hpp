// Reads a mod from files in memory, and formats parts of the result for comparison.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "core/westwood/files/mod.hpp"
#include "tests/core/westwood/files/mod_dump.hpp"
#include "tests/support/results.hpp"
#include "tests/support/vectors.hpp"

namespace leptoscope::testing {

inline File read_fixture(const std::string& name) {
    return {name, read_file(get_test_path("fixtures/westwood/" + name))};
}

inline std::vector<File> read_all_fixtures() {
    return {read_fixture("rules.ini"), read_fixture("weapons.ini"), read_fixture("projectiles.ini"),
            read_fixture("art.ini"), read_fixture("ridge.map")};
}

/// Every file below `directory`, named by its relative path.
inline std::vector<File> read_directory(const std::filesystem::path& directory) {
    std::vector<File> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(directory)) {
        if (entry.is_regular_file())
            files.push_back({entry.path().lexically_relative(directory).generic_string(), read_file(entry.path())});
    }
    std::ranges::sort(files, {}, &File::name);
    return files;
}

inline Result<westwood::Mod> try_read_mod(std::vector<File> files, const westwood::ModOptions& options = {}) {
    std::vector<westwood::SharedFile> shared_files;
    shared_files.reserve(files.size());
    for (File& file : files) shared_files.push_back(std::make_shared<const File>(std::move(file)));
    return westwood::read_mod(shared_files, options);
}

inline westwood::Mod require_mod(std::vector<File> files, const westwood::ModOptions& options = {}) {
    return require_value(try_read_mod(std::move(files), options));
}

/// Checks that the files in use, read by themselves, give `mod` again.
inline void check_reduction(const westwood::Mod& mod) {
    const std::string expected = dump_mod(mod);
    const std::string actual = dump_mod(require_value(westwood::read_mod(mod.get_files_in_use(), mod.options)));
    const auto difference = static_cast<std::size_t>(std::ranges::mismatch(actual, expected).in1 - actual.begin());
    const std::size_t start = difference - std::min<std::size_t>(difference, 100);
    CHECK(actual.substr(start, 300) == expected.substr(start, 300));
}

/// As `require_mod`, with `check_reduction`.
inline westwood::Mod require_reducible_mod(std::vector<File> files, const westwood::ModOptions& options = {}) {
    westwood::Mod mod = require_mod(std::move(files), options);
    check_reduction(mod);
    return mod;
}

/// Rules with one vehicle, TANK, whose primary weapon is Gun. `more` continues its section from line 5.
inline File create_tank_rules(const std::string& more, std::string path = "rules.ini") {
    return {std::move(path), "[VehicleTypes]\n1=TANK\n[TANK]\nPrimary=Gun\n" + more + "\n"};
}

/// "range?stock.ini|minimum_range?[Gun] Range=2|": each key, the name that it depends on, and any alternative.
inline std::string format_unknown_values(std::span<const westwood::UnknownValue> unknowns) {
    std::string text;
    for (const westwood::UnknownValue& unknown : unknowns) {
        text += format_text("{}?{}{}|", unknown.key, unknown.name,
                            unknown.alternative ? "=" + westwood::format_key_value(*unknown.alternative) : "");
    }
    return text;
}

template <class Item>
const Item& require_by_name(const std::vector<Item>& items, const std::string& name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    REQUIRE_MESSAGE(found != items.end(), name);
    return *found;
}

/// In leptons.
inline std::int32_t get_range(const westwood::Mod& mod, const std::string& weapon = "Gun") {
    return require_by_name(mod.rules.weapons, weapon).values.range.value;
}

/// "Primary=Lance Secondary=Flak ".
inline std::string format_slots(const westwood::Rules& rules, const std::string& type) {
    std::string slots;
    for (const westwood::WeaponSlot& slot : require_by_name(rules.types, type).slots) {
        slots += format_text("{}={} ", slot.key, rules.weapons[*slot.weapon.value].name);
    }
    return slots;
}

/// "rules.ini|art.ini|", in reading order.
inline std::string format_files_in_use(const westwood::Mod& mod) {
    std::string paths;
    for (const westwood::ModFile& file : mod.files) paths += file.file->name + "|";
    return paths;
}

/// One line for each: "rules.ini line 3: ...".
inline std::string format_diagnostics(std::span<const westwood::Diagnostic> diagnostics) {
    std::string lines;
    for (const westwood::Diagnostic& diagnostic : diagnostics) {
        lines += format_text("{}: {}\n", format_source(diagnostic.source), diagnostic.message);
    }
    return lines;
}

inline std::string format_diagnostics(const westwood::DiagnosticList& diagnostics, westwood::DiagnosticCode code) {
    return format_diagnostics(diagnostics.get_retained(code));
}

inline std::string format_diagnostics(const westwood::Mod& mod, westwood::DiagnosticCode code) {
    return format_diagnostics(mod.diagnostics, code);
}

/// `CHECK(message == ContainsText("part"))` shows the whole message when it fails.
struct ContainsText {
    std::string part;
    bool operator==(const std::string& text) const { return text.contains(part); }
};

}  // namespace leptoscope::testing
