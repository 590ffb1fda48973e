# shellcheck shell=bash
_lanternwild_server() {
    local word=$2 previous=$3 command='' each choices=''
    local admin='status who kick mute unmute ban unban announce invite renew-secret reports audit reset-password
        backup metrics reload give encounter role pin unpin'
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $command/$each in
        /admin | /restore | /restore-key | /new-game | /new-key | /check | /copy-content) command=$each ;;
        admin/*) [[ " $admin " != *[[:space:]]"$each"[[:space:]]* ]] || command=$each ;;
        esac
    done
    case $previous/$command/$word in
    --data/* | */copy-content/*) compopt -o dirnames 2>/dev/null ;;
    --listen/*) choices=none ;;
    --set/* | --seed/*) ;;
    */-*) choices='--data --listen --config --set --check --seed --help --version' ;;
    --config/* | */restore/* | */restore-key/* | */check/* | */backup/*) compopt -o default 2>/dev/null ;;
    *//*) choices='admin restore restore-key new-game new-key check copy-content' ;;
    */admin/*) choices=$admin ;;
    */give/*) choices='creature lantern levels' ;;
    */role/*) choices='moderator player' ;;
    */encounter/*) choices=monster ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -F _lanternwild_server lanternwild-server
