#!/usr/bin/env bash
# Makes what the other system tests share, as a newcomer would: clones the project from a git URL, builds it, installs
# it into OUT/prefix, packs OUT/lanternwild.deb and the library's packages, and deletes the clone.
# Usage: build.sh OUT
set -euo pipefail
source=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
out=$1
mkdir -p "$out"
cd "$out"

# The URL is that of a repository made from the files as they are, so that changes are tested before they are committed.
unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_SYSTEM=/dev/null
trap 'rm -rf "$out/origin.git" "$out/clone"' EXIT
rm -rf origin.git clone
git init --quiet --bare origin.git
origin=(git -C "$source" --git-dir="$out/origin.git" --work-tree="$source")
"${origin[@]}" add --all -- . ':!tests'
tree=$("${origin[@]}" write-tree)
if [[ -f built-from && $(<built-from) == "$tree" ]]; then
    exit 0
fi
"${origin[@]}" -c user.name=Test -c user.email=test@example.org commit --quiet --message "The files under test"

rm -rf built-from prefix ./*.deb
git clone --quiet "file://$out/origin.git" clone
clone/run build
cmake --install clone/build --prefix "$out/prefix"
if command -v dpkg >/dev/null; then
    mv "$(clone/run package)" lanternwild.deb
    mv clone/build/liblanternwild*.deb .
fi
echo "$tree" >built-from
