#compdef lanternwild-bot
_arguments \
    '--no-tls[connect without encryption]' \
    '--name[the account to play]:name:' \
    '--password[its password]:password:' \
    '--starter[the first creature]:type:(fire water plant)' \
    '--race[the race to play]:race:(dwarf elf halfling orc)' \
    '--archetype[the archetype to play]:kind:(mage necromancer warrior ranger)' \
    '--style[how to choose in battles]:style:(heedful special)' \
    '--seed[make its choices repeatable]:number:' \
    '--with[the player to form a company with]:name:' \
    '--invitation[the code with which to register]:code:' \
    '--strength[one bot for each strength]:strengths:(easy fair hard)' \
    '--warm-up[battles among the bots at first]:number:' \
    '--moderator[the account with which to check moderating]:name:' \
    '--only[run the checks with this in their titles]:text:' \
    '--timeout[the time for each step of a check]:seconds:' \
    '--players[how many players]:number:' \
    '--seconds[how long to measure]:number:' \
    '--mix[the share of each part]:shares:' \
    '--think-ms[milliseconds between choices]:number:' \
    '--step-ms[milliseconds between steps]:number:' \
    '--own-party[battle with starters]' \
    '--churn-s[seconds between hanging up]:number:' \
    '--await-restart[time resuming after a restart]' \
    '--allow-remote[load a server on another machine]' \
    '--json[print JSON lines]' \
    '(- *)--help[print a summary]' \
    '(- *)--version[print the version]' \
    '1:command:(play ladder conform load)' \
    '*:server:_hosts'
