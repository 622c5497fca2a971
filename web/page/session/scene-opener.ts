export interface CommitOptions {
    /** The scene is the user's own, such as imported files, even before any edit. */
    isWork?: boolean;
    /** The scene is the current one with its files changed, so it stays in the current history entry. */
    isUpdate?: boolean;
    /** The update was asked for in a panel, which stays open. */
    isRescan?: boolean;
    directoryKey?: string;
}

/** Opens the scene that the session has staged: with a history entry in the playground, and without one in an embed. */
export interface SceneOpener {
    commitStagedScene(options?: CommitOptions): void;
    /** Of the directory that the Westwood scene was read from. */
    readonly directoryKey?: string;
}
