name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  lint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: pipx install "gdtoolkit==4.*"
      - run: cargo xtask lint
      - run: cargo xtask tune --check
      - run: cargo xtask tune --campaign --check

  # Everything that is shipped is built here, on one machine.
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - &cache-godot
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/idle-court/godot-*
            ~/AppData/Local/idle-court/godot-*
            ~/.local/share/godot/export_templates
            ~/Library/Application Support/Godot/export_templates
            ~/AppData/Roaming/Godot/export_templates
          key: godot-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('rust/xtask/src/godot/official.rs') }}
      - run: cargo xtask platforms
      - run: cargo xtask package --all
      - name: Export the games
        run: |
          mkdir release
          cp dist/idle_court.zip release
          for platform in windows macos linux linux-arm64; do
            cargo xtask export "$platform"
            # An artifact loses its files' permissions; a zip inside it does not.
            (cd "dist/$platform" && zip -qry "../../release/idle-court-$platform.zip" .)
          done
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release/*
          if-no-files-found: error

  # Each system runs the tests, and plays the examples from the very zip that would be released.
  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - *cache-godot
      - name: Install what the official Godot expects of a desktop
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      - run: cargo xtask test
        env:
          IDLE_COURT_ZIP: release/idle_court.zip

  release:
    if: github.ref_type == 'tag'
    needs: [lint, test]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
