# shellcheck shell=bash
_lanternwild_sim() {
    local word=$2 previous=$3 choices=''
    case $previous in
    --fights | --seed | --start | --timeout-ms) ;;
    --content | --replays)
        mapfile -t COMPREPLY < <(compgen -d -- "$word")
        return
        ;;
    *)
        choices='--content --fights --seed --start --timeout-ms --replays --json --help --version'
        if [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *' match '* ]]; then
            choices+=' random greedy keeper search'
        else
            choices+=' match'
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _lanternwild_sim lanternwild-sim
