// The examples, as a searchable grid of cards. Each thumbnail is the example's scene, rendered live.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/scene/examples.hpp"
#include "web/app/world_view.hpp"

namespace leptoscope::web {

class Gallery {
public:
    Gallery();

    /// Returns false if the user closed it.
    bool show(FrameContext& frame, Rect box);

private:
    struct Thumbnail {
        Workspace workspace;
        std::unique_ptr<WorldView> world;
    };
    struct Card {
        ExampleEntry example;
        Scene scene;
        /// The lower-case title, group, caption and game.
        std::string search_text;
        /// Exists only while the card is visible.
        std::unique_ptr<Thumbnail> thumbnail;
    };

    bool matches_query(const Card& card) const;
    void show_cards(FrameContext& frame);
    void show_card(FrameContext& frame, Card& card, vec2 thumbnail_size);
    void draw_thumbnail(FrameContext& frame, Card& card, Rect box);

    std::vector<Card> cards_;
    std::string query_;
    bool is_new_ = true;
    /// How many more thumbnails this frame may create.
    int thumbnail_budget_ = 0;
};

}  // namespace leptoscope::web
