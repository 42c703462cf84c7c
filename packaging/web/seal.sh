#!/usr/bin/env bash
# Usage: packaging/web/seal.sh SITE
#
# Writes the site's service worker, which lists every other file with its hash. Run it again after
# changing a file by hand: the browser takes no file whose hash differs.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

cd "${1:?Usage: $0 SITE}"
rm -f service-worker.js
files=
for file in *; do
    files+="{name: \"$file\", sha256: \"$(sha256sum <"$file" | cut -c-64)\"}, "
done
sed "s|/\* FILES \*/|$files|; s|VERSION|$(sha256sum <<<"$files" | cut -c-16)|" \
    "$project/packaging/web/page/service-worker.js" >service-worker.js
