# Builds the packages for both processors. A tag such as v1.0.0 also puts them in a draft release.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag matches package.json
        if: github.ref_type == 'tag'
        run: |
          version=$(node --print 'require("./package.json").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      # The flavour is named, so that a failed download of Electron fails the release.
      - name: Build both packages
        run: npm run package -- --flavour electron
      - name: Write their checksums
        working-directory: release
        run: sha256sum tiltbox_*_arm64.deb tiltbox_*_amd64.deb >SHA256SUMS
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: release/
          if-no-files-found: error

  # A job of its own, so that no npm package runs with the right to write to the repository.
  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes tiltbox_*.deb SHA256SUMS
