// A phone's on-screen keyboard covers half the screen, and its numeric layout may lack a minus key.
import { createElement, getElementById, isTextField } from "../dom.ts";

const margin = 12;
let keyboardOffset = 0;

const hasCoarsePointer = (): boolean => matchMedia("(pointer: coarse)").matches;

/** How far the page has moved up, in CSS pixels. */
export const getKeyboardOffset = (): number => keyboardOffset;

/** The page keeps its layout, and moves up to keep the focused field visible. */
export function trackScreenKeyboard(): void {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const page = getElementById("playground");
    let lockedWidth: number | undefined;

    const updateOffset = (): void => {
        const field = document.activeElement;
        const isTyping = isTextField(field) && lockedWidth === page.clientWidth;
        const visibleBottom = viewport.offsetTop + viewport.height - margin;
        const fieldBottom = isTyping ? field.getBoundingClientRect().bottom + keyboardOffset : -Infinity;
        keyboardOffset = Math.max(0, Math.round(fieldBottom - visibleBottom));
        page.style.top = `${-keyboardOffset}px`;
        if (!isTyping) page.style.height = "";
    };
    addEventListener("focusin", ({ target }) => {
        if (!isTextField(target) || !hasCoarsePointer()) return;
        // Some browsers shrink the window for the keyboard.
        lockedWidth = page.clientWidth;
        page.style.height = `${page.getBoundingClientRect().height}px`;
        updateOffset();
    });
    viewport.addEventListener("resize", updateOffset);
    viewport.addEventListener("scroll", updateOffset);
}

function toggleSign(field: HTMLInputElement): void {
    if (Number(field.value) === 0) {
        field.value = "-";
        return;
    }
    field.value = field.value.startsWith("-") ? field.value.slice(1) : `-${field.value}`;
    if (field.value !== "") field.dispatchEvent(new Event("change"));
}

/** On a touch screen, shows a ± button beside a focused field that accepts negative numbers. */
export function addSignButton(): void {
    const page = getElementById("playground");
    const button = createElement("button", { id: "sign", type: "button", ariaLabel: "Change sign", tabIndex: -1 }, "±");
    // The field keeps the focus.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => isTextField(document.activeElement) && toggleSign(document.activeElement));
    addEventListener("focusin", ({ target }) => {
        if (!isTextField(target) || !target.matches(".signed-number") || !hasCoarsePointer()) return;
        const [fieldBox, pageBox] = [target.getBoundingClientRect(), page.getBoundingClientRect()];
        Object.assign(button.style, { left: `${fieldBox.left}px`, top: `${fieldBox.top - pageBox.top}px` });
        page.append(button);
    });
    addEventListener("focusout", () => button.remove());
}
