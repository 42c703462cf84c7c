#!/usr/bin/env bash
# Makes build/release/hiki_VERSION_ARCHITECTURE.deb and checks its form.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

need build run deb deb-check
configure release
cd "$project/build/release"
build . hiki hiki-check hiki-cli
rm -f hiki_*.deb
cpack

desktop-file-validate "$project/packaging/linux/hiki.desktop"
lintian --fail-on error hiki_*.deb

# It warns that there is no home page, and fails on a warning too.
report=$(appstreamcli validate --no-net --no-color "$project"/packaging/linux/*.metainfo.xml || true)
say "$report"
if grep -q '^E:' <<<"$report"; then
    fail "The AppStream metadata has errors."
fi
