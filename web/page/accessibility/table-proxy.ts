// The proxy of a data table: a scroll container with an HTML table of the rows that are in or near view.
import { createElement, setChildren } from "../dom.ts";
import type { ControlEventSender, TableSlice } from "../proxy-host.ts";

/** As in web/ui/imgui_support.hpp. */
const scrollbarWidth = 10;

export function createTableProxy(sendEvent: ControlEventSender): HTMLElement {
    const header = createElement("thead", {}, createElement("tr", { ariaRowIndex: "1" }));
    const table = createElement("table", {}, header, createElement("tbody"));
    table.addEventListener("click", ({ target }) => {
        const cell = (target as Element).closest<HTMLTableCellElement>("th, td");
        const row = cell?.parentElement;
        if (cell?.matches("th:has(button)")) sendEvent("sort", cell.cellIndex);
        else if (row?.matches("tbody tr:has(button)")) sendEvent("select", Number(row.ariaRowIndex) - 2);
    });
    return createElement("div", { role: "region", tabIndex: 0 }, table);
}

/** Reuses the cells, since a button that is replaced loses the focus. */
function updateCells(row: Element, tag: "th" | "td", texts: string[], hasButton: (column: number) => boolean): void {
    while (row.children.length > texts.length) row.lastElementChild?.remove();
    texts.forEach((text, column) => {
        const cell = row.children[column] ?? row.appendChild(createElement(tag));
        if (hasButton(column) !== (cell.firstElementChild !== null)) {
            cell.replaceChildren(...(hasButton(column) ? [createElement("button", { type: "button" })] : []));
        }
        const content = cell.firstElementChild ?? cell;
        if (content.textContent !== text) content.textContent = text;
    });
}

export function updateTableProxy(proxy: HTMLElement, name: string, slice: TableSlice): void {
    const { columns, rowCount, rowHeight, firstRow, cells } = slice;
    const table = proxy.firstElementChild as HTMLTableElement;
    const [headerRow, body] = [table.rows[0], table.tBodies[0]];
    table.ariaLabel = name;
    table.ariaRowCount = String(rowCount + 1);
    proxy.style.setProperty("--row-height", `${rowHeight}px`);
    proxy.style.setProperty("--columns", columns.map(({ width }) => `${width}px`).join(" "));
    // The drawn table reserves space for scroll bars, and an overlay scroll bar takes none, so it must scroll further.
    const totalWidth = columns.reduce((sum, { width }) => sum + width, 0);
    const overflowsHorizontally = totalWidth > Number.parseFloat(proxy.style.width) - scrollbarWidth;
    table.style.padding = overflowsHorizontally ? `0 ${scrollbarWidth}px ${scrollbarWidth}px 0` : "";
    body.style.height = `${rowCount * rowHeight}px`;

    const titles = columns.map(({ title }) => title);
    updateCells(headerRow, "th", titles, (column) => columns[column].isSortable);
    columns.forEach(({ sortDirection }, column) => {
        const cell = headerRow.cells[column];
        cell.scope = "col";
        cell.ariaSort = sortDirection === 0 ? null : sortDirection > 0 ? "ascending" : "descending";
    });

    const existingRows = new Map([...body.rows].map((row) => [row.ariaRowIndex, row]));
    const rows = Array.from({ length: cells.length / columns.length }, (_, offset) => {
        const index = firstRow + offset;
        const ariaRowIndex = String(index + 2);
        const row = existingRows.get(ariaRowIndex) ?? createElement("tr", { ariaRowIndex });
        row.style.top = `${index * rowHeight}px`;
        row.ariaCurrent = index === slice.selectedRow ? "true" : null;
        const texts = cells.slice(offset * columns.length, (offset + 1) * columns.length);
        updateCells(row, "td", texts, (column) => column === 0 && slice.hasClickableRows);
        return row;
    });
    const hadFocus = body.contains(document.activeElement);
    setChildren(body, rows);
    if (hadFocus && !body.contains(document.activeElement)) proxy.focus({ preventScroll: true });
}
