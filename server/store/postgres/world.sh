#!/usr/bin/env bash
# Runs a throw-away PostgreSQL and some servers of one world, on this machine alone, until it is interrupted.
# Usage: world.sh SERVER_PROGRAM POSTGRES_PROGRAMS COUNT [SERVER_FLAG]...
set -euo pipefail
server=$(realpath "$1") programs=$2 count=$3 flags=("${@:4}")
folder=$(mktemp -d -t lanternwild-world-XXXXXX)
postgres='' servers=()

clean_up() {
    trap '' INT TERM HUP
    if ((${#servers[@]} > 0)); then
        kill -CONT "${servers[@]}" 2>/dev/null || true
        kill "${servers[@]}" 2>/dev/null || true
        wait "${servers[@]}" 2>/dev/null || true
    fi
    if [[ -n $postgres ]]; then
        kill -CONT "$postgres" 2>/dev/null && kill -QUIT "$postgres"
        wait "$postgres" 2>/dev/null || true
    fi
    rm -rf "$folder"
}
trap clean_up EXIT
trap 'exit 0' INT TERM HUP

# await PROCESS PATTERN FILE LOG. It fails with the log if the process ends first.
await() {
    until grep -qs "$2" "$3"; do
        if ! kill -0 "$1" 2>/dev/null; then
            cat "$4" >&2
            exit 1
        fi
        sleep 0.05
    done
}

# PostgreSQL will not run as root. Only whoever can open its folder can reach its socket, so it needs no password.
database=$folder/postgres as_its_user=(env -C "$database" setpriv --pdeathsig=QUIT)
mkdir -m 700 "$database"
if ((EUID == 0)); then
    chmod 711 "$folder"
    chown nobody "$database"
    as_its_user+=(--reuid=nobody --regid="$(id -g nobody)" --clear-groups)
fi
if ! log=$("${as_its_user[@]}" "$programs/initdb" --auth=trust --username=lanternwild --no-locale --encoding=UTF8 \
    --no-sync "$database/data" 2>&1); then
    echo "$log" >&2
    exit 1
fi

# Each is in a session of its own, so that Ctrl-C reaches only this script, which stops the servers first.
# If the script is killed, they end too.
setsid "${as_its_user[@]}" "$programs/postgres" -D "$database/data" -k "$database" -p 5432 --listen_addresses= \
    &>"$folder/postgres.log" </dev/null &
postgres=$!
await "$postgres" '^ready' "$database/data/postmaster.pid" "$folder/postgres.log"
url="host='$database' port=5432 user=lanternwild dbname=postgres"

for ((number = 1; number <= count; number++)); do
    log=$folder/$number.log
    setsid setpriv --pdeathsig=TERM "$server" --data "$folder/$number" --listen 127.0.0.1:0 \
        --set "store.url=$url" --set backups.every_h=0 "${flags[@]}" &>"$log" </dev/null &
    servers+=($!)
    await $! '^who may register' "$log" "$log"
    echo "server $number (process $!): ./run join $(sed -n 's/^players join: lanternwild //p' "$log")"
done
cat <<END

They are one world, so join any of them, each player from another terminal. Kill one to see its players move.
  its log:      tail -f $folder/1.log
  its commands: $server admin --data $folder/1 status
  one more:     $server --data $folder/more --listen 127.0.0.1:0 --set "store.url=$url"
Ctrl-C stops everything, and deletes the world.
END
wait "$postgres"
