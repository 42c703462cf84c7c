# shellcheck shell=bash
# A minimal Debian in a folder, for the scripts that source this.

# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

((EUID == 0)) || fail "This makes a Debian root with debootstrap, so run it as root."
need root

# make_root FOLDER [SUITE]: Debian 12 by default.
make_root() {
    say "Making a minimal Debian ${2:-bookworm} in $1"
    mkdir -p "$1/src"
    chmod 755 "$1"
    debootstrap --variant=minbase "${2:-bookworm}" "$1" >/dev/null
    # apt would complain that there is no terminal to log from.
    echo 'Dpkg::Use-Pty "0";' >"$1/etc/apt/apt.conf.d/no-pty"
    # No package may start a service from in there.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$1/usr/sbin/policy-rc.d"
}

# in_root FOLDER COMMAND...: the project is at /src. The mounts and all processes end with the
# command, so that the folder is safe to remove.
in_root() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount --pid --fork --kill-child bash -ec '
        mount --bind "$1" "$2/src"
        mount -t proc proc "$2/proc"
        exec chroot "${@:2}"' - "$project" "$1" \
        env -i PATH=/usr/sbin:/usr/bin HOME=/root LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        CMAKE_BUILD_PARALLEL_LEVEL="$jobs" "${@:2}"
}
