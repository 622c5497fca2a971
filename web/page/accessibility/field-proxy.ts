// The proxy of a text or number field. It is visible, and edits the text, while it has the focus.
import { createElement } from "../dom.ts";
import type { Control, ControlEventSender, ControlKind } from "../proxy-host.ts";

const numericKinds: ControlKind[] = ["number", "signed-number", "numeric-text"];

export function createFieldProxy(kind: ControlKind, sendEvent: ControlEventSender): HTMLInputElement {
    const field = createElement("input", {
        type: "text",
        inputMode: numericKinds.includes(kind) ? "decimal" : kind === "search" ? "search" : "text",
        enterKeyHint: kind === "search" ? "search" : "done",
        readOnly: kind === "read-only",
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: false,
    });
    // The scene decides what the field shows next, so an invalid entry reverts.
    const revert = (): void => {
        field.value = field.defaultValue;
    };
    if (kind === "combobox") {
        // The browser filters the list by the text, so the current choice would hide all the others.
        const clear = (): void => {
            if (field.value === field.defaultValue) field.value = "";
        };
        field.addEventListener("focus", clear);
        field.addEventListener("click", clear);
        field.addEventListener("blur", revert);
    } else {
        field.addEventListener("focus", () => field.select());
    }
    field.addEventListener("blur", () => {
        // A selection that outlived the focus would be invisible, and Ctrl+C would copy it instead of the link.
        if (document.activeElement === field) return;
        field.setSelectionRange(0, 0);
        if (getSelection()?.anchorNode === field.parentNode) getSelection()?.removeAllRanges();
    });
    field.addEventListener(kind === "search" ? "input" : "change", () => {
        sendEvent("input", field.value);
        if (kind !== "search") revert();
    });
    // web/page/input/keys.ts dispatches this for the keys that it routes to the field.
    field.addEventListener("fieldkey", (event) => {
        const key = (event as CustomEvent<string>).detail;
        if (key === "Escape") revert();
        else if (key === "Enter") sendEvent("submit");
        else sendEvent("step", key === "ArrowUp" ? 1 : -1);
    });
    return field;
}

export function updateFieldProxy(field: HTMLInputElement, { value, placeholder }: Control): void {
    const isBeingEdited = field === document.activeElement && field.value !== field.defaultValue;
    field.defaultValue = value;
    field.placeholder = placeholder;
    if (!isBeingEdited && field.value !== value) field.value = value;
}
