#!/usr/bin/env bash
# Usage: perft.sh HIKI_CLI OTHER_HIKI_CLI
#
# Compares perft with that of another build, in millions of leaves a second of processor time. The
# other build need not know house rules.

set -euo pipefail
export LC_ALL=C
(($# == 2)) || {
    echo "Usage: $0 HIKI_CLI OTHER_HIKI_CLI" >&2
    exit 2
}
own=$1
other=$2
house_rules=$(dirname "$0")/../../data/house-rules
abilities=bishop,knight,queen,rook
runs=7

base() { "$own" perft "$1" "$2"; }
other_base() { "$other" perft "$1" "$2"; }
abilities() { "$own" perft "$1" "$2 rules=$abilities"; }
other_abilities() { "$other" perft "$1" "$2 rules=$abilities"; }
house() { "$own" perft "$1" "$2 rules=eyes-front,javelins" --plugins "$house_rules"; }

# timed RUNNER DEPTH FEN: one line with the runner, depth, leaves, and user and system seconds.
timed() {
    local TIMEFORMAT='%3U %3S'
    { echo "$1 $2"; time "$@"; } 2>&1 | paste -sd ' '
}

# compare NAME DEPTH FEN. The runners take turns, so that a busy machine slows all alike. Each
# counts with its best run, less its start-up time, which is that of depth 1.
compare() {
    for ((run = 0; run < runs; ++run)); do
        for runner in base other_base abilities other_abilities house; do
            timed "$runner" "$2" "$3"
            timed "$runner" 1 "$3"
        done
    done | awk -v name="$1" -v depth="$2" '
        function rate(runner) {
            return leaves[runner, depth] / (best[runner, depth] - best[runner, 1]) / 1e6
        }
        function beside(runner, peer) {
            return sprintf("%.0f against %.0f (%.2f)", rate(runner), rate(peer), rate(runner) / rate(peer))
        }
        !(($1, $2) in best) || $4 + $5 < best[$1, $2] { best[$1, $2] = $4 + $5; leaves[$1, $2] = $3 }
        END {
            printf "%s, depth %d: base rules %s, four abilities %s, two house rules %s\n", name, depth,
                beside("base", "other_base"), beside("abilities", "other_abilities"),
                beside("house", "other_abilities")
        }'
}

compare start 6 "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
compare middlegame 5 "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
