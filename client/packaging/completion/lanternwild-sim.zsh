#compdef lanternwild-sim
_arguments \
    '--content[add the content in this folder]:folder:_files -/' \
    '--fights[how many fights to play]:number:' \
    '--seed[from which all draws come]:number:' \
    '--start[the params of sim.start]:JSON:' \
    '--timeout-ms[milliseconds for a choice]:number:' \
    '--replays[write each fight there]:folder:_files -/' \
    '--json[print the score as JSON]' \
    '(- *)--help[print a summary]' \
    '(- *)--version[print the version]' \
    '1:command:(match)' \
    '2:first side:(random greedy keeper search)' \
    '3:second side:(random greedy keeper search)'
