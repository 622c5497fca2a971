#include "core/westwood/rules_value.hpp"

#include <cmath>

#include "core/support/text.hpp"
#include "core/westwood/weapon.hpp"

namespace leptoscope::westwood {

double convert_to_rules_value(Leptons length) {
    double cells = 0;
    // A lepton is 0.0039 cells, so three decimals always identify it.
    for (const double scale : {1, 10, 100, 1000}) {
        cells = std::copysign(std::ceil(std::abs(convert_to_cells(length)) * scale) / scale, length.value);
        if (convert_to_leptons(static_cast<float>(cells)) == length) break;
    }
    return cells;
}

std::string format_rules_value(Leptons length) { return format_decimal(convert_to_rules_value(length), 3); }

}  // namespace leptoscope::westwood
