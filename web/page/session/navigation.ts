// Joins the scene to the URL and the browser's history. Each entry has its own autosave, so opening a scene leaves the
// previous one behind Back and under Recent, and no tab overwrites another's.
import type { Session, UpdateEvents, WorkspaceHandle } from "#playground";
import type { FrameScheduler } from "../frame-scheduler.ts";
import { showAlert } from "../messages.ts";
import { Throttle } from "../throttle.ts";
import { Autosave } from "./autosave.ts";
import { createEntry, getCurrentEntry, writeEntry } from "./history-entry.ts";
import { type HistoryEntry, hasWork, type Save } from "./save.ts";
import type { CommitOptions, SceneOpener } from "./scene-opener.ts";
import { readSave } from "./store.ts";
import { claimTab } from "./tabs.ts";

const defaultFragment = "#westwood";
const maxCachedWorkspaces = 12;
const missingSaveMessage =
    "This tab’s autosave is no longer in the browser’s storage, so its imported files and edits could not all be " +
    "restored. What you see is only what the address holds.";

/** What a tab finds of itself when it loads. */
export interface RestoredSession {
    tab: string;
    save: Save | undefined;
}

export async function restoreSession(): Promise<RestoredSession> {
    const entry = getCurrentEntry();
    const [tab, save] = await Promise.all([claimTab(entry?.tab), entry && readSave(entry.key)]);
    return { tab, save };
}

export class Navigation implements SceneOpener {
    readonly #session: Session;
    readonly #scheduler: FrameScheduler;
    readonly #autosave: Autosave;
    readonly #urlWriter = new Throttle(250, () => this.#writeUrl());
    /** The entries left since the page loaded. The browser's copy of one may lack its last edits. */
    readonly #visitedEntries = new Map<string, HistoryEntry>();
    /** The most recently left entries' workspaces, with their undo history, oldest first. */
    readonly #cachedWorkspaces = new Map<string, WorkspaceHandle>();
    #entry: HistoryEntry;
    #fragment = location.hash;
    /** The entry whose autosave is being read. Until then, the URL does not belong to the current scene. */
    #loadingEntry: HistoryEntry | undefined;
    #isEditInProgress = false;

    /** Opens the tab's autosave, or else its URL. */
    constructor(session: Session, scheduler: FrameScheduler, restored: RestoredSession, showRecent: () => void) {
        this.#session = session;
        this.#scheduler = scheduler;
        this.#autosave = new Autosave(session, scheduler, showRecent);
        this.#entry = createEntry(restored.tab);
        const isRestored = this.#loadEntry(getCurrentEntry(), restored.save);
        // Before the listener is added, so that a first visit keeps its URL and saves nothing.
        scheduler.update();
        scheduler.addUpdateListener((events) => this.#handleUpdate(events));
        if (isRestored) this.#handleUpdate({ hasSceneChanged: true, hasSettled: true });
        else writeEntry("replaceState", this.#entry, location.hash);
        addEventListener("popstate", () => this.#handlePopState(getCurrentEntry()));
    }

    get entry(): HistoryEntry {
        return this.#entry;
    }

    get directoryKey(): string | undefined {
        return this.#entry.directoryKey;
    }

    /** Opens the scene that the session has staged, in a new history entry unless `isUpdate` is set. */
    commitStagedScene({ isWork, isUpdate, isRescan, directoryKey }: CommitOptions = {}): void {
        const nextDirectoryKey = directoryKey ?? this.#getInheritedDirectoryKey();
        const hasChanges = this.#session.hasStagedChanges();
        if (hasChanges && !isUpdate) {
            this.#urlWriter.run();
            this.#leaveEntry();
            this.#entry = createEntry(this.#entry.tab);
            writeEntry("pushState", this.#entry, this.#fragment);
        }
        this.#entry.directoryKey = nextDirectoryKey;
        if (isRescan) this.#session.commitStagedRescan();
        else this.#session.commitStagedScene(true);
        if (isWork && hasChanges) this.#handleUpdate({ isDocumentEdited: true });
        this.#scheduler.update();
        // At once, since pruning deletes a directory handle that no save refers to.
        if (isWork) this.#autosave.flush();
    }

    /** Opens a copy of `save` in a new history entry. */
    openSave({ summary, snapshot, files }: Save): void {
        const error = this.#session.stageSnapshot(snapshot, [...files], summary.work?.engine);
        showAlert(error);
        if (!error) this.commitStagedScene({ directoryKey: summary.directoryKey });
    }

    #getInheritedDirectoryKey(): string | undefined {
        return this.#session.keepsImportedFiles() ? this.#entry.directoryKey : undefined;
    }

    #handleUpdate(events: Partial<UpdateEvents>): void {
        if (events.isDocumentEdited && !this.#isEditInProgress) {
            this.#isEditInProgress = true;
            this.#entry.edits++;
        }
        if (events.isDocumentEdited || events.isQueryChanged) this.#entry.work = this.#session.describeScene();
        if (events.hasSceneChanged) this.#autosave.markChanged(this.#entry);
        if (events.hasSettled) {
            this.#autosave.markSettled(this.#isEditInProgress);
            this.#isEditInProgress = false;
            this.#urlWriter.request();
        }
    }

    #writeUrl(): void {
        if (this.#loadingEntry) return;
        const { fragment, isComplete } = this.#session.getUrlState();
        this.#fragment = fragment;
        this.#entry.isUrlComplete = isComplete;
        writeEntry("replaceState", this.#entry, fragment);
    }

    #leaveEntry(): void {
        const { key } = this.#entry;
        this.#loadingEntry = undefined;
        this.#isEditInProgress = false;
        this.#urlWriter.cancel();
        this.#autosave.flush();
        this.#visitedEntries.set(key, this.#entry);
        this.#evictWorkspace(key);
        this.#cachedWorkspaces.set(key, this.#session.copyWorkspace());
        const [oldestKey] = this.#cachedWorkspaces.keys();
        if (this.#cachedWorkspaces.size > maxCachedWorkspaces) this.#evictWorkspace(oldestKey);
    }

    #evictWorkspace(key: string): void {
        this.#cachedWorkspaces.get(key)?.delete();
        this.#cachedWorkspaces.delete(key);
    }

    /** After Back, Forward, or a link typed over the URL. */
    async #handlePopState(state: HistoryEntry | undefined): Promise<void> {
        this.#leaveEntry();
        showAlert("");
        const entry = state && (this.#visitedEntries.get(state.key) ?? state);
        const cachedWorkspace = entry && this.#cachedWorkspaces.get(entry.key);
        if (!entry) {
            this.#followTypedLink();
        } else if (cachedWorkspace) {
            this.#session.restoreWorkspace(cachedWorkspace);
            this.#entry = entry;
        } else {
            this.#loadingEntry = entry;
            const save = await readSave(entry.key);
            if (this.#loadingEntry !== entry) return;
            this.#leaveEntry();
            this.#loadEntry(entry, save);
        }
        this.#scheduler.update();
        this.#urlWriter.run();
    }

    #followTypedLink(): void {
        // The scene's own link may hold less than the scene.
        if (location.hash === this.#fragment) return;
        const error = this.#session.stageText(location.hash || defaultFragment);
        showAlert(error);
        if (error) return;
        this.#entry = { ...createEntry(this.#entry.tab), directoryKey: this.#getInheritedDirectoryKey() };
        this.#session.commitStagedScene(true);
    }

    /** Returns true if the scenes came from `save`. One that cannot be read stays stored under its own key. */
    #loadEntry(entry: HistoryEntry | undefined, save: Save | undefined): boolean {
        const { tab, key } = createEntry(this.#entry.tab);
        const saveError = save ? this.#session.restoreSnapshot(save.snapshot, [...save.files]) : "";
        if (!entry || !save || saveError) {
            const linkError = this.#openUrl(false);
            const isWorkMissing = entry && hasWork(entry) && !entry.isUrlComplete;
            // The message stays, or the default scene would be taken for the one that was expected.
            showAlert(saveError || (isWorkMissing ? missingSaveMessage : linkError), { durationMs: Infinity });
            this.#entry = entry?.isUrlComplete ? { ...entry, tab, key } : { tab, key, edits: 0 };
            return false;
        }
        // Storage that filled up has an older scene than the URL, but perhaps a fuller one. It stays under Recent.
        const isSaveStale = entry.edits > save.summary.edits;
        const isUrlOpened = isSaveStale && location.hash !== "" && !this.#openUrl(true);
        if (isSaveStale && !isUrlOpened) {
            showAlert("Your last edits could not be autosaved, so this is an earlier state.", { durationMs: Infinity });
        }
        const { edits, work, directoryKey } = isUrlOpened ? entry : save.summary;
        this.#entry = { tab, key: entry.tab === tab && !isUrlOpened ? entry.key : key, edits, work, directoryKey };
        return true;
    }

    /** Returns the error, if the URL's scene cannot be opened. */
    #openUrl(isUndoable: boolean): string {
        const error = this.#session.stageText(location.hash || defaultFragment);
        if (error && isUndoable) return error;
        // After Back to an entry that cannot be opened, the scene that was left must not stand in for it.
        if (error) this.#session.stageText(defaultFragment);
        this.#session.commitStagedScene(isUndoable);
        return error;
    }
}
