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

expect allowed server/runtime/a.c '"proto/rpc.h"'
expect allowed server/io/a.c '<uv.h>'
expect refused server/runtime/a.c '<uv.h>'
expect refused server/runtime/a.c '"proto/net/stream.h"'
expect refused server/io/a.c '<sqlite3.h>'
expect refused server/io/a.c '"server/store/sqlite/database.h"'
expect refused client/model/a.h '"server/runtime/drive.h"'
expect refused client/screens/a.c '<curses.h>'
expect refused common/base/a.c '"proto/field.h"'
expect refused client/new/a.c '<string.h>'
expect refused client/library/a.c '<curses.h>'
expect refused client/library/a.c '"client/model/client.h"'
expect allowed server/trades/a.c '"server/runtime/players.h"'
expect refused server/trades/a.c '"server/store/sqlite/sqlite_store.h"'
expect refused server/runtime/a.c '"server/trades/trades.h"'
expect refused server/runtime/a.c '"server/features.h"'

expect refused server/trades/a.c '<string.h> // fight->engine_state'
expect refused common/trainer/a.c '<string.h> // SEAT_SECOND'
expect allowed common/fight/a.c '<string.h> // fight->engine_state'
expect allowed server/fights/records.c '<string.h> // engine_state'

# expect_ring VERDICT MODULES: each module includes the next, and the last includes the first.
expect_ring() {
    local verdict=allowed modules=("${@:2}") i
    rm -rf "${tree:?}"/*
    for i in "${!modules[@]}"; do
        mkdir -p "$tree/$(dirname "${modules[i]}")"
        echo "#include \"${modules[(i + 1) % ${#modules[@]}]}.h\"" >"$tree/${modules[i]}.c"
    done
    cmake -DROOT="$tree" -P "$script" 2>"$tree/said" || verdict=refused
    if [[ $verdict != "$1" ]] || { [[ $1 == refused ]] && ! grep -q "in a cycle" "$tree/said"; }; then
        echo "A ring of ${modules[*]} was $verdict: $(<"$tree/said")" >&2
        exit 1
    fi
}

expect_ring refused server/trades/a server/world/a
expect_ring refused server/trades/a server/world/a server/fights/a
expect_ring allowed server/world/{a,b,c,d,e}
expect_ring refused server/world/{a,b,c,d,e,f}
