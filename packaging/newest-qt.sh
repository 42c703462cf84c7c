#!/usr/bin/env bash
# Builds and tests with the newest Qt 6 of conda-forge. Any warning fails it, and so does the use
# of anything deprecated. The arguments go to CMake.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

command -v micromamba >/dev/null || fail "Missing: micromamba, which fetches Qt from conda-forge."
need build run test

qt=$project/build/newest-qt-prefix
action=create
[[ ! -d $qt/conda-meta ]] || action=update
micromamba "$action" --yes --quiet --prefix "$qt" --override-channels --channel conda-forge qt6-main
say "Qt $("$qt/bin/qmake6" -query QT_VERSION)"

# That Qt brings its own C++ library. CMake adds no run path for a folder that -L names.
configure debug -B "$project/build/newest-qt" -Werror=deprecated -DCMAKE_PREFIX_PATH="$qt" \
    -DCMAKE_EXE_LINKER_FLAGS="-L'$qt/lib' -Wl,-rpath,'$qt/lib'" "$@"
build "$project/build/newest-qt"
run_tests "$project/build/newest-qt"
