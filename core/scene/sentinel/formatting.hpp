// The text for tiles, objects and times, shared by every readout.
#pragma once

#include <string>
#include <vector>

#include "core/scene/results/readout.hpp"
#include "core/sentinel/exposure.hpp"
#include "core/sentinel/schedule.hpp"

namespace leptoscope::sentinel {

/// "(8, 17)".
std::string format_tile(Tile tile);
/// Accepts "8, 17", "(8,17)" and "8 17".
Result<Tile> parse_tile(std::string_view input);
/// "player", "sentry".
std::string_view get_object_noun(const World& world, Slot slot);
/// "the sentry on (7, 28)".
std::string format_object(const World& world, Slot slot);
/// "Sentry (7, 28)", for tables and menus.
std::string format_object_label(const World& world, Slot slot);
/// What a hit on the tile would land on: "the tower's top on (21, 3)", or just "(8, 16)".
std::string format_target(const World& world, Tile tile);
/// "fully exposed", "behind a tree".
std::string_view format_exposure(ExposureResult exposure);

/// "0.875".
std::string format_height(Height height);
/// "(3 128 0)".
std::string format_coordinate_bytes(Coordinate coordinate);
/// "12.38 s".
std::string format_seconds(Frame frame);
/// "frame 619 (12.38 s)".
std::string format_frame(Frame frame);
/// "2:07.4", in minutes and seconds, rounded down.
std::string format_clock(Frame frame);
/// "at ground level", "on 1 boulder".
std::string format_stack(int boulder_count);
/// "no boulders", "1 boulder".
std::string format_boulder_count(int boulder_count);

std::string capitalize_text(std::string text);
/// "a, b and c", or past `max_count` items "a, b, c and 5 others".
std::string format_list(std::vector<std::string> items, std::size_t max_count = 3);

/// A position's three coordinates, as decimals and as the game's bytes.
std::vector<ReadoutField> build_coordinate_fields(Position position);

}  // namespace leptoscope::sentinel
