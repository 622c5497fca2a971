// Compares a port's output with a table of vectors.
import { unverifiedColumn, type VectorRow, type VectorTable } from "./tables.ts";

export interface Difference {
    /** Counts from 1, without the header. */
    row: number;
    /** In the port's file; null if the file ends before this row. */
    line: number | null;
    inputs: VectorRow;
    columns: { name: string; expected: string | null; actual: string | null }[];
}

export interface Comparison {
    checkedColumns: string[];
    /** Outputs that the file's header leaves out. */
    uncheckedColumns: string[];
    matchingRowCount: number;
    difference: Difference | null;
}

interface Line {
    number: number;
    cells: string[];
}

/** Takes tabs, or else what spreadsheets write: commas or semicolons, with quotes round cells that contain them. */
function splitLines(text: string): Line[] {
    const separator = ["\t", ";", ","].find((candidate) => text.includes(candidate)) ?? "\t";
    const unquotedSeparator = new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`);
    const splitCells = (line: string): string[] => {
        const cells = line.split(line.includes('"') ? unquotedSeparator : separator);
        const values = cells.map((cell) => cell.trim().replace(/^"'?(.*)"$|^'(.*)$/, "$1$2"));
        return values.slice(0, values.findLastIndex(Boolean) + 1);
    };
    return text
        .split(/\r\n?|\n/)
        .map((line, index) => ({ number: index + 1, cells: splitCells(line) }))
        .filter(({ cells }) => cells.length > 0 && !cells[0].startsWith("#"));
}

/** Letter case, leading zeros and the spelling of booleans do not matter. */
function normalizeCell(cell: string): string {
    const lowercase = cell.toLowerCase();
    if (lowercase === "true" || lowercase === "false") return lowercase === "true" ? "1" : "0";
    return lowercase.replace(/^(0x)?0*(?=[\da-f]+$)/, "");
}

/** Removes the header from `lines`, if there is one. Otherwise the number of cells identifies the columns. */
function takeColumns(table: VectorTable, lines: Line[], fileName: string): string[] {
    const allColumns = Object.keys(table.rows[0]);
    const [{ number, cells }] = lines;
    const names = cells.map((cell) => cell.toLowerCase());
    if (names.some((name) => allColumns.includes(name))) {
        const unknown = names.find((name) => !allColumns.includes(name));
        if (unknown !== undefined) {
            throw new Error(`${fileName}:${number}: unknown column "${unknown}"; expected ${allColumns.join(", ")}.`);
        }
        lines.shift();
        return names;
    }
    const layouts = [table.outputs, [...table.inputs, ...table.outputs], allColumns];
    const layout = layouts.find(({ length }) => length === cells.length);
    if (layout) return layout;
    throw new Error(
        `${fileName}:${number}: found ${cells.length} tab-separated cells; expected a header, or the outputs ` +
            `(${table.outputs.join(", ")}) with or without the inputs before them.`,
    );
}

export function compareOutput(table: VectorTable, text: string, fileName: string): Comparison {
    const lines = splitLines(text);
    if (lines.length === 0) throw new Error(`${fileName} is empty.`);
    const columns = takeColumns(table, lines, fileName);
    const checkedColumns = table.outputs.filter((name) => columns.includes(name));
    if (checkedColumns.length === 0) {
        throw new Error(`${fileName} has none of the output columns: ${table.outputs.join(", ")}.`);
    }
    const uncheckedColumns = table.outputs.filter((name) => !columns.includes(name));

    for (let index = 0; index < Math.max(table.rows.length, lines.length); ++index) {
        const [row, line] = [table.rows.at(index), lines.at(index)];
        const differing = columns
            .map((name, column) => ({ name, expected: row?.[name] ?? null, actual: line?.cells[column] ?? null }))
            .filter(({ name }) => name !== unverifiedColumn)
            .filter(({ expected, actual }) => normalizeCell(expected ?? "") !== normalizeCell(actual ?? ""));
        if (differing.length === 0) continue;
        const inputs = Object.fromEntries(row ? table.inputs.map((name) => [name, row[name]]) : []);
        const difference = { row: index + 1, line: line?.number ?? null, inputs, columns: differing };
        return { checkedColumns, uncheckedColumns, matchingRowCount: index, difference };
    }
    return { checkedColumns, uncheckedColumns, matchingRowCount: table.rows.length, difference: null };
}
