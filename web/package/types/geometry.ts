export type Game = "ts" | "ra2" | "yr";
export type Measure = "full" | "planar";

export interface Cell {
    x: number;
    y: number;
}

export interface Pixel {
    x: number;
    y: number;
}

/** In leptons, 256 to the cell. X grows to the east, Y to the south and Z upward. */
export interface Position {
    x: number;
    y: number;
    z: number;
}

/** In cells. */
export interface Foundation {
    width: number;
    height: number;
}

/** A target's centre. Only a building has a foundation. */
export interface Body extends Position {
    foundation?: Foundation | null;
}

export interface Distance {
    /** `length` less `allowance`, and never below 0. */
    result: number;
    measure: Measure;
    offset: Position;
    /** Rounded above 2^53; the other fields stay exact. */
    squared: number;
    length: number;
    allowance: number;
}

/** Each layer has one number for each cell, row by row. One that is left out is all zeros. */
export interface Terrain {
    origin?: Cell;
    width: number;
    height: number;
    levels?: ArrayLike<number>;
    /** 0 is flat, 1 to 20 are the games' ramps, and 21 is uncertain. */
    ramps?: ArrayLike<number>;
    /** 1 is a high bridge's span, and 2 a cell that holds its overlay. */
    bridges?: ArrayLike<number>;
    /** 1 is an overlay of unknown type, which may be a wall. */
    overlays?: ArrayLike<number>;
    /** 1 is unknown, and 2 is off the map. */
    presence?: ArrayLike<number>;
    /** 1 is a wall, 2 one that a `Wall=yes` warhead breaks, and 3 a breakable overlay that is not a wall. */
    walls?: ArrayLike<number>;
    /**
     * From 0: Clear, Road, Water, Rock, Wall, Tiberium, Beach, Rough, Ice, Railroad, Tunnel, Weeds. 12 is a shore that
     * may be wet or dry.
     */
    landTypes?: ArrayLike<number>;
}

/** An object apart from where it stands. */
export interface Probe {
    altitude?: number;
    /** Counts only on a bridge. False for a `Placement` unless given, and true for a bare probe. */
    onDeck?: boolean;
    /** Null or absent for anything but a building. */
    foundation?: Foundation | "unknown" | null;
}

/** In leptons; for a building, the centre of its origin cell. Its height follows from the terrain. */
export interface Placement extends Probe {
    x: number;
    y: number;
}

/** Further keys of the rules, by the `name` that `listRulesKeys` gives. */
export type OtherRulesKeys = Record<string, unknown>;

export interface Extensions {
    ares?: boolean;
    phobos?: boolean;
    vinifera?: boolean;
}

export interface Projectile extends OtherRulesKeys {
    arcing?: boolean;
    floater?: boolean;
    antiAir?: boolean;
    /** Its ROT is not 0. */
    homing?: boolean;
    subjectToElevation?: boolean;
    subjectToCliffs?: boolean;
    subjectToWalls?: boolean;
}

/** Ranges are in leptons: `Range=5` is 1280. */
export interface Weapon extends OtherRulesKeys {
    range: number;
    minimumRange?: number;
    cellRangefinding?: boolean;
    projectile?: Projectile;
    warhead?: { destroysWalls?: boolean } & OtherRulesKeys;
}

/** The keys of the rules file, in its units. One that is left out has the stock files' value. */
export interface RangeRules extends OtherRulesKeys {
    gravity?: number;
    elevationIncrement?: number;
    elevationIncrementBonus?: number;
    elevationBonusCap?: number;
    occupyWeaponRange?: number;
    bunkerWeaponRangeBonus?: number;
    openToppedRangeBonus?: number;
}

/** What the firer's type and surroundings add to its weapon. */
export interface Mount {
    aircraft?: boolean;
    /** In leptons. */
    airRangeBonus?: number;
    garrisoned?: boolean;
    bunkered?: boolean;
    openTopped?: boolean;
}

export interface Gun {
    game: Game;
    weapon: Weapon;
    rules?: RangeRules;
    mount?: Mount;
    extensions?: Extensions;
}

/** In range, or the first rule that refuses. */
export type Verdict =
    | "ok"
    | "too_close"
    | "too_far"
    | "no_arc"
    | "bridge"
    | "steep_up"
    | "steep_down"
    | "cliff"
    | "divides_by_zero"
    | "wall"
    | "building"
    | "land"
    | "water";

export interface RangeCheck {
    /** Null where the answer turns on something in `dependsOn`. */
    inRange: boolean | null;
    /** With every unknown at its nominal value. */
    verdict: Verdict;
    /** Such as "slope", "foundation", "flight", "walls", "shell_speed" or "unknown_ground". */
    dependsOn: string[];
    /** Leptons to spare, or negative, leptons short. Null where no length would settle it. */
    margin: number | null;
    /** The ends of the line that is measured. */
    from: Position;
    to: Position;
    /** After the mount's bonuses. */
    range: number;
    elevationGain: number;
    limit: { measure: Measure; measured: number; allowance: number; value: number } | null;
    /** The cell that blocks the shot, if a cliff does. */
    cliff: Cell | null;
    /** The cell that blocks the shot, whatever is there. */
    obstruction: Cell | null;
}

/** The answer at `first` and at every `spacing` leptons east and south of it. */
export interface ReachMap {
    first: Position;
    spacing: number;
    columns: number;
    rows: number;
    /** Row by row; indices into `markNames()`, so 0 is in range. */
    marks: Uint8Array;
}
