// Everything that is computed from a Westwood scene. Positions are in leptons.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/results/scene_results.hpp"
#include "core/scene/westwood/scene.hpp"

namespace leptoscope::westwood {

/// For the range query with a target, unless the selected slot is empty or the ground is unknown.
struct ShotDiagram {
    Position from{};
    Position to{};
    /// The line or the shell's arc. An arc that falls short ends before `to`.
    std::vector<Position> path{};
    std::optional<Cell> blocking_cell{};
    ReadoutStatus status = ReadoutStatus::plain;
    std::string label{};  ///< A word or two: "Too far".
};

/// For the distance query with a target.
struct RulerDiagram {
    Position from{};
    Position to{};
    Leptons planar_distance{};
    Leptons full_distance{};
    Leptons allowance{};     ///< 0 unless the target is a building.
    bool is_certain = true;  ///< If false, the two distances must not be shown.
};

/// The circle that a map editor would draw, on the ground.
struct RangeCircle {
    Position centre{};
    Leptons radius{};
    std::string label{};  ///< "Nominal Range=5.75".
};

/// A defender that can fire on the coverage target in the selected cell.
struct CoveringObject {
    ObjectId id{};
    bool is_definite = false;
};

/// A building that the attacker can fire on from `cell` without being fired on.
struct SafeTarget {
    ObjectId id{};
    Cell cell{};
    bool is_definite = false;
};

struct WorldResults {
    /// The attacker's slot that the verdict and the overlay use. Empty if it has no weapon. The weapon is the
    /// occupant's if the attacker's type lacks this slot.
    std::string weapon_slot{};
    std::optional<ShotDiagram> shot{};
    std::optional<RulerDiagram> ruler{};
    std::optional<RangeCircle> range_circle{};
    /// Whether the overlay describes a bridge's deck, and not the ground beneath it.
    bool is_overlay_on_decks = true;
    std::vector<CoveringObject> covering_objects{};
    /// For the safe-position query: of the target if there is one, and otherwise of every defending building.
    std::vector<SafeTarget> safe_targets{};
};

/// Intermediate results that later scenes can reuse.
class WorldResultCache {
public:
    struct Entries;

    WorldResultCache();
    WorldResultCache(const WorldResultCache& other);
    WorldResultCache& operator=(const WorldResultCache& other);
    ~WorldResultCache();

    Entries& get_entries() { return *entries_; }

private:
    std::unique_ptr<Entries> entries_;
};

/// With an attacker, the readouts are "range", "distance", "facing" and "position", and otherwise "scene". The
/// readout of the view's query comes first.
SceneResults compute_results(const Scene& scene, WorldResultCache& cache);

}  // namespace leptoscope::westwood
