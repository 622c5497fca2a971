import type { Cell, Extensions, Foundation, Game, OtherRulesKeys, RangeRules, Terrain, Weapon } from "./geometry.ts";

/** Give bytes where you have them. A string is taken as UTF-8. */
export interface GameFile {
    /** May be a relative path. */
    name: string;
    content: Uint8Array | ArrayBuffer | string;
}

/** A file of which only the slices in use are read, such as an archive. If `read` throws, that is a diagnostic. */
export interface LazyFile {
    name: string;
    size: number;
    read(offset: number, length: number): Uint8Array | ArrayBuffer;
}

/** What is left out is guessed from the files. Paths are the names in `choices`. */
export interface ReadOptions extends Extensions {
    game?: Game;
    /** True unless given. */
    firestorm?: boolean;
    /** The main rules file. */
    rules?: string;
    /** By default the only map. "" selects none. */
    map?: string;
    mode?: string;
    /** Options, further INI files and archives to switch on, in reading order. */
    enable?: string[];
    /** Of names in INI files: "utf-8" unless given, or a label such as "gbk" or "windows-1251". */
    encoding?: string;
    /** Called before each read, with the bytes read so far. Returning false cancels, and the call throws. */
    onProgress?: (path: string, byteCount: number) => unknown;
}

export interface Diagnostic {
    file: string;
    /** 0 is the file as a whole. */
    line: number;
    severity: "error" | "warning" | "note";
    /** Stable, such as "missing-file". */
    code: string;
    message: string;
}

/** What the game would silently ignore or misread. */
export interface Problems {
    problems: Diagnostic[];
    /** Greater than the length of `problems` if a code has too many to list. */
    problemCount: number;
}

export type Role =
    | "rules"
    | "art"
    | "map"
    | "included"
    | "replaced"
    | "unknown"
    | "mode"
    | "option"
    | "catalog"
    | "theater"
    | "tiles"
    | "strings"
    | "archive"
    | "marker";

export interface Reading extends Problems {
    game: Game;
    extensions: Required<Extensions>;
    /** In reading order. A file from an archive has the archive in its path. */
    filesRead: { name: string; role: Role }[];
    /** The maps, modes, options and other files that `ReadOptions` can select, and why each is off. */
    choices: { name: string; role: Role; title: string; isEnabled: boolean; note: string }[];
}

export interface Ini extends Problems {
    sections: Record<string, Record<string, string>>;
}

export type TypeKind = "infantry" | "vehicle" | "aircraft" | "building";

export interface TechnoType extends OtherRulesKeys {
    kind: TypeKind;
    /** Its `Name`. */
    title: string;
    /** From the string tables, or else `title`, or else the section's name. */
    displayName: string;
    owners: string[];
    isBuildable: boolean;
    rot: number;
    airRangeBonus: number;
    /** Null for anything but a building; "unknown" for a building whose art is missing. */
    foundation: Foundation | "unknown" | null;
    /** Weapon names by key, such as `Primary`. */
    weapons: Record<string, string>;
}

export interface MapObject {
    kind: TypeKind;
    type: string;
    owner: string;
    /** A building's origin. */
    cell: Cell;
    infantrySpot: number;
    facing: number;
    elite: boolean;
    onDeck: boolean;
    upgrades: string[];
}

export interface Mod extends Reading {
    /** What each file turned out to be, in the order given. */
    roles: Role[];
    rules: Required<RangeRules>;
    types: Record<string, TechnoType>;
    weapons: Record<string, Required<Weapon>>;
    map: {
        name: string;
        theater: string;
        terrain: Required<Terrain>;
        objects: MapObject[];
        waypoints: { number: number; cell: Cell; isStart: boolean }[];
    } | null;
}
