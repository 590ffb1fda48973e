#compdef lanternwild-server
local state line context state_descr
local -A opt_args
_arguments \
    '--data[where the game is kept]:folder:_files -/' \
    '--listen[where players connect]:HOST\:PORT:(none)' \
    '--config[settings, in INI form]:file:_files' \
    '*--set[one setting, which wins over the file]:KEY=VALUE:' \
    '--check[print the settings, and test that a start would work]' \
    '--seed[make the draws repeatable]:number:' \
    '(- *)--help[print a summary]' \
    '(- *)--version[print the version]' \
    '1:command:(admin restore restore-key new-game new-key check copy-content)' \
    '2: :->second' \
    '*: :->rest' && return

case $state/$line[1]/$line[2] in
second/admin/*)
    compadd status who kick mute unmute ban unban announce invite renew-secret reports audit reset-password \
        backup metrics reload give encounter role pin unpin
    ;;
second/check/* | second/restore/* | second/restore-key/* | rest/admin/backup) _files ;;
second/copy-content/*) _files -/ ;;
rest/admin/give) compadd creature lantern levels ;;
rest/admin/role) compadd moderator player ;;
rest/admin/encounter) compadd monster ;;
esac
