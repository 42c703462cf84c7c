name: Packages

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the web app on GitHub Pages. Read docs/web.md on its licence first.
        type: boolean
        default: false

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

  web:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # web.sh mounts the project into a Debian root of its own.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/hiki/web
          key: web-qt-${{ hashFiles('packaging/web/qt.sh', 'packaging/web/patches/*') }}
      - run: packaging/web.sh
      - run: tests/web/run.sh
      - if: inputs.publish
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site

  publish:
    if: inputs.publish
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4

  # Android upgrades an app only with the same key, and uninstalling it deletes the history.
  key:
    runs-on: ubuntu-24.04
    outputs:
      exists: ${{ steps.look.outputs.exists }}
    steps:
      - id: look
        run: echo "exists=${{ secrets.ANDROID_KEYSTORE_BASE64 != '' }}" >>"$GITHUB_OUTPUT"

  apk:
    needs: key
    if: needs.key.outputs.exists == 'true'
    runs-on: ubuntu-24.04
    env:
      # The NDK is the one with which this Qt was built.
      QT_VERSION: 6.9.3
      NDK_VERSION: 27.2.12479018
      AQT_VERSION: 3.3.0
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - name: Install the SDK and the font
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION" \
            "platforms;android-35" "build-tools;35.0.0"
          sudo apt-get update && sudo apt-get install -y fonts-inter
      - name: Install Qt for Android, and for the desktop, whose tools the build runs
        run: |
          pipx install "aqtinstall==$AQT_VERSION"
          aqt install-qt linux desktop "$QT_VERSION" linux_gcc_64 --outputdir "$RUNNER_TEMP/qt"
          aqt install-qt all_os android "$QT_VERSION" android_arm64_v8a --outputdir "$RUNNER_TEMP/qt" \
            --modules qtmultimedia qtspeech
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          QT_ANDROID_KEYSTORE_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          QT_ANDROID_KEYSTORE_STORE_PASS: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          export QT_ANDROID_KEYSTORE_PATH="$RUNNER_TEMP/hiki.keystore"
          base64 --decode <<<"$KEYSTORE_BASE64" >"$QT_ANDROID_KEYSTORE_PATH"
          ANDROID_SDK_ROOT="$ANDROID_HOME" ANDROID_NDK_ROOT="$ANDROID_HOME/ndk/$NDK_VERSION" \
            QT_HOST_PATH="$RUNNER_TEMP/qt/$QT_VERSION/gcc_64" \
            packaging/apk.sh "$RUNNER_TEMP/qt/$QT_VERSION/android_arm64_v8a"
      - uses: actions/upload-artifact@v4
        with:
          name: hiki-apk
          path: build/android/hiki.apk
          if-no-files-found: error
