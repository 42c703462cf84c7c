#!/usr/bin/env bash
# Compiles as Android does: with clang and libc++, static rule sets, and no unity batches, which
# hide a missing include. Any warning fails it. The arguments go to CMake.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

need build run test libc++
folder=$project/build/libc++
CXX=clang++-16 configure static -B "$folder" -DCMAKE_UNITY_BUILD=OFF -DCMAKE_CXX_FLAGS=-stdlib=libc++ \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DHIKI_WARNINGS_AS_ERRORS=ON "$@"
build "$folder"
run_tests "$folder"
