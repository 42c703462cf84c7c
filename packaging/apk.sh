#!/usr/bin/env bash
# Usage: apk.sh QT_FOR_ANDROID_FOLDER
#
# Makes a signed build/android/hiki.apk. See docs/install.md for what it needs.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

[[ -f ${1:-}/bin/qt-cmake ]] || fail "Usage: $0 QT_FOR_ANDROID_FOLDER (which has bin/qt-cmake)"
for variable in ANDROID_SDK_ROOT ANDROID_NDK_ROOT QT_HOST_PATH; do
    [[ -d ${!variable:-} ]] || fail "Set $variable to its folder."
done
folder=$project/build/android
mkdir -p "$folder"

# Android upgrades an app only with the same key, and uninstalling it deletes the history.
[[ -f ${QT_ANDROID_KEYSTORE_PATH:-} && -n ${QT_ANDROID_KEYSTORE_ALIAS:-} && -n ${QT_ANDROID_KEYSTORE_STORE_PASS:-} ]] ||
    fail "Set QT_ANDROID_KEYSTORE_PATH, _ALIAS and _STORE_PASS to a key that you will keep."
export QT_ANDROID_KEYSTORE_KEY_PASS=${QT_ANDROID_KEYSTORE_KEY_PASS:-$QT_ANDROID_KEYSTORE_STORE_PASS}

sh "$1/bin/qt-cmake" -S "$project" -B "$folder" -DCMAKE_BUILD_TYPE=Release -DHIKI_BUILD_TESTS=OFF \
    -DQT_HOST_PATH="$QT_HOST_PATH" -DANDROID_SDK_ROOT="$ANDROID_SDK_ROOT" \
    -DANDROID_NDK_ROOT="$ANDROID_NDK_ROOT" -DQT_ANDROID_SIGN_APK=ON
build "$folder" hiki_make_apk
find "$folder" -path '*/android-build*' -name hiki.apk -exec cp {} "$folder/hiki.apk" \;
[[ -f $folder/hiki.apk ]] || fail "The build made no hiki.apk."
