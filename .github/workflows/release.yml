# From a tag such as v1.1.0: the three archives and the page, in a draft release, if the
# checks of other platforms pass.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      matrix:
        # The oldest Ubuntu, since a program needs a glibc as new as the one it was built with.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    env:
      # So that a player needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: packaging/archive release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: release/

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.96 --profile minimal --target wasm32-unknown-unknown && rustup default 1.96
      - run: web/build
      - run: mkdir release && cd dist && zip -qr "../release/akna-${GITHUB_REF_NAME#v}-web.zip" .
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: release/

  platforms:
    runs-on: ubuntu-latest
    # The script installs Debian's packages.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy
      - run: bash .ci/platforms

  release:
    needs: [archive, page, platforms]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
