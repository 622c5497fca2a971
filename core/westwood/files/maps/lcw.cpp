#include "core/westwood/files/maps/lcw.hpp"

#include "core/westwood/files/maps/block_decoder.hpp"

namespace leptoscope::westwood {

bool unpack_lcw(std::span<const std::uint8_t> packed, std::span<std::uint8_t> output) {
    constexpr std::size_t end_marker = 128;
    BlockDecoder block(packed, output);
    for (std::size_t opcode = block.read_byte(); opcode != end_marker && block.is_valid(); opcode = block.read_byte()) {
        if (opcode < 128) {
            block.copy_relative(256 * (opcode & 15) + block.read_byte(), 3 + (opcode >> 4));
        } else if (opcode < 192) {
            block.copy_literals(opcode - 128);
        } else if (opcode < 254) {
            block.copy_absolute(block.read_word(), opcode - 189);
        } else if (const std::size_t count = block.read_word(); opcode == 254) {
            block.write_run(count, static_cast<std::uint8_t>(block.read_byte()));
        } else {
            block.copy_absolute(block.read_word(), count);
        }
    }
    return block.is_complete();
}

}  // namespace leptoscope::westwood
