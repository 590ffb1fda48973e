# shellcheck shell=bash
_lanternwild_server() {
    local word=$2 previous=$3 command='' each choices=''
    local admin='status who accounts bans mutes invitations reports audit kick mute unmute ban unban role rename delete
        reset-password announce pin unpin invite revoke renew-secret give encounter import export backup
        metrics drain reload help'
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $command/$each in
        /admin | /restore | /restore-key | /new-game | /new-key | /to-postgres | /to-sqlite | /check | /copy-content) command=$each ;;
        admin/*) [[ " $admin " != *[[:space:]]"$each"[[:space:]]* ]] || command=$each ;;
        esac
    done
    case $previous/$command/$word in
    --data/* | */copy-content/*) compopt -o dirnames 2>/dev/null ;;
    --user/*) choices=$(compgen -u) ;;
    --listen/*) choices=none ;;
    --set/* | --seed/*) ;;
    */-*) choices='--data --listen --config --set --check --seed --json --user --account-only --everyone --dry-run
        --help --version' ;;
    --config/* | */restore/* | */restore-key/* | */check/* | */backup/* | */import/* | */export/*) compopt -o default 2>/dev/null ;;
    *//*) choices='admin restore restore-key new-game new-key to-postgres to-sqlite check copy-content' ;;
    */admin/* | */help/*) choices=$admin ;;
    */give/*) choices='creature lantern levels' ;;
    */role/*) choices='moderator player' ;;
    */revoke/*) choices=all ;;
    */encounter/*) choices=monster ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -F _lanternwild_server lanternwild-server
