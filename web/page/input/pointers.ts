// Forwards mouse, pen, touch and wheel events to the playground.
import type { Playground } from "#playground";
import { getProxyRoot, isEmbedded, isTextField, isViewportElement } from "../dom.ts";
import type { FrameScheduler } from "../frame-scheduler.ts";
import { getKeyboardOffset } from "./screen-keyboard.ts";

const pointerEventTypes = ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const;
type PointerEventType = (typeof pointerEventTypes)[number];

/** Returns true if the press starts a drag in the canvas. Any other press belongs to the proxy that it lands on. */
function beginDrag({ target, pointerId, pointerType }: PointerEvent): boolean {
    if (!(target instanceof HTMLElement) || !target.matches(".viewport, .area")) return false;
    // Text that was being typed is entered first, as its own undo step.
    if (isTextField(document.activeElement)) document.activeElement.blur();
    if (pointerType !== "touch") target.setPointerCapture(pointerId);
    // When the on-screen keyboard closes, the page moves under the finger, which would count as a drag.
    return getKeyboardOffset() === 0;
}

function addDragListeners(playground: Playground, scheduler: FrameScheduler): void {
    const root = getProxyRoot();
    const draggingIds = new Set<number>();
    const forwardEvent = (type: PointerEventType, event: PointerEvent): void => {
        const { pointerId, clientX, pageY, pointerType, shiftKey } = event;
        const isDragging = draggingIds.has(pointerId);
        // A finger cannot hover.
        if (pointerType === "touch" && !isDragging) return;
        const isEnd = type === "pointerup" || type === "pointercancel";
        // The last move of a drag must be handled before its end.
        if (type === "pointerup" && isDragging) scheduler.update();
        playground.handlePointerEvent(
            pointerEventTypes.indexOf(isDragging || type === "pointercancel" ? type : "pointermove"),
            pointerId,
            clientX,
            pageY + getKeyboardOffset(),
            pointerType === "touch",
            isDragging && !isEnd ? event.buttons : 0,
            shiftKey,
        );
        if (isEnd) draggingIds.delete(pointerId);
        if (isDragging && type !== "pointermove") scheduler.update();
        else scheduler.requestFrame();
        if (type === "pointerup" && pointerType === "touch" && draggingIds.size === 0) {
            playground.handlePointerEvent(pointerEventTypes.indexOf("pointercancel"), pointerId, 0, 0, true, 0, false);
        }
    };
    for (const type of pointerEventTypes) {
        root.addEventListener(type, (event) => {
            if (type === "pointerdown" && beginDrag(event)) draggingIds.add(event.pointerId);
            forwardEvent(type, event);
        });
    }
    root.addEventListener("pointerleave", (event) => forwardEvent("pointercancel", event));
    root.addEventListener("contextmenu", (event) => {
        if (isViewportElement(event.target)) event.preventDefault();
    });
}

function addWheelListener(playground: Playground, scheduler: FrameScheduler): void {
    const handleWheel = (event: WheelEvent): void => {
        // In an embed the wheel scrolls the surrounding page. A touchpad's pinch arrives as Ctrl with the wheel.
        if (!isViewportElement(event.target) || (isEmbedded && !event.ctrlKey)) return;
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
        const exponent = Math.max(-0.5, Math.min(0.5, pixels * (event.ctrlKey ? 0.01 : 0.0015)));
        playground.zoomAt(Math.exp(-exponent), event.clientX, event.pageY);
        scheduler.requestFrame();
    };
    getProxyRoot().addEventListener("wheel", handleWheel, { passive: false });
}

/** In an embed a finger scrolls the surrounding page, unless it lands on a draggable object or another joins it. */
function preventScrollDuringDrags(playground: Playground): void {
    const handleTouchStart = (event: TouchEvent): void => {
        const isDrag = playground.isDraggingObject() || event.targetTouches.length > 1;
        if (isViewportElement(event.target) && isDrag && event.cancelable) event.preventDefault();
    };
    getProxyRoot().addEventListener("touchstart", handleTouchStart, { passive: false });
}

export function addPointerListeners(playground: Playground, scheduler: FrameScheduler): void {
    addDragListeners(playground, scheduler);
    addWheelListener(playground, scheduler);
    if (isEmbedded) preventScrollDuringDrags(playground);
}
