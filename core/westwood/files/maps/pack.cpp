#include "core/westwood/files/maps/pack.hpp"

#include <algorithm>

#include "core/westwood/files/byte_order.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t block_header_bytes = 4;

Result<Bytes> decode_section(const IniSection& section) {
    const std::span<const IniEntry> entries = section.get_entries();
    std::string digits;
    for (const IniEntry& entry : entries) digits += entry.value;
    if (std::optional<Bytes> bytes = decode_base64(digits)) return std::move(*bytes);

    const auto invalid =
        std::ranges::find_if(entries, [](const IniEntry& entry) { return !decode_base64(entry.value); });
    return make_error("{}: [{}] is damaged: it holds a character that is not base64.",
                      format_source(invalid != entries.end() ? invalid->source : section.source), section.name);
}

}  // namespace

Result<Bytes> read_pack(const IniSection& section, Unpacker unpack, std::size_t max_bytes) {
    const Result<Bytes> blocks = decode_section(section);
    if (!blocks) return blocks;
    const std::string subject = format_text("{}: [{}]", format_source(section.source), section.name);

    Bytes unpacked;
    std::span<const std::uint8_t> rest = *blocks;
    for (std::size_t block_number = 1; !rest.empty(); ++block_number) {
        if (rest.size() < block_header_bytes || read_uint16(rest, 0) > rest.size() - block_header_bytes) {
            return make_error("{} is cut off in block {}.", subject, block_number);
        }
        const std::size_t packed_size = read_uint16(rest, 0);
        const std::size_t size = read_uint16(rest, 2);
        rest = rest.subspan(block_header_bytes);
        if (size > max_bytes - unpacked.size()) {
            return make_error("{} unpacks to more than the {} bytes that 512 × 512 cells need.", subject, max_bytes);
        }

        unpacked.resize(unpacked.size() + size);
        if (size > 0 && !unpack(rest.first(packed_size), std::span(unpacked).last(size))) {
            return make_error("{} is damaged: block {} does not unpack.", subject, block_number);
        }
        rest = rest.subspan(packed_size);
    }
    return unpacked;
}

}  // namespace leptoscope::westwood
