// Expands the numbers that westwood/matchups.cpp packs into plain rows.
import { bindNamespace } from "./bindings.ts";
import type { Matchup, MatchupOptions, ModHandle } from "./types/combat.ts";

interface PackedMatchups {
    numbers: Int32Array;
    values: unknown[];
    noLength: number;
}

const packed = bindNamespace<{ computeMatchups(mod: ModHandle, options?: MatchupOptions): PackedMatchups }>("packed.");

export function computeMatchups(mod: ModHandle, options?: MatchupOptions): Matchup[] {
    const { numbers, values, noLength } = packed.computeMatchups(mod, options);
    // Rows share their lists of dependencies.
    for (const value of values) Object.freeze(value);
    let position = 0;
    const readValue = <Value>(): Value => values[numbers[position++]] as Value;
    const readLength = (): number | null => (numbers[position++] === noLength ? null : numbers[position - 1]);
    const rows: Matchup[] = [];
    while (position < numbers.length) {
        rows.push({
            attacker: readValue(),
            attackerWeapon: readValue(),
            attackerReason: readValue(),
            attackerReach: readLength(),
            attackerDependsOn: readValue(),
            defender: readValue(),
            defenderWeapon: readValue(),
            defenderReason: readValue(),
            defenderReach: readLength(),
            defenderDependsOn: readValue(),
            outcome: readValue(),
            advantage: readLength(),
        });
    }
    return rows;
}
