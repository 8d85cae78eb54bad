#!/bin/sh
# Runs Maven: the installed one if it is 3.8 or later, and otherwise the one that .mvn/wrapper pins, downloaded once.
set -eu

fail() {
  echo "mvnw: $1" >&2
  exit 1
}
has() { command -v "$1" >/dev/null 2>&1; }
pinned() { sed -n "s/^$1=//p" "$(dirname "$0")/.mvn/wrapper/maven-wrapper.properties" | tr -d '\r'; }

if has mvn && mvn -B --version 2>/dev/null | grep -Eq 'Apache Maven (3\.([89]|[1-9][0-9])|[4-9])'; then
  exec mvn "$@"
fi

url=$(pinned distributionUrl)
name=$(basename "$url" -bin.zip)
store="${MAVEN_USER_HOME:-$HOME/.m2}/wrapper/dists"
if [ ! -f "$store/$name/bin/mvn" ]; then
  jar="${JAVA_HOME:+$JAVA_HOME/bin/}jar"
  has "$jar" || fail "no JDK was found. Install JDK 17 or later."
  mkdir -p "$store"
  work=$(mktemp -d "$store/download.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  echo "Downloading $url" >&2
  if has curl; then
    curl -fsSL -o "$work/maven.zip" "$url" || fail "the download failed."
  else
    wget -q -O "$work/maven.zip" "$url" || fail "the download failed. It needs curl or wget."
  fi
  if has sha256sum; then sum=$(sha256sum <"$work/maven.zip"); else sum=$(shasum -a 256 <"$work/maven.zip"); fi
  [ "${sum%% *}" = "$(pinned distributionSha256Sum)" ] || fail "the download does not have the pinned SHA-256."
  (cd "$work" && "$jar" xf maven.zip)
  chmod +x "$work/$name/bin/mvn"
  mv "$work/$name" "$store/"
  rm -rf "$work"
fi
exec "$store/$name/bin/mvn" "$@"
