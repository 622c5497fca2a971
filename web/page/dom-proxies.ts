// The invisible HTML controls above the drawn widgets. web/ui/control.hpp explains why they exist.
import type { Playground } from "#playground";
import { createFieldProxy, updateFieldProxy } from "./accessibility/field-proxy.ts";
import { createTableProxy, updateTableProxy } from "./accessibility/table-proxy.ts";
import { createElement, focusViewport, getProxyRoot, isEmbedded, setChildren } from "./dom.ts";
import type { FrameScheduler } from "./frame-scheduler.ts";
import {
    type Box,
    type Control,
    type ControlEventSender,
    type ControlKind,
    controlEventTypes,
    controlKinds,
    type Region,
} from "./proxy-host.ts";

/** An embed moves the focus only once the reader has given it. */
const canMoveFocus = (): boolean => !isEmbedded || document.hasFocus();

function setBox(element: HTMLElement, { x, y, width, height }: Box): void {
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

function createProxy(kind: ControlKind, sendEvent: ControlEventSender): HTMLElement {
    switch (kind) {
        case "button":
        case "disclosure":
            return createElement("button", { type: "button", onclick: () => sendEvent("activate") });
        case "checkbox":
            return createElement("button", { type: "button", role: "checkbox", onclick: () => sendEvent("activate") });
        case "link":
            return createElement("a", { target: "_blank" });
        case "select": {
            const select = createElement("select", { onchange: () => sendEvent("select", select.selectedIndex) });
            return select;
        }
        case "viewport":
            return createElement("div", { role: "application", tabIndex: 0 });
        case "area":
            return createElement("div", { role: "img" });
        case "paragraph":
            return createElement("p");
        case "progress":
            return createElement("progress");
        case "table":
            return createTableProxy(sendEvent);
        default:
            return createFieldProxy(kind, sendEvent);
    }
}

/** `choices` has one entry on each line. */
function setOptions(list: HTMLElement, choices: string, createOption: (text: string, index: number) => Node): void {
    if (list.dataset.choices === choices) return;
    list.dataset.choices = choices;
    list.replaceChildren(...choices.split("\n").slice(0, -1).map(createOption));
}

function updateProxy(proxy: HTMLElement, kind: ControlKind, control: Control): void {
    const { value, choices } = control;
    if (proxy instanceof HTMLButtonElement) {
        const state = kind === "disclosure" ? "ariaExpanded" : kind === "checkbox" ? "ariaChecked" : "ariaPressed";
        proxy[state] = value || null;
        // Not `disabled`, which would take the focus from Undo at the last step.
        proxy.ariaDisabled = control.isEnabled ? null : "true";
    } else if (proxy instanceof HTMLAnchorElement) {
        proxy.href = value;
    } else if (proxy instanceof HTMLSelectElement) {
        setOptions(proxy, choices, (text, index) => new Option(text, String(index)));
        proxy.value = value;
    } else if (proxy instanceof HTMLInputElement) {
        updateFieldProxy(proxy, control);
        if (kind === "combobox") {
            // An input has no rendered children, so its list can live inside it and be removed with it.
            const list = proxy.querySelector("datalist") ?? proxy.appendChild(createElement("datalist"));
            list.id = `choices-${control.id}`;
            proxy.setAttribute("list", list.id);
            setOptions(list, choices, (text) => createElement("option", { value: text }));
        }
    } else if (proxy instanceof HTMLProgressElement) {
        if (value) proxy.value = Number(value);
        else proxy.removeAttribute("value");
    } else if (control.table) {
        updateTableProxy(proxy, control.label, control.table);
    } else if (kind === "paragraph") {
        proxy.textContent = value;
    }
}

export class DomProxies {
    readonly #root = getProxyRoot();
    #playground?: Playground;
    #scheduler?: FrameScheduler;
    #controls = new Map<number, HTMLElement>();
    #regions = new Map<string, HTMLElement>();

    /** Call before the first frame. */
    connect(playground: Playground, scheduler: FrameScheduler): void {
        this.#playground = playground;
        this.#scheduler = scheduler;
    }

    updateControl(control: Control): void {
        const kind = controlKinds[control.kindIndex];
        const proxy = this.#controls.get(control.id) ?? this.#createControl(control.id, kind);
        proxy.ariaLabel = control.label || null;
        proxy.ariaDescription = control.description || null;
        setBox(proxy, control.box);
        updateProxy(proxy, kind, control);
    }

    arrangeRegions(regions: Region[]): void {
        const nonEmptyRegions = regions.filter((region) => region.contentHeight > 0 || region.controls.length > 0);
        const hadFocus = this.#root.contains(document.activeElement);
        this.#regions = new Map(nonEmptyRegions.map((region) => [region.name, this.#arrangeRegion(region)]));
        setChildren(this.#root, [...this.#regions.values()]);
        this.#controls = new Map([...this.#controls].filter(([, proxy]) => proxy.isConnected));
        if (hadFocus && !this.#root.contains(document.activeElement) && canMoveFocus()) focusViewport();
    }

    focusControl(id: number): void {
        if (canMoveFocus()) this.#controls.get(id)?.focus({ preventScroll: true });
    }

    scrollToTop(regionName: string): void {
        this.#regions.get(regionName)?.scrollTo(0, 0);
    }

    #createControl(id: number, kind: ControlKind): HTMLElement {
        const proxy = createProxy(kind, (type, payload) => {
            const [text, number] = typeof payload === "number" ? ["", payload] : [payload ?? "", 0];
            this.#playground?.queueControlEvent(id, controlEventTypes.indexOf(type), text, number);
            // One update handles the event, and the next brings the proxies up to date.
            this.#scheduler?.update();
            this.#scheduler?.update();
        });
        proxy.className = kind;
        if (kind === "table") this.#reportScrolling(id, proxy);
        this.#controls.set(id, proxy);
        return proxy;
    }

    #arrangeRegion({ id, name, box, contentHeight, isScrollable, controls }: Region): HTMLElement {
        let region = this.#regions.get(name);
        if (!region) {
            region = createElement("div", { role: "group", ariaLabel: name }, createElement("div"));
            this.#reportScrolling(id, region);
        }
        const content = region.firstElementChild as HTMLElement;
        const proxies = controls.map((controlId) => this.#controls.get(controlId) as HTMLElement);
        region.classList.toggle("scrollable", isScrollable);
        // The keyboard must be able to scroll a region that has nothing else to focus.
        const needsFocus = isScrollable && contentHeight > box.height && proxies.every((proxy) => proxy.tabIndex < 0);
        if (needsFocus) region.tabIndex = 0;
        else region.removeAttribute("tabindex");
        setBox(region, box);
        content.style.height = `${contentHeight}px`;
        setChildren(content, proxies);
        return region;
    }

    #reportScrolling(id: number, element: HTMLElement): void {
        element.addEventListener("scroll", () => {
            this.#playground?.setScrollOffset(id, element.scrollLeft, element.scrollTop);
            this.#scheduler?.requestFrame();
        });
    }
}
