# shellcheck shell=bash disable=SC2034,SC2154 # Its variables come from tools/common.sh and go to android/build.
# Installs the parts of the Android SDK that Debian has.

# fetch_from URL SUITE PACKAGE...: apt checks their signatures as usual, with a private state that leaves the system's
# alone. A release whose support has ended is no longer signed anew, and its key may have been retired.
fetch_from() {
    local state=$cache/apt keys=/usr/share/keyrings/debian-archive
    rm -rf "$state"
    mkdir -p "$state/lists/partial" "$state/files"
    touch "$state/status"
    echo "deb [check-valid-until=no signed-by=$keys-keyring.gpg,$keys-removed-keys.gpg] $1 $2 main" >"$state/sources.list"
    local apt=(apt-get -qq -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
        -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=- -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update --error-on=any && (cd "$state" && "${apt[@]}" download "${@:3}")
}

# unpack SUITE PACKAGE...: unpacks packages of another Debian release into the cache. Once that release has left the
# mirrors, they come from Debian's archive.
unpack() {
    local deb
    [[ -d $cache/$1 ]] && return
    command -v apt-get >/dev/null || fail "apt-get is missing, and is needed to fetch ${*:2}"
    fetch_from "${DEBIAN_MIRROR:-http://deb.debian.org/debian}" "$@" ||
        fetch_from "${DEBIAN_ARCHIVE:-http://archive.debian.org/debian}" "$@" ||
        fail "${*:2} could not be fetched: set DEBIAN_MIRROR to one that has $1"
    for deb in "$cache"/apt/*.deb; do dpkg-deb -x "$deb" "$cache/apt/files"; done
    mv "$cache/apt/files" "$cache/$1"
    rm -rf "$cache/apt"
}

need aapt zipalign apksigner dexdump zip unzip jq readelf:binutils javac:default-jdk-headless
unpack bullseye dalvik-exchange libandroid-23-java
unpack trixie android-framework-res

android_jar=$cache/bullseye/usr/share/java/com.android.android-23.jar
dx_jar=$cache/bullseye/usr/share/java/com.android.dx.jar
framework=$cache/trixie/usr/share/android-framework-res/framework-res.apk
sha256sum --check --quiet <<END || fail "remove $cache/bullseye, which is not what it should be, and try again"
4475aa3fe1fc28bdb87ae6351d6ccff58f344a1b9e2fe685f7a6fee41ba68613  $android_jar
33fa9ae74e3fec5472170bde4e69e96d1fa46408ea4e4c3b657d255ab9199ee5  $dx_jar
END
