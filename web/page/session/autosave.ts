// When to save: an edit at once, a view change or a drag in progress after a delay, and anything unsaved when the page
// is hidden.
import type { Session } from "#playground";
import type { FrameScheduler } from "../frame-scheduler.ts";
import { showNotice } from "../messages.ts";
import { Throttle } from "../throttle.ts";
import { ignoreErrors } from "./ignore-errors.ts";
import { type HistoryEntry, hasWork, type Save } from "./save.ts";
import { backUpUnwrittenSaves, pruneSaves, writeSave } from "./store.ts";

const viewDelayMs = 500;
const dragDelayMs = 2000;
const lowStorageFraction = 0.9;
const warningIntervalMs = 60_000;

export class Autosave {
    readonly #session: Session;
    readonly #scheduler: FrameScheduler;
    readonly #showRecent: () => void;
    readonly #throttledFlush = new Throttle(0, () => this.flush());
    #timer: number | undefined;
    #unsavedEntry: HistoryEntry | undefined;
    #lastEntry: HistoryEntry | undefined;
    /** The files of this tab's last successful write, which are therefore stored. */
    #storedHashes: string[] = [];
    #hasRequestedPersistence = false;
    #nextWarningTime = 0;

    constructor(session: Session, scheduler: FrameScheduler, showRecent: () => void) {
        this.#session = session;
        this.#scheduler = scheduler;
        this.#showRecent = showRecent;
        // Only this event can ask the user to stay, but phones skip it.
        addEventListener("beforeunload", (event) => {
            if (!ignoreErrors(() => this.#saveSynchronously())) event.preventDefault();
        });
        addEventListener("pagehide", () => this.#saveSynchronously());
        document.addEventListener("visibilitychange", () => this.flush());
    }

    markChanged(entry: HistoryEntry): void {
        this.#unsavedEntry = entry;
        this.#timer ??= window.setTimeout(() => this.flush(), dragDelayMs);
    }

    markSettled(isEdited: boolean): void {
        if (isEdited || this.#unsavedEntry?.key !== this.#lastEntry?.key) {
            this.#throttledFlush.request();
            return;
        }
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => this.#throttledFlush.request(), viewDelayMs);
    }

    flush(): void {
        const entry = this.#unsavedEntry;
        this.#unsavedEntry = undefined;
        clearTimeout(this.#timer);
        this.#timer = undefined;
        // A scene that crashed the playground would do so again on every reload.
        if (entry && !this.#scheduler.hasCrashed) void this.#writeEntry(entry);
    }

    #saveSynchronously(): boolean {
        this.flush();
        return backUpUnwrittenSaves();
    }

    async #writeEntry(entry: HistoryEntry): Promise<void> {
        const isNewEntry = entry.key !== this.#lastEntry?.key;
        this.#lastEntry = entry;
        const snapshot = this.#session.createSnapshot();
        if (snapshot.error !== undefined) return this.#showWarning(`${snapshot.error} Use Save scene.`);

        const { bytes, fileHashes } = snapshot;
        const newHashes = fileHashes.filter((hash) => !this.#storedHashes.includes(hash));
        const title = entry.work?.title ?? this.#session.getTitle();
        const save: Save = {
            summary: { ...entry, title, savedAt: Date.now(), bytes: bytes.length, fileHashes },
            snapshot: bytes,
            files: new Map(newHashes.map((hash) => [hash, this.#session.getSnapshotFile(hash)])),
        };
        const status = await writeSave(save);
        if (status === "written") this.#storedHashes = fileHashes;
        if (status === "missing-files") return this.#rewriteWithFiles();
        if (isNewEntry || newHashes.length > 0) await pruneSaves();
        if (!hasWork(save.summary)) return;
        if (status === "failed") {
            this.#showWarning("This browser’s storage is off or full, so there is no autosave. Use Save scene.");
        } else if (newHashes.length > 0 || !this.#hasRequestedPersistence) {
            await this.#checkQuota().catch(() => {});
        }
    }

    #rewriteWithFiles(): void {
        this.#storedHashes = [];
        this.#unsavedEntry ??= this.#lastEntry;
        this.flush();
    }

    async #checkQuota(): Promise<void> {
        if (!this.#hasRequestedPersistence) {
            this.#hasRequestedPersistence = true;
            navigator.storage.persist().catch(() => {});
        }
        const { usage = 0, quota = Infinity } = await navigator.storage.estimate();
        if (usage > quota * lowStorageFraction) this.#showWarning("This browser’s storage is nearly full.");
    }

    #showWarning(text: string): void {
        if (performance.now() < this.#nextWarningTime) return;
        this.#nextWarningTime = performance.now() + warningIntervalMs;
        const action = { label: "Choose scenes to delete", run: this.#showRecent };
        showNotice(text, { durationMs: 20_000, action });
    }
}
