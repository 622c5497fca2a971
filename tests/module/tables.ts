import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const textColumns = /^(scene|landscape|edits|heights|shapes|levels|code|visible|float_bits)$/;

/** The rows of a table in tests/vectors/ that pass a filter, of which there must be some. */
export function readRows(table, filter = () => true) {
    const [head, ...lines] = readFileSync(`tests/vectors/${table}.tsv`, "utf8").trim().split("\n");
    const columns = head.split("\t");
    const isText = (column, cell) =>
        textColumns.test(column) || Number.isNaN(Number(cell)) || (table === "sentinel/rays" && column.length === 1);
    const parseCells = (line) =>
        line.split("\t").map((cell, index) => [columns[index], isText(columns[index], cell) ? cell : Number(cell)]);
    const rows = lines.map((line) => Object.fromEntries(parseCells(line))).filter(filter);
    assert.ok(rows.length > 0, table);
    return rows;
}

/** Some columns of every row, as a bulk call takes and gives them. */
export const flattenColumns = (TypedArray, table, ...columns) =>
    TypedArray.from(table.flatMap((row) => columns.map((column) => row[column])));
