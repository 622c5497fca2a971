// A modder's own assertions about matchups, one to a line. `#` and `;` start a comment, and case is ignored.
//
//     MTNK cannot fire on ZEP
//     elite APOC can fire on ZEP
//     SREF outranges TESLA
//     SREF outranges TESLA by 1.5
//     HTNK does not outrange MTNK
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/westwood/combat/combat_model.hpp"

namespace leptoscope::westwood {

enum class AssertionStatus : std::uint8_t {
    passed,
    failed,
    depends,  ///< It holds for only some values of an unknown.
    invalid,  ///< The line has a syntax error, or names a type that the mod lacks.
};

struct AssertionResult {
    int line = 0;
    std::string text{};
    AssertionStatus status = AssertionStatus::passed;
    std::string message{};  ///< What the rules give, or what is wrong with the line.
};

/// Returns one result for each line of `file_text` that is not blank.
std::vector<AssertionResult> check_assertions(const CombatModel& model, std::string_view file_text);

}  // namespace leptoscope::westwood
