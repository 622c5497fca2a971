/** One of the elements in index.html. */
export function getElementById<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
    return document.getElementById(id) as Kind;
}

/** Children that are strings become text, never markup. */
export function createElement<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]> = {},
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

/** Moves as few children as possible, since one that is moved loses the focus. */
export function setChildren(parent: Element, children: Element[]): void {
    const retained = new Set(children);
    for (const child of [...parent.children]) if (!retained.has(child)) child.remove();
    children.forEach((child, index) => {
        if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    });
}

export const getProxyRoot = (): HTMLElement => getElementById("proxies");

export const isViewportElement = (target: EventTarget | null): boolean =>
    target instanceof Element && target.matches(".viewport");

export function isTextField(target: EventTarget | null): target is HTMLInputElement {
    return target instanceof HTMLInputElement && target.type === "text";
}

export function focusViewport(): void {
    document.querySelector<HTMLElement>(".viewport")?.focus({ preventScroll: true });
}

export const playgroundUrl: string = location.origin + location.pathname;
export const isEmbedded: boolean = new URLSearchParams(location.search).has("embed");
