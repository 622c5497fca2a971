import type { Diagnostic, Reading, TypeKind } from "./files.ts";
import type { Cell, Verdict } from "./geometry.ts";

/** What `loadMod` returns. It is read-only and needs no freeing. A copy of it is not a handle. */
export interface ModHandle extends Readonly<Reading> {
    readonly typeNames: string[];
    readonly mapName: string | null;
    /** The map's houses. */
    readonly owners: string[];
}

/** An object of one of the mod's types. `listRulesKeys` gives every further state, in the group "party". */
export interface UnplacedParty {
    type: string;
    /** In leptons above the ground. By default the type's cruising altitude. */
    altitude?: number;
    onDeck?: boolean;
    elite?: boolean;
    deployed?: boolean;
    gattlingStage?: number;
    /** The type of the infantry in a garrisoned building or a `Gunner` vehicle. */
    occupant?: string;
    /** The type of the open-topped transport that carries it. */
    transport?: string;
    /** One of the map's houses, for alliances with the owners of walls and buildings. */
    owner?: string;
    /** A key such as "Secondary", instead of the game's choice. */
    forcedSlot?: string;
    [state: string]: unknown;
}

/** An index into `readFiles`'s `map.objects`, or a type at a position in leptons: for a building, its origin's centre. */
export type Party = { objectIndex: number } | (UnplacedParty & { x: number; y: number });

/** A test that refuses a shot at any distance. */
export type Gate =
    | "garrison"
    | "unnatural"
    | "no_weapon"
    | "can_target"
    | "immune"
    | "bunker"
    | "transport"
    | "not_aa"
    | "not_ag"
    | "aa_only"
    | "naval"
    | "land"
    | "torpedo"
    | "verses"
    | "deck";

export interface Shot {
    /** Whether nothing in the rules forbids the shot. Null if that depends on something in `dependsOn`. */
    canFire: boolean | null;
    /** Of the chosen weapon, whether or not a gate refuses it. Null if that depends on something in `dependsOn`. */
    inRange: boolean | null;
    /** This and the next two take every unknown at its nominal value. */
    weapon: string | null;
    reason: Verdict | Gate;
    /** Leptons to spare, or negative, leptons short. Null where no length would settle it. */
    margin: number | null;
    /** Names of missing files, rules keys, effects, states, or unknowns of the map such as "slope". */
    dependsOn: string[];
}

/** Its arrays have one number for each cell, row by row. */
export interface CellGrid {
    origin: Cell;
    width: number;
    height: number;
}

export interface Coverage extends CellGrid {
    /** How many of the owners' objects have `canFire` true against the target at the cell's centre. */
    definiteCounts: Uint16Array;
    /** How many have it true or null. */
    possibleCounts: Uint16Array;
}

export interface SafePositions extends CellGrid {
    /** 0: the unit cannot stand there or cannot fire. 1: it can be fired on. 2: depends on an unknown. 3: safe. */
    cells: Uint8Array;
    safeCount: number;
    dependsCount: number;
    /** The safe cell that is farthest from the target, or else the farthest that depends. */
    bestCell: Cell | null;
}

export interface TypeFilter {
    /** Words of the type's name, display name or weapons. */
    search?: string;
    /** A country in its `Owner`. */
    side?: string;
    kind?: TypeKind;
}

export interface MatchupOptions {
    attackers?: TypeFilter;
    defenders?: TypeFilter;
    buildableOnly?: boolean;
    /** True unless given. */
    unarmedDefenders?: boolean;
    attackerElite?: boolean;
    defenderElite?: boolean;
    /** The attacker's level less the defender's, from -14 to 14. */
    heightDifference?: number;
}

export type MatchupOutcome =
    | "neither_fires"
    | "only_attacker_fires"
    | "only_defender_fires"
    | "attacker_outranges"
    | "defender_outranges"
    | "equal_reach"
    | "depends";

/** Two types on open ground. A reach is the greatest distance, centre to centre in leptons, at which it can fire. */
export interface Matchup {
    attacker: string;
    attackerWeapon: string | null;
    attackerReason: Verdict | Gate;
    attackerReach: number | null;
    attackerDependsOn: readonly string[];
    defender: string;
    defenderWeapon: string | null;
    defenderReason: Verdict | Gate;
    defenderReach: number | null;
    defenderDependsOn: readonly string[];
    outcome: MatchupOutcome;
    /** The attacker's reach less the defender's, if both can fire. */
    advantage: number | null;
}

/** `file` is empty if no file sets the value. */
export interface ValueVersion {
    text: string;
    file: string;
    line: number;
}

export interface MatchupVersion {
    outcome: MatchupOutcome;
    weapon: string | null;
    reason: Verdict | Gate;
    reach: number | null;
    isCertain: boolean;
}

export type DiffRow =
    | { kind: "added_type" | "removed_type"; type: string }
    | { kind: "value"; section: string; key: string; before: ValueVersion; after: ValueVersion }
    | {
          kind: "matchup";
          attacker: string;
          defender: string;
          elite: boolean;
          isFlipped: boolean;
          before: MatchupVersion;
          after: MatchupVersion;
      }
    | ({ kind: "diagnostic" } & Diagnostic)
    | {
          kind: "coverage";
          owner: string;
          target: string;
          gainedCellCount: number;
          lostCellCount: number;
          uncertainCellCount: number;
      };

export interface AssertionResult {
    line: number;
    text: string;
    /** "invalid" is a syntax error, or a type that the mod lacks. */
    status: "passed" | "failed" | "depends" | "invalid";
    message: string;
}

export interface RulesKey {
    group: "rules" | "type" | "weapon" | "projectile" | "warhead" | "party";
    /** The field's name in this module. */
    name: string;
    /** Empty for a state that no file sets. */
    iniKey: string;
    label: string;
    default: boolean | number | string | null;
}
