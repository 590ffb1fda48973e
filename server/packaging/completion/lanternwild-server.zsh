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
    '--json[answer in JSON]' \
    '--user[a Unix user]:user:_users' \
    '--account-only[spare the other trainers of the same Unix user]' \
    '--everyone[every trainer who is online]' \
    '--dry-run[check a trainer, and import nothing]' \
    '(- *)--help[print a summary]' \
    '(- *)--version[print the version]' \
    '1:command:(admin restore restore-key new-game new-key to-postgres to-sqlite check copy-content)' \
    '2: :->second' \
    '*: :->rest' && return

case $state/$line[1]/$line[2] in
second/admin/* | rest/admin/help)
    compadd status who accounts bans mutes invitations reports audit kick mute unmute ban unban role rename delete \
        reset-password announce pin unpin invite revoke renew-secret give encounter import export backup metrics drain reload help
    ;;
second/check/* | second/restore/* | second/restore-key/* | rest/admin/backup) _files ;;
rest/admin/import | rest/admin/export) _files ;;
rest/admin/revoke) compadd all ;;
second/copy-content/*) _files -/ ;;
rest/admin/give) compadd creature lantern levels ;;
rest/admin/role) compadd moderator player ;;
rest/admin/encounter) compadd monster ;;
esac
