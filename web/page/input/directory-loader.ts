// Opens a game directory: the Worker scans it, and returns only the files in use.
import type { Session } from "#playground";
import { preloadWorker, runTask } from "../../worker/client.ts";
import type { ListedFile, ScanRequest, ScanResult } from "../../worker/protocol.ts";
import { createElement } from "../dom.ts";
import { showAlert, showNotice } from "../messages.ts";
import { getDirectoryName } from "../session/save.ts";
import type { SceneOpener } from "../session/scene-opener.ts";
import { readDirectoryHandle, writeDirectoryHandle } from "../session/store.ts";
import { createId } from "../session/tabs.ts";
import { isHandleUsable, listEntries, listHandle, listInputFiles } from "./directory-listing.ts";

interface DirectorySource {
    name: string;
    listFiles(signal: AbortSignal): Promise<ListedFile[]>;
    /** The list is fixed, and a file that has since changed on disk cannot be read. */
    isSnapshot?: boolean;
    handle?: Promise<FileSystemHandle | null>;
}

export class DirectoryLoader {
    readonly #session: Session;
    readonly #opener: SceneOpener;
    /** Unlike `showDirectoryPicker`, it accepts any directory and lists every file. */
    readonly #input = createElement("input", { type: "file", webkitdirectory: true });
    /** The directories opened since the page loaded, by key. */
    readonly #sources = new Map<string, DirectorySource>();
    /** The options to apply once the user has chosen the current directory again. */
    #pendingOptions: string | undefined;
    #controller: AbortController | undefined;

    constructor(session: Session, opener: SceneOpener) {
        this.#session = session;
        this.#opener = opener;
        this.#input.addEventListener("change", () =>
            this.openFiles([...(this.#input.files ?? [])], this.#pendingOptions),
        );
    }

    get hasDirectory(): boolean {
        return this.#opener.directoryKey !== undefined;
    }

    chooseDirectory(pendingOptions?: string): void {
        preloadWorker();
        this.#pendingOptions = pendingOptions;
        this.#input.value = "";
        this.#input.click();
    }

    /** `files` are those of a chosen directory, or loose files that are too large to read whole. */
    openFiles(files: File[], options?: string): void {
        if (files.length === 0) {
            showAlert("That directory is empty.");
            return;
        }
        const name = files[0].webkitRelativePath.split("/")[0] || files[0].name;
        void this.#openSource({ name, listFiles: async () => listInputFiles(files), isSnapshot: true }, options);
    }

    openEntries(entries: FileSystemEntry[], handle?: Promise<FileSystemHandle | null>): void {
        preloadWorker();
        void this.#openSource({ name: entries[0].name, listFiles: (signal) => listEntries(entries, signal), handle });
    }

    /** Scans the current directory again, with `options`. */
    async reloadDirectory(options: string): Promise<void> {
        const key = this.#opener.directoryKey;
        if (key === undefined) return;
        const source = this.#sources.get(key) ?? (await this.#restoreSource(key));
        const isForChangedFiles = options === this.#session.getImportOptions();
        if (source && !(source.isSnapshot && isForChangedFiles)) return this.#openSource(source, options);
        this.#requestDirectory(key, options);
        this.chooseDirectory(options);
    }

    async #restoreSource(key: string): Promise<DirectorySource | undefined> {
        const handle = await readDirectoryHandle(key);
        if (!handle || !(await isHandleUsable(handle))) return undefined;
        return { name: handle.name, listFiles: (signal) => listHandle(handle, signal) };
    }

    #requestDirectory(key: string, options: string): void {
        const text = `Choose “${getDirectoryName(key)}” again, so that it can be read. If you drop it on the page instead, one click reads it from then on.`;
        showNotice(text, { action: { label: "Choose directory", run: () => this.chooseDirectory(options) } });
    }

    /** A directory with the name of the current one is taken as a newer state of it, and keeps its options. */
    async #openSource(source: DirectorySource, options?: string): Promise<void> {
        const currentKey = this.#opener.directoryKey;
        const isCurrent = currentKey !== undefined && getDirectoryName(currentKey) === source.name;
        const key = isCurrent ? currentKey : `${createId()}/${source.name}`;
        const keptOptions = isCurrent ? (options ?? this.#session.getImportOptions()) : "";
        const scan = await this.#scanSource(source, keptOptions, options === undefined);
        if (!scan) return;
        if (scan.hasReadErrors && source === this.#sources.get(key) && source.isSnapshot) {
            return this.#requestDirectory(key, keptOptions);
        }

        const staged = this.#session.stageDirectory(scan.files, scan.listing);
        showAlert(staged.error ?? "");
        if (staged.error !== undefined) return;
        this.#sources.set(key, source);
        const isUpdate = staged.isUpdate && key === this.#opener.directoryKey;
        const isRescan = isUpdate && options !== undefined;
        this.#opener.commitStagedScene({ isWork: true, isUpdate, isRescan, directoryKey: key });
        if (!isCurrent) showNotice(`Opened “${source.name}”. Its maps, modes and options are under Files.`);
        const handle = await source.handle?.catch(() => null);
        if (handle?.kind === "directory") await writeDirectoryHandle(key, handle as FileSystemDirectoryHandle);
    }

    /** Returns undefined after showing an error, or if the scan was cancelled or superseded. */
    async #scanSource(
        source: DirectorySource,
        options: string,
        mayDropOptions: boolean,
    ): Promise<ScanResult | undefined> {
        this.#controller?.abort();
        const controller = new AbortController();
        this.#controller = controller;
        const { signal } = controller;
        const action = { label: "Cancel", run: () => controller.abort() };
        const showProgress = (path: string): void =>
            showNotice(`Reading ${path}`, { durationMs: Infinity, isBusy: true, action });
        showProgress(source.name);
        try {
            const files = await source.listFiles(signal);
            const runScan = (input: ScanRequest): Promise<ScanResult> =>
                runTask(
                    { name: "scanDirectory", input },
                    { signal, onProgress: ({ detail = source.name }) => showProgress(detail) },
                );
            // The kept options may name a map or a mode that is no longer there.
            return await runScan({ files, options }).catch((error) => {
                if (signal.aborted || !mayDropOptions || options === "") throw error;
                return runScan({ files, options: "" });
            });
        } catch (error) {
            if (!signal.aborted) showAlert((error as Error).message);
            return undefined;
        } finally {
            if (this.#controller === controller) showNotice("");
        }
    }
}
