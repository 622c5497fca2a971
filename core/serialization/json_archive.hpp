// Fields by name: the body of a scene file.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/serialization/archive.hpp"
#include "core/serialization/json.hpp"

namespace leptoscope {

class JsonWriter final : public Archive {
public:
    explicit JsonWriter(int version) : Archive(version) { enter_object(*root_); }

    const Json& get_root() const { return *root_; }

    bool is_reading() const override { return false; }
    void serialize_bool(std::string_view name, bool& value) override { add_field(name) = value; }
    void serialize_float(std::string_view name, float& value) override { add_field(name) = value; }
    void serialize_string(std::string_view name, std::string& value, std::size_t /*max_bytes*/) override {
        add_field(name) = value;
    }
    void serialize_bytes(std::string_view name, std::string& value, std::size_t max_bytes) override;
    void serialize_grid(std::string_view name, Grid grid) override;
    bool serialize_presence(std::string_view name, bool has_value) override;
    bool serialize_shortcut(bool /*is_applicable*/) override { return false; }

private:
    std::int64_t process_integer(std::string_view name, std::int64_t value, Bounds bounds) override;
    const EnumCode& process_enum(std::string_view name, const EnumCode& current,
                                 std::span<const EnumCode> codes) override;
    bool process_extension(int first_version, std::string_view name, bool is_default) override;
    void enter_record(std::string_view name) override { enter_object(add_field(name)); }
    std::size_t enter_list(std::string_view name, std::size_t count, std::size_t max_items) override;
    void enter_item(std::size_t /*index*/) override { enter_object(stack_.back()->emplace_back()); }
    void leave_scope() override { stack_.pop_back(); }

    Json& add_field(std::string_view name) { return (*stack_.back())[std::string(name)]; }
    void enter_object(Json& node) { stack_.push_back(&(node = create_json_object(20))); }

    /// On the heap, so that `stack_` stays valid when the writer is moved.
    std::unique_ptr<Json> root_ = std::make_unique<Json>();
    std::vector<Json*> stack_;
};

/// Every field of format 1 is required, and an unknown field is an error: a misspelt name would otherwise change a
/// result unnoticed.
class JsonReader final : public Archive {
public:
    explicit JsonReader(const Json& root) : stack_{{.node = &root}} {}
    /// Call once every field has been read.
    Result<> finish();

    bool is_reading() const override { return true; }
    void serialize_bool(std::string_view name, bool& value) override;
    void serialize_float(std::string_view name, float& value) override;
    void serialize_string(std::string_view name, std::string& value, std::size_t max_bytes) override;
    void serialize_bytes(std::string_view name, std::string& value, std::size_t max_bytes) override;
    void serialize_grid(std::string_view name, Grid grid) override;
    bool serialize_presence(std::string_view name, bool has_value) override;
    bool serialize_shortcut(bool /*is_applicable*/) override { return false; }

private:
    struct Level {
        /// Null once reading has failed.
        const Json* node = nullptr;
        std::string path{};
        std::vector<const Json*> fields_read{};
    };

    std::int64_t process_integer(std::string_view name, std::int64_t value, Bounds bounds) override;
    const EnumCode& process_enum(std::string_view name, const EnumCode& current,
                                 std::span<const EnumCode> codes) override;
    bool process_extension(int first_version, std::string_view name, bool is_default) override;
    void enter_record(std::string_view name) override;
    std::size_t enter_list(std::string_view name, std::size_t count, std::size_t max_items) override;
    void enter_item(std::size_t index) override;
    void leave_scope() override;
    std::string get_field_path(std::string_view name) const override;

    /// Rejects a missing field, and returns null for it.
    const Json* find_field(std::string_view name);
    /// Also rejects the field, with `requirement` as the reason, unless it passes `is_expected_type`.
    const Json* find_field(std::string_view name, bool (Json::*is_expected_type)() const noexcept,
                           std::string_view requirement);

    std::vector<Level> stack_;
};

}  // namespace leptoscope
