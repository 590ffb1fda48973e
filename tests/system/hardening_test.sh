#!/usr/bin/env bash
# The installed programs carry the marks of the hardening flags.
# Usage: hardening_test.sh PREFIX
set -euo pipefail
export LC_ALL=C
status=0

expect() {
    grep -qE "$2" <<<"$facts" || {
        echo "$program lacks $1."
        status=1
    }
}

for program in "$1"/bin/lanternwild{,-server,-bot,-sim}; do
    facts=$(readelf --wide --program-headers --dynamic --dyn-syms --debug-dump=info --dwarf-depth=1 "$program")
    expect "position independence" 'FLAGS_1.* PIE'
    expect "read-only relocations" 'GNU_RELRO'
    expect "binding at start" 'BIND_NOW'
    expect "a stack that cannot be run" 'GNU_STACK.* RW +0x'
    expect "the stack protector" '__stack_chk_fail'
    expect "fortified calls" '__[a-z]+_chk@'
    # These leave no mark but GCC's record of its flags: the CET note is lost unless the C library has it too.
    if [[ $facts == *"GNU C17"* && $(uname -m) == x86_64 ]]; then
        expect "stack probes" 'GNU C17.* -fstack-clash-protection'
        expect "guarded branches" 'GNU C17.* -fcf-protection=full'
    fi
done
exit "$status"
