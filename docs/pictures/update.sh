#!/usr/bin/env bash
# Takes the pictures in this folder anew, from the test that walks every screen.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"

# The scene, its size and the picture's name.
pictures=(
    "play:game 1280x800 game"
    "play:dice-only 390x844 dice-only"
    "play:follow-instruction 390x844 follow"
    "play:face-to-face 820x1180 face-to-face"
    "play:workshop 1280x800 workshop"
    "history:replay-review 1280x800 review"
    "history:analysis 1280x800 analysis"
    "history:statistics-40 1280x800 statistics"
)

need build run test
configure release
build "$project/build/release" ui_tests
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for picture in "${pictures[@]}"; do
    read -r scene size name <<<"$picture"
    HIKI_SCREENSHOTS=$scratch QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 \
        "$project/build/release/tests/bin/ui_tests" screens -silent "$scene"
    cp "$scratch/${scene#*:}-$size-en-dark.png" "$project/docs/pictures/$name.png"
done
