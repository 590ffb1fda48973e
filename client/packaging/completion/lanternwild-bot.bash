# shellcheck shell=bash
_lanternwild_bot() {
    local word=$2 previous=$3 choices=''
    case $previous in
    --name | --with | --seed | --password | --invitation | --only | --timeout | --warm-up | --moderator) ;;
    --players | --seconds | --mix | --think-ms | --step-ms | --churn-s) ;;
    --starter) choices='fire water plant' ;;
    --race) choices='dwarf elf halfling orc' ;;
    --archetype) choices='mage necromancer warrior ranger' ;;
    --style) choices='heedful special' ;;
    --strength) choices='easy fair hard' ;;
    *)
        choices='--no-tls --name --password --starter --race --archetype --style --seed --with --invitation --only --timeout --help --version'
        choices+=' --players --seconds --mix --think-ms --step-ms --own-party --churn-s --await-restart --allow-remote --json'
        choices+=' --strength --warm-up --moderator'
        ((COMP_CWORD > 1)) || choices+=' play ladder conform load'
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -F _lanternwild_bot lanternwild-bot
