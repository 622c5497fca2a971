// The IndexedDB database. Summaries are apart from snapshots, so that listing is cheap, and each imported file is stored
// once, so that an edit does not write it again.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { SaveSummary } from "./save.ts";

interface Schema extends DBSchema {
    summaries: { key: string; value: SaveSummary };
    snapshots: { key: string; value: Uint8Array };
    /** By content hash. */
    files: { key: string; value: Uint8Array };
    directories: { key: string; value: FileSystemDirectoryHandle };
}

const storeNames = ["summaries", "snapshots", "files", "directories"] as const;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof storeNames, Mode>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function openDatabase(): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>("leptoscope", 2, {
        upgrade(database, oldVersion) {
            if (oldVersion < 1) {
                database.createObjectStore("summaries", { keyPath: "key" });
                database.createObjectStore("snapshots");
            }
            // Snapshots of version 1 contain their files, and are read as they are.
            database.createObjectStore("files");
            database.createObjectStore("directories");
        },
        blocking: (_currentVersion, _newVersion, event) => (event.target as IDBDatabase).close(),
    });
}

/** Returns what `run` returned once the transaction has committed, or undefined if storage is denied, full or broken. */
export async function runTransaction<Mode extends IDBTransactionMode, Value>(
    mode: Mode,
    run: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value | undefined> {
    try {
        connection ??= openDatabase();
        const transaction = (await connection).transaction(storeNames, mode);
        const [value] = await Promise.all([run(transaction), transaction.done]);
        return value;
    } catch {
        connection = undefined;
        return undefined;
    }
}
