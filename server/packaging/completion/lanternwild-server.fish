set -l admin status who accounts bans mutes invitations reports audit kick mute unmute ban unban role rename delete \
    reset-password announce pin unpin invite revoke renew-secret give encounter import export backup metrics drain reload help
set -l commands admin restore restore-key new-game new-key to-postgres to-sqlite check copy-content
complete -c lanternwild-server -f
complete -c lanternwild-server -l data -xa '(__fish_complete_directories)' -d 'Where the game is kept'
complete -c lanternwild-server -l listen -xa none -d 'Where players connect'
complete -c lanternwild-server -l config -rF -d 'Settings, in INI form'
complete -c lanternwild-server -l set -x -d 'One setting, which wins over the file'
complete -c lanternwild-server -l check -d 'Print the settings, and test that a start would work'
complete -c lanternwild-server -l seed -x -d 'Make the draws repeatable'
complete -c lanternwild-server -l json -d 'Answer in JSON'
complete -c lanternwild-server -l user -xa '(__fish_complete_users)' -d 'A Unix user'
complete -c lanternwild-server -l account-only -d 'Spare the other trainers of the same Unix user'
complete -c lanternwild-server -l everyone -d 'Every trainer who is online'
complete -c lanternwild-server -l dry-run -d 'Check a trainer, and import nothing'
complete -c lanternwild-server -l help -d 'Print a summary'
complete -c lanternwild-server -l version -d 'Print the version'
complete -c lanternwild-server -n "not __fish_seen_subcommand_from $commands" -a "$commands"
complete -c lanternwild-server -n "__fish_seen_subcommand_from admin; and not __fish_seen_subcommand_from $admin" -a "$admin"
complete -c lanternwild-server -n '__fish_seen_subcommand_from restore restore-key check copy-content backup import export' -F
complete -c lanternwild-server -n '__fish_seen_subcommand_from help' -a "$admin"
complete -c lanternwild-server -n '__fish_seen_subcommand_from revoke' -a all
complete -c lanternwild-server -n '__fish_seen_subcommand_from give' -a 'creature lantern levels'
complete -c lanternwild-server -n '__fish_seen_subcommand_from encounter' -a monster
complete -c lanternwild-server -n '__fish_seen_subcommand_from role' -a 'moderator player'
