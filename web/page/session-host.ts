// The services that the C++ asks of the page. web/platform/host.hpp is the other side, and documents each.

export interface RecentScene {
    key: string;
    title: string;
    detail: string;
}

export interface TaskHandle {
    state: number;
    progress: number;
    output: string;
    cancel(): void;
}

export interface SessionHost {
    showAlert(message: string): void;
    getBaseUrl(): string;
    copyToClipboard(label: string, content: string, warning: string): void;
    /** `bytes` is a view of the module's memory, valid only during the call. */
    downloadFile(name: string, bytes: Uint8Array<ArrayBuffer>): void;
    downloadScreenshot(name: string): void;
    printDocument(title: string, paragraphs: string[], tableJson: string, rowSvgs: string[]): void;
    writePreference(key: string, value: string): void;
    chooseFiles(): void;
    chooseDirectory(): void;
    hasDirectory(): boolean;
    reloadDirectory(encodedOptions: string): void;
    listRecent(): void;
    getRecentScenes(): RecentScene[];
    openRecentScene(key: string): void;
    deleteRecentScene(key: string): void;
    startTask(name: string, input: string): TaskHandle;
}
