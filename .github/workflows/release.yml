name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { name: page, os: ubuntu-24.04, script: web/build, file: target/web/mancuna.html }
          - { name: windows, os: ubuntu-24.04, script: packaging/windows, file: target/*-windows.zip }
          # An older system's package also installs on newer ones, Debian 12 among them.
          - { name: deb, os: ubuntu-22.04, script: packaging/deb, file: target/*.deb }
          - { name: macos, os: macos-15, script: packaging/macos, file: target/*-macos.zip }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: packaging/version "$GITHUB_REF_NAME"
      - run: ${{ matrix.script }}
        env:
          # Where the downloads' links lead. Without this repository variable they are bare codes.
          MANCUNA_ADDRESS: ${{ vars.MANCUNA_ADDRESS }}
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.name }}
          path: ${{ matrix.file }}
          if-no-files-found: error
      - if: matrix.name == 'page'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/web/site

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - run: packaging/publish "$GITHUB_REF_NAME" downloads/*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
