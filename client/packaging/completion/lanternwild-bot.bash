# shellcheck shell=bash
_lanternwild_bot() {
    local word=$2 previous=$3 choices=''
    case $previous in
    --name | --password | --invitation | --only | --timeout) ;;
    --starter) choices='fire water plant' ;;
    --race) choices='dwarf elf halfling orc' ;;
    --archetype) choices='mage necromancer warrior ranger' ;;
    *)
        choices='--no-tls --name --password --starter --race --archetype --invitation --only --timeout --help --version'
        ((COMP_CWORD > 1)) || choices+=' play conform'
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -F _lanternwild_bot lanternwild-bot
