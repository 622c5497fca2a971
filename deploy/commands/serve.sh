# Builds the site and serves it on loopback.

./run build "${1:-site}"
export LEPTOSCOPE_SITE=build/site
exec node web/cli/main.ts
