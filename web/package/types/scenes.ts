import type { GameFile, LazyFile, ReadOptions } from "./files.ts";

/** The content of a scene file. */
export type Scene = Record<string, unknown>;

/** A scene, its JSON text, or its link: a whole address or only the fragment. */
export type SceneSource = Scene | string;

export interface Table {
    title: string;
    head: string[];
    rows: string[][];
}

export interface Fact {
    label: string;
    value: string;
    note: string;
}

/** An answer with its calculation, as the inspector shows it. */
export interface Readout {
    /** Stable, such as "range". */
    id: string;
    title: string;
    answer: string;
    tone: "plain" | "good" | "bad" | "unsure";
    facts: Fact[];
    tables: Table[];
    working: Fact[];
    details: Table[];
}

export interface Scenes {
    open(scene: SceneSource): Scene;
    /** One scene file, or a game's directory or loose files. */
    fromFiles(files: (GameFile | LazyFile)[], options?: ReadOptions): Scene;
    /** `fragment` goes after the playground's address. `leftOut` says what a large scene's link does not carry. */
    link(scene: SceneSource): { fragment: string; leftOut: string };
    readouts(scene: SceneSource): Readout[];
    /** The map painted on the ground, one row for each tile. */
    overlay(scene: SceneSource): Table | null;
    examples(): { link: string; engine: "westwood" | "sentinel"; title: string }[];
}
