#!/usr/bin/env bash
# Usage: tests/history/mutate.sh
#
# Makes one fault at a time in the merge, in the working tree, and fails unless the clubs' property
# test notices each.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"
cd "$project"

# The file in app/history, its text, and what takes the place of that.
faults=(
    'merge.cpp#<= std::tie(version, ours))#>= std::tie(version, ours))'
    'merge.cpp#ofDetail[detail], theirs) <= std::tie(version, ours)#ofDetail[detail], ours) <= std::tie(version, ours)'
    'merge.cpp#    version = incoming.versions->ofDetail[detail];#'
    'merge.cpp#taken.versions->takeBacks = from.versions->takeBacks;#'
    'merge.cpp#Turns::Same : Turns::Earlier#Turns::Same : Turns::Further'
    'merge.cpp#storedStays = *own < *other#storedStays = true'
    'merge.cpp#if (isDeleted && choice#if (!isDeleted && isDeleted && choice'
    'players.cpp#name_version = name_version + 1#name_version = name_version'
    'players.cpp#merge_version = merge_version + 1#merge_version = merge_version'
    'evenings.cpp#++shared.playersVersion;#shared.playersVersion = 0;'
)

need build run test
configure release
original=$(mktemp)
missed=0
for fault in "${faults[@]}"; do
    IFS='#' read -r name right wrong <<<"$fault"
    file=app/history/$name
    cp "$file" "$original"
    trap 'cat "$original" >"$file"' EXIT
    text=$(<"$file")
    [[ $text == *"$right"* ]] || fail "$file no longer has: $right"
    printf '%s\n' "${text/"$right"/"$wrong"}" >"$file"
    build build/release history_tests >/dev/null
    if TMPDIR=/dev/shm ctest --test-dir build/release --timeout 60 -R '^club$' >/dev/null 2>&1; then
        say "Missed: $fault"
        missed=$((missed + 1))
    else
        say "Caught: $fault"
    fi
    cat "$original" >"$file"
done
((missed == 0)) || fail "$missed of ${#faults[@]} faults were missed."
