#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. The arguments go to CMake.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

need build run voice test
configure release "$@"
build "$project/build/release"
run_tests "$project/build/release"
