// Loads the playground, or says why it cannot run.
import { getElementById, isEmbedded } from "./dom.ts";
import { waitUntilVisible } from "./embed.ts";
import { interceptKeys } from "./input/keys.ts";
import { loadPlayground } from "./loading.ts";
import { showFailure } from "./messages.ts";
import { isReload, normalizeHistoryEntry } from "./session/history-entry.ts";
import { startPlayground } from "./start.ts";

const listenToKeys = interceptKeys();
document.documentElement.classList.toggle("embed", isEmbedded);
if (isEmbedded) await waitUntilVisible();
else normalizeHistoryEntry();

function showStartupError(cause: unknown): void {
    console.error(cause);
    // An embed waits until it is visible. If the site was redeployed meanwhile, only a new page knows the wasm's name.
    if (isEmbedded && !isReload()) {
        location.reload();
        return;
    }
    const message =
        typeof WebAssembly === "object" && !(cause instanceof WebAssembly.CompileError)
            ? "Leptoscope could not be downloaded. Check your connection."
            : "Leptoscope could not start: its download is damaged, or this browser’s WebAssembly is off or too old.";
    showFailure(message, "Try again");
}

try {
    await startPlayground(await loadPlayground(), listenToKeys);
    getElementById("loading").hidden = true;
} catch (cause) {
    showStartupError(cause);
}
