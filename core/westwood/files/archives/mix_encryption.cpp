#include "core/westwood/files/archives/mix_encryption.hpp"

#include <algorithm>
#include <bit>

#include "core/westwood/files/archives/pi_fraction.hpp"
#include "core/westwood/files/byte_order.hpp"

namespace leptoscope::westwood {
namespace {

/// 320 bits, least significant word first.
using BigNumber = std::array<std::uint32_t, 10>;

/// The public key of all three games. Its exponent is 65537. Its top bit is clear, so a sum of two residues fits.
constexpr BigNumber modulus{0xaa437f15, 0xd1fb4f3d, 0xf8b0c1e6, 0xabdd0e6a, 0x6682b04a,
                            0xe8aa54fa, 0x51713fa2, 0x565160d6, 0x6d39fce4, 0x51bcda08};

/// `left` and `right` must be less than `modulus`.
BigNumber add_modular(const BigNumber& left, const BigNumber& right) {
    BigNumber sum{};
    BigNumber reduced{};
    std::int64_t carry = 0;
    std::int64_t borrow = 0;
    for (std::size_t word = 0; word < sum.size(); ++word) {
        carry = (carry >> 32) + left[word] + right[word];
        sum[word] = static_cast<std::uint32_t>(carry);
        borrow = (borrow >> 32) + sum[word] - modulus[word];
        reduced[word] = static_cast<std::uint32_t>(borrow);
    }
    return borrow < 0 ? sum : reduced;
}

/// `left` must be less than `modulus`.
BigNumber multiply_modular(const BigNumber& left, const BigNumber& right) {
    BigNumber product{};
    for (std::size_t bit = 32 * right.size(); bit-- > 0;) {
        product = add_modular(product, product);
        if ((right[bit / 32] >> bit % 32 & 1) != 0) product = add_modular(product, left);
    }
    return product;
}

BigNumber raise_to_public_exponent(const BigNumber& base) {
    BigNumber power = multiply_modular({1}, base);
    for (int squaring = 0; squaring < 16; ++squaring) power = multiply_modular(power, power);
    return multiply_modular(power, base);
}

}  // namespace

std::string unwrap_mix_key(std::string_view wrapped_key) {
    std::string key;
    for (const std::size_t start : {std::size_t{0}, wrapped_key_bytes / 2}) {
        BigNumber number{};
        for (std::size_t word = 0; word < number.size(); ++word)
            number[word] = read_uint32(wrapped_key, start + 4 * word);
        for (const std::uint32_t word : raise_to_public_exponent(number)) append_uint32(key, word);
        key.pop_back();  // Each half contributes its low 39 bytes.
    }
    key.resize(56);
    return key;
}

Blowfish::Blowfish(std::string_view key) : state_(pi_fraction_words) {
    for (std::size_t byte = 0; byte < 4 * subkey_count; ++byte) {
        state_[byte / 4] ^= std::uint32_t{static_cast<std::uint8_t>(key[byte % key.size()])} << (24 - 8 * (byte % 4));
    }
    Block block{};
    for (std::size_t word = 0; word < state_.size(); word += 2) {
        block = transform_block(block, false);
        std::ranges::copy(block, &state_[word]);
    }
}

Blowfish::Block Blowfish::transform_block(Block block, bool is_decrypting) const {
    const auto get_subkey = [&](std::size_t round) { return state_[is_decrypting ? subkey_count - 1 - round : round]; };
    auto [left, right] = block;
    for (std::size_t round = 0; round < 16; ++round) {
        left ^= get_subkey(round);
        const auto look_up = [&](std::size_t box) {
            return state_[subkey_count + 256 * box + (left >> (24 - 8 * box) & 255)];
        };
        right ^= ((look_up(0) + look_up(1)) ^ look_up(2)) + look_up(3);
        std::swap(left, right);
    }
    return {right ^ get_subkey(17), left ^ get_subkey(16)};
}

void Blowfish::transform_blocks(std::span<char> bytes, bool is_decrypting) const {
    for (; bytes.size() >= block_bytes; bytes = bytes.subspan(block_bytes)) {
        const Block input{std::byteswap(read_uint32(bytes, 0)), std::byteswap(read_uint32(bytes, 4))};
        const Block output = transform_block(input, is_decrypting);
        for (std::size_t byte = 0; byte < block_bytes; ++byte) {
            bytes[byte] = static_cast<char>(output[byte / 4] >> (24 - 8 * (byte % 4)));
        }
    }
}

}  // namespace leptoscope::westwood
