// Reads and writes the current entry of the browser's history.
import { ignoreErrors } from "./ignore-errors.ts";
import type { HistoryEntry } from "./save.ts";
import { createId } from "./tabs.ts";

const backupStorageKey = "leptoscope-entry";

export const createEntry = (tab: string): HistoryEntry => ({ tab, key: createId(), edits: 0 });

/** Undefined if the user has just followed or typed a link. */
export function getCurrentEntry(): HistoryEntry | undefined {
    return typeof history.state?.key === "string" ? history.state : undefined;
}

export function writeEntry(method: "pushState" | "replaceState", entry: HistoryEntry, fragment: string): void {
    // Safari rejects more than 100 calls in 10 seconds. Only a script reaches that, and the next change catches up.
    ignoreErrors(() => history[method](entry, "", location.pathname + location.search + fragment));
    ignoreErrors(() => sessionStorage.setItem(backupStorageKey, JSON.stringify(entry)));
}

export function isReload(): boolean {
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return navigation?.type === "reload";
}

/** Chromium drops the state of an entry that was rewritten after a reload had begun. This restores it. */
export function normalizeHistoryEntry(): void {
    ignoreErrors(() => {
        if (isReload() && !getCurrentEntry()) {
            history.replaceState(JSON.parse(sessionStorage.getItem(backupStorageKey) ?? "null"), "");
        }
        sessionStorage.removeItem(backupStorageKey);
    });
}
