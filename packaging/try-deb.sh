#!/usr/bin/env bash
# Usage: try-deb.sh DEB
#
# Installs the package in a minimal Debian 12, uses it as an ordinary user, and sees that upgrading
# and removing it leave that user's history alone.

# shellcheck source=packaging/root.sh
source "$(dirname "$0")/root.sh"

[[ -f ${1:-} ]] || fail "Usage: $0 DEB"
mkdir -p "$project/build"
root=$(mktemp -d "$project/build/root.XXXXXX")
trap 'rm -rf --one-file-system "$root"' EXIT
make_root "$root"
install -m 644 "$1" "$root/tmp/hiki.deb"
install -m 644 "$project/tests/data/conformance/games.pgn" "$root/tmp"

install_hiki() {
    in_root "$root" apt-get -qq install -y --no-install-recommends "$@" /tmp/hiki.deb >/dev/null
}

as_player() {
    in_root "$root" runuser -u player -- env XDG_RUNTIME_DIR=/home/player "$@"
}

history_sums() {
    find "$root/home/player/.local/share/hiki" -type f -exec sha256sum {} + | sort
}

install_hiki
if in_root "$root" dpkg --get-selections | grep -E -e '-dev\b'; then
    fail "The package brought development packages with it."
fi
in_root "$root" useradd --create-home player
chmod 700 "$root/home/player"

as_player hiki --smoke
as_player hiki-cli import /tmp/games.pgn
as_player hiki-cli stats
games=$(grep -c '^\[Result ' "$root/tmp/games.pgn")
[[ $(as_player hiki-cli export | grep -c '^\[Result ') == "$games" ]] ||
    fail "The history does not have the $games games."

before=$(history_sums)
install_hiki --reinstall
in_root "$root" apt-get -qq purge -y hiki >/dev/null
[[ $(history_sums) == "$before" ]] || fail "Upgrading or removing the package changed the history."
say "The package works in a minimal Debian 12."
