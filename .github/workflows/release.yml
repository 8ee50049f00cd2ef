# docs/building.md says what the repository needs for this.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  address:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v4
      - name: The tag must be the crate's version
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - id: pages
        uses: actions/configure-pages@v5

  debian:
    needs: address
    runs-on: ubuntu-latest
    container: rust:bookworm
    env:
      QUADRILLE_URL: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v4
      - name: Linux, Windows, the web and Android
        env:
          KEYSTORE_BASE64: ${{ secrets.KEYSTORE_BASE64 }}
          QUADRILLE_KEYSTORE: /tmp/release.keystore
          QUADRILLE_KEYSTORE_PASSWORD: ${{ secrets.KEYSTORE_PASSWORD }}
        run: |
          echo "$KEYSTORE_BASE64" | base64 --decode >"$QUADRILLE_KEYSTORE"
          tools/release
      - uses: actions/upload-artifact@v4
        with:
          name: files-debian
          path: dist/quadrille*
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  macos:
    needs: address
    runs-on: macos-latest
    env:
      QUADRILLE_URL: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v4
      - name: The scripts need a newer Bash than macOS has, and GNU's tools
        run: |
          brew install bash coreutils findutils gnu-tar
          for tool in coreutils findutils gnu-tar; do echo "$(brew --prefix $tool)/libexec/gnubin"; done >>"$GITHUB_PATH"
      - run: tools/release desktop
      - uses: actions/upload-artifact@v4
        with:
          name: files-macos
          path: dist/quadrille*

  publish:
    needs: [debian, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: files-*
          merge-multiple: true
          path: dist
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tools/release sums
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file docs/changelog.md dist/*
      - uses: actions/deploy-pages@v4
