// The list under Recent: work left in closed tabs, or in this tab's other history entries.
import type { FrameScheduler } from "../frame-scheduler.ts";
import { showAlert, showNotice } from "../messages.ts";
import type { RecentScene } from "../session-host.ts";
import type { Navigation } from "./navigation.ts";
import { getDirectoryName, hasWork, type SaveSummary } from "./save.ts";
import { deleteSaves, listSaves, readSave, writeSave } from "./store.ts";
import { listOpenTabs } from "./tabs.ts";

const minShownBytes = 100_000;

function describeSave({ key, title, work, savedAt, bytes, fileHashes = [], directoryKey }: SaveSummary): RecentScene {
    const isToday = new Date(savedAt).toDateString() === new Date().toDateString();
    const time = new Date(savedAt).toLocaleString("en-GB", isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
    const totalBytes = fileHashes.reduce((sum, hash) => sum + Number.parseInt(hash, 10), bytes);
    const size = totalBytes >= minShownBytes && `${(totalBytes / 2 ** 20).toFixed(1)} MB`;
    const directoryName = directoryKey && getDirectoryName(directoryKey);
    return { key, title, detail: [time, directoryName, size, work?.detail].filter(Boolean).join(" · ") };
}

export class RecentScenes {
    readonly #navigation: Navigation;
    readonly #scheduler: FrameScheduler;
    #scenes: RecentScene[] = [];

    constructor(navigation: Navigation, scheduler: FrameScheduler) {
        this.#navigation = navigation;
        this.#scheduler = scheduler;
    }

    get scenes(): RecentScene[] {
        return this.#scenes;
    }

    async refreshList(): Promise<void> {
        const [summaries, openTabs] = await Promise.all([listSaves(), listOpenTabs()]);
        const current = this.#navigation.entry;
        openTabs.delete(current.tab);
        this.#scenes = summaries
            .filter((summary) => hasWork(summary) && summary.key !== current.key && !openTabs.has(summary.tab))
            .map(describeSave);
        this.#scheduler.update();
    }

    /** For a return visit, which starts with the default scene. */
    async mentionEarlierWork(showRecent: () => void): Promise<void> {
        await this.refreshList();
        const [newest, ...others] = this.#scenes;
        if (!newest) return;
        const suffix = others.length > 0 ? ` and ${others.length} more` : "";
        showNotice(`Your earlier work is saved: “${newest.title}”${suffix}.`, {
            durationMs: 12_000,
            action: { label: "Show Recent", run: showRecent },
        });
    }

    async openScene(key: string): Promise<void> {
        const save = await readSave(key);
        if (save) this.#navigation.openSave(save);
        else showAlert("That scene is no longer stored in this browser.");
    }

    async deleteScene(key: string): Promise<void> {
        const save = await readSave(key);
        await deleteSaves([key]);
        await this.refreshList();
        if (!save) return;
        const restoreSave = async (): Promise<void> => {
            const status = await writeSave(save);
            showNotice(
                status === "failed" ? "This browser’s storage is full, so the scene is kept only in this tab." : "",
            );
            await this.refreshList();
        };
        showNotice(`Deleted “${save.summary.title}”.`, {
            durationMs: 12_000,
            action: { label: "Restore", run: restoreSave },
        });
    }
}
