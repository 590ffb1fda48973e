complete -c lanternwild-bot -f
complete -c lanternwild-bot -n 'not __fish_seen_subcommand_from play' -a play
complete -c lanternwild-bot -l name -x -d 'The account to play'
complete -c lanternwild-bot -l password -x -d 'Its password'
complete -c lanternwild-bot -l starter -xa 'fire water plant' -d 'The first creature'
complete -c lanternwild-bot -l race -xa 'dwarf elf halfling orc' -d 'The race to play'
complete -c lanternwild-bot -l archetype -xa 'mage necromancer warrior ranger' -d 'The archetype to play'
complete -c lanternwild-bot -l help -d 'Print a summary'
complete -c lanternwild-bot -l version -d 'Print the version'
