// Positions the widgets of one region from left to right, wrapping into rows. Dear ImGui's own layout does not wrap.
#pragma once

#include "web/ui/geometry.hpp"
#include "web/ui/theme.hpp"

namespace leptoscope::web {

struct RegionStyle {
    vec2 padding{16, 12};
    /// In a form, a labelled control takes a row, or an equal share of one. Elsewhere it takes its natural width.
    bool is_form = false;
    bool is_scrollable = false;
    /// Floats above the viewport, with rounded corners, and shrinks to its content.
    bool is_card = false;
    bool is_transparent = false;
    float spacing = item_spacing;
};

class FlowLayout {
public:
    /// The width inside the region's padding.
    float get_width() const { return inner_box_.width(); }
    /// The width from the cursor to the end of the current row.
    float get_remaining_width() const { return inner_box_.max.x - cursor_.x; }
    /// Begins a row, and returns the height from there to the region's bottom padding.
    float get_remaining_height();
    /// The width of a labelled control. In a form, one whose share of the row is below `min_width` takes the whole row.
    float compute_field_width(float natural_width, float min_width = 0) const;
    vec2 get_cursor() const { return cursor_; }
    bool is_empty() const { return extent_ == origin_ + style_.padding; }
    bool is_form() const { return style_.is_form; }
    int get_column_count() const { return column_count_; }

    /// In the current row, or in the next if `size` does not fit. It is centered on any taller item before it.
    Rect allocate_rect(vec2 size);
    Rect allocate_row(float height);
    /// In a form, the labelled controls that follow share each row `column_count` ways.
    void begin_row(int column_count = 1);
    void add_spacing(float height);
    /// Moves the cursor so that the next `width` pixels of controls end at the right of the row.
    void align_right(float width);

protected:
    void reset_layout(Rect box, const RegionStyle& style, float scroll_offset);
    /// The top left of the region's content, which scrolling moves.
    vec2 get_origin() const { return origin_; }
    /// Includes the padding, unless the region is empty.
    vec2 measure_content() const;

private:
    RegionStyle style_;
    Rect inner_box_;
    vec2 origin_{};
    vec2 cursor_{};
    vec2 extent_{};
    float row_height_ = 0;
    int column_count_ = 1;
};

}  // namespace leptoscope::web
