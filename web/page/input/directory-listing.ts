// Lists the files of a directory, with their paths, through whichever interface the browser supplied it.
import type { ListedFile } from "../../worker/protocol.ts";

/** Bounds the work on a mistaken drop, such as a whole disk. The core has the same limit. */
const maxListedFiles = 100_000;

class Listing {
    readonly files: ListedFile[] = [];
    readonly #signal: AbortSignal;
    #entryCount = 0;

    constructor(signal: AbortSignal) {
        this.#signal = signal;
    }

    async addEntry(entry: FileSystemEntry, path: string): Promise<void> {
        this.#countEntry();
        if (entry.isFile) {
            return this.#addFile(
                path,
                new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
            );
        }
        const reader = (entry as FileSystemDirectoryEntry).createReader();
        const readBatch = (): Promise<FileSystemEntry[]> =>
            new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
        const children: FileSystemEntry[] = [];
        for (let batch = await readBatch(); batch.length > 0; batch = await readBatch()) children.push(...batch);
        await Promise.all(children.map((child) => this.addEntry(child, joinPath(path, child.name))));
    }

    async addHandle(handle: FileSystemDirectoryHandle | FileSystemFileHandle, path: string): Promise<void> {
        this.#countEntry();
        if (handle.kind === "file") return this.#addFile(path, handle.getFile());
        const children = await Array.fromAsync(handle.values());
        await Promise.all(children.map((child) => this.addHandle(child, joinPath(path, child.name))));
    }

    /** A file that cannot be opened is left out, and is reported only if another file refers to it. */
    async #addFile(path: string, request: Promise<File>): Promise<void> {
        const file = await request.catch(() => undefined);
        if (file) this.files.push({ path, file });
    }

    #countEntry(): void {
        this.#signal.throwIfAborted();
        if (++this.#entryCount > 2 * maxListedFiles || this.files.length > maxListedFiles) {
            throw new Error("That directory has more than the limit of 100,000 files. Open the game’s own directory.");
        }
    }
}

const joinPath = (directory: string, name: string): string => (directory ? `${directory}/${name}` : name);

/** Paths are relative to `entries` if that is one directory, and otherwise start with each entry's name. */
export async function listEntries(entries: FileSystemEntry[], signal: AbortSignal): Promise<ListedFile[]> {
    const listing = new Listing(signal);
    await Promise.all(entries.map((entry) => listing.addEntry(entry, entries.length > 1 ? entry.name : "")));
    return listing.files;
}

export async function listHandle(handle: FileSystemDirectoryHandle, signal: AbortSignal): Promise<ListedFile[]> {
    const listing = new Listing(signal);
    await listing.addHandle(handle, "");
    return listing.files;
}

/** For the files of an `<input>`. The name of a chosen directory is removed from their paths. */
export const listInputFiles = (files: File[]): ListedFile[] =>
    files.map((file) => ({ path: file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name, file }));

/** Asks for permission if needed. False also where the browser hides INI or DLL files from a handle, without an error. */
export async function isHandleUsable(handle: FileSystemDirectoryHandle): Promise<boolean> {
    if ((await handle.requestPermission?.().catch(() => "denied")) === "denied") return false;
    const isNameAllowed = (name: string): Promise<boolean> =>
        handle.getFileHandle(name).then(
            () => true,
            (error: Error) => error.name === "NotFoundError",
        );
    return (await isNameAllowed("rules.ini")) && isNameAllowed("Ares.dll");
}

declare global {
    interface FileSystemHandle {
        requestPermission?(): Promise<PermissionState>;
    }
    interface DataTransferItem {
        getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
    }
}
