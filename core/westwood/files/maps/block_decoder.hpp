// The operations of both decompressors on a block: read input, and write literals, runs and copies of earlier output.
//
// The games check no bounds. Here an operation out of bounds does nothing and invalidates the decoder, so that each
// decompressor can follow its format's table without checks of its own.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace leptoscope::westwood {

class BlockDecoder {
public:
    BlockDecoder(std::span<const std::uint8_t> packed, std::span<std::uint8_t> output)
        : packed_(packed), output_(output) {}

    bool is_valid() const { return is_valid_; }
    bool is_complete() const { return is_valid_ && written_count_ == output_.size(); }

    std::size_t read_byte() {
        if (!check_bounds(!packed_.empty())) return 0;
        const std::uint8_t next = packed_.front();
        packed_ = packed_.subspan(1);
        return next;
    }

    /// Little-endian.
    std::size_t read_word() {
        const std::size_t low = read_byte();
        return low | read_byte() << 8;
    }

    void copy_literals(std::size_t count) {
        if (!check_bounds(count <= packed_.size() && count <= get_remaining_capacity())) return;
        std::ranges::copy(packed_.first(count), output_.subspan(written_count_).begin());
        written_count_ += count;
        packed_ = packed_.subspan(count);
    }

    void write_run(std::size_t count, std::uint8_t value) {
        if (!check_bounds(count <= get_remaining_capacity())) return;
        std::ranges::fill(output_.subspan(written_count_, count), value);
        written_count_ += count;
    }

    /// Byte by byte, since a copy may overlap itself.
    void copy_absolute(std::size_t position, std::size_t count) {
        if (!check_bounds(position < written_count_ && count <= get_remaining_capacity())) return;
        // Local spans, since a store of a byte could otherwise alias the members.
        const std::span<const std::uint8_t> source = output_.subspan(position);
        const std::span<std::uint8_t> destination = output_.subspan(written_count_);
        for (std::size_t step = 0; step < count; ++step) destination[step] = source[step];
        written_count_ += count;
    }

    void copy_relative(std::size_t distance, std::size_t count) {
        if (check_bounds(distance <= written_count_)) copy_absolute(written_count_ - distance, count);
    }

private:
    std::size_t get_remaining_capacity() const { return output_.size() - written_count_; }
    bool check_bounds(bool condition) { return is_valid_ = is_valid_ && condition; }

    std::span<const std::uint8_t> packed_;
    std::span<std::uint8_t> output_;
    std::size_t written_count_ = 0;
    bool is_valid_ = true;
};

}  // namespace leptoscope::westwood
