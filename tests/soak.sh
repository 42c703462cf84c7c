#!/usr/bin/env bash
# Usage: tests/soak.sh [EVENTS [SEED]]
#
# Runs the monkey under ASan, with its leak checks, and UBSan. The default of 100,000 events takes
# over an hour. Each 500 events have a seed of their own, so a failure can be run again alone.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"

folder=$project/build/soak
need build run test
configure_sanitized "$folder" address,undefined
build "$folder" ui_tests
# Below a frame of Qt's the stack of an allocation is noise, and the leak check would look all of it up.
export ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=2}
HIKI_MONKEY_EVENTS=${1:-100000} HIKI_MONKEY_SEED=${2:-1} \
    ctest --test-dir "$folder" --verbose --timeout 86400 -R '^monkey$'
