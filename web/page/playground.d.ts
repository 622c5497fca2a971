// The compiled playground's `Session`, as bound in web/app/bindings.cpp. interface-bindings.d.ts has `Playground`.

declare module "#playground" {
    export type Result<Value> = (Value & { error?: undefined }) | { error: string };
    /** Empty on success. */
    export type ErrorMessage = string;

    /** web/app/session.hpp documents the fields. */
    export interface UpdateEvents {
        needsRedraw: boolean;
        hasSceneChanged: boolean;
        isDocumentEdited: boolean;
        isQueryChanged: boolean;
        hasSettled: boolean;
        hasStagedScene: boolean;
    }

    /** A copy of both scenes and their undo history, in the module's memory. */
    export interface WorkspaceHandle {
        delete(): void;
    }

    export type StoredFiles = [hash: string, content: Uint8Array][];

    type LoadedFile = import("../worker/protocol.ts").LoadedFile;
    /** `isUpdate` if the staged scene is the current one with some of its files changed. */
    type StagedImport = Result<{ isUpdate: boolean }>;

    export interface Session {
        stageText(linkOrJson: string): ErrorMessage;
        /** `needsScan` if `files` are too many or too large to read whole. */
        planImport(files: File[]): Result<{ needsScan: boolean }>;
        stageFiles(files: LoadedFile[]): StagedImport;
        stageDirectory(files: LoadedFile[], listing: string): StagedImport;
        stageSnapshot(snapshot: Uint8Array, files: StoredFiles, engine: number | undefined): ErrorMessage;
        hasStagedChanges(): boolean;
        /** Whether the Westwood scene would still have one of its imported files after a commit. */
        keepsImportedFiles(): boolean;
        commitStagedScene(isUndoable: boolean): void;
        /** An undoable commit that leaves the open sheet and the tool as they are. */
        commitStagedRescan(): void;
        /** In the encoding that a scan takes. */
        getImportOptions(): string;

        createSnapshot(): Result<{ bytes: Uint8Array; fileHashes: string[] }>;
        /** `hash` must be one of those that `createSnapshot` has just returned. */
        getSnapshotFile(hash: string): Uint8Array;
        restoreSnapshot(snapshot: Uint8Array, files: StoredFiles): ErrorMessage;
        copyWorkspace(): WorkspaceHandle;
        restoreWorkspace(workspace: WorkspaceHandle): void;

        getTitle(): string;
        describeScene(): { title: string; detail: string; engine: number };
        /** The fragment for the address bar, which never holds imported data, and whether it holds the workspace. */
        getUrlState(): { fragment: string; isComplete: boolean };
        createLink(baseUrl: string): Result<{ url: string; warning: string }>;
        createSceneFile(): Result<{ text: string }>;
        setPreference(key: string, value: string): void;
    }

    export interface PlaygroundModule {
        Playground: new (
            host: import("./proxy-host.ts").ProxyHost & import("./session-host.ts").SessionHost,
            isEmbedded: boolean,
        ) => Playground;
    }

    export default function createModule(options: {
        canvas: HTMLCanvasElement;
        instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
    }): Promise<PlaygroundModule>;
}

declare module "#playground.wasm" {
    const url: string;
    export default url;
}
