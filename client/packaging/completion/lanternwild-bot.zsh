#compdef lanternwild-bot
_arguments \
    '--name[the account to play]:name:' \
    '--password[its password]:password:' \
    '--starter[the first creature]:type:(fire water plant)' \
    '--race[the race to play]:race:(dwarf elf halfling orc)' \
    '--archetype[the archetype to play]:kind:(mage necromancer warrior ranger)' \
    '(- *)--help[print a summary]' \
    '(- *)--version[print the version]' \
    '1:command:(play)' \
    '2:server:_hosts'
