// The Sentinel's work for the Worker. web/sentinel/route_planner.cpp writes the input and reads the output.
import { type RouteStep, sentinel, type WorldObject } from "../../package/index.ts";
import type { ProgressListener } from "../../worker/protocol.ts";

interface PlanRequest {
    pace: number;
    frame: number;
    effort: number;
    /** A scene file, whose steps are those already played. */
    scene: {
        document: {
            landscape: string | null;
            corners: string[];
            objects: WorldObject[];
            player: number | null;
            steps?: RouteStep[];
        };
    };
}

/** Returns the JSON of the route, or of null. */
function planRoute(input: string, reportProgress: ProgressListener): string {
    const { pace, frame, effort, scene }: PlanRequest = JSON.parse(input);
    const { landscape, corners, objects, player, steps } = scene.document;
    const levels = Array.from(corners.join(""), (digit) => Number.parseInt(digit, 36));
    const world = { levels, objects, player, number: landscape };
    const onProgress = (fraction: number) => reportProgress({ fraction });
    const options = { pace, effort, allowFasterPace: true, history: steps ?? [], frame, onProgress };
    return JSON.stringify(sentinel.planRoute(world, options));
}

export const sentinelTasks = { planRoute };
