// Routes each key to the browser, to the focused field or to the playground.
import type { Playground } from "#playground";
import { focusViewport, getElementById, isTextField, isViewportElement } from "../dom.ts";
import type { FrameScheduler } from "../frame-scheduler.ts";

/** Handlers for Ctrl or Cmd with a letter. Each returns true if it handled the key. */
export type Shortcuts = Record<string, (() => boolean) | undefined>;

// AltGr, which some layouts need for [ and ], arrives as Ctrl with Alt.
const isCommandDown = (event: KeyboardEvent): boolean => (event.ctrlKey && !event.altKey) || event.metaKey;

/** On a Cyrillic or Greek layout, a letter stands for the Latin one on the same key. */
function normalizeKey({ key = "", code }: KeyboardEvent): string {
    return /^\p{L}$/u.test(key) && /^Key/.test(code) && key > "z" ? code.slice(3).toLowerCase() : key;
}

/** Alt operates the browser's menus, tabs and history, and on a Mac Cmd+Y shows the history. */
function isBrowserShortcut(event: KeyboardEvent, key: string): boolean {
    return event.isComposing || (event.altKey && /^\w/.test(key)) || (event.metaKey && key === "y");
}

/** Returns true if the field consumes the key. Until its text is edited, undo, copy and Escape act on the scene. */
function handleFieldKey(field: HTMLInputElement, event: KeyboardEvent, key: string): boolean {
    const isEdited = field.value !== field.defaultValue;
    const isStep = (key === "ArrowUp" || key === "ArrowDown") && !field.list;
    if (isStep || (key === "Escape" && isEdited) || (key === "Enter" && field.matches(".search"))) {
        event.preventDefault();
        field.dispatchEvent(new CustomEvent("fieldkey", { detail: key }));
        return true;
    }
    if (isCommandDown(event) && /^c$/i.test(key)) return field.selectionStart !== field.selectionEnd;
    return isEdited || !(key === "Escape" || (isCommandDown(event) && /^[yz]$/i.test(key)));
}

function handleKey(event: KeyboardEvent, playground: Playground, shortcuts: Shortcuts): boolean {
    const { target, shiftKey } = event;
    const [key, isCommand] = [normalizeKey(event), isCommandDown(event)];
    if (isBrowserShortcut(event, key) || (isTextField(target) && handleFieldKey(target, event, key))) return false;
    // Typing in a list selects an entry.
    if (target instanceof HTMLSelectElement && !isCommand && /^\w$/.test(key)) return false;
    if (key === "Escape" && getElementById("readouts").matches(":focus-within")) {
        focusViewport();
        return true;
    }
    if (isCommand && !shiftKey && shortcuts[key.toLowerCase()]?.()) return true;
    return playground.handleKey(key, shiftKey, isCommand, isViewportElement(target) || target === document.body);
}

/**
 * Call this before GLFW starts, and call the result once the playground exists. GLFW listens on the whole window and
 * cancels Tab and Backspace, so those two are stopped here first. Their default actions still happen.
 */
export function interceptKeys(): (playground: Playground, scheduler: FrameScheduler, shortcuts: Shortcuts) => void {
    let listener: ((event: KeyboardEvent) => void) | undefined;
    const interceptKey = (event: KeyboardEvent): void => {
        if (event.key === "Tab" || event.key === "Backspace") event.stopImmediatePropagation();
        listener?.(event);
    };
    addEventListener("keydown", interceptKey, { capture: true });
    return (playground, scheduler, shortcuts) => {
        listener = (event) => {
            if (!handleKey(event, playground, shortcuts)) return;
            event.preventDefault();
            scheduler.update();
        };
    };
}
