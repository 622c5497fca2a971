// A scene of Westwood's world: a document, a view and the imported files.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/view_settings.hpp"
#include "core/scene/westwood/import/import_state.hpp"
#include "core/scene/westwood/object.hpp"
#include "core/scene/westwood/painted_cells.hpp"
#include "core/scene/westwood/presets.hpp"
#include "core/westwood/game.hpp"
#include "core/westwood/terrain.hpp"

namespace leptoscope::westwood {

inline constexpr Area default_area{{-16, -16}, 64, 64};
/// For a terrain's first cell, along either axis.
inline constexpr Bounds origin_bounds{-2048, 2047};
inline constexpr std::size_t max_owners = 65'535;

/// A house that owns objects.
struct Owner {
    std::string name{};
    std::optional<std::array<std::uint8_t, 3>> color{};  ///< Red, green and blue.
    std::vector<House> allies{};                         ///< Those that this one counts as allies.
    bool operator==(const Owner&) const = default;
};

struct Document {
    std::string caption{};
    std::string map_name{};  ///< Empty unless the terrain came from a map. At most `max_name_bytes`.
    Game game = Game::yr;
    Extensions extensions{};
    RangeRules rules{};             ///< The effective values.
    bool are_rules_assumed = true;  ///< Neither read from a file nor typed.
    /// Recorded only while there are files. Without them, the overrides are the differences from the stock values.
    std::vector<FieldOverride> rule_overrides{};
    std::vector<UnknownValue> unknown_values{};      ///< Global values that the files do not settle.
    Terrain terrain{default_area};                   ///< The effective ground.
    PaintedCells painted_cells{};                    ///< Recorded only while there is an imported map.
    CopyOnWrite<std::vector<Cell>> blocked_cells{};  ///< Trees and the like, where no unit can stand.
    /// `House{n}` is element `n - 1`. Reading files again keeps the numbers.
    CopyOnWrite<std::vector<Owner>> owners{};
    ObjectList objects{};
    bool operator==(const Document&) const = default;

    /// Returns null for `House::unknown`.
    const Owner* find_owner(House house) const;
    /// Returns the house named `name`, adding it if it is new, or nothing if there are already `max_owners`.
    std::optional<House> add_owner(std::string_view name);
};

/// Decides the first readout, the plot and the overlay; see queries.hpp.
enum class QueryKind : std::uint8_t { range, distance, facing, position, coverage, safe_positions };

/// `reach` is where the attacker can fire; `threat` is where it could fire on the target from.
enum class OverlayKind : std::uint8_t { none, reach, threat };

/// What the reach overlay aims at. `target` is the selected target, or a ground unit if there is none.
enum class TargetKind : std::uint8_t { target, ground, building, flyer };

/// For `QueryKind::range`.
struct OverlaySettings {
    OverlayKind kind = OverlayKind::reach;
    TargetKind target_kind = TargetKind::target;
    Foundation foundation{3, 3};  ///< Of `TargetKind::building`.
    Leptons altitude{1500};       ///< Of `TargetKind::flyer`; within `altitude_bounds`.
    bool operator==(const OverlaySettings&) const = default;
};

struct CoverageSettings {
    /// The defenders' houses, in ascending order. If empty: for coverage every object, and for safe positions every
    /// object that is not the attacker's own or its ally's.
    std::vector<House> owners{};
    /// What coverage is computed against, from `create_default_object`, `get_unit_presets` or the type catalog.
    CopyOnWrite<Object> target = create_default_object(TechnoKind::vehicle);
    /// The cell whose defenders are listed.
    std::optional<Cell> selected_cell{};
    /// Shows the coverage gained and lost since `ImportState::previous_document`, while there is one.
    bool shows_changes = false;
    bool operator==(const CoverageSettings&) const = default;
};

/// The pair that is measured: from the attacker to the target. There is no target without an attacker.
struct Selection {
    std::optional<ObjectId> attacker{};
    std::optional<ObjectId> target{};
    bool is_target_active = false;  ///< Which of the two the handles, keys and fields act on.
    bool operator==(const Selection&) const = default;

    std::optional<ObjectId> get_active_id() const { return is_target_active ? target : attacker; }
    /// The first object selected is the attacker, and any other becomes its target.
    void select_object(ObjectId id);
    /// Keeps the target, or swaps the pair if `id` is the target.
    void select_attacker(ObjectId id);
    void swap_pair();
};

struct View {
    ViewSettings settings{};
    Selection selection{};
    QueryKind query_kind = QueryKind::range;
    OverlaySettings overlay{};
    CoverageSettings coverage{};
    Tick playhead = 0;  ///< From 0 to the last tick of the attacker's or the target's turn.
    bool operator==(const View&) const = default;
};

struct Scene {
    Document document{};
    View view{};
    ImportState imported{};
    bool operator==(const Scene&) const = default;

    const Object* get_attacker() const { return document.objects.find(view.selection.attacker); }
    const Object* get_target() const { return document.objects.find(view.selection.target); }
    const Object* get_active_object() const { return document.objects.find(view.selection.get_active_id()); }
    const Object* get_inactive_object() const {
        return view.selection.is_target_active ? get_attacker() : get_target();
    }
};

/// Removes from the view every reference to something that the document lacks.
void normalize_view(Scene& scene);

std::string get_title(const Scene& scene);

}  // namespace leptoscope::westwood
