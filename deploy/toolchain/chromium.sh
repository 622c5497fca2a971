# Prints the path of a Chromium for the browser tests: CHROMIUM, one on PATH, or else Playwright's, installed now.
set -eu

for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
    if command -v "$name"; then exit; fi
done
export PLAYWRIGHT_BROWSERS_PATH="$LEPTOSCOPE_TOOLS/browsers"
playwright install --no-shell chromium >&2
node --print 'require("@playwright/test").chromium.executablePath()'
