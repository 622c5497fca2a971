#include "core/serialization/json.hpp"

#include <algorithm>
#include <vector>

namespace leptoscope {
namespace {

/// Builds the tree from the library's SAX events. Unlike the library's own builder it locates a syntax error without an
/// exception, and bounds the input: a tree takes many times the memory of its text, and finding a field is linear.
class TreeBuilder final : public Json::json_sax_t {
public:
    explicit TreeBuilder(std::string_view json_text) : text_(json_text) {}
    const std::string& get_error() const { return error_; }
    Json take_root() { return std::move(stack_.front().values.front()); }

    bool null() override { return add_value(nullptr); }
    bool boolean(bool value) override { return add_value(value); }
    bool number_integer(number_integer_t value) override { return add_value(value); }
    bool number_unsigned(number_unsigned_t value) override { return add_value(value); }
    bool number_float(number_float_t value, const string_t& /*digits*/) override { return add_value(value); }
    bool string(string_t& value) override { return add_value(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return push_level(); }
    bool start_array(std::size_t /*size*/) override { return push_level(); }
    bool end_array() override { return add_value(pop_level().values); }

    bool key(string_t& name) override {
        std::vector<std::string>& keys = stack_.back().keys;
        if (std::ranges::find(keys, name) != keys.end())
            return set_error(format_text("the field \"{}\" is given twice", name));
        keys.push_back(name);
        return keys.size() <= max_fields || set_error(format_text("an object has over {} fields", max_fields));
    }

    bool end_object() override {
        Level level = pop_level();
        Json object = create_json_object(level.keys.size());
        for (std::size_t index = 0; index < level.keys.size(); ++index) {
            object[std::move(level.keys[index])] = std::move(level.values[index]);
        }
        return add_value(std::move(object));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override {
        if (position > text_.size()) return set_error("the JSON is cut off");
        const std::string_view before = text_.substr(0, position - 1);
        return set_error(format_text("the JSON is broken at line {}, column {}", std::ranges::count(before, '\n') + 1,
                                     before.size() - before.rfind('\n')));
    }

private:
    static constexpr std::size_t max_depth = 16;
    static constexpr std::size_t max_fields = 64;
    static constexpr std::size_t max_values = 2'000'000;

    struct Level {
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool set_error(std::string reason) {
        error_ = std::move(reason);
        return false;
    }
    bool add_value(Json value) {
        stack_.back().values.push_back(std::move(value));
        return ++value_count_ <= max_values || set_error(format_text("it has over {} values", max_values));
    }
    bool push_level() {
        stack_.emplace_back();
        return stack_.size() <= 1 + max_depth || set_error(format_text("it is nested over {} deep", max_depth));
    }
    Level pop_level() {
        Level level = std::move(stack_.back());
        stack_.pop_back();
        return level;
    }

    std::string_view text_;
    std::string error_;
    /// The first holds the root.
    std::vector<Level> stack_{1};
    std::size_t value_count_ = 0;
};

}  // namespace

Json create_json_object(std::size_t field_count) {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(field_count);
    return object;
}

Result<Json> parse_json(std::string_view json_text) {
    TreeBuilder builder(json_text);
    if (!Json::sax_parse(json_text, &builder)) return make_error("{}", builder.get_error());
    return builder.take_root();
}

std::string print_json(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace leptoscope
