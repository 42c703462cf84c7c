#!/usr/bin/env bash
# Usage: installed_kit_test.sh BUILD_FOLDER [CMAKE_OPTION...]
#
# Installs a build and moves the tree. Then it follows docs/plugins.md: builds the example against
# the kit, checks it, puts it in the user's folder and plays a recorded game with it.

set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config LC_ALL=C.UTF-8
tree="$work/moved tree"

# expect TEXT COMMAND...
expect() {
    local output
    output=$("${@:2}")
    [[ $output == *"$1"* ]] || {
        printf 'Expected "%s" from %s, but got:\n%s\n' "$1" "${*:2}" "$output"
        exit 1
    }
}

cmake --install "$1" --prefix "$work/installed" >/dev/null
mv "$work/installed" "$tree"
expect tavern "$tree/bin/hiki-cli" rules

cp -r "$tree/share/hiki/examples/spears" "$work/my spears"
cd "$work/my spears"
cmake -B build -DCMAKE_PREFIX_PATH="$tree" "${@:2}"
cmake --build build
ctest --test-dir build --output-on-failure --no-tests=error

mkdir -p "$XDG_DATA_HOME/hiki"
cp -r build/plugins "$XDG_DATA_HOME/hiki"
expect spears "$tree/bin/hiki-cli" rules
expect 'spent=g3' "$tree/bin/hiki-cli" replay game.pgn
expect '1 added' "$tree/bin/hiki-cli" import game.pgn
expect 'White won 1' "$tree/bin/hiki-cli" stats
expect 'g3xg5:spear/6' "$tree/bin/hiki-cli" export
QT_QPA_PLATFORM=offscreen "$tree/bin/hiki" --smoke --lang=fi
