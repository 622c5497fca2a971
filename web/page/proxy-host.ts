// The calls that widgets make into the page. web/platform/proxy_host.hpp and web/ui/control.hpp document them.

export interface Box {
    x: number;
    y: number;
    width: number;
    height: number;
}

export const controlKinds = [
    "button",
    "disclosure",
    "link",
    "checkbox",
    "select",
    "combobox",
    "number",
    "signed-number",
    "numeric-text",
    "text",
    "search",
    "read-only",
    "area",
    "viewport",
    "paragraph",
    "progress",
    "table",
] as const;
export type ControlKind = (typeof controlKinds)[number];

export const controlEventTypes = ["activate", "input", "step", "submit", "select", "sort"] as const;
/** `payload` is the event's text or its number. */
export type ControlEventSender = (type: (typeof controlEventTypes)[number], payload?: string | number) => void;

export interface TableSlice {
    columns: { title: string; width: number; isSortable: boolean; sortDirection: number }[];
    rowCount: number;
    rowHeight: number;
    firstRow: number;
    cells: string[];
    selectedRow?: number;
    hasClickableRows: boolean;
}

export interface Control {
    id: number;
    kindIndex: number;
    label: string;
    value: string;
    placeholder: string;
    choices: string;
    description: string;
    isEnabled: boolean;
    box: Box;
    table?: TableSlice;
}

export interface Region {
    id: number;
    name: string;
    box: Box;
    contentHeight: number;
    isScrollable: boolean;
    controls: number[];
}

export interface Glyph {
    width: number;
    height: number;
    isColored: boolean;
    pixels: Uint8ClampedArray;
}

export interface ProxyHost {
    updateControl(control: Control): void;
    arrangeRegions(regions: Region[]): void;
    focusControl(id: number): void;
    scrollToTop(regionName: string): void;
    setCursor(cursor: string): void;
    announceStatus(status: string): void;
    showReadouts(): void;
    drawGlyph(codepoint: number, em: number, baseline: number, height: number): Glyph;
}
