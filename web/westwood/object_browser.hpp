// The search box, and the list of objects by owner. Both move the camera to what the user picks.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/scene/westwood/browse/object_index.hpp"
#include "core/support/memo.hpp"
#include "web/westwood/scene_access.hpp"
#include "web/westwood/tools.hpp"

namespace leptoscope::web::westwood_view {

class ObjectBrowser {
public:
    void show_search_box(FrameContext& frame, Tools& tools);
    /// In the wide layout, lists the matches on a card at the top of `viewport_box`. Call it outside any region.
    void show_search_popup(FrameContext& frame, Tools& tools, Rect viewport_box);
    /// An inspector section, for a scene that has owners or many objects.
    void show_owner_panel(FrameContext& frame);

    /// The cell that the last search led to, until the next press in the viewport.
    std::optional<Cell> highlighted_cell;

    std::span<const westwood::OwnerGroup> get_owner_groups(const westwood::Document& document);

private:
    struct SearchKey {
        std::string query{};
        westwood::ObjectList objects{};
        std::shared_ptr<const westwood::TypeCatalog> catalog{};
        westwood::Area area{};
        bool operator==(const SearchKey&) const = default;
    };

    const std::vector<westwood::SearchMatch>& get_matches(const Scene& scene);
    void show_matches(FrameContext& frame, Tools& tools);
    void open_match(FrameContext& frame, Tools& tools, const westwood::SearchMatch& match);

    std::string query_;
    float search_box_right_ = 0;
    Memo<SearchKey, std::vector<westwood::SearchMatch>> matches_;
    Memo<std::pair<westwood::ObjectList, CopyOnWrite<std::vector<westwood::Owner>>>, std::vector<westwood::OwnerGroup>>
        groups_;
    std::optional<westwood::House> expanded_house_;
};

}  // namespace leptoscope::web::westwood_view
