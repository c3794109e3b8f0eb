name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - run: pipx install "gdtoolkit==4.*"
      - run: cargo xtask lint
      - run: cargo xtask tune --check
      - run: cargo xtask tune --campaign --check

  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the library loads on the most systems.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - name: Install what the official Godot expects of a desktop
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2
      - run: cargo xtask test
      - run: cargo xtask export
      # An artifact loses its files' permissions; a tar inside it does not.
      - run: tar -czf "idle-court-$RUNNER_OS.tar.gz" -C dist "$(echo "$RUNNER_OS" | tr '[:upper:]' '[:lower:]')"
      - uses: actions/upload-artifact@v4
        with:
          name: game-${{ runner.os }}
          path: idle-court-*.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: library-${{ runner.os }}
          path: addons/idle_court/bin/*
          if-no-files-found: error

  addon:
    needs: build
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - uses: actions/download-artifact@v4
        with:
          pattern: library-*
          merge-multiple: true
          path: addons/idle_court/bin
      - run: cargo xtask package
      - uses: actions/upload-artifact@v4
        with:
          name: addon
          path: dist/idle_court.zip
          if-no-files-found: error
