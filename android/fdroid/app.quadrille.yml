Categories:
  - Games
License: MIT
SourceCode: https://example.org/quadrille

AutoName: Quadrille

RepoType: git
Repo: https://example.org/quadrille.git

Builds:
  - versionName: 0.3.0
    versionCode: 3
    commit: v0.3.0
    subdir: android
    sudo:
      - apt-get update
      - apt-get install -y aapt apksigner binutils build-essential default-jdk-headless
        dexdump jq rustup unzip zip zipalign
    output: ../target/apk/unsigned.apk
    rm:
      - assets/bundles/scenery
    scanignore:
      - assets/coach/blocks-*.bin
    build:
      - rustup default 1.95.0
      - ../tools/art worlds
      - ./build

MaintainerNotes: |-
    The files under scanignore hold no code. They are the numbers that the Blocks coach has learnt in self-play.
    docs/coach.md gives the commands that learn them anew.

AutoUpdateMode: Version
UpdateCheckMode: Tags ^v
UpdateCheckData: Cargo.toml|version_code\s=\s(\d+)|.|\nversion\s=\s"(.+)"
CurrentVersion: 0.3.0
CurrentVersionCode: 3
