# shellcheck shell=bash disable=SC2034,SC2154 # Its variables come from tools/common.sh and go to android/build.
# Installs the parts of the Android SDK that Debian has.

# unpack SUITE PACKAGE...: unpacks packages of another Debian release into the cache.
# apt checks their signatures as usual, with a private state that leaves the system's alone.
unpack() {
    local suite=$1 state=$cache/apt url deb
    shift
    [[ -d $cache/$suite ]] && return
    command -v apt-get >/dev/null || fail "apt-get is missing, and is needed to fetch $*"
    # shellcheck disable=SC2016 # $(REPO_URI) is apt's syntax.
    mirror() { apt-get indextargets --no-release-info --format '$(REPO_URI)' | awk '/\/debian\/?$/ && !seen++'; }
    url=${DEBIAN_MIRROR:-$(mirror)}
    [[ -n $url ]] || fail "there is no Debian mirror among the apt sources: set DEBIAN_MIRROR"
    rm -rf "$state"
    mkdir -p "$state/lists/partial" "$state/files"
    touch "$state/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $url $suite main" >"$state/sources.list"
    local apt=(apt-get -qq -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
        -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-)
    "${apt[@]}" update --error-on=any
    (cd "$state" && "${apt[@]}" download "$@")
    for deb in "$state"/*.deb; do dpkg-deb -x "$deb" "$state/files"; done
    mv "$state/files" "$cache/$suite"
    rm -rf "$state"
}

need aapt zipalign apksigner dexdump zip unzip jq readelf:binutils javac:default-jdk-headless
unpack bullseye dalvik-exchange libandroid-23-java
unpack trixie android-framework-res

android_jar=$cache/bullseye/usr/share/java/com.android.android-23.jar
dx_jar=$cache/bullseye/usr/share/java/com.android.dx.jar
framework=$cache/trixie/usr/share/android-framework-res/framework-res.apk
