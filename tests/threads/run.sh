#!/usr/bin/env bash
# Usage: tests/threads/run.sh [TEST...]
#
# Runs the tests that use threads under ThreadSanitizer. A report fails its test.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"

(($# > 0)) ||
    set -- jobs no_devices store faults game history replay statistics study workshop monkey
folder=$project/build/threads
need build run test
configure_sanitized "$folder" thread
build "$folder" {threads,platform,history,ui}_tests
names=$(IFS='|' && echo "$*")
TSAN_OPTIONS="suppressions='$project/tests/threads/qt.suppressions'" \
    run_tests "$folder" -R "^($names)\$"
