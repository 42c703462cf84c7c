#!/usr/bin/env bash
# Usage: tests/soak-properties.sh
#
# Runs the seeded property tests at length: 2,000 clubs that pass their histories around, backups of
# 1,000 damaged histories, and 40 games in Dice only under each combination of rules.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"

need build run test
configure release
build "$project/build/release" history_tests play_tests
# Each commit waits for the disk, which is not what these test.
TMPDIR=/dev/shm HIKI_CLUBS=2000 HIKI_GAMES=40 QTEST_FUNCTION_TIMEOUT=86400000 \
    ctest --test-dir "$project/build/release" --verbose --timeout 86400 -R '^(club|backup|true_board)$'
