#include "core/sentinel/planner/beam_search.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <memory>

#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/planner/search_node.hpp"

namespace leptoscope::sentinel::planner {
namespace {

/// The span of a layer, at a pace of 100: about one aimed action.
constexpr int layer_frames = 400;
constexpr int min_layer_frames = 100;
/// In points, for being sooner by the span of a layer.
constexpr int layer_score = 280;
/// In points, for a better entry of the same layer with the same signature.
constexpr int duplicate_penalty = 2500;
/// Predictions played, for each position expanded.
constexpr int max_plays_per_expansion = 5;

using NodePointer = std::shared_ptr<const SearchNode>;

/// A move from `node` that is yet to be played, or `node` itself once it has been.
struct Entry {
    NodePointer node;
    Move move;
    Tile tile;          // of the player afterwards
    int signature = 0;  // equal for positions on one tile that differ only in details
    int score = 0;
    int rank_score = 0;  // less the penalties for resembling better entries
};

int compute_signature(const PositionSummary& position) {
    const int energy = position.energy * 64 + position.leftovers.recoverable_energy;
    return (energy * 64 + position.watcher_count) * 32 + position.viewpoint.boulder_count;
}

/// Penalizes entries for resembling those before them, which keeps the beam varied.
class DiversityPenalty {
public:
    explicit DiversityPenalty(int same_tile_penalty) : same_tile_penalty_(same_tile_penalty) {}

    void rank_entry(Entry& entry) {
        entry.rank_score = entry.score;
        if (entry.move.kind == MoveKind::hyperspace) return;  // its tile is not known yet
        const std::int64_t key =
            (std::int64_t{entry.signature} * corners_per_side + entry.tile.x) * corners_per_side + entry.tile.z;
        const auto position = std::ranges::lower_bound(keys_, key);
        const bool is_duplicate = position != keys_.end() && *position == key;
        if (!is_duplicate) keys_.insert(position, key);
        entry.rank_score -= (is_duplicate ? duplicate_penalty : 0) + same_tile_penalty_ * tile_counts_[entry.tile]++;
    }

private:
    int same_tile_penalty_;
    TileMap<std::int16_t> tile_counts_;
    std::vector<std::int64_t> keys_;  // sorted
};

struct Layer {
    std::vector<Entry> entries;
    int min_score = std::numeric_limits<int>::min();  // a lower one would not survive the next trim
};

std::vector<Game> create_variants(const Game& game, PlayRules rules) {
    if (rules.quality != RouteQuality::robust) return {game};
    // The rule's own delay lies between the others, so it is left to the final check.
    std::vector<Game> variants;
    for (const int turn_delay : robust_turn_delays) {
        if (turn_delay != 0) variants.emplace_back(game).set_turn_delay(turn_delay);
    }
    return variants;
}

class BeamSearch {
public:
    BeamSearch(const Game& game, VisibilityCache& cache, const BeamSettings& settings, std::int64_t& work)
        : game_(game),
          cache_(cache),
          settings_(settings),
          work_(work),
          layer_frames_(std::max(layer_frames * settings.rules.pace / 100, min_layer_frames)),
          max_entry_count_(max_plays_per_expansion * settings.width + 10) {}

    BeamResult search_route(const std::function<bool()>& should_continue) {
        const auto root = create_node(PartialRoute(create_variants(game_, settings_.rules)));
        layer_index_ = game_.get_state().frame.value / layer_frames_ - 1;
        improved_layer_index_ = layer_index_;
        if (!try_to_finish(*root)) expand_node(root);

        // Waiting for a watcher can take most of its revolution, so progress may pause for that long.
        const int max_stalled_layer_count = (5000 + 40 * settings_.rules.pace) / layer_frames_;
        while (!layers_.empty() && result_.steps.empty()) {
            auto layer = layers_.extract(layers_.begin());
            layer_index_ = layer.key();
            if (layer_index_ > improved_layer_index_ + max_stalled_layer_count) break;
            for (const Entry& entry : play_best_moves(layer.mapped().entries, should_continue)) expand_node(entry.node);
            if (!should_continue()) break;
        }
        return std::move(result_);
    }

private:
    NodePointer create_node(PartialRoute route) {
        return std::make_shared<const SearchNode>(std::move(route), cache_, settings_.rules, work_);
    }

    int score_position(const PositionSummary& position) const {
        return compute_score(position, cache_, settings_.rules, settings_.weights);
    }

    /// Within a layer, the sooner the better. Quick moves can outrun the layers, so the gain is limited.
    Entry create_entry(NodePointer node, const Move& move, const PositionSummary& position, int score,
                       int layer_index) const {
        const int lead_frames = std::min(layer_index * layer_frames_ - position.frame, layer_frames_);
        const Tile tile = position.viewpoint.tile;
        return {std::move(node), move, tile, compute_signature(position),
                score + lead_frames * layer_score / layer_frames_ - settings_.tile_penalties[tile]};
    }

    /// Orders `entries` best first, and keeps at most `max_count`.
    void trim_entries(std::vector<Entry>& entries, int max_count) {
        work_ += std::ssize(entries) / 3;
        std::ranges::stable_sort(entries, std::greater{}, &Entry::score);
        DiversityPenalty penalty(settings_.same_tile_penalty);
        for (Entry& entry : entries) penalty.rank_entry(entry);
        std::ranges::stable_sort(entries, std::greater{}, &Entry::rank_score);
        if (std::ssize(entries) <= max_count) return;
        entries.resize(max_count);
        result_.is_exhaustive = false;
    }

    /// Returns the positions to expand.
    std::vector<Entry> play_best_moves(std::vector<Entry>& entries, const std::function<bool()>& should_continue) {
        trim_entries(entries, max_entry_count_);
        std::vector<Entry> played;
        DiversityPenalty penalty(settings_.same_tile_penalty);
        for (const Entry& entry : entries) {
            const auto is_better = [&](const Entry& other) { return other.rank_score >= entry.rank_score; };
            if (std::ranges::count_if(played, is_better) >= settings_.width || !should_continue()) {
                result_.is_exhaustive = false;
                break;
            }
            const NodePointer node = play_move(entry);
            if (!result_.steps.empty()) return {};
            if (!node) continue;
            const PositionSummary& position = node->get_summary();
            const int progress = score_position(position);
            if (progress > best_progress_) {
                best_progress_ = progress;
                improved_layer_index_ = layer_index_;
            }
            penalty.rank_entry(played.emplace_back(create_entry(node, {}, position, progress, layer_index_)));
        }
        trim_entries(played, settings_.width);
        return played;
    }

    /// Null if the move fails or ends the search.
    NodePointer play_move(const Entry& entry) {
        PartialRoute route = entry.node->get_route();
        if (!route.apply_move(entry.move, settings_.rules, work_) || accept_if_won(route)) return nullptr;
        if (!route.get_game().is_playing()) return nullptr;
        NodePointer node = create_node(std::move(route));
        return node->is_dead_end() || try_to_finish(*node) ? nullptr : node;
    }

    bool try_to_finish(const SearchNode& node) {
        return std::ranges::any_of(node.list_finishing_moves(), [&](const Move& move) {
            PartialRoute route = node.get_route();
            return route.apply_move(move, settings_.rules, work_) && accept_if_won(route);
        });
    }

    bool accept_if_won(const PartialRoute& route) {
        if (route.get_game().get_state().status != GameStatus::won) return false;
        if (settings_.rules.quality == RouteQuality::robust && !is_robust_route(game_, route.get_steps())) return false;
        result_.steps = route.get_steps();
        return true;
    }

    void expand_node(const NodePointer& node) {
        result_.expanded_tiles[node->get_summary().viewpoint.tile] = true;
        node->list_moves(candidates_);
        for (const auto& [move, prediction, penalty] : candidates_) {
            const int layer_index = std::max(prediction.frame / layer_frames_, layer_index_ + 1);
            Entry entry = create_entry(node, move, prediction, score_position(prediction) - penalty, layer_index);
            Layer& layer = layers_[layer_index];
            if (entry.score <= layer.min_score) continue;
            layer.entries.push_back(std::move(entry));
            if (std::ssize(layer.entries) < 3 * max_entry_count_) continue;
            trim_entries(layer.entries, max_entry_count_);
            layer.min_score = layer.entries.back().rank_score;
        }
    }

    const Game& game_;
    VisibilityCache& cache_;
    const BeamSettings& settings_;
    std::int64_t& work_;
    int layer_frames_;
    int max_entry_count_;

    std::map<int, Layer> layers_;
    int layer_index_ = 0;
    int improved_layer_index_ = 0;
    int best_progress_ = std::numeric_limits<int>::min();
    std::vector<CandidateMove> candidates_;
    BeamResult result_;
};

}  // namespace

BeamResult run_beam_search(const Game& game, VisibilityCache& cache, const BeamSettings& settings, std::int64_t& work,
                           const std::function<bool()>& should_continue) {
    return BeamSearch(game, cache, settings, work).search_route(should_continue);
}

}  // namespace leptoscope::sentinel::planner
