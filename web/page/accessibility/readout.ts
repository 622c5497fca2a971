// A readout, as core/scene/formats/results_json.cpp writes it, and its HTML.
import type { Fact, Readout, Table } from "../../package/types/scenes.ts";
import { createElement } from "../dom.ts";

function createFieldList(fields: Fact[]): HTMLElement[] {
    const entries = fields.flatMap(({ label, value, note }) => [
        createElement("dt", {}, label),
        createElement("dd", {}, value, ...(note ? [" ", createElement("small", {}, note)] : [])),
    ]);
    return entries.length > 0 ? [createElement("dl", {}, ...entries)] : [];
}

export function createTable({ title, head, rows }: Table): HTMLElement {
    const headings = head.map((name) => (name ? createElement("th", { scope: "col" }, name) : createElement("td")));
    const body = rows.map((cells) => createElement("tr", {}, ...cells.map((cell) => createElement("td", {}, cell))));
    return createElement(
        "table",
        {},
        createElement("caption", {}, title),
        createElement("thead", {}, createElement("tr", {}, ...headings)),
        createElement("tbody", {}, ...body),
    );
}

export function createArticle({ title, answer, tone, facts, tables, working, details }: Readout): HTMLElement {
    const calculation = [...createFieldList(working), ...details.map(createTable)];
    return createElement(
        "article",
        {},
        createElement("h2", {}, title),
        createElement("p", { className: tone }, answer),
        ...createFieldList(facts),
        ...tables.map(createTable),
        ...(calculation.length > 0 ? [createElement("h3", {}, "Calculation"), ...calculation] : []),
    );
}
