#!/usr/bin/env bash
# Usage: packaging/web.sh [--serve] [QT]
#
# Builds the web app into build/web/site. QT is a Qt for WebAssembly with threads and wasm
# exceptions. With none, this builds one into ~/.cache/hiki/web, which needs root. --serve then
# serves the site on 127.0.0.1.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

serve=
if [[ ${1:-} == --serve ]]; then
    serve=yes
    shift
fi
[[ $# == 0 || ($# == 1 && -x $1/bin/qt-cmake) ]] || fail "Usage: $0 [--serve] [QT]"

need web
if (($# == 1)); then
    "$project/packaging/web/site.sh" "$1"
else
    # shellcheck source=packaging/root.sh
    source "$project/packaging/root.sh"
    root=${XDG_CACHE_HOME:-$HOME/.cache}/hiki/web
    [[ -e $root/usr/sbin/policy-rc.d ]] || make_root "$root" trixie
    in_root "$root" /src/packaging/web/qt.sh /opt/wasm
    in_root "$root" EMSDK=/opt/wasm/emsdk /src/packaging/web/site.sh /opt/wasm/qt
fi
say "The web app is in $project/build/web/site"
[[ -z $serve ]] || exec python3 -m http.server --bind 127.0.0.1 --directory "$project/build/web/site" 8000
