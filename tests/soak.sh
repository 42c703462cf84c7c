#!/usr/bin/env bash
# Usage: tests/soak.sh [EVENTS [SEED]]
#
# Runs the monkey under ASan, with its leak checks, and UBSan. The default of 100,000 events takes
# over half an hour.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"

folder=$project/build/soak
need build run test
configure_sanitized "$folder" address,undefined
build "$folder" ui_tests
HIKI_MONKEY_EVENTS=${1:-100000} HIKI_MONKEY_SEED=${2:-1} \
    ctest --test-dir "$folder" --verbose --timeout 86400 -R '^monkey$'
