#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh house_rule|link|position|record [SECONDS]
#
# Fuzzes that reader under the sanitizers, for ten minutes by default. What it finds, and the corpus
# that the next run goes on from, are in build/fuzz.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"

reader=${1:-}
[[ $reader =~ ^(house_rule|link|position|record)$ ]] || fail "Usage: $0 house_rule|link|position|record [SECONDS]"
folder=$project/build/fuzz
data=$project/tests/data

need build fuzz
CXX=clang++-16 configure_sanitized "$folder" address,undefined,fuzzer-no-link
build "$folder" "${reader}_fuzzer"

mkdir -p "$folder/$reader"
cd "$folder/$reader"
if [[ $reader == house_rule ]]; then
    cp "$data"/house-rules/*.json .
elif [[ $reader == link ]]; then
    grep -oh '#hiki1[^"]*' "$project/tests/history/link_test.cpp" | split -l 1
elif [[ $reader == position ]]; then
    grep -o '"position": *"[^"]*' "$data/conformance/positions.jsonl" | cut -d '"' -f 4 | split -l 1
else
    cat "$data"/conformance/*.pgn "$data"/records/*.pgn | csplit -sz - '/^\[Event /' '{*}'
    cp "$data"/records/typed/*.pgn .
fi
"$folder/tests/bin/${reader}_fuzzer" . -max_total_time="${2:-600}" -max_len=1500 -timeout=10 \
    -artifact_prefix="$folder/"
