#compdef lanternwild
_arguments \
    '--local[start the game on this machine]' \
    '--data[where that game is kept]:folder:_files -/' \
    '--socket[join through a Unix socket]:socket:_files' \
    '--gateway[serve a player who came through sshd]' \
    '--login[ask who you are, even if remembered]' \
    '--no-tls[connect without encryption]' \
    '--colors[how many colours the terminal shows]:kind:(none 8 16 256 true)' \
    '--replay[play a saved fight]:file:_files' \
    '--export[write your trainer to a file]:file:_files' \
    '--trainer[which trainer to export]:name:' \
    '--plain[play in lines of text, for screen readers]' \
    '--json[speak lines of JSON, for scripts]' \
    '--trace[write every frame to a file]:file:_files' \
    '(- *)--help[print a summary]' \
    '(- *)--version[print the version]' \
    '1:server:_hosts'
