#!/usr/bin/env bash
# Usage: packaging/web/site.sh QT
#
# Builds the app with that Qt for WebAssembly, and makes build/web/site of it. build/web/peer is the
# same site around an empty Qt Quick window, for the benchmark.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

folder=$project/build/web
logo=$project/qml/art/hiki.svg

# make_site FOLDER PROGRAM
make_site() {
    rm -rf "$1"
    mkdir -p "$1"
    cd "$1"
    cp "$project"/packaging/web/page/* "$logo" .
    sed "s/$2\.\(wasm\|js\)/hiki.\1/g" "$folder/bin/$2.js" >hiki.js
    cp "$folder/bin/$2.wasm" hiki.wasm
    sed -i "s/WASM_SIZE/$(wc -c <hiki.wasm)/" index.html
    rsvg-convert --width 192 "$logo" >icon-192.png
    # A launcher cuts this one to its own shape. So the logo's own ground is left out.
    sed -E '/<rect x="4"|<path d="M4 97/d; s/viewBox="[^"]*"/viewBox="-16 -16 160 160"/' "$logo" |
        rsvg-convert --width 512 --background-color '#e8772e' >icon-maskable.png
    "$project/packaging/web/seal.sh" .
}

# Half of Inter is alternate shapes that Hiki never asks for. Every letter stays, but for the Black
# weight, which only has a few of the app's own words.
mkdir -p "$folder/fonts"
for weight in 'Regular *' 'SemiBold *' 'Black 20-FF'; do
    font=Inter-${weight% *}.otf
    [[ $folder/fonts/$font -nt $0 ]] ||
        hb-subset "/usr/share/fonts/opentype/inter/$font" --unicodes="${weight#* }" --unicodes-=E000-F8FF \
            --layout-features=kern,mark,mkmk,ccmp,locl --name-IDs='*' --no-hinting --output-file="$folder/fonts/$font"
done

"${1:?Usage: $0 QT}/bin/qt-cmake" -S "$project" -B "$folder" -G Ninja --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 \
    -DHIKI_FONT_FOLDER="$folder/fonts" -DHIKI_BUILD_TESTS=OFF -DHIKI_WARNINGS_AS_ERRORS=ON >&2
build "$folder" hiki empty_page
make_site "$folder/site" hiki
make_site "$folder/peer" empty_page
