// An answer and its calculation, as text. ImGui, the HTML readouts and JavaScript only present it.
#pragma once

#include <string>
#include <vector>

#include "core/scene/results/table.hpp"

namespace leptoscope {

enum class ReadoutStatus { plain, good, bad, unsure };

/// One line: "Squared sum", "65025", "255² + 0² + 0²".
struct ReadoutField {
    std::string label{};
    std::string value{};
    std::string note{};
    bool operator==(const ReadoutField&) const = default;
};

struct Readout {
    /// Stable and lowercase, such as "range". Programs look readouts up by it, and a scene pins one by it.
    std::string id{};
    std::string title{};
    /// The answer in words: "Too far by 12 leptons".
    std::string answer{};
    ReadoutStatus status = ReadoutStatus::plain;
    /// Always shown.
    std::vector<ReadoutField> fields{};
    std::vector<Table> tables{};
    /// Collapsed by default.
    std::vector<ReadoutField> calculation{};
    std::vector<Table> calculation_tables{};
    bool operator==(const Readout&) const = default;
};

}  // namespace leptoscope
