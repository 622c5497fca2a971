#include "core/scene/sentinel/formatting.hpp"

#include <algorithm>

namespace leptoscope::sentinel {

std::string format_tile(Tile tile) { return format_text("({}, {})", tile.x, tile.z); }

Result<Tile> parse_tile(std::string_view input) {
    std::vector<int> numbers;
    bool is_in_number = false;
    for (const char character : input) {
        const bool is_digit = character >= '0' && character <= '9';
        if (!is_digit && !std::string_view(" \t,()").contains(character)) numbers.push_back(tiles_per_side);
        if (is_digit && !is_in_number) numbers.push_back(0);
        if (is_digit) numbers.back() = std::min(numbers.back() * 10 + (character - '0'), tiles_per_side);
        is_in_number = is_digit;
    }
    if (numbers.size() == 2 && Tile{numbers[0], numbers[1]}.is_on_map()) return Tile{numbers[0], numbers[1]};
    return make_error("A tile must be two integers from 0 to 30, x and then z, such as 8, 17; received {}.",
                      input.substr(0, 40));
}

std::string_view get_object_noun(const World& world, Slot slot) {
    return slot == world.get_player_slot() ? "player" : get_kind_name(world[slot].kind);
}

std::string format_object(const World& world, Slot slot) {
    return format_text("the {} on {}", get_object_noun(world, slot), format_tile(world[slot].tile));
}

std::string format_object_label(const World& world, Slot slot) {
    return capitalize_text(format_text("{} {}", get_object_noun(world, slot), format_tile(world[slot].tile)));
}

std::string format_target(const World& world, Tile tile) {
    const Material material = get_surface(world, tile).material;
    if (material == Material::tower) return format_text("the tower's top on {}", format_tile(tile));
    if (material == Material::boulder) return format_text("the boulder on {}", format_tile(tile));
    return format_tile(tile);
}

std::string_view format_exposure(ExposureResult exposure) {
    if (exposure.is_screened) return "behind a tree";
    if (exposure.exposure == Exposure::hidden) return "hidden";
    return exposure.exposure == Exposure::full ? "fully exposed" : "partly exposed";
}

std::string format_height(Height height) {
    return format_decimal(height.to_levels(), height == tower_tolerance ? 4 : 3);
}

std::string format_coordinate_bytes(Coordinate coordinate) {
    return format_text("({} {} {})", coordinate.get_high_byte(), coordinate.get_low_byte(),
                       coordinate.get_bottom_byte());
}

std::string format_seconds(Frame frame) { return format_decimal(frame.to_seconds(), 2) + " s"; }

std::string format_frame(Frame frame) { return format_text("frame {} ({})", frame.value, format_seconds(frame)); }

std::string format_clock(Frame frame) {
    const int tenths = frame.value * 10 / frames_per_second;
    return format_text("{}:{}{}.{}", tenths / 600, tenths % 600 / 100, tenths % 100 / 10, tenths % 10);
}

std::string format_stack(int boulder_count) {
    return boulder_count == 0 ? "at ground level" : "on " + format_boulder_count(boulder_count);
}

std::string format_boulder_count(int boulder_count) {
    return boulder_count == 0 ? "no boulders" : format_count(boulder_count, "boulder");
}

std::string capitalize_text(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    return text;
}

std::string format_list(std::vector<std::string> items, std::size_t max_count) {
    if (items.size() > max_count + 1) {
        items[max_count] = format_text("{} others", items.size() - max_count);
        items.resize(max_count + 1);
    }
    std::string list;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0) list += index + 1 == items.size() ? " and " : ", ";
        list += items[index];
    }
    return list;
}

std::vector<ReadoutField> build_coordinate_fields(Position position) {
    const auto build_field = [](const char* axis, Coordinate coordinate) {
        return ReadoutField{
            format_text("{} (Hi Lo Bot)", axis),
            format_text("{} = {}", format_decimal(coordinate.to_tiles(), 3), format_coordinate_bytes(coordinate))};
    };
    return {build_field("x", position.x), build_field("y", position.y), build_field("z", position.z)};
}

}  // namespace leptoscope::sentinel
