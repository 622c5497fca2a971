import type {
    AssertionResult,
    Coverage,
    DiffRow,
    Matchup,
    MatchupOptions,
    ModHandle,
    Party,
    RulesKey,
    SafePositions,
    Shot,
    UnplacedParty,
} from "./combat.ts";
import type { GameFile, Ini, LazyFile, Mod, ReadOptions } from "./files.ts";
import type {
    Body,
    Cell,
    Distance,
    Game,
    Gun,
    Measure,
    Pixel,
    Placement,
    Position,
    Probe,
    RangeCheck,
    ReachMap,
    Terrain,
    Verdict,
} from "./geometry.ts";

export interface Westwood {
    /** Rounds toward zero, so cell 0 spans leptons -255 to 255. */
    cellOf(position: Position): Cell;
    centreOf(cell: Cell): Position;
    /** The Z of the ground under a position, in a cell of this level and ramp. */
    groundHeight(level: number, ramp: number, position: Position): number;
    project(game: Game, position: Position): Pixel;
    /** Always lands on Z = 0. */
    unproject(game: Game, pixel: Pixel): Position;
    /** From x, y, z, ... to x, y, ... */
    projectAll(game: Game, positions: ArrayLike<number>): Int32Array;

    /** A facing is 0 to 65535, clockwise from north. */
    facingViews(facing: number): { of8: number; of32: number; of256: number };
    /** The facing toward a target this many leptons away. */
    direction(dx: number, dy: number): number;
    /** From dx, dy, ... to facings. */
    directions(offsets: ArrayLike<number>): Uint16Array;
    /** The facing on each tick of a turn, from the tick of the order to the one that ends it. */
    turn(from: number, to: number, rot: number): Uint16Array;

    /** The engine's approximate square root, rounded down. */
    root(square: number): number;
    rootAsFloat(square: number): number;
    /** From x, y, z, ... to lengths. */
    lengths(measure: Measure, offsets: ArrayLike<number>): Int32Array;
    distance(measure: Measure, from: Position, target: Body | null): Distance;
    /** Full in Tiberian Sun and Red Alert 2, planar in Yuri's Revenge. Weapon range uses neither. */
    objectDistance(game: Game, from: Position, target: Body | null): Distance;
    planarSquaredDistance(from: Position, target: Body | null): number;

    /** Leptons to the tick. */
    launchSpeed(range: number, gravity: number, floater: boolean): number;
    /** Without a terrain, the ground is flat for 255 cells around the firer. */
    checkRange(gun: Gun, firer: Placement, target: Placement, terrain?: Terrain): RangeCheck;
    /** From the target's x, y, ... to indices into `markNames()`. */
    checkRanges(gun: Gun, firer: Placement, target: Probe, spots: ArrayLike<number>, terrain?: Terrain): Uint8Array;
    /** Where a target could be hit by this firer. */
    reachMap(gun: Gun, firer: Placement, target: Probe, terrain: Terrain): ReachMap;
    /** Where a firer could stand to hit this target. */
    threatMap(gun: Gun, firer: Probe, target: Placement, terrain: Terrain): ReachMap;
    /** "none" is off the map or plainly out of reach. */
    markNames(): (Verdict | "depends" | "none" | null)[];

    readIni(file: GameFile): Ini;
    /** A game directory or loose files, read as the game reads them. The game is guessed unless it is given. */
    readFiles(files: (GameFile | LazyFile)[], options?: Game | ReadOptions): Mod;
    /** The same reading as `readFiles`, kept for the calls below. */
    loadMod(files: (GameFile | LazyFile)[], options?: Game | ReadOptions): ModHandle;
    /** The game's choice of weapon, its gates, and then range. With no map the ground is flat and dry. */
    evaluateShot(mod: ModHandle, attacker: Party, target: Party): Shot;
    computeCoverage(mod: ModHandle, options: { owners: string[]; target: UnplacedParty }): Coverage;
    /** Where `unit` can stand and fire on `target`, while neither it nor the owners' objects can fire back. */
    computeSafePositions(
        mod: ModHandle,
        options: { owners: string[]; unit: UnplacedParty; target: Party },
    ): SafePositions;
    /** Each armed type against each type. */
    computeMatchups(mod: ModHandle, options?: MatchupOptions): Matchup[];
    /** Empty if nothing that bears on a shot has changed. */
    diffMods(before: ModHandle, after: ModHandle): DiffRow[];
    /** One result for each line such as "MTNK cannot fire on ZEP" or "SREF outranges TESLA". */
    checkAssertions(mod: ModHandle, text: string): AssertionResult[];
    /** Every optional field of rules, types, weapons, projectiles, warheads and parties. */
    listRulesKeys(): RulesKey[];
}
