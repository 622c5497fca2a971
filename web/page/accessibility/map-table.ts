// The overlay as a table. It can have thousands of rows, so it is built only while it is expanded.
import type { Playground } from "#playground";
import type { Table } from "../../package/types/scenes.ts";
import { createElement, getElementById } from "../dom.ts";
import { createTable } from "./readout.ts";

const maxRowCount = 2000;

/** Returns the function that updates it. */
export function createMapTable(playground: Playground): () => void {
    const details = getElementById<HTMLDetailsElement>("map");
    const summary = details.firstElementChild as HTMLElement;
    let currentJson = "null";

    const updateTable = (): void => {
        const title = playground.getOverlayTitle();
        details.hidden = title === "";
        summary.textContent = `Map as a table: ${title}`;
        const json = details.open ? playground.getOverlayTableJson() : "null";
        if (json === currentJson) return;
        currentJson = json;
        while (summary.nextSibling) summary.nextSibling.remove();
        const table: Table | null = JSON.parse(json);
        if (!table) return;
        if (table.rows.length > maxRowCount) {
            const note = `The first ${maxRowCount} of ${table.rows.length} rows. “Map as CSV”, under Files, has them all.`;
            details.append(createElement("p", {}, note));
        }
        details.append(createTable({ ...table, rows: table.rows.slice(0, maxRowCount) }));
    };
    details.addEventListener("toggle", updateTable);
    return updateTable;
}
