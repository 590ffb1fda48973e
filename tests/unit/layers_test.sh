#!/usr/bin/env bash
# The build's check of the layers passes what is allowed and names what is not.
set -euo pipefail
script=$(dirname "${BASH_SOURCE[0]}")/../../.ci/layers.cmake
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

# expect VERDICT FILE INCLUDE
expect() {
    local verdict=allowed
    rm -rf "${tree:?}"/*
    mkdir -p "$tree/$(dirname "$2")"
    echo "#include $3" >"$tree/$2"
    cmake -DROOT="$tree" -P "$script" 2>"$tree/said" || verdict=refused
    if [[ $verdict != "$1" ]] || { [[ $1 == refused ]] && ! grep -q "$2" "$tree/said"; }; then
        echo "$2 with $3 was $verdict: $(<"$tree/said")" >&2
        exit 1
    fi
}

expect allowed server/core/a.c '"proto/rpc.h"'
expect allowed server/io/a.c '<uv.h>'
expect refused server/core/a.c '<uv.h>'
expect refused server/core/a.c '"proto/net/stream.h"'
expect refused server/io/a.c '<sqlite3.h>'
expect refused server/io/a.c '"server/store/database.h"'
expect refused client/model/a.h '"server/core/server.h"'
expect refused client/screens/a.c '<curses.h>'
expect refused common/base/a.c '"proto/field.h"'
expect refused client/new/a.c '<string.h>'
