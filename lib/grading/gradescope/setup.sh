#!/usr/bin/env bash
# Gradescope runs this once, as root, while it builds the autograder's image. It fetches and builds
# everything, so that run_autograder needs no network.
set -euo pipefail
umask 022

DENO_VERSION=2.9.6

source="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"
tools="$(dirname "$source")/tools"
mkdir -p "$tools/bin" "$tools/cache"
export PATH="$tools/bin:$PATH"

has() { command -v "$1" >/dev/null; }
has_deno() { [[ "$(deno --version 2>/dev/null)" == "deno $DENO_VERSION "* ]]; }
jdk_version() { if [[ "$(javac -version 2>&1)" =~ javac\ ([0-9]+) ]]; then echo "${BASH_REMATCH[1]}"; else echo 0; fi; }

# A student's Java may be newer than the image's default, so the newest on offer is installed.
newest=0
if has apt-get && apt-get update; then
  newest="$(apt-cache pkgnames openjdk- | sed -n 's/^openjdk-\([0-9]*\)-jdk-headless$/\1/p' | sort -n | tail -n 1)"
fi

packages=()
((${newest:=0} <= $(jdk_version))) || packages+=("openjdk-$newest-jdk-headless")
has checkstyle || packages+=(checkstyle)
has setpriv || packages+=(util-linux)
has_deno || has npm || packages+=(npm ca-certificates)
if ((${#packages[@]} > 0)); then
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${packages[@]}"
fi

# The image may have chosen another JDK as its default. The grader finds its own first on PATH.
if ((newest > $(jdk_version))); then
  ln -sf "$(dpkg -L "openjdk-$newest-jdk-headless" | grep '/bin/javac$')" "$tools/bin/javac"
fi

# Deno's makers publish its binary on npm. Unpacking it needs no particular version of Node.
if ! has_deno; then
  case "$(uname -m)" in
    aarch64) machine=arm64 ;;
    *) machine=x64 ;;
  esac
  download="$(mktemp -d)"
  (cd "$download" && npm pack --loglevel=error "@deno/linux-$machine-glibc@$DENO_VERSION")
  tar -xzf "$download"/*.tgz -C "$download" package/deno
  install -m 755 "$download/package/deno" "$tools/bin/deno"
  rm -r "$download"
  hash -r
fi

DENO_DIR="$tools/cache" DENO_NO_UPDATE_CHECK=1 deno install --config "$source/grader/deno.json" \
  --entrypoint "$source/grader/lib/grading/gradescope/autograder.ts" \
  "$source/grader/lib/grading/unstable_authoring.ts"

bash "$source/run_autograder" --rehearse
