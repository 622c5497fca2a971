#include "core/westwood/files/maps/lzo.hpp"

#include "core/westwood/files/maps/block_decoder.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t min_long_literal_run = 4;
constexpr std::size_t end_marker = 16384;

struct Match {
    std::size_t length;
    std::size_t distance;
    std::size_t trailing_literal_count;
    bool ends_stream = false;
};

/// A length field of zero continues in the next bytes, each zero among them adding 255.
std::size_t read_length(BlockDecoder& block, std::size_t opcode, std::size_t field_mask) {
    if ((opcode & field_mask) != 0) return opcode & field_mask;
    std::size_t length = field_mask;
    std::size_t next = 0;
    while ((next = block.read_byte()) == 0 && block.is_valid()) length += 255;
    return length + next;
}

Match read_match(BlockDecoder& block, std::size_t opcode, std::size_t previous_literal_count) {
    if (opcode >= 64) return {1 + (opcode >> 5), 1 + (opcode >> 2 & 7) + 8 * block.read_byte(), opcode & 3};
    if (opcode >= 32) {
        const std::size_t length = 2 + read_length(block, opcode, 31);
        const std::size_t word = block.read_word();
        return {length, 1 + (word >> 2), word & 3};
    }
    if (opcode >= 16) {
        const std::size_t length = 2 + read_length(block, opcode, 7);
        const std::size_t word = block.read_word();
        const std::size_t distance = 16384 + 2048 * (opcode & 8) + (word >> 2);
        return {length, distance, word & 3, distance == end_marker};
    }
    const std::size_t offset = (opcode >> 2) + 4 * block.read_byte();
    return previous_literal_count >= min_long_literal_run ? Match{3, 2049 + offset, opcode & 3}
                                                          : Match{2, 1 + offset, opcode & 3};
}

}  // namespace

bool unpack_lzo(std::span<const std::uint8_t> packed, std::span<std::uint8_t> output) {
    BlockDecoder block(packed, output);
    // The opcodes below 16 have three meanings, selected by the number of preceding literals.
    std::size_t literal_count = !packed.empty() && packed.front() > 17 ? block.read_byte() - 17 : 0;
    while (block.is_valid()) {
        block.copy_literals(literal_count);
        const std::size_t opcode = block.read_byte();
        if (opcode < 16 && literal_count == 0) {
            literal_count = 3 + read_length(block, opcode, 15);
            continue;
        }
        const Match match = read_match(block, opcode, literal_count);
        if (match.ends_stream) break;
        block.copy_relative(match.distance, match.length);
        literal_count = match.trailing_literal_count;
    }
    return block.is_complete();
}

}  // namespace leptoscope::westwood
