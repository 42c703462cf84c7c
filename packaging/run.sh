#!/usr/bin/env bash
# Installs what is missing, builds Hiki and starts it. The arguments go to the app.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

need build run voice
if [[ ! -e $project/build/release/bin/hiki ]]; then
    say "Compiling Hiki, which takes a few minutes the first time. The app then starts by itself."
    configure release
fi
build "$project/build/release" hiki hiki-cli
exec "$project/build/release/bin/hiki" "$@"
