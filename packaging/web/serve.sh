#!/usr/bin/env bash
# Usage: packaging/web/serve.sh SITE ADDRESS PORT
#
# Serves the site over plain HTTP at that one address, and prints it with a QR code.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

(($# == 3)) || fail "Usage: $0 SITE ADDRESS PORT"
need web
cd "$1"
qrencode --type ANSIUTF8 "http://$2:$3/"
echo "http://$2:$3/"
# Building Qt needs root, and answering a network does not.
user=()
((EUID != 0)) || user=(setpriv --reuid "${SUDO_UID:-65534}" --regid "${SUDO_GID:-65534}" --clear-groups)
exec "${user[@]}" /usr/bin/python3 -c '
import functools, http.server, sys
class Handler(http.server.SimpleHTTPRequestHandler):
    def end_headers(self):
        # Else a browser could mix the files of two builds.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()
handler = functools.partial(Handler, directory=".")
http.server.ThreadingHTTPServer((sys.argv[1], int(sys.argv[2])), handler).serve_forever()
' "$2" "$3"
