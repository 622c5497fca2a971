// The records that are stored for a history entry. Fields that the first release lacked are optional.

/** Names the user's work under Recent. */
export interface WorkLabel {
    title: string;
    /** The first answer, which tells scenes with one title apart. */
    detail?: string;
    /** The world that was changed last. */
    engine?: number;
}

/** The `history.state` of an entry in the browser's history. */
export interface HistoryEntry {
    /** The only tab that may write this entry's autosave. */
    tab: string;
    key: string;
    /** The number of edits to a document, which tells whether the URL or the autosave is newer. */
    edits: number;
    /** Present once the user has changed anything but the camera. */
    work?: WorkLabel;
    /** Whether the URL holds all that the autosave does. */
    isUrlComplete?: boolean;
    /** The key of the directory that the Westwood scene was read from. */
    directoryKey?: string;
}

export interface SaveSummary extends HistoryEntry {
    title: string;
    savedAt: number;
    /** Of the snapshot alone. */
    bytes: number;
    /** The content hashes of the imported files that the snapshot refers to. Each starts with the file's size. */
    fileHashes?: string[];
}

export interface Save {
    summary: SaveSummary;
    snapshot: Uint8Array;
    /** By content hash. When writing, it may omit files that are already stored. */
    files: Map<string, Uint8Array>;
}

/** False for a scene that was only looked at. */
export const hasWork = (entry: HistoryEntry): boolean => entry.edits > 0 || entry.work !== undefined;

/** A directory's key is a random id, a slash and its name. */
export const getDirectoryName = (key: string): string => key.slice(key.indexOf("/") + 1);
