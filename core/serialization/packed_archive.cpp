#include "core/serialization/packed_archive.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "core/support/utf8.hpp"

namespace leptoscope {
namespace {

/// A narrow integer takes a fixed number of bits. A wider one is usually near zero, so it takes its bit length and then
/// its bits.
constexpr int max_fixed_width = 16;
constexpr int length_bits = 6;

int get_bit_width(std::uint64_t max_value) { return 64 - std::countl_zero(max_value); }
int get_bit_width(Bounds bounds) { return get_bit_width(static_cast<std::uint64_t>(bounds.high - bounds.low)); }

/// 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4.
std::uint64_t encode_zigzag(std::int64_t value) {
    return static_cast<std::uint64_t>(value < 0 ? -2 * value - 1 : 2 * value);
}
std::int64_t decode_zigzag(std::uint64_t encoded) {
    const auto half = static_cast<std::int64_t>(encoded / 2);
    return encoded % 2 == 1 ? -half - 1 : half;
}

/// The grid's prediction if it has one. Otherwise the cell in the previous row, unless the cell to the left differs
/// from that row, in which case the left value probably continues.
[[gnu::always_inline]] inline std::uint8_t predict_cell(const Grid& grid, std::size_t index) {
    if (!grid.prediction.empty()) return grid.prediction[index];
    const auto get_earlier = [&](std::size_t distance) { return index >= distance ? grid.cells[index - distance] : 0; };
    return static_cast<std::uint8_t>(get_earlier(1) == get_earlier(grid.width + 1) ? get_earlier(grid.width)
                                                                                   : get_earlier(1));
}

/// Each misprediction as the length of the correct run before it and the actual value; then the length of the last run.
BitWriter encode_residuals(const Grid& grid) {
    BitWriter bits;
    std::size_t run_length = 0;
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
        if (grid.cells[index] == predict_cell(grid, index)) {
            ++run_length;
            continue;
        }
        bits.write_count(std::exchange(run_length, 0));
        bits.write_bits(grid.cells[index], get_bit_width(grid.max_value));
    }
    if (run_length > 0) bits.write_count(run_length);
    return bits;
}

}  // namespace

void PackedWriter::serialize_bool(std::string_view /*name*/, bool& value) { bits_.write_bits(value ? 1 : 0, 1); }

void PackedReader::serialize_bool(std::string_view name, bool& value) {
    const bool bit = bits_.read_bits(1) == 1;
    if (validate_field(name, true)) value = bit;
}

std::int64_t PackedWriter::process_integer(std::string_view name, std::int64_t value, Bounds bounds) {
    if (!bounds.contains(value)) reject(name, "is out of range");
    if (get_bit_width(bounds) <= max_fixed_width) {
        bits_.write_bits(static_cast<std::uint64_t>(value - bounds.low), get_bit_width(bounds));
    } else if (!serialize_shortcut(value == 0)) {
        const int length = get_bit_width(encode_zigzag(value)) - 1;
        bits_.write_bits(length, length_bits);
        bits_.write_bits(encode_zigzag(value), length);  // The leading 1 is implicit.
    }
    return value;
}

std::int64_t PackedReader::process_integer(std::string_view name, std::int64_t value, Bounds bounds) {
    std::int64_t decoded = 0;
    if (get_bit_width(bounds) <= max_fixed_width) {
        decoded = bounds.low + static_cast<std::int64_t>(bits_.read_bits(get_bit_width(bounds)));
    } else if (!serialize_shortcut(false)) {
        const int length = static_cast<int>(bits_.read_bits(length_bits));
        decoded = decode_zigzag(std::uint64_t{1} << length | bits_.read_bits(length));
    }
    return validate_field(name, bounds.contains(decoded)) ? decoded : value;
}

void PackedWriter::serialize_float(std::string_view /*name*/, float& value) {
    bits_.write_bits(std::bit_cast<std::uint32_t>(value), 32);
}

void PackedReader::serialize_float(std::string_view name, float& value) {
    const auto decoded = std::bit_cast<float>(static_cast<std::uint32_t>(bits_.read_bits(32)));
    if (validate_field(name, std::isfinite(decoded))) value = decoded;
}

void PackedWriter::serialize_bytes(std::string_view name, std::string& value, std::size_t max_bytes) {
    enter_list(name, value.size(), max_bytes);
    bits_.write_bytes(value);
}

void PackedReader::serialize_bytes(std::string_view name, std::string& value, std::size_t max_bytes) {
    std::string decoded = bits_.read_bytes(enter_list(name, 0, max_bytes));
    if (validate_field(name, true)) value = std::move(decoded);
}

void PackedWriter::serialize_string(std::string_view name, std::string& value, std::size_t max_bytes) {
    serialize_bytes(name, value, max_bytes);
}

void PackedReader::serialize_string(std::string_view name, std::string& value, std::size_t max_bytes) {
    serialize_bytes(name, value, max_bytes);
    if (sanitize_utf8(value) != value) reject(name, "is not UTF-8");
}

void PackedWriter::serialize_grid(std::string_view /*name*/, Grid grid) {
    const BitWriter residuals = encode_residuals(grid);
    if (serialize_shortcut(residuals.get_bit_count() < grid.cells.size() * get_bit_width(grid.max_value))) {
        bits_.append_bits(residuals);
    } else {
        for (const std::uint8_t cell : grid.cells) bits_.write_bits(cell, get_bit_width(grid.max_value));
    }
}

void PackedReader::serialize_grid(std::string_view name, Grid grid) {
    const bool is_predicted = serialize_shortcut(false);
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
        std::uint64_t run_length = is_predicted ? bits_.read_count() : 0;
        if (!validate_field(name, run_length <= grid.cells.size() - index)) return;
        for (; run_length > 0; --run_length, ++index) grid.cells[index] = predict_cell(grid, index);
        if (index < grid.cells.size()) serialize_integer(name, grid.cells[index], {0, grid.max_value});
    }
}

bool PackedWriter::serialize_presence(std::string_view name, bool has_value) {
    serialize_bool(name, has_value);
    return has_value;
}

bool PackedReader::serialize_presence(std::string_view name, bool /*has_value*/) {
    bool has_value = false;
    serialize_bool(name, has_value);
    return has_value;
}

bool PackedWriter::serialize_shortcut(bool is_applicable) { return serialize_presence("a field", is_applicable); }

bool PackedReader::serialize_shortcut(bool is_applicable) { return serialize_presence("a field", is_applicable); }

std::size_t PackedWriter::enter_list(std::string_view name, std::size_t count, std::size_t max_items) {
    if (count > max_items) reject(name, "is too long");
    bits_.write_count(count);
    return count;
}

std::size_t PackedReader::enter_list(std::string_view name, std::size_t /*count*/, std::size_t max_items) {
    const std::uint64_t count = bits_.read_count();
    return validate_field(name, count <= max_items) ? static_cast<std::size_t>(count) : 0;
}

bool PackedReader::validate_field(std::string_view name, bool is_in_range) {
    if (bits_.has_overrun()) reject(name, "is missing");
    if (!is_in_range) reject(name, "is out of range");
    return !has_failed();
}

Result<> PackedReader::finish() {
    if (!bits_.is_at_end()) reject("the scene", "has bytes left over");
    return get_result();
}

}  // namespace leptoscope
