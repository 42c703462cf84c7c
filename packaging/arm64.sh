#!/usr/bin/env bash
# Cross-builds build/arm64/hiki_VERSION_arm64.deb, and runs the conformance tests and the installed
# app under qemu. The tools go into build/arm64-root, which is kept for the next run. The
# arguments go to CMake.

if [[ ${1:-} != --inside ]]; then
    # shellcheck source=packaging/root.sh
    source "$(dirname "$0")/root.sh"
    root=$project/build/arm64-root
    [[ -e $root/usr/sbin/policy-rc.d ]] || make_root "$root"
    in_root "$root" /src/packaging/arm64.sh --inside "$@"
    exit
fi

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

dpkg --add-architecture arm64
need build deb arm64
mapfile -t libraries < <(packages_of build run | grep -E '^(libqt6|qml6-|qt6-.*(-dev|-plugins)$)')
apt_install "${libraries[@]/%/:arm64}"

configure release -B "$project/build/arm64" --toolchain "$project/packaging/linux/arm64.cmake" \
    "${@:2}"
cd "$project/build/arm64"
build . hiki hiki-check hiki-cli engine_tests
run_tests . --tests-regex '^conformance$'

rm -f hiki_*.deb
dpkg-architecture --host-arch arm64 --command cpack
apt_install --reinstall ./hiki_*.deb
XDG_RUNTIME_DIR=$(mktemp -d) qemu-aarch64 /usr/bin/hiki --smoke
say "The package in build/arm64 works under qemu."
