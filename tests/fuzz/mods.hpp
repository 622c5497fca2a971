// The invariants of a mod that is read from any files.
#pragma once

#include "core/westwood/files/type_values.hpp"
#include "tests/core/westwood/files/mod_dump.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace leptoscope::testing {

/// Reads `files`. All text must be UTF-8, every index valid, and the files in use must give the same mod again.
inline void fuzz_mod(std::vector<File> files, const westwood::ModOptions& options) {
    using namespace westwood;
    std::vector<SharedFile> shared_files;
    shared_files.reserve(files.size());
    for (File& file : files) shared_files.push_back(std::make_shared<const File>(std::move(file)));
    const Result<Mod> mod = read_mod(shared_files, options);
    shared_files.clear();  // The mod must keep alive all that it views.
    if (!mod) return require_utf8(mod.error().reason);

    const std::string dump = dump_mod(*mod);
    require_utf8(dump);
    for (const FileChoice& choice : mod->choices) require_utf8(choice.path + choice.title + choice.note);
    for (const TechnoType& type : mod->rules.types)
        require_true(create_type_profile(*mod, type).weapons.size() >= type.slots.size());
    for (const MapObject& object : mod->map ? mod->map->objects : std::vector<MapObject>{}) {
        require_true(mod->map->terrain.at(object.cell).is_known());
        require_utf8(create_type_profile(*mod, object).name);
    }
    const Result<Mod> reduced = read_mod(mod->get_files_in_use(), options);
    require_true(reduced && dump_mod(*reduced) == dump);
}

}  // namespace leptoscope::testing
