// Writes map files for tests and benchmarks, directly from the formats' descriptions.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/support/base64.hpp"
#include "core/support/text.hpp"
#include "core/westwood/files/byte_order.hpp"

namespace leptoscope::testing {

using ByteSpan = std::span<const std::uint8_t>;

using westwood::append_uint16;

/// Runs of literals, between matches against the record before.
inline Bytes pack_lzo(ByteSpan input) {
    constexpr std::size_t distance = 11;
    Bytes packed;
    std::size_t consumed_count = 0;
    const auto append_literals = [&](std::size_t end) {
        const std::size_t count = end - consumed_count;
        if (count <= 3 && packed.empty()) {
            if (count > 0) packed.push_back(static_cast<std::uint8_t>(17 + count));
        } else if (count <= 3) {
            packed[packed.size() - 2] |= count;
        } else if (count <= 18) {
            packed.push_back(static_cast<std::uint8_t>(count - 3));
        } else {
            packed.insert(packed.end(), 1 + (count - 19) / 255, 0);
            packed.push_back(static_cast<std::uint8_t>(1 + (count - 19) % 255));
        }
        packed.insert(packed.end(), input.begin() + consumed_count, input.begin() + end);
    };
    for (std::size_t position = distance; position < input.size(); ++position) {
        std::size_t length = 0;
        while (length < 33 && position + length < input.size() &&
               input[position + length] == input[position + length - distance]) {
            ++length;
        }
        if (length < 3) continue;
        append_literals(position);
        packed.push_back(static_cast<std::uint8_t>(32 + length - 2));
        append_uint16(packed, (distance - 1) << 2);
        consumed_count = position += length;
    }
    append_literals(input.size());
    packed.insert(packed.end(), {17, 0, 0});
    return packed;
}

/// Runs of one byte.
inline Bytes pack_lcw(ByteSpan input) {
    Bytes packed;
    for (std::size_t start = 0, end = 0; start < input.size(); start = end) {
        while (end < input.size() && input[end] == input[start]) ++end;
        packed.push_back(254);
        append_uint16(packed, end - start);
        packed.push_back(input[start]);
    }
    packed.push_back(128);
    return packed;
}

inline Bytes pack_blocks(ByteSpan input, Bytes (*pack)(ByteSpan)) {
    Bytes blocks;
    for (std::size_t start = 0; start < input.size(); start += 8192) {
        const ByteSpan block = input.subspan(start, std::min<std::size_t>(8192, input.size() - start));
        const Bytes packed = pack(block);
        append_uint16(blocks, packed.size());
        append_uint16(blocks, block.size());
        blocks.insert(blocks.end(), packed.begin(), packed.end());
    }
    return blocks;
}

inline std::string format_pack_section(std::string_view name, ByteSpan blocks) {
    const std::string digits = encode_base64(blocks);
    std::string section = format_text("[{}]\n", name);
    for (std::size_t start = 0; start < digits.size(); start += 70) {
        section += format_text("{}={}\n", start / 70 + 1, digits.substr(start, 70));
    }
    return section + "\n";
}

struct MapWriter {
    int width = 20;
    int height = 20;
    std::string theater = "TEMPERATE";
    Bytes records{};
    Bytes overlays = Bytes(std::size_t{512} * 512, 255);

    void add_cell(int x, int y, int level, int tile = 65535, int sub_tile = 0) {
        for (const int word : {x, y, tile, tile >> 16, sub_tile | level << 8}) append_uint16(records, word);
        records.push_back(0);
    }
    void set_overlay(int x, int y, int overlay) { overlays[512 * y + x] = static_cast<std::uint8_t>(overlay); }

    template <class Visit>
    void for_each_cell(const Visit& visit) const {
        for (int y = 0; y < width + height; ++y) {
            for (int x = 0; x < width + height; ++x) {
                if (x + y > width && x + y <= width + 2 * height && std::abs(x - y) < width) visit(x, y);
            }
        }
    }

    std::string format_header() const {
        return format_text("[Map]\nSize=0,0,{},{}\nTheater={}\n\n", width, height, theater);
    }
    std::string format_file() const {
        Bytes terminated_records = records;
        terminated_records.resize(terminated_records.size() + 4);
        return format_header() + format_pack_section("IsoMapPack5", pack_blocks(terminated_records, pack_lzo)) +
               format_pack_section("OverlayPack", pack_blocks(overlays, pack_lcw));
    }
};

}  // namespace leptoscope::testing
