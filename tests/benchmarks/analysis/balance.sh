#!/usr/bin/env bash
# Usage: balance.sh HIKI_CLI [OPTION...]
#
# Prints the tables of docs/balance.md. The options, such as --threads 1, go to `simulate`.

set -euo pipefail
cli=${1:?Usage: balance.sh HIKI_CLI [OPTION...]}
options=("${@:2}")

# row LABEL ARGUMENT...: White's score, draws, stopped games and turns.
row() {
    local figures
    figures=$("$cli" simulate --first 4 --second 4 --nodes 300 "${options[@]}" "${@:2}" |
        sed -n '3,6s/.*: //p' | paste -sd '|')
    echo "| $1 | ${figures//|/ | } |"
}

row base --games 400
for rules in $("$cli" rules | cut -d ' ' -f 1) bishop,knight,queen,rook; do
    row "\`$rules\`" --games 400 --rules "$rules"
done
echo

# One side opens with its edge pawns, the other with its centre pawns, and the computer plays on.
for moves in "a2a4 d7d5 h2h4 e7e5" "d2d4 a7a5 e2e4 h7h5"; do
    read -ra actions <<<"$moves"
    row "\`$moves\`" --games 800 "$("$cli" apply start "${actions[@]}")"
done
