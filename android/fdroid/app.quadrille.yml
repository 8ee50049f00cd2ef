Categories:
  - Games
License: MIT
SourceCode: https://example.org/quadrille

AutoName: Quadrille

RepoType: git
Repo: https://example.org/quadrille.git

Builds:
  - versionName: 0.2.0
    versionCode: 2
    commit: v0.2.0
    subdir: android
    sudo:
      - apt-get update
      - apt-get install -y aapt apksigner binutils build-essential default-jdk-headless
        dexdump jq rustup unzip zip zipalign
    output: ../target/apk/unsigned.apk
    rm:
      - assets/bundles/scenery
    build:
      - rustup default 1.95.0
      - ../tools/art worlds
      - ./build

AutoUpdateMode: Version
UpdateCheckMode: Tags ^v
UpdateCheckData: Cargo.toml|version_code\s=\s(\d+)|.|\nversion\s=\s"(.+)"
CurrentVersion: 0.2.0
CurrentVersionCode: 2
