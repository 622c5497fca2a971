// A browser drops IndexedDB writes that are in flight when the page unloads. Only localStorage is written
// synchronously, so those saves wait there until IndexedDB has them.
import { ignoreErrors } from "./ignore-errors.ts";
import type { Save, SaveSummary } from "./save.ts";

const prefix = "leptoscope-save:";

/** Bytes are in base64. */
interface PendingRecord {
    summary: SaveSummary;
    snapshot: string;
    files?: [hash: string, content: string][];
}

/** Returns false if `save` does not fit. */
export function writePendingSave({ summary, snapshot, files }: Save): boolean {
    // An older one must not be mistaken for it.
    deletePendingSave(summary.key);
    const writeRecord = (): true => {
        const record: PendingRecord = {
            summary,
            snapshot: snapshot.toBase64(),
            files: [...files].map(([hash, content]) => [hash, content.toBase64()]),
        };
        localStorage.setItem(prefix + summary.key, JSON.stringify(record));
        return true;
    };
    return ignoreErrors(writeRecord) ?? false;
}

export function readPendingSave(key: string): Save | undefined {
    return ignoreErrors(() => {
        const record: PendingRecord | null = JSON.parse(localStorage.getItem(prefix + key) ?? "null");
        if (!record) return undefined;
        const files = new Map(record.files?.map(([hash, content]) => [hash, Uint8Array.fromBase64(content)]));
        return { summary: record.summary, snapshot: Uint8Array.fromBase64(record.snapshot), files };
    });
}

export function listPendingSaves(): Save[] {
    const names = ignoreErrors(() => Object.keys(localStorage)) ?? [];
    return names
        .filter((name) => name.startsWith(prefix))
        .flatMap((name) => readPendingSave(name.slice(prefix.length)) ?? []);
}

export function deletePendingSave(key: string): void {
    ignoreErrors(() => localStorage.removeItem(prefix + key));
}
