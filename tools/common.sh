# shellcheck shell=bash
# Shared by the project's scripts, which source it. It moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
root=$PWD
cache=${XDG_CACHE_HOME:-$HOME/.cache}/quadrille
target_dir=${CARGO_TARGET_DIR:-$root/target}
# The release for which conda-forge has Android's standard library, and so the oldest Rust that the code must suit.
conda_rust=1.89.0

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# in_turn COMMAND...: scripts run side by side, but no installer can.
in_turn() {
    mkdir -p "$cache"
    if command -v flock >/dev/null; then flock "$cache/lock" "$@"; else "$@"; fi
}

# need PROGRAM[:PACKAGE]...: installs the Debian packages of missing programs, or names them.
# A name with .so in it is a library, and one that starts with / is a file.
need() {
    local wanted name missing=() sudo=()
    for wanted; do
        name=${wanted%%:*}
        case $name in
        /*) compgen -G "$name" >/dev/null ;;
        *.so*) grep -qF "$name " <(PATH=$PATH:/sbin ldconfig -p) ;;
        *) command -v "$name" >/dev/null ;;
        esac || missing+=("${wanted#*:}")
    done
    ((${#missing[@]})) || return 0
    command -v apt-get >/dev/null || fail "missing, by their Debian names: ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing ${missing[*]}" >&2
    # shellcheck disable=SC2016 # The inner shell expands it.
    in_turn "${sudo[@]}" sh -c 'apt-get -qq update && DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@"' \
        apt "${missing[@]}" >/dev/null || fail "please install: ${missing[*]}"
}

need_rust() {
    command -v cargo >/dev/null || fail "Rust $conda_rust or later is missing: install it with rustup"
    need cc:build-essential
}

need_window() {
    need libX11.so.6:libx11-6 libXi.so.6:libxi6 libxkbcommon.so.0:libxkbcommon0 libGL.so.1:libgl1 \
        libGLX_mesa.so.0:libglx-mesa0
}

# conda_install NAME PACKAGE...: installs into the cache, once, and puts the programs first on PATH.
conda_install() {
    local prefix=$cache/$1 package verb
    shift
    for package; do
        [[ -f $prefix/has-$package ]] && continue
        command -v micromamba >/dev/null || fail "micromamba is missing, and is needed to fetch $package from conda-forge"
        verb=$([[ -d $prefix/conda-meta ]] && echo install || echo create)
        in_turn micromamba "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$package" >&2
        touch "$prefix/has-$package"
    done
    PATH=$prefix/bin:$PATH
}

# conda-forge has no standard library for 32-bit Arm.
is_built_from_source() { [[ $1 == armv7-* ]]; }

# cargo_for TARGET COMMAND ARGUMENT...: runs Cargo for a target, after use_rust_for.
cargo_for() {
    local target=$1 command=$2
    shift 2
    if [[ $toolchain == conda ]] && is_built_from_source "$target"; then
        RUSTC_BOOTSTRAP=1 cargo -Zbuild-std=std,panic_abort "$command" --locked --target "$target" "$@"
    else
        cargo "$command" --locked --target "$target" "$@"
    fi
}

# use_rust_for TARGET...: makes `cargo` able to build for these targets, through rustup or else conda-forge.
# QUADRILLE_TOOLCHAIN=conda skips rustup. Afterwards $toolchain tells which it was.
use_rust_for() {
    local target packages=("rust=$conda_rust")
    toolchain=rustup
    if [[ ${QUADRILLE_TOOLCHAIN-} != conda ]] && command -v rustup >/dev/null && in_turn timeout 300 rustup target add "$@" 2>/dev/null; then
        return
    fi
    toolchain=conda
    for target; do
        is_built_from_source "$target" && packages+=("rust-src=$conda_rust") || packages+=("rust-std-$target=$conda_rust")
    done
    conda_install rust "${packages[@]}"
    target_dir=$target_dir/$toolchain
    export CARGO_TARGET_DIR=$target_dir
}

# In a folder of its own, Clippy runs beside the tests.
clippy() {
    CARGO_TARGET_DIR=$target_dir/lint nice cargo clippy --quiet --locked "$@" -- -D warnings
}

# The folder of a dependency's source.
crate_folder() {
    cargo metadata --locked --format-version 1 --filter-platform "$2" |
        jq -er --arg name "$1" '.packages[] | select(.name == $name) | .manifest_path | rtrimstr("/Cargo.toml")'
}
