#include "core/sentinel/game/route_table.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/support/utf8.hpp"

namespace leptoscope::sentinel {
namespace {

constexpr std::array<std::string_view, 4> field_names{"frame", "action", "yaw", "pitch"};
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t max_quoted_length = 24;

std::string quote_field(std::string_view field) {
    const bool is_long = field.size() > max_quoted_length;
    return format_text("\"{}{}\"", sanitize_utf8(field.substr(0, max_quoted_length)), is_long ? "..." : "");
}

std::string_view unquote_field(std::string_view field) {
    field = trim_whitespace(field);
    const bool is_quoted = field.size() >= 2 && field.front() == '"' && field.back() == '"';
    return is_quoted ? trim_whitespace(field.substr(1, field.size() - 2)) : field;
}

/// Splits at tabs, or else at semicolons, commas or runs of spaces. Drops the empty fields at the end.
std::vector<std::string_view> split_fields(std::string_view line) {
    char separator = ' ';
    for (const char candidate : {',', ';', '\t'}) {
        if (line.contains(candidate)) separator = candidate;
    }
    std::vector<std::string_view> fields;
    for (std::size_t start = 0; start <= line.size();) {
        const std::size_t end = std::min(line.find(separator, start), line.size());
        const std::string_view field = unquote_field(line.substr(start, end - start));
        if (separator != ' ' || !field.empty()) fields.push_back(field);
        start = end + 1;
    }
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    return fields;
}

/// Removes a plus sign and a fraction of ".0", and replaces a typographic minus sign.
std::string normalize_integer(std::string_view field) {
    constexpr std::string_view minus_sign = "\u2212";
    if (field.ends_with(".0")) field.remove_suffix(2);
    if (field.starts_with(minus_sign)) return format_text("-{}", field.substr(minus_sign.size()));
    return std::string(field.starts_with('+') && !field.starts_with("+-") ? field.substr(1) : field);
}

Result<int> parse_integer_field(std::string_view name, std::string_view field, int min, int max) {
    const std::string digits = normalize_integer(field);
    int value = 0;
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value);
    if (error == std::errc{} && end == std::to_address(digits.end()) && value >= min && value <= max) return value;
    return make_error("{} must be a whole number between {} and {}; received {}.", name, min, max, quote_field(field));
}

Result<RouteStep> parse_step(std::span<const std::string_view> fields) {
    if (fields.size() < 2 || fields.size() > field_names.size()) {
        return make_error("a step must have the 4 fields frame, action, yaw and pitch; received {}.", fields.size());
    }
    const Result<int> frame = parse_integer_field("frame", fields[0], 0, max_route_frame.value);
    if (!frame) return std::unexpected(frame.error());
    const auto name = std::ranges::find(action_names, convert_to_lowercase(fields[1]));
    if (name == action_names.end()) {
        return make_error(
            "action must be tree, boulder, robot, absorb, transfer, uturn, hyperspace or wait; received {}.",
            quote_field(fields[1]));
    }
    RouteStep step{{*frame}, static_cast<Action>(name - action_names.begin())};
    if (fields.size() == 2 && !is_aimed(step.action)) return step;
    if (fields.size() < field_names.size()) return make_error("{} is missing.", field_names[fields.size()]);

    // An aim that the sights cannot give is well formed: the game refuses it with `invalid_aim`.

    const Result<int> yaw = parse_integer_field("yaw", fields[2], -max_route_angle, max_route_angle);
    if (!yaw) return std::unexpected(yaw.error());
    const Result<int> pitch = parse_integer_field("pitch", fields[3], -max_route_angle, max_route_angle);
    if (!pitch) return std::unexpected(pitch.error());
    return RouteStep{step.frame, step.action, *yaw, *pitch};
}

/// `previous` is null for the first step.
Result<> validate_step_order(const RouteStep& step, const RouteStep* previous) {
    if (previous == nullptr && step.frame.value != 0) {
        return make_error("frame must be 0 in the first step, which starts the clock; received {}.", step.frame.value);
    }
    if (previous == nullptr && step.action == Action::wait) {
        return make_error("action must not be wait in the first step; begin with uturn to let time pass.");
    }
    if (previous != nullptr && (step.frame < previous->frame || step.frame > max_route_frame)) {
        return make_error("frame must be between {}, that of the previous step, and {}; received {}.",
                          previous->frame.value, max_route_frame.value, step.frame.value);
    }
    return {};
}

bool is_header_row(std::span<const std::string_view> fields) {
    return std::ranges::equal(fields, field_names, {}, convert_to_lowercase);
}

class RouteTableParser {
public:
    Result<> parse_line(std::string_view line) {
        const std::vector<std::string_view> fields = split_fields(line);
        const bool is_comment = line.starts_with('#') || line.starts_with("\"#");
        if (fields.empty() || is_comment || (steps_.empty() && is_header_row(fields))) return {};
        if (!landscape_) return parse_landscape(line, fields);
        if (steps_.size() == max_route_step_count)
            return make_error("a route has at most {} steps.", max_route_step_count);
        const Result<RouteStep> step = parse_step(fields);
        if (!step) return std::unexpected(step.error());
        if (auto order = validate_step_order(*step, steps_.empty() ? nullptr : &steps_.back()); !order) return order;
        steps_.push_back(*step);
        return {};
    }

    Result<RouteTable> finish_table() {
        if (!landscape_) return make_error("The route table is empty; its first line must be a landscape number.");
        return RouteTable{*landscape_, std::move(steps_)};
    }

private:
    Result<> parse_landscape(std::string_view line, std::span<const std::string_view> fields) {
        const Result<LandscapeNumber> number = LandscapeNumber::parse(fields.front());
        if (fields.size() > 1 || !number) {
            return make_error("landscape must come first and alone, as a number from 0000 to DFFF; received {}.",
                              quote_field(line));
        }
        landscape_ = *number;
        return {};
    }

    std::optional<LandscapeNumber> landscape_;
    std::vector<RouteStep> steps_;
};

}  // namespace

Result<RouteTable> parse_route_table(std::string_view text) {
    if (text.size() > max_route_table_bytes) {
        return make_error("A route table must be at most {} bytes; received {}.", max_route_table_bytes, text.size());
    }
    if (text.contains('\0')) {
        return make_error(
            "A route table must be UTF-8 text, and this is UTF-16 or binary. Save it as UTF-8 text or CSV.");
    }
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    RouteTableParser parser;
    for (int line_number = 1; !text.empty(); ++line_number) {
        const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
        if (const Result<> parsed = parser.parse_line(trim_whitespace(text.substr(0, length))); !parsed) {
            return make_error("Line {}: {}", line_number, parsed.error().reason);
        }
        text.remove_prefix(length);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return parser.finish_table();
}

std::string format_route_table(const RouteTable& table) {
    std::string text = table.landscape.format_digits() + '\n';
    for (const RouteStep& step : table.steps) {
        text += format_text("{}\t{}\t{}\t{}\n", step.frame.value, get_action_name(step.action), step.yaw, step.pitch);
    }
    return text;
}

Result<> validate_route_steps(std::span<const RouteStep> steps) {
    if (steps.size() > max_route_step_count) {
        return make_error("A route has at most {} steps; received {}.", max_route_step_count, steps.size());
    }
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (const Result<> order = validate_step_order(steps[index], index == 0 ? nullptr : &steps[index - 1]);
            !order) {
            return make_error("Step {}: {}", index + 1, order.error().reason);
        }
    }
    return {};
}

}  // namespace leptoscope::sentinel
