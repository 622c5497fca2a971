// The rules of play: a state, the player's actions, and the ticks on which the watchers act.
//
// An edited world is played by the same rules. Its watchers are numbered in slot order, its Sentinel is the one in the
// lowest slot, and a hyperspace from any tower's tile wins.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/sentinel/game/actions.hpp"
#include "core/sentinel/game/pace.hpp"
#include "core/sentinel/random.hpp"
#include "core/sentinel/watchers.hpp"

namespace leptoscope::sentinel {

inline constexpr int frames_per_tick = 3;
/// From a watcher's lock to its first drain or meanie search.
inline constexpr int lock_grace_frames = 360;
/// From one drain of the player to the next.
inline constexpr int frames_per_drain = 96;

inline constexpr int min_turn_delay = -3;
inline constexpr int max_turn_delay = 55;

/// Inputs that stand for what the real machine leaves to chance. The defaults make the game repeatable.
struct ChanceInputs {
    int random_skip = 0;     ///< Draws discarded before play.
    bool stale_bit = false;  ///< The leftover bit on entry to every visibility check.
    int stale_offset = 0;    ///< 0..255: what a meanie steers by once its target is no longer a robot.
    int turn_delay = 0;      ///< -3..55: the ticks by which each turn of a watcher slips.

    bool operator==(const ChanceInputs&) const = default;
};

enum class GameStatus : std::uint8_t { playing, won, lost };

/// An absorbed watcher still plants the energy that it holds, until a new object claims its slot.
enum class WatcherStatus : std::uint8_t { standing, absorbed, slot_reused };

/// Timers count ticks down to 1.
struct WatcherState {
    Slot slot{};
    WatcherStatus status = WatcherStatus::standing;
    int scan_timer = 0;   ///< To its next look.
    int turn_timer = 0;   ///< To its next turn.
    int drain_timer = 0;  ///< 0 without a lock, above 1 during the grace period, then 1.
    Slot target_slot{};
    int target_exposure_bits = 0;  ///< As `VisibilityCheck::get_exposure_bits`.
    int stored_energy = 0;         ///< Drained and not yet planted.
    std::optional<Slot> meanie_slot{};
    int search_slot = slot_count;  ///< Its search for a tree to turn into a meanie resumes below this slot.
    int failed_search_count = 0;
    std::optional<Slot> failed_target_slot{};
    bool drains_objects_first = false;

    constexpr bool has_lock() const { return status == WatcherStatus::standing && drain_timer > 0; }
    bool operator==(const WatcherState&) const = default;
};

/// Totals since the start.
struct GameCounters {
    int drain_count = 0;
    int planted_count = 0;
    int meanie_count = 0;
    int hyperspace_count = 0;  ///< Those after which the game went on, forced or not.

    /// 0 for a clean game, in which no object's position is left to chance.
    constexpr int count_incidents() const { return drain_count + meanie_count + hyperspace_count; }
    bool operator==(const GameCounters&) const = default;
};

struct GameState {
    World world;  ///< Holds the player's slot and every object's current facing.
    RandomStream random;
    std::optional<LandscapeNumber> landscape{};
    ChanceInputs chance{};
    int planting_level = 0;  ///< Watchers plant trees below this level.
    std::optional<Slot> sentinel_slot{};

    Frame frame{};  ///< Every tick up to and including this frame has run. It stops when the game ends.
    GameStatus status = GameStatus::playing;
    int energy = initial_energy;
    std::array<std::int8_t, slot_count> tilts{};
    std::vector<WatcherState> watchers{};
    GameCounters counters{};
    std::optional<PreviousAction> previous_action{};  ///< None until the first action starts the clock.

    bool operator==(const GameState&) const = default;
};

/// Unless stated, `GameEvent::object` is the object that the watcher acted on, as it was beforehand.
enum class EventKind : std::uint8_t {
    turn,             ///< `object` is the watcher, with its new facing.
    lock,             ///< The grace period starts.
    lock_released,    ///< `object` is meaningless if the target's slot is now free.
    drain,            ///< Of the player if `GameEvent::is_player`.
    plant,            ///< `object` is the new tree. The real machine picks the tile unpredictably.
    meanie_created,   ///< From a tree.
    meanie_reverted,  ///< To a tree.
    hyperspace,       ///< `object` is the new robot; forced if there is a watcher. The real landing is unpredictable.
    stale_bit,        ///< The other value of the leftover bit would give `object` a different exposure.
    stale_offset,     ///< `object`, a meanie, steers by a leftover byte.
    won,              ///< `object` is the player's robot.
    lost,             ///< `object` is the player's robot.
};

/// Whether the real machine may depart from this game at an event of `kind`.
constexpr bool is_left_to_chance(EventKind kind) {
    return kind == EventKind::plant || kind == EventKind::hyperspace || kind == EventKind::stale_bit ||
           kind == EventKind::stale_offset;
}

struct GameEvent {
    Frame frame;
    EventKind kind = EventKind::turn;
    std::optional<Slot> watcher;  ///< None if the player caused the event.
    Slot slot;                    ///< Of `object`.
    Object object;
    bool is_player = false;                ///< `slot` was the player's.
    Exposure exposure = Exposure::hidden;  ///< Of the target, for a lock.
    int energy = 0;                        ///< The player's.

    bool operator==(const GameEvent&) const = default;
};

using EventLog = std::vector<GameEvent>;

struct ActionOutcome {
    ActionResult result = ActionResult::ok;
    std::optional<Tile> tile{};  ///< That the gaze hit, even if the action was then refused.
    ViewChange view_change{};
};

/// The player's scanner.
enum class Warning : std::uint8_t { none, partial, full };

class Game {
public:
    /// `landscape` seeds the random stream and gives the next landscape; without it the stream is that of 0000.
    explicit Game(const World& world, std::optional<LandscapeNumber> landscape = {}, ChanceInputs chance = {});

    const GameState& get_state() const { return state_; }
    const World& get_world() const { return state_.world; }
    bool is_playing() const { return state_.status == GameStatus::playing; }
    bool is_sentinel_absorbed() const;
    /// The default direction if there is no player.
    ViewDirection get_view() const;
    Warning get_warning() const;
    /// None unless the game was won on a landscape whose digits are all decimal.
    std::optional<LandscapeNumber> get_next_landscape() const;
    /// Whether the sights are still on the aim of `step`.
    bool is_aim_kept(const RouteStep& step) const {
        return state_.previous_action && keeps_aim(state_.previous_action->step, step);
    }
    /// The first frame, from the current one on, at which `pace` allows `step`. `step.frame` is ignored.
    Frame get_earliest_frame(const RouteStep& step, int pace) const;

    /// Runs the ticks up to and including `frame`, or until the game ends. Appends to `events` if it is not null.
    void advance_to(Frame frame, EventLog* events = nullptr);
    /// Advances to `step.frame`, then acts. A refused action still turns the player towards its aim.
    ActionOutcome apply_step(const RouteStep& step, EventLog* events = nullptr);

    /// Applies to the turns that watchers make from now on.
    void set_turn_delay(int turn_delay) { state_.chance.turn_delay = turn_delay; }

    bool operator==(const Game& other) const { return state_ == other.state_; }

private:
    /// What a watcher's last look found, while neither the objects nor its facing have changed. Saves repeating rays.
    enum class LookResult : std::uint8_t { unknown, nothing, target };

    class WatcherVisit;

    ActionOutcome apply_action(const RouteStep& step, EventLog* events);
    ActionResult create_object(Kind kind, Tile tile);
    ActionResult absorb_object(Tile tile);
    ActionResult transfer_player(Tile tile);
    ActionResult enter_hyperspace(std::optional<Slot> watcher, EventLog* events);
    void run_tick(EventLog* events);

    bool reserve_slot();
    Slot place_object(Kind kind, Tile tile);
    void remove_object(Slot slot);
    void end_game(GameStatus status, std::optional<Slot> watcher, EventLog* events);
    void record_event(EventLog* events, EventKind kind, std::optional<Slot> watcher, Slot slot,
                      Exposure exposure = Exposure::hidden) const;
    void invalidate_looks() { look_results_.fill(LookResult::unknown); }

    GameState state_;
    std::array<LookResult, slot_count> look_results_{};  // by the watcher's slot
};

/// `landscape` plus `energy`, in decimal and modulo 10000. None if `landscape` has a digit from A to F.
std::optional<LandscapeNumber> compute_next_landscape(LandscapeNumber landscape, int energy);

}  // namespace leptoscope::sentinel
