// Loads a mod from directories and files on disk. Only the slices that the core asks for are read.
import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { type Game, type LazyFile, type ModHandle, type ReadOptions, westwood } from "../package/index.ts";
import type { OptionValues } from "./command.ts";

export const readingOptions = {
    game: { valueName: "GAME", description: "ts, ra2 or yr; guessed by default" },
    extensions: { valueName: "LIST", description: 'Any of ares, phobos and vinifera, or "none"; guessed by default' },
    "no-firestorm": { description: "Leave out Firestorm's files" },
    rules: { valueName: "PATH", description: "The main rules file, within the mod" },
    map: { valueName: "PATH", description: "The map, within the mod" },
    mode: { valueName: "PATH", description: "A game mode's file, within the mod" },
    enable: { valueName: "PATH", multiple: true, description: "Switch on an option or another file; repeatable" },
    encoding: { valueName: "LABEL", description: "Of names in INI files, such as gbk or windows-1251; default utf-8" },
} as const;

export interface DiskMod {
    handle: ModHandle;
    /** The path on disk of a file that the mod names. A file in an archive is below the archive's path. */
    getDiskPath(name: string): string;
}

const skippedDirectories = new Set([".git", "node_modules"]);
const maxFileCount = 100_000;
const extensionNames = ["ares", "phobos", "vinifera"] as const;

function readSlice(path: string, offset: number, length: number): Uint8Array {
    const descriptor = openSync(path, "r");
    try {
        const bytes = new Uint8Array(length);
        return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
    } finally {
        closeSync(descriptor);
    }
}

/** Follows symbolic links, visiting each directory once. */
function* walkDirectory(directory: string, visited = new Set<string>()): Generator<[path: string, size: number]> {
    const realPath = realpathSync(directory);
    if (visited.has(realPath)) return;
    visited.add(realPath);
    for (const name of readdirSync(directory).sort()) {
        const path = join(directory, name);
        try {
            const status = statSync(path);
            if (status.isFile()) yield [path, status.size];
            else if (status.isDirectory() && !skippedDirectories.has(name)) yield* walkDirectory(path, visited);
        } catch {
            // A broken link or an unreadable subdirectory is left out. If the mod names it, the core reports that.
        }
    }
}

const isWithin = (directory: string, path: string): boolean => relative(directory, path).split(sep)[0] !== "..";

function findCommonDirectory(files: string[]): string {
    let directory = dirname(resolve(files[0]));
    while (!files.every((file) => isWithin(directory, file)) && directory !== dirname(directory)) {
        directory = dirname(directory);
    }
    return directory;
}

function parseExtensions(list: string | undefined): ReadOptions {
    if (list === undefined) return {};
    const names = list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter((name) => name && name !== "none");
    const unknown = names.find((name) => !extensionNames.some((known) => known === name));
    if (unknown) throw new Error(`--extensions takes ${extensionNames.join(", ")} or none; received "${unknown}".`);
    return Object.fromEntries(extensionNames.map((name) => [name, names.includes(name)]));
}

export function loadDiskMod(paths: string[], options: OptionValues<typeof readingOptions>): DiskMod {
    const directories = paths.filter((path) => statSync(path).isDirectory());
    const loosePaths = paths.filter((path) => !directories.includes(path));
    const diskPaths = new Map<string, string>();
    const files: LazyFile[] = [];
    const addFile = (path: string, size: number, root: string | undefined): string => {
        const name = root === undefined ? basename(path) : relative(root, path).replaceAll(sep, "/");
        const earlierPath = diskPaths.get(name);
        if (earlierPath !== undefined && resolve(earlierPath) === resolve(path)) return name;
        if (earlierPath !== undefined) throw new Error(`${earlierPath} and ${path} have the same path within the mod.`);
        if (files.length === maxFileCount) throw new Error(`The mod has more than the limit of ${maxFileCount} files.`);
        diskPaths.set(name, path);
        files.push({ name, size, read: (offset, length) => readSlice(path, offset, length) });
        return name;
    };

    for (const directory of directories) {
        for (const [path, size] of walkDirectory(directory)) addFile(path, size, directory);
    }
    // A map that is named on the command line is the one to read, wherever it lies.
    const isMap = (path: string): boolean => /\.(map|mpr|yrm)$/i.test(path);
    const nonMapPaths = loosePaths.filter((path) => !isMap(path));
    const roots = directories.length > 0 || nonMapPaths.length === 0 ? directories : [findCommonDirectory(nonMapPaths)];
    let { map } = options;
    for (const path of loosePaths) {
        const name = addFile(
            path,
            statSync(path).size,
            roots.find((root) => isWithin(root, path)),
        );
        if (isMap(path)) map = options.map ?? name;
    }

    // An option may give a file's path on disk, as a shell completes it.
    const findName = (path: string): string =>
        diskPaths.entries().find(([, diskPath]) => resolve(diskPath) === resolve(path))?.[0] ?? path;
    const handle = westwood.loadMod(files, {
        game: options.game?.toLowerCase() as Game | undefined,
        ...parseExtensions(options.extensions),
        firestorm: !options["no-firestorm"],
        rules: options.rules && findName(options.rules),
        map: map && findName(map),
        mode: options.mode && findName(options.mode),
        enable: options.enable?.map(findName),
        encoding: options.encoding?.toLowerCase(),
    });
    if (!handle.filesRead.some(({ role }) => role === "rules" || role === "map" || role === "art")) {
        throw new Error(`Found no rules, art or map in ${paths.join(", ")}.`);
    }
    return { handle, getDiskPath: (name) => diskPaths.get(name) ?? join(roots[0] ?? "", name) };
}

/** One line on how the mod was read, since the game and the extensions may be guesses. */
export function describeReading({ game, extensions, filesRead, mapName }: ModHandle): string {
    const active = extensionNames.filter((name) => extensions[name]);
    const engine = game.toUpperCase() + (active.length > 0 ? ` with ${active.join(" and ")}` : "");
    const fileCount = `${filesRead.length} file${filesRead.length === 1 ? "" : "s"}`;
    return `Read ${fileCount} as ${engine}${mapName === null ? "" : `, on the map ${mapName}`}.`;
}
