#!/usr/bin/env bash
# Installs what is missing, builds Hiki and starts it. The arguments go to the app.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

need build run voice
[[ -e $project/build/release/bin/hiki ]] || configure release
build "$project/build/release" hiki hiki-cli
exec "$project/build/release/bin/hiki" "$@"
