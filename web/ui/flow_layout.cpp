#include "web/ui/flow_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace leptoscope::web {

void FlowLayout::reset_layout(Rect box, const RegionStyle& style, float scroll_offset) {
    style_ = style;
    inner_box_ = box.inset(style.padding);
    origin_ = box.min - vec2{0, scroll_offset};
    cursor_ = extent_ = origin_ + style.padding;
    row_height_ = 0;
    column_count_ = 1;
}

vec2 FlowLayout::measure_content() const {
    return is_empty() ? vec2{} : glm::round(extent_ + style_.padding - origin_);
}

float FlowLayout::get_remaining_height() {
    begin_row();
    // Independent of the scroll offset, or content that fills the rest would grow as it is scrolled.
    return inner_box_.height() - (cursor_.y - origin_.y - style_.padding.y);
}

float FlowLayout::compute_field_width(float natural_width, float min_width) const {
    if (!style_.is_form) return std::min(natural_width, get_width());
    const float share = std::floor((get_width() - style_.spacing * (column_count_ - 1)) / column_count_);
    return share < min_width ? get_width() : share;
}

Rect FlowLayout::allocate_rect(vec2 size) {
    if (size.x > get_remaining_width() + 0.5F) begin_row(column_count_);
    const Rect box = Rect::from_size(cursor_ + vec2{0, std::floor(std::max(row_height_ - size.y, 0.0F) / 2)}, size);
    cursor_.x = box.max.x + style_.spacing;
    row_height_ = std::max(row_height_, size.y);
    extent_ = glm::max(extent_, box.max);
    return box;
}

Rect FlowLayout::allocate_row(float height) {
    begin_row();
    const Rect box = allocate_rect({get_width(), height});
    begin_row();
    return box;
}

void FlowLayout::begin_row(int column_count) {
    if (row_height_ > 0) cursor_.y += std::exchange(row_height_, 0) + style_.spacing;
    cursor_.x = inner_box_.min.x;
    column_count_ = column_count;
}

void FlowLayout::add_spacing(float height) {
    begin_row();
    cursor_.y += height;
}

void FlowLayout::align_right(float width) { cursor_.x = std::max(cursor_.x, inner_box_.max.x - width); }

}  // namespace leptoscope::web
