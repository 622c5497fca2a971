// Inheritance that is resolved after a layer's files have been merged: `$Inherits` and the client's `BaseSection`.
// Both copy the inherited entries into the child, and cut cycles.
#pragma once

#include "core/westwood/files/ini/merging.hpp"

namespace leptoscope::westwood {

/// The depth limit for parents, and for included files.
inline constexpr int max_nesting_depth = 32;
/// How many times a parent may be named among one section's ancestors, and in a whole layer.
inline constexpr int max_parents_per_section = 256;
inline constexpr int max_parents_per_layer = 250'000;

inline constexpr std::string_view inherits_key = "$Inherits";
inline constexpr std::string_view base_section_key = "BaseSection";

enum class InheritanceDialect : std::uint8_t {
    client,    ///< `BaseSection=A`.
    vinifera,  ///< `$Inherits=A, B`: depth first, with trimmed names.
    phobos,    ///< As Vinifera's, but names are not trimmed, and some keys come only from first parents.
};

Result<> resolve_inheritance(Ini& ini, InheritanceDialect dialect, ReadBudget& budget, DiagnosticList& diagnostics);

}  // namespace leptoscope::westwood
