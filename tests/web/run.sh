#!/usr/bin/env bash
# Usage: tests/web/run.sh [browsers|monkey|soak|benchmark]
#
# Tests the site that packaging/web.sh has built, in Chromium and beside the desktop's hiki-cli.
# `browsers` plays in Firefox and WebKitGTK. `monkey` taps at random. `soak` reloads and kills the
# browser during play. `benchmark` prints the measurements. HIKI_RELEASED_SITE names the site of an
# earlier release, to update from and to measure beside.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"
cd "$project"

case ${1:-} in
"") files=(app.test.js phone.test.js site.test.js) ;;
browsers) files=(browsers.test.js) ;;
monkey) files=(monkey.soak.js) ;;
soak) files=(rolls.soak.js) ;;
benchmark) files=(benchmark.js) ;;
*) fail "Usage: $0 [browsers|monkey|soak|benchmark]" ;;
esac
[[ -f build/web/site/hiki.wasm ]] || fail "There is no site yet. Run packaging/web.sh."

need build run browser
[[ ${1:-} != browsers ]] || need other-browsers
need_npm_packages
configure release
build build/release hiki-cli
for file in "${files[@]}"; do
    xvfb-run --auto-servernum node "tests/web/$file"
done
