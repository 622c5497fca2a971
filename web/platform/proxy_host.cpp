#include "web/platform/proxy_host.hpp"

namespace leptoscope::web {
namespace {

using emscripten::val;

val convert_rect(Rect box) {
    val object = val::object();
    object.set("x", box.min.x);
    object.set("y", box.min.y);
    object.set("width", box.width());
    object.set("height", box.height());
    return object;
}

val convert_table_slice(const TableSlice& slice) {
    const val columns = val::array();
    for (const TableSlice::Column& column : slice.columns) {
        val object = val::object();
        object.set("title", column.title);
        object.set("width", column.width);
        object.set("isSortable", column.is_sortable);
        object.set("sortDirection", column.sort_direction);
        columns.call<void>("push", object);
    }
    val object = val::object();
    object.set("columns", columns);
    object.set("rowCount", static_cast<double>(slice.row_count));
    object.set("rowHeight", slice.row_height);
    object.set("firstRow", static_cast<double>(slice.first_row));
    object.set("cells", val::array(slice.cells));
    if (slice.selected_row) object.set("selectedRow", static_cast<double>(*slice.selected_row));
    object.set("hasClickableRows", slice.has_clickable_rows);
    return object;
}

}  // namespace

void ProxyHost::update_control(const Control& control) const {
    val object = val::object();
    object.set("id", control.id);
    object.set("kindIndex", std::to_underlying(control.kind));
    object.set("label", control.label);
    object.set("value", control.value);
    object.set("placeholder", control.placeholder);
    object.set("choices", control.choices);
    object.set("description", control.description);
    object.set("isEnabled", control.is_enabled);
    object.set("box", convert_rect(control.box));
    if (control.table) object.set("table", convert_table_slice(*control.table));
    object_.call<void>("updateControl", object);
}

void ProxyHost::arrange_regions(std::span<const Region> regions) const {
    const val list = val::array();
    for (const Region& region : regions) {
        val object = val::object();
        object.set("id", region.id);
        object.set("name", region.name);
        object.set("box", convert_rect(region.box));
        object.set("contentHeight", region.content_height);
        object.set("isScrollable", region.is_scrollable);
        object.set("controls", val::array(region.controls));
        list.call<void>("push", object);
    }
    object_.call<void>("arrangeRegions", list);
}

void ProxyHost::focus_control(ControlId id) const { object_.call<void>("focusControl", id); }

void ProxyHost::scroll_to_top(const std::string& region_name) const { object_.call<void>("scrollToTop", region_name); }

void ProxyHost::set_cursor(const std::string& cursor) const { object_.call<void>("setCursor", cursor); }

void ProxyHost::announce_status(const std::string& status) const { object_.call<void>("announceStatus", status); }

void ProxyHost::show_readouts() const { object_.call<void>("showReadouts"); }

ProxyHost::Glyph ProxyHost::draw_glyph(char32_t codepoint, float em, float baseline, float height) const {
    const val glyph = object_.call<val>("drawGlyph", static_cast<std::uint32_t>(codepoint), em, baseline, height);
    return {glyph["width"].as<int>(), glyph["height"].as<int>(), glyph["isColored"].as<bool>(),
            emscripten::convertJSArrayToNumberVector<std::uint8_t>(glyph["pixels"])};
}

}  // namespace leptoscope::web
