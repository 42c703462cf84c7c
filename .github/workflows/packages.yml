name: Packages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  deb:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: packaging/test.sh
      - run: packaging/deb.sh
      - uses: actions/upload-artifact@v4
        with:
          name: hiki-deb
          path: build/release/hiki_*.deb
          if-no-files-found: error

  apk:
    runs-on: ubuntu-24.04
    env:
      # The NDK is the one with which this Qt was built.
      QT_VERSION: 6.9.3
      NDK_VERSION: 27.2.12479018
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - name: Install the NDK
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION" "platforms;android-35"
      - name: Install Qt for the desktop, whose tools the build runs
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
      - run: echo "QT_HOST_PATH=$QT_ROOT_DIR" >>"$GITHUB_ENV"
      - name: Install Qt for Android
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          target: android
          arch: android_arm64_v8a
          modules: qtmultimedia qtspeech
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          QT_ANDROID_KEYSTORE_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          QT_ANDROID_KEYSTORE_STORE_PASS: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export QT_ANDROID_KEYSTORE_PATH="$RUNNER_TEMP/hiki.keystore"
            base64 --decode <<<"$KEYSTORE_BASE64" >"$QT_ANDROID_KEYSTORE_PATH"
          fi
          ANDROID_SDK_ROOT="$ANDROID_HOME" ANDROID_NDK_ROOT="$ANDROID_HOME/ndk/$NDK_VERSION" \
            packaging/apk.sh "$QT_ROOT_DIR"
      - uses: actions/upload-artifact@v4
        with:
          name: hiki-apk
          path: build/android/hiki.apk
          if-no-files-found: error
