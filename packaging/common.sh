# shellcheck shell=bash
# What the scripts share. They source it.

set -euo pipefail

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

# packages_of GROUP...: the packages of those groups in packages.txt, one a line.
packages_of() {
    local group
    for group; do
        sed -n "s/^$group //p" "$project/packaging/packages.txt"
    done | tr ' ' '\n'
}

is_debian_12() {
    grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID == 0)); then
        say "Installing with apt-get: $*"
    else
        command -v sudo >/dev/null ||
            fail "There is no sudo here. As root, run: apt-get install --no-install-recommends $*"
        say "Installing with sudo apt-get: $*"
        apt=(sudo "${apt[@]}")
    fi
    # One broken source among the user's own is no reason to stop.
    "${apt[@]}" update >&2 || say "Some package lists could not be updated."
    "${apt[@]}" install -y --no-install-recommends "$@" >&2
}

# need GROUP...: on Debian 12, installs what those groups lack. Elsewhere it names what is missing,
# and goes on, since Qt may be there under other names.
need() {
    local package missing=()
    for package in $(packages_of "$@"); do
        [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    elif is_debian_12; then
        apt_install "${missing[@]}"
    elif command -v dpkg-query >/dev/null; then
        say "This is not Debian 12, so nothing is installed. Missing here: ${missing[*]}"
    fi
}

# Installs what package.json lists.
need_npm_packages() {
    command -v npm >/dev/null || need node
    (cd "$project" && npm ci --silent --ignore-scripts --no-audit --no-fund) >&2 ||
        fail "npm could not install the packages of package.json."
}

# configure PRESET [CMAKE_OPTION...]
configure() {
    local program
    for program in cmake "${CXX:-c++}"; do
        command -v "$program" >/dev/null || fail "Missing: $program. $(requirements)"
    done
    # Under Make, Qt 6.4 registers the QML types anew in each build, and a whole batch is compiled.
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    cmake -S "$project" --log-level=WARNING --preset "$@" >&2 ||
        fail "CMake stopped for the reason above. $(requirements)"
}

# configure_sanitized FOLDER SANITIZERS: for a long run, so it is optimised a little.
configure_sanitized() {
    configure sanitize -B "$1" -DHIKI_SANITIZERS="$2" -DCMAKE_CXX_FLAGS_DEBUG="-g1 -O1" \
        -DHIKI_WARNINGS_AS_ERRORS=OFF
}

requirements() {
    echo "Hiki needs CMake 3.25, a C++20 compiler and Qt 6.4 or newer. By their names in Debian:"
    packages_of build run | paste -sd ' '
}

# build FOLDER [TARGET...]
build() {
    cmake --build "$1" --parallel "$jobs" ${2:+--target "${@:2}"} >&2
}

# run_tests FOLDER [CTEST_OPTION...]: two to a core, since the UI tests often wait for a timer.
run_tests() {
    ctest --test-dir "$1" --parallel $((2 * jobs)) --output-on-failure --no-tests=error "${@:2}"
}
