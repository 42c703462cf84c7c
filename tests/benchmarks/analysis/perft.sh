#!/usr/bin/env bash
# Usage: perft.sh HIKI_CLI [STOCKFISH]
#
# Compares perft with Stockfish's on one thread, in millions of leaves a second of processor time.

set -euo pipefail
export LC_ALL=C
cli=${1:?Usage: perft.sh HIKI_CLI [STOCKFISH]}
stockfish=${2:-/usr/games/stockfish}
runs=5

peer() { printf 'position fen %s\ngo perft %s\nquit\n' "$2" "$1" | "$stockfish" | sed -n 's/Nodes searched: //p'; }
base() { "$cli" perft "$1" "$2"; }
abilities() { "$cli" perft "$1" "$2 rules=bishop,knight,queen,rook"; }

# timed RUNNER DEPTH FEN: one line with the runner, depth, leaves, and user and system seconds.
timed() {
    local TIMEFORMAT='%3U %3S'
    { echo "$1 $2"; time "$@"; } 2>&1 | paste -sd ' '
}

# compare NAME DEPTH FEN. The runners take turns, so that a busy machine slows all alike. Each
# counts with its best run, less its start-up time, which is that of depth 1.
compare() {
    for ((run = 0; run < runs; ++run)); do
        for runner in peer base abilities; do
            timed "$runner" "$2" "$3"
            timed "$runner" 1 "$3"
        done
    done | awk -v name="$1" -v depth="$2" '
        function rate(runner) {
            return leaves[runner, depth] / (best[runner, depth] - best[runner, 1]) / 1e6
        }
        !(($1, $2) in best) || $4 + $5 < best[$1, $2] { best[$1, $2] = $4 + $5; leaves[$1, $2] = $3 }
        END {
            printf "%s, depth %d: Stockfish %.0f, base rules %.0f (%.2f), four abilities %.0f (%.2f)\n",
                name, depth, rate("peer"), rate("base"), rate("base") / rate("peer"),
                rate("abilities"), rate("abilities") / rate("peer")
        }'
}

command -v "$cli" "$stockfish" | wc -l | grep -qx 2 || {
    echo "perft.sh: needs both $cli and $stockfish" >&2
    exit 2
}
compare start 6 "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
compare middlegame 5 "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
