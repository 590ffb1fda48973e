# shellcheck shell=bash
_lanternwild() {
    local word=$2 previous=$3 choices=''
    case $previous in
    --data) compopt -o dirnames 2>/dev/null ;;
    --replay | --export | --socket | --trace) compopt -o default 2>/dev/null ;;
    --trainer) ;;
    --colors | --colours) choices='none 8 16 256 true' ;;
    *) choices='--local --data --socket --gateway --login --no-tls --colors --replay --export --trainer --plain --json --trace --help --version' ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -F _lanternwild lanternwild
