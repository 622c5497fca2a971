// Fields as bits, in order and without names: the body of a link or an autosave.
#pragma once

#include "core/serialization/archive.hpp"
#include "core/serialization/bit_stream.hpp"

namespace leptoscope {

class PackedWriter final : public Archive {
public:
    using Archive::Archive;

    const Bytes& get_bytes() const { return bits_.get_bytes(); }

    bool is_reading() const override { return false; }
    void serialize_bool(std::string_view name, bool& value) override;
    void serialize_float(std::string_view name, float& value) override;
    void serialize_string(std::string_view name, std::string& value, std::size_t max_bytes) override;
    void serialize_bytes(std::string_view name, std::string& value, std::size_t max_bytes) override;
    void serialize_grid(std::string_view name, Grid grid) override;
    bool serialize_presence(std::string_view name, bool has_value) override;
    bool serialize_shortcut(bool is_applicable) override;

private:
    std::int64_t process_integer(std::string_view name, std::int64_t value, Bounds bounds) override;
    std::size_t enter_list(std::string_view name, std::size_t count, std::size_t max_items) override;

    BitWriter bits_;
};

class PackedReader final : public Archive {
public:
    explicit PackedReader(std::span<const std::uint8_t> packed, int version = latest_format_version)
        : Archive(version), bits_(packed) {}
    /// Call once every field has been read. Trailing bytes are an error.
    Result<> finish();

    bool is_reading() const override { return true; }
    void serialize_bool(std::string_view name, bool& value) override;
    void serialize_float(std::string_view name, float& value) override;
    void serialize_string(std::string_view name, std::string& value, std::size_t max_bytes) override;
    void serialize_bytes(std::string_view name, std::string& value, std::size_t max_bytes) override;
    void serialize_grid(std::string_view name, Grid grid) override;
    bool serialize_presence(std::string_view name, bool has_value) override;
    bool serialize_shortcut(bool is_applicable) override;

private:
    std::int64_t process_integer(std::string_view name, std::int64_t value, Bounds bounds) override;
    std::size_t enter_list(std::string_view name, std::size_t count, std::size_t max_items) override;

    /// Rejects the field `name` if the input ended or `is_in_range` is false. Returns whether it can be used.
    bool validate_field(std::string_view name, bool is_in_range);

    BitReader bits_;
};

}  // namespace leptoscope
