// Reads, writes and deletes autosaves. Storage that is denied or broken reads as empty.
import { runTransaction, type Transaction } from "./database.ts";
import { deletePendingSave, listPendingSaves, readPendingSave, writePendingSave } from "./pending-saves.ts";
import { hasWork, type Save, type SaveSummary } from "./save.ts";
import { listOpenTabs } from "./tabs.ts";

/** Scenes that were only looked at are kept for Back and Forward. Work is never deleted, except by the user. */
const maxViewedSaves = 10;

/** The newest save under each key, while it is in flight or if it holds work that IndexedDB has rejected. */
const unwrittenSaves = new Map<string, Save>();

/** `missing-files` means that the save omitted a file which is no longer stored. */
export type WriteStatus = "written" | "missing-files" | "failed";

async function putSave(transaction: Transaction<"readwrite">, save: Save): Promise<WriteStatus> {
    const { summary, snapshot, files } = save;
    const fileStore = transaction.objectStore("files");
    const writes = [
        ...[...files].map(([hash, content]) => fileStore.put(content, hash)),
        transaction.objectStore("snapshots").put(snapshot, summary.key),
        transaction.objectStore("summaries").put(summary),
    ];
    const storedHashes = fileStore.getAllKeys();
    // Left to commit by itself, the transaction would need this page to outlive it.
    transaction.commit();
    const [hashes] = await Promise.all([storedHashes, ...writes]);
    return (summary.fileHashes ?? []).every((hash) => hashes.includes(hash)) ? "written" : "missing-files";
}

export async function writeSave(save: Save): Promise<WriteStatus> {
    const { key } = save.summary;
    unwrittenSaves.set(key, save);
    const status = (await runTransaction("readwrite", (transaction) => putSave(transaction, save))) ?? "failed";
    if (unwrittenSaves.get(key) === save && (status !== "failed" || !hasWork(save.summary))) {
        unwrittenSaves.delete(key);
        deletePendingSave(key);
    }
    return status;
}

/** For a page that is about to unload. Returns false if work might be lost with it. */
export function backUpUnwrittenSaves(): boolean {
    return [...unwrittenSaves.values()].filter((save) => !writePendingSave(save) && hasWork(save.summary)).length === 0;
}

/** The save's `files` lack any that are no longer stored. */
export async function readSave(key: string): Promise<Save | undefined> {
    const pendingSave = unwrittenSaves.get(key) ?? readPendingSave(key);
    const storedSave = await runTransaction("readonly", async (transaction) => {
        const summary = pendingSave?.summary ?? (await transaction.objectStore("summaries").get(key));
        const snapshot = pendingSave?.snapshot ?? (await transaction.objectStore("snapshots").get(key));
        if (!summary || !snapshot) return undefined;
        const files = new Map(pendingSave?.files);
        const readFile = async (hash: string): Promise<void> => {
            const content = files.get(hash) ?? (await transaction.objectStore("files").get(hash));
            if (content) files.set(hash, content);
        };
        await Promise.all((summary.fileHashes ?? []).map(readFile));
        return { summary, snapshot, files };
    });
    return storedSave ?? pendingSave;
}

const listUncommittedSummaries = (): SaveSummary[] =>
    [...listPendingSaves(), ...unwrittenSaves.values()].map(({ summary }) => summary);

/** Newest first. It first moves pending saves into IndexedDB. */
export async function listSaves(): Promise<SaveSummary[]> {
    const orphanedSaves = listPendingSaves().filter(({ summary }) => !unwrittenSaves.has(summary.key));
    await Promise.all(orphanedSaves.map(writeSave));
    const stored = await runTransaction("readonly", (transaction) => transaction.objectStore("summaries").getAll());
    const byKey = new Map([...(stored ?? []), ...listUncommittedSummaries()].map((summary) => [summary.key, summary]));
    return [...byKey.values()].sort((first, second) => second.savedAt - first.savedAt);
}

/** Also deletes the files and directory handles that no remaining save refers to. */
export async function deleteSaves(keys: string[]): Promise<void> {
    for (const key of keys) {
        unwrittenSaves.delete(key);
        deletePendingSave(key);
    }
    await runTransaction("readwrite", async (transaction) => {
        const deleteRecords = (storeName: (typeof transaction.objectStoreNames)[number], recordKeys: string[]) =>
            Promise.all(recordKeys.map((key) => transaction.objectStore(storeName).delete(key)));
        await Promise.all([deleteRecords("summaries", keys), deleteRecords("snapshots", keys)]);
        const summaries = [...(await transaction.objectStore("summaries").getAll()), ...listUncommittedSummaries()];
        const usedKeys = new Set(
            summaries.flatMap(({ fileHashes = [], directoryKey }) => [...fileHashes, directoryKey]),
        );
        for (const storeName of ["files", "directories"] as const) {
            const storedKeys = await transaction.objectStore(storeName).getAllKeys();
            await deleteRecords(
                storeName,
                storedKeys.filter((key) => !usedKeys.has(key)),
            );
        }
    });
}

/** Deletes the oldest saves that hold no work. An open tab always keeps its newest. */
export async function pruneSaves(): Promise<void> {
    const [summaries, openTabs] = await Promise.all([listSaves(), listOpenTabs()]);
    const inUse = new Set([...openTabs].map((tab) => summaries.find((summary) => summary.tab === tab)));
    const viewed = summaries.filter((summary) => !hasWork(summary) && !inUse.has(summary));
    await deleteSaves(viewed.slice(maxViewedSaves).map(({ key }) => key));
}

export const readDirectoryHandle = (key: string): Promise<FileSystemDirectoryHandle | undefined> =>
    runTransaction("readonly", (transaction) => transaction.objectStore("directories").get(key));

export const writeDirectoryHandle = (key: string, handle: FileSystemDirectoryHandle): Promise<unknown> =>
    runTransaction("readwrite", (transaction) => transaction.objectStore("directories").put(handle, key));
