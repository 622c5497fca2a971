// Copies the scene's link, and opens whatever is pasted.
import type { Session } from "#playground";
import { isTextField, playgroundUrl } from "../dom.ts";
import { showAlert, showNotice } from "../messages.ts";
import type { FileLoader } from "./file-loader.ts";
import type { Shortcuts } from "./keys.ts";

interface CopyRequest {
    /** Names the content in the confirmation. */
    label: string;
    content: string;
    warning: string;
}

export async function copyToClipboard({ label, content, warning }: CopyRequest, showShare: () => void): Promise<void> {
    try {
        await navigator.clipboard.writeText(content);
        showNotice(warning ? `${label} copied. ${warning}` : `${label} copied`);
    } catch {
        showNotice("The browser did not allow copying. Select the text under Share and copy it from there.");
        showShare();
    }
}

export function listenToClipboard(session: Session, fileLoader: FileLoader, showShare: () => void): Shortcuts {
    let fallbackTimer: number | undefined;

    addEventListener("paste", (event) => {
        clearTimeout(fallbackTimer);
        if (!event.clipboardData || (isTextField(event.target) && !event.target.readOnly)) return;
        event.preventDefault();
        fileLoader.openTransfer(event.clipboardData);
    });
    const readClipboard = async (): Promise<void> => {
        try {
            const text = await navigator.clipboard.readText();
            if (text.trim() !== "") fileLoader.openText(text);
        } catch {
            showAlert("The browser did not allow pasting. Put the link in the address bar instead.");
        }
    };
    return {
        c() {
            // A selection that was left inside a field is collapsed in the document, and the browser would not copy it.
            if (getSelection()?.isCollapsed === false) return false;
            const link = session.createLink(playgroundUrl);
            if (link.error !== undefined) showAlert(link.error);
            else void copyToClipboard({ label: "Link", content: link.url, warning: link.warning }, showShare);
            return true;
        },
        v() {
            // A paste event follows at once, but only for the platform's own modifier out of Ctrl and Cmd.
            fallbackTimer = window.setTimeout(readClipboard);
            return false;
        },
    };
}
