#!/usr/bin/env bash
# Usage: packaging/web.sh [--serve [--lan[=ADDRESS]]] [QT]
#
# Builds the web app into build/web/site. With no QT, this builds a Qt for WebAssembly into
# ~/.cache/hiki/web, which needs root. --serve then serves the site on 127.0.0.1, and --lan at this
# computer's address in the local network.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

usage="Usage: $0 [--serve [--lan[=ADDRESS]]] [QT]"
serve=
address=127.0.0.1
while [[ ${1:-} == --* ]]; do
    case $1 in
    --serve) serve=yes ;;
    --lan=?*) address=${1#*=} ;;
    --lan)
        address=$(hostname -I | tr ' ' '\n' | grep -Em1 '^(10|192\.168|172\.(1[6-9]|2[0-9]|3[01]))\.') ||
            fail "This computer has no address in a local network. Name one with --lan=ADDRESS."
        ;;
    *) fail "$usage" ;;
    esac
    shift
done
[[ -n $serve || $address == 127.0.0.1 ]] || fail "$usage"
[[ $# == 0 || ($# == 1 && -x $1/bin/qt-cmake) ]] || fail "$usage"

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
[[ -z $serve ]] || exec "$project/packaging/web/serve.sh" "$project/build/web/site" "$address" 8000
