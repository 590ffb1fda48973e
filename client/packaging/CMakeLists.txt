install_program(lanternwild 6)
install_program(lanternwild-bot 6)
install_program(lanternwild-sim 6)

install(FILES sshd.conf DESTINATION "${CMAKE_INSTALL_DATADIR}/lanternwild")
install(PROGRAMS gateway-shell.sh DESTINATION "${CMAKE_INSTALL_DATADIR}/lanternwild" RENAME gateway-shell)
