// Joins the playground to the page, and draws its first frame.
import type { Playground, PlaygroundModule } from "#playground";
import { createApi } from "./api.ts";
import { startTask } from "./background-tasks.ts";
import { isEmbedded, playgroundUrl } from "./dom.ts";
import { downloadBlob, downloadScreenshot } from "./downloads.ts";
import { startEmbed } from "./embed.ts";
import { FrameScheduler } from "./frame-scheduler.ts";
import { copyToClipboard, listenToClipboard } from "./input/clipboard.ts";
import { DirectoryLoader } from "./input/directory-loader.ts";
import { FileLoader } from "./input/file-loader.ts";
import type { interceptKeys } from "./input/keys.ts";
import { showAlert, showFailure, showNotice } from "./messages.ts";
import { readPreferences, writePreference } from "./preferences.ts";
import { printDocument } from "./print.ts";
import { Navigation, restoreSession } from "./session/navigation.ts";
import { RecentScenes } from "./session/recent.ts";
import type { SessionHost } from "./session-host.ts";
import { createInterface } from "./start-interface.ts";

export async function startPlayground(
    module: PlaygroundModule,
    listenToKeys: ReturnType<typeof interceptKeys>,
): Promise<void> {
    const restored = isEmbedded ? undefined : await restoreSession();
    const isNewVisit = !history.state && !location.hash;
    // The first update runs before these exist.
    let recent: RecentScenes | undefined;
    let directoryLoader: DirectoryLoader | undefined;

    const sessionHost: SessionHost = {
        showAlert,
        getBaseUrl: () => playgroundUrl,
        copyToClipboard: (label, content, warning) => void copyToClipboard({ label, content, warning }, showShare),
        downloadFile: (name, bytes) => downloadBlob(name, new Blob([bytes])),
        downloadScreenshot: (name) => downloadScreenshot(name, playground, scheduler),
        printDocument: (title, paragraphs, table, svgs) => printDocument(title, paragraphs, JSON.parse(table), svgs),
        writePreference,
        chooseFiles: () => fileLoader.chooseFiles(),
        chooseDirectory: () => directoryLoader?.chooseDirectory(),
        hasDirectory: () => directoryLoader?.hasDirectory ?? false,
        reloadDirectory: (options) => void directoryLoader?.reloadDirectory(options),
        listRecent: () => void recent?.refreshList(),
        getRecentScenes: () => recent?.scenes ?? [],
        openRecentScene: (key) => void recent?.openScene(key),
        deleteRecentScene: (key) => void recent?.deleteScene(key),
        startTask: (name, input) => startTask(name, input, () => scheduler.requestFrame()),
    };
    const userInterface = createInterface();
    const playground: Playground = new module.Playground({ ...userInterface.proxyHost, ...sessionHost }, isEmbedded);
    if (!playground.hasContext()) {
        return showFailure("Leptoscope needs WebGL 2, which this browser lacks or has switched off.");
    }

    const session = playground.getSession();
    const scheduler = new FrameScheduler(playground);
    const showShare = (): void => {
        playground.showShare();
        scheduler.update();
    };
    const showRecent = (): void => {
        showNotice("");
        playground.showFiles();
        scheduler.update();
    };
    for (const [key, value] of readPreferences()) session.setPreference(key, value);
    userInterface.start(playground, scheduler);

    const navigation = restored && new Navigation(session, scheduler, restored, showRecent);
    const opener = navigation ?? startEmbed(session, scheduler);
    scheduler.addUpdateListener(({ hasStagedScene }) => hasStagedScene && opener.commitStagedScene());
    directoryLoader = new DirectoryLoader(session, opener);
    const fileLoader = new FileLoader(session, opener, directoryLoader);
    if (navigation) {
        recent = new RecentScenes(navigation, scheduler);
        if (isNewVisit) void recent.mentionEarlierWork(showRecent);
        fileLoader.acceptDrops();
    }
    listenToKeys(playground, scheduler, isEmbedded ? {} : listenToClipboard(session, fileLoader, showShare));

    // Regions are sized by the previous frame's content, so the layout needs two updates before the first frame.
    scheduler.update();
    scheduler.update();
    scheduler.drawFrame();
    Object.assign(window, { leptoscope: createApi(playground, fileLoader) });
}
