// The handle that `loadMod` returns, as an argument.
#pragma once

#include "core/scene/westwood/import/type_catalog.hpp"
#include "web/package/binding/input.hpp"

namespace leptoscope::package {

struct ModHandle {
    std::shared_ptr<const westwood::TypeCatalog> catalog{};

    const westwood::Mod& get_mod() const { return catalog->get_mod(); }
    const westwood::CombatModel& get_model() const { return catalog->get_model(); }
};

void read_value(const Input& input, ModHandle& handle);

}  // namespace leptoscope::package
