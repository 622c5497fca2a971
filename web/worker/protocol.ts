// The messages between the page and its Worker.

export interface Progress {
    /** From 0 to 1, if the total is known. */
    fraction?: number;
    /** What the task is working on. */
    detail?: string;
}

export type ProgressListener = (progress: Progress) => void;

export interface TaskRequest {
    name: string;
    input: unknown;
}

export type TaskMessage =
    { type: "progress"; progress: Progress } | { type: "result"; output: unknown } | { type: "error"; message: string };

export interface ListedFile {
    /** Relative, with `/` between directories. */
    path: string;
    file: File;
}

export interface LoadedFile {
    name: string;
    bytes: Uint8Array;
}

export interface ScanRequest {
    files: ListedFile[];
    /** Encoded by the core. Empty for the defaults. */
    options: string;
}

export interface ScanResult {
    /** Only those in use. */
    files: LoadedFile[];
    /** Encoded by the core. */
    listing: string;
    hasReadErrors: boolean;
}
