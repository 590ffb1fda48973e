#!/usr/bin/env bash
# Every flag and command in a program's --help is in its installed manual page, and offered by its completions.
# Usage: manuals_test.sh PREFIX
set -euo pipefail
prefix=$1 share=$1/share status=0

# expect WHERE TEXT WORD...
expect() {
    local word
    for word in "${@:3}"; do
        grep -qE -- "(^|[^a-z-])$word([^a-z-]|$)" <<<"$2" || {
            echo "$program: '$word' is not in $1."
            status=1
        }
    done
}

# What bash offers for the last of the words that follow the program's name.
offers() {
    COMP_WORDS=("$program" "$@")
    COMP_CWORD=$#
    "_${program//-/_}" "$program" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

for program in lanternwild{,-server,-bot,-sim}; do
    help=$("$prefix/bin/$program" --help)
    mapfile -t flags < <(grep -oE -- '--[a-z][a-z-]*' <<<"$help --help --version" | sort -u)
    mapfile -t commands < <(sed -nE "s/^(usage:)? +$program ([a-z][a-z-]*).*/\2/p" <<<"$help")
    # The list has a command at the start of each line, and after each " | ".
    mapfile -t admin < <(sed -n '/^admin /,/^$/p' <<<"$help" | grep -oE '(^  | \| )[a-z][a-z-]*' | tr -d ' |')
    expect "--version" "$("$prefix/bin/$program" --version)" "$program"
    [[ $program != *-server ]] || expect "what this test read from --help" "${admin[*]} ${commands[*]}" status check

    # An entry's heading is the line after .TP.
    page=$(gzip -dc "$share/man/man6/$program.6.gz" | sed -E 's/\\f[BIR]//g; s/\\-/-/g')
    expect "the manual's entries" "$(sed -n '/^\.TP/{n;p}' <<<"$page")" "${flags[@]}" "${admin[@]}"
    expect "the manual's synopsis" "$(sed -n '/^\.SH SYNOPSIS/,/^\.SH DESC/p' <<<"$page")" "${commands[@]}"

    # shellcheck source=/dev/null
    source "$share/bash-completion/completions/$program"
    expect "bash's flags" "$(offers --)" "${flags[@]}"
    expect "bash's commands" "$(offers '')" "${commands[@]}"
    expect "bash's admin commands" "$(offers admin --data folder '')" "${admin[@]}"

    words=("${flags[@]}" "${commands[@]}" "${admin[@]}")
    expect "zsh's completion" "$(<"$share/zsh/site-functions/_$program")" "${words[@]}"
    expect "fish's completion" "$(sed 's/ -l / --/' "$share/fish/vendor_completions.d/$program.fish")" "${words[@]}"
done

program=liblanternwild
mapfile -t functions < <(grep -oE '\blw_[a-z_]+\(' "$prefix/include/lanternwild.h" | tr -d '(')
expect "what this test read from the header" "${functions[*]}" lw_version
expect "the manual" "$(gzip -dc "$share/man/man3/lanternwild.3.gz")" "${functions[@]}"
expect "library.md" "$(<"$share/doc/lanternwild/library.md")" "${functions[@]}"
exit "$status"
