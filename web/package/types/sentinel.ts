/** Each is 0 to 30. x runs right, and z away from the front edge. */
export interface Tile {
    x: number;
    z: number;
}

/** In 1/65536 of a tile, with y upward. */
export interface Vector {
    x: number;
    y: number;
    z: number;
}

/** In 1/65536 of a turn. Yaw 0 looks along +z and 16384 along +x; positive pitch is up. */
export interface Aim {
    yaw: number;
    pitch: number;
}

export type ObjectKind = "robot" | "sentry" | "tree" | "boulder" | "meanie" | "sentinel" | "tower";

export interface WorldObject extends Tile {
    kind: ObjectKind;
    /** 0 to 63. Unless given, the highest that is free. */
    slot?: number;
    /** Its eye, in 1/256 of a level. It follows from the stack, and is checked if given. */
    y?: number;
    /** In 1/256 of a turn. */
    facing?: number;
    /** A watcher's step, in 1/256 of a turn, and the ticks before its first. */
    turn?: number;
    delay?: number;
}

export interface World {
    /** The 32 by 32 corners, each 1 to 11, at `z * 32 + x`. */
    levels: ArrayLike<number>;
    /** Each comes after whatever it stands on. */
    objects: WorldObject[];
    /** The player's slot. Unless given, the first robot's. */
    player?: number | null;
    /** The landscape that it came from. In play it seeds the random choices and gives the next landscape. */
    number?: string | null;
}

export interface Landscape extends World {
    levels: Uint8Array;
    objects: (WorldObject & { slot: number; y: number; facing: number })[];
    player: number;
    number: string;
    /** The BBC Micro version's. `getSecretCodes` gives every machine's. */
    secretCode: string;
}

/** One number for each of the 31 by 31 tiles, at `z * 31 + x`. */
export type TileMap = Int8Array;

/** 65536 stands for 1. */
export interface Ratio {
    magnitude: number;
    negative: boolean;
}

export interface Bearing {
    angle: number;
    distance: number;
}

export interface Ray extends Aim {
    /** The slot of the object whose eye it leaves. */
    viewer: number;
    /** Lets a level or rising ray hit flat ground, as a watcher's can. */
    mayRise?: boolean;
    /** The slot that `reached` is about. */
    target?: number | null;
}

export interface March {
    outcome: "hit" | "left_map" | "slope" | "irregular" | "too_deep" | "rim" | "rising";
    /** Where it ended. Off the map, a coordinate of the tile is 31 or 255. */
    tile: Tile;
    position: Vector;
    steps: number;
    reached: boolean;
    /** The slot of the first tree that it went through. */
    foliage: number | null;
}

export type Exposure = "hidden" | "partial" | "full";

export interface Look {
    viewer: number;
    target: number;
    /** Replaces the viewer's own. */
    facing?: number;
    /** The width of the view in 1/256 of a turn, 20 unless given. */
    arc?: number;
    stale?: boolean;
}

export interface Seen {
    exposure: Exposure;
    inView: boolean;
    bearing: Bearing;
    /** The slot of a tree that makes a watcher pass the robot over. */
    screeningTree: number | null;
    head: March | null;
    foot: March | null;
}

/** The screen's facing and tilt in 1/256 of a turn, and the position of the sights on it, which start at (80, 95). */
export interface Sights {
    facing: number;
    tilt: number;
    x: number;
    y: number;
}

export interface Sighting {
    visibility:
        | "visible"
        | "blocked"
        | "above_the_eye"
        | "below_lowest_pitch"
        | "between_aims"
        | "not_flat"
        | "own_tile";
    /** One that hits the tile, or shows why none does. */
    aim: Aim;
    /** The setting of the player's controls that gives it. */
    sights: Sights;
}

export type Action = "tree" | "boulder" | "robot" | "absorb" | "transfer" | "uturn" | "hyperspace" | "wait";

/** `yaw` and `pitch` are 0 for an action that is not aimed. */
export interface RouteStep extends Aim {
    /** At 50 a second, from the first action, which is on frame 0. */
    frame: number;
    action: Action;
}

export interface RouteTable {
    landscape: string;
    steps: RouteStep[];
}

export type ActionRefusal =
    | "invalid_aim"
    | "miss"
    | "no_free_slot"
    | "low_energy"
    | "occupied"
    | "empty_tile"
    | "sentinel_absorbed"
    | "wrong_kind"
    | "no_free_tile"
    | "no_player";

export type PlanStage = "robust" | "any_win" | "faster_pace";

export interface PlanOptions {
    /** 1 to 1000: a percentage of the time that a person on a BBC Micro needs between actions. 100 unless given. */
    pace?: number;
    /** 1 to 100: a multiple of the default budget of work. */
    effort?: number;
    /** If no route is found at `pace`, also tries 65 and 30. */
    allowFasterPace?: boolean;
    /** The steps played so far, for a plan that continues a game. */
    history?: RouteStep[];
    /** The frame that the game has reached. Unless given, that of the last step of `history`. */
    frame?: number;
    /** Receives the share of the budget spent, 0 to 1. Returning false cancels the search. */
    onProgress?: (fraction: number, stage: PlanStage) => unknown;
}

export interface PlannedRoute {
    /** Without those of `history`. */
    steps: RouteStep[];
    /** It wins with no drain, meanie or hyperspace even if the watchers run late. If false, the real game may differ. */
    isRobust: boolean;
    pace: number;
}

/** All but `pace` stand for what the real machine leaves to chance, and are 0 or false unless given. */
export interface ReplayOptions {
    /** The pace that `firstEarlyStep` and `waitFrames` are measured against. 100 unless given. */
    pace?: number;
    /** Random draws discarded before play. */
    randomSkip?: number;
    /** The leftover bit on entry to each of a watcher's checks. */
    staleBit?: boolean;
    /** 0 to 255: what a meanie steers by once its target is no longer a robot. */
    staleOffset?: number;
    /** -3 to 55: the ticks by which each turn of a watcher slips. */
    turnDelay?: number;
}

export interface ReplayResult {
    verdict: "won" | "lost" | "refused" | "unfinished";
    /** The last step begun, counting from 1. */
    step: number;
    reason: ActionRefusal | null;
    /** When it stopped, and with how much energy. */
    frame: number;
    energy: number;
    drainCount: number;
    meanieCount: number;
    /** Those after which the game went on. */
    hyperspaceCount: number;
    /** Null unless it was won in a world whose `number` is decimal. */
    nextLandscape: string | null;
    /** The first step, counting from 1, that comes sooner than the pace allows. */
    firstEarlyStep: number | null;
    isRobust: boolean;
}

export interface StepDescription extends RouteStep {
    result: "ok" | ActionRefusal;
    /** The player's tile. */
    from: Tile;
    /** The tile that the aim hits, and its top object beforehand. */
    tile: Tile | null;
    targetKind: ObjectKind | null;
    /** Key presses before the action. Positive is rightwards, and upwards. */
    panCount: number;
    tiltCount: number;
    sights: Sights | null;
    /** The sights stay where the previous step left them. */
    isAimKept: boolean;
    /** By how many positions, up to 3, the sights can be off and still hit. */
    aimTolerance: number | null;
    /** Afterwards. */
    energy: number;
    /** How long after the pace allows it the step comes. */
    waitFrames: number;
    /** How much later it could come before a drain or a meanie, up to 3000. */
    spareFrames: number;
}

export interface SecretCodes {
    bbcC64: string;
    cpc: string;
    /** Also Augmentinel's. */
    spectrum: string;
    pcSt: string;
    amiga: string;
}

export interface Sentinel {
    /** From "0000" to "DFFF". It is a string because the game reads its digits as hexadecimal. */
    landscape(number: string): Landscape;
    /** The game's shape numbers; 0 is flat. */
    shapes(world: World): TileMap;

    sine(angle: number): Ratio;
    cosine(angle: number): Ratio;
    /** What a ray adds to its position for each sample. */
    stepVector(aim: Aim): Vector;
    /** From yaw, pitch, ... to x, y, z, ... The angles wrap. */
    stepVectors(aims: ArrayLike<number>): Int32Array;
    /** The game's arctangent and hypotenuse. `stale` is a leftover bit that its division picks up. */
    bearing(across: number, along: number, stale?: boolean): Bearing;
    /** From across, along, ... to angle, distance, ... */
    bearings(offsets: ArrayLike<number>): Int32Array;

    march(world: World, ray: Ray): March;
    /** From yaw, pitch, ... to the `z * 31 + x` of the tile that each gaze hits, or -1. The angles wrap. */
    hits(world: World, viewer: number, aims: ArrayLike<number>): Int16Array;
    /** How a watcher sees an object. */
    look(world: World, look: Look): Seen;
    /** When a turning watcher first locks on to a robot, at 50 frames a second. Null if it never does. */
    firstLock(
        world: World,
        watcher: number,
    ): { frame: number; turns: number; robot: number; exposure: Exposure } | null;

    /** The least boulders that a robot on `from` needs to hit each tile, or -1. */
    gazeHeights(world: World, from: Tile): TileMap;
    /** 1 for each tile that can be hit from exactly this many boulders. */
    visibleTiles(world: World, from: Tile, boulders: number): TileMap;
    /** The least boulders needed on each tile to hit `target`, or -1. */
    vantage(world: World, target: Tile): TileMap;
    /** For a robot on each tile: 0 hidden, 1 partly seen, 2 fully seen, or -1 where it cannot be. */
    exposureMap(world: World, watcher: number, boulders: number): { exposure: TileMap; screened: TileMap };
    sighting(world: World, from: Tile, boulders: number, tile: Tile): Sighting;

    /** A route that wins, or null if the search found none, which does not show that none exists. Repeatable. */
    planRoute(world: World, options?: PlanOptions): PlannedRoute | null;
    /** Plays `steps` by the game's rules until one is refused or the game ends. */
    replayRoute(world: World, steps: RouteStep[], options?: ReplayOptions): ReplayResult;
    /** `steps` as instructions for a person, up to the end of the game. */
    describeRoute(world: World, steps: RouteStep[], options?: ReplayOptions): StepDescription[];
    /** Throws an Error that names the line and the field. */
    parseRouteTable(text: string | Uint8Array | ArrayBuffer): RouteTable;
    formatRouteTable(table: RouteTable): string;
    getSecretCodes(landscape: string): SecretCodes;
}
