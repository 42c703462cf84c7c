#!/usr/bin/env bash
# Usage: packaging/web/qt.sh FOLDER
#
# Builds Qt for WebAssembly into FOLDER/qt. web.sh runs it in a Debian 13 of its own, whose source
# packages and Emscripten fit together. A step that has been done is not done again, unless this
# script or a patch has changed.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

work=${1:?Usage: $0 FOLDER}
export EMSDK=$work/emsdk
patches=("$project"/packaging/web/patches/*.patch)
recipe=$(cat "$0" "${patches[@]}" | sha256sum)
mkdir -p "$work"
cd "$work"
grep -qsxF "$recipe" recipe || rm -rf -- *.done base declarative svg sqlite build qt
echo "$recipe" >recipe

without() {
    printf -- '-DFEATURE_%s=OFF\n' "$@"
}

packages() {
    sed -i '/^deb-src /d; /^deb /{p;s/^deb /deb-src /}' /etc/apt/sources.list
    # shellcheck disable=SC2046 # One word for each package.
    apt_install $(packages_of web-root)
}

sources() {
    # Debian's patches are for its own platforms, so only the upstream archives are taken.
    apt-get -qq source --tar-only qt6-base qt6-declarative qt6-svg sqlite3
    local module patch
    for module in base declarative svg; do
        mkdir -p "$module"
        tar xf "qt6-$module"_*.orig.tar.xz -C "$module" --strip-components=1 --exclude='*/tests' --exclude='*/examples'
    done
    for patch in "${patches[@]}"; do
        patch --directory base --strip 1 --fuzz 0 <"$patch"
    done
    # Debian takes SQLite out of Qt's source.
    mkdir -p sqlite
    tar xf sqlite3_*.orig.tar.xz -C sqlite --strip-components=1
    (cd sqlite && ./configure && make sqlite3.c)
    install -Dm644 -t base/src/3rdparty/sqlite sqlite/sqlite3.[ch]
    # Only X11 needs Qt Gui to be built file by file, which takes twice as long.
    sed -i 's/^if(WIN32 OR (UNIX AND NOT APPLE))$/if(WIN32)/' base/src/gui/CMakeLists.txt
    # Hiki has no text in this font.
    sed -i /DejaVuSansMono/d base/src/plugins/platforms/wasm/{CMakeLists.txt,qwasmfontdatabase.cpp}
    # Of the controls Hiki needs only the templates.
    local unused='qmldom|qmlcompiler|labs|effects|quickvectorimage|qmllocalstorage|quickcontrolsimpl'
    unused+='|quickcontrols|quickdialogs|quicknativestyle|plugins|assets|core'
    sed -i -E "/add_subdirectory\(($unused)\)/d" declarative/src/CMakeLists.txt
    # Qt looks for Emscripten where its own SDK would put it.
    mkdir -p "$EMSDK/upstream"
    ln -sfn /usr/share/emscripten "$EMSDK/upstream/emscripten"
    echo "EMSCRIPTEN_ROOT = emsdk_path + '/upstream/emscripten'" >"$EMSDK/.emscripten"
}

base() {
    local off
    mapfile -t off < <(without thread widgets dbus network testlib xml printsupport concurrent sqlmodel \
        jpeg gif ico pdf textmarkdownreader textmarkdownwriter textodfwriter mimetype_database \
        tuiotouch vulkan imageformat_{bmp,ppm,xbm} jalalicalendar islamiccivilcalendar undocommand \
        standarditemmodel)
    cmake -S base -B build/base -G Ninja -DCMAKE_INSTALL_PREFIX="$work/qt" \
        -DQT_QMAKE_TARGET_MKSPEC=wasm-emscripten -DQT_HOST_PATH=/usr \
        -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DBUILD_WITH_PCH=OFF \
        -DQT_UNITY_BUILD=ON -DQT_UNITY_BUILD_BATCH_SIZE=32 \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_GENERATE_SBOM=OFF \
        -DFEATURE_{optimize_size,wasm_exceptions,sql,sql_sqlite}=ON "${off[@]}"
    build build/base install
}

svg() {
    qt/libexec/qt-cmake-private -S svg -B build/svg
    build build/svg install
}

quick() {
    local off
    mapfile -t off < <(without quickcontrols2_{fusion,imagine,material,universal,fluentwinui3} \
        qml_{debug,profiler,preview,network,xmllistmodel,table_model} \
        quick_{particles,designer,canvas,sprite,animatedimage,flipable,pathview,tableview,treeview} \
        quicktemplates2_calendar)
    qt/libexec/qt-cmake-private -S declarative -B build/quick "${off[@]}"
    build build/quick install
}

for step in packages sources base svg quick; do
    [[ ! -e $step.done ]] || continue
    say "Qt for WebAssembly: $step (after $((SECONDS / 60)) min)"
    "$step"
    touch "$step.done"
done
