#!/usr/bin/env bash
# Compiles as Android does: with clang and libc++, static rule sets, and no unity batches, which
# hide a missing include. Any warning fails it. The arguments go to CMake. All is compiled, but the
# tests that load QML or the kit are not run: Debian's Qt has libstdc++'s maps and functions there.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

need build run test libc++
folder=$project/build/libc++
headers=$(qmake6 -query QT_INSTALL_HEADERS)
mkdir -p "$folder"
for library in libc++ libstdc++; do
    clang++-16 -std=c++20 -stdlib="$library" -fPIC -isystem "$headers" -isystem "$headers/QtCore" \
        -c "$project/packaging/libc++/bridge.cpp" -o "$folder/$library.o"
done
CXX=clang++-16 configure static -B "$folder" -DCMAKE_UNITY_BUILD=OFF -DCMAKE_CXX_FLAGS=-stdlib=libc++ \
    -DCMAKE_EXE_LINKER_FLAGS="'$folder/libc++.o' '$folder/libstdc++.o' -l:libstdc++.so.6 -lQt6Core" \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DHIKI_WARNINGS_AS_ERRORS=ON "$@"
build "$folder"
run_tests "$folder" --label-exclude 'ui|kit'
