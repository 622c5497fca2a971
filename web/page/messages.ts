// Messages in HTML: errors, confirmations, progress, and announcements for screen readers.
import { createElement, getElementById } from "./dom.ts";

export interface MessageOptions {
    /** Defaults to the time needed to read the message. */
    durationMs?: number;
    action?: { label: string; run: () => void };
    /** Adds an indeterminate progress bar. */
    isBusy?: boolean;
}

/** An empty `text` clears the message. */
type MessagePresenter = (text: string, options?: MessageOptions) => void;

function createPresenter(elementId: string, minDurationMs: number): MessagePresenter {
    let timer: number | undefined;
    let shownAction: MessageOptions["action"];
    return (text, { durationMs = minDurationMs + 60 * text.length, action, isBusy } = {}) => {
        const element = getElementById(elementId);
        clearTimeout(timer);
        if (text && durationMs < Infinity) timer = window.setTimeout(() => element.replaceChildren(), durationMs);
        // The button survives a progress update, or a click on it could be lost.
        if (text && action === shownAction && element.firstChild) {
            if (element.firstChild.textContent !== text) element.firstChild.textContent = text;
            return;
        }
        shownAction = action;
        element.textContent = text;
        if (isBusy) element.append(createElement("progress", { ariaLabel: "Progress" }));
        if (action) element.append(createElement("button", { type: "button", onclick: action.run }, action.label));
    };
}

export const showAlert = createPresenter("alert", 8000);
export const showNotice = createPresenter("notice", 2000);
export const announce = createPresenter("announcement", 10_000);

/** For an error that stops the playground. `retryLabel` adds a button that reloads the page. */
export function showFailure(text: string, retryLabel?: string): void {
    getElementById("loading").hidden = true;
    const action = retryLabel ? { label: retryLabel, run: () => location.reload() } : undefined;
    showAlert(text, { durationMs: Infinity, action });
}
