// An embed starts only once it is visible, and writes neither history nor storage.
import type { Session } from "#playground";
import type { FrameScheduler } from "./frame-scheduler.ts";
import { showAlert } from "./messages.ts";
import type { SceneOpener } from "./session/scene-opener.ts";

function observeVisibility(onChange: (isVisible: boolean) => void): IntersectionObserver {
    const observer = new IntersectionObserver((entries) => onChange(entries[entries.length - 1].isIntersecting));
    observer.observe(document.documentElement);
    return observer;
}

export function waitUntilVisible(): Promise<void> {
    return new Promise((resolve) => {
        const observer = observeVisibility((isVisible) => {
            if (!isVisible) return;
            observer.disconnect();
            resolve();
        });
    });
}

export function startEmbed(session: Session, scheduler: FrameScheduler): SceneOpener {
    const error = session.stageText(location.hash || "#westwood");
    // The error stays, or a reader would take the default scene for the author's.
    showAlert(error, { durationMs: Infinity });
    session.commitStagedScene(false);
    addEventListener("hashchange", () => location.reload());
    observeVisibility((isVisible) => scheduler.setSuspended(!isVisible));
    return {
        commitStagedScene() {
            session.commitStagedScene(true);
            scheduler.update();
        },
    };
}
