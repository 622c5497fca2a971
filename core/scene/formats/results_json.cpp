#include "core/scene/formats/results_json.hpp"

#include <array>

#include "core/serialization/json.hpp"

namespace leptoscope {
namespace {

Json convert_to_json(const std::string& text) { return text; }
Json convert_to_json(const ReadoutField& field);
Json convert_to_json(const Table& table);
Json convert_to_json(const Readout& readout);

template <class Item>
Json convert_to_json(std::span<const Item> items);

template <class Item>
Json convert_to_json(const std::vector<Item>& items) {
    return convert_to_json(std::span(items));
}

template <class Item>
Json convert_to_json(std::span<const Item> items) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(convert_to_json(item));
    return list;
}

Json convert_to_json(const ReadoutField& field) {
    Json json;
    json["label"] = field.label;
    json["value"] = field.value;
    json["note"] = field.note;
    return json;
}

Json convert_to_json(const Table& table) {
    Json json;
    json["title"] = table.title;
    json["head"] = convert_to_json(table.header);
    json["rows"] = convert_to_json(table.rows);
    return json;
}

Json convert_to_json(const Readout& readout) {
    static constexpr std::array status_keys{"plain", "good", "bad", "unsure"};
    Json json;
    json["id"] = readout.id;
    json["title"] = readout.title;
    json["answer"] = readout.answer;
    json["tone"] = std::string(status_keys[static_cast<std::size_t>(readout.status)]);
    json["facts"] = convert_to_json(readout.fields);
    json["tables"] = convert_to_json(readout.tables);
    json["working"] = convert_to_json(readout.calculation);
    json["details"] = convert_to_json(readout.calculation_tables);
    return json;
}

}  // namespace

std::string format_json(std::span<const Readout> readouts) { return print_json(convert_to_json(readouts), -1); }

std::string format_json(const Table& table) { return print_json(convert_to_json(table), -1); }

}  // namespace leptoscope
