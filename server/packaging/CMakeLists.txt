install_program(lanternwild-server 6)

install(FILES lanternwild.service DESTINATION lib/systemd/system)
install(FILES lanternwild.ini DESTINATION "${CMAKE_INSTALL_DATADIR}/lanternwild")

# The manual is a component of its own, so that a test can install it without building the programs.
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${CMAKE_INSTALL_DOCDIR}" COMPONENT docs)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${CMAKE_INSTALL_DOCDIR}" COMPONENT docs)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright COMPONENT docs)
install(CODE "set(DOCS_FOLDER \"${CMAKE_INSTALL_DOCDIR}\")" SCRIPT relink_docs.cmake COMPONENT docs)

# Only the .deb writes outside the prefix, because dpkg keeps a host's changes there.
install(FILES debian/lanternwild.ini DESTINATION /etc/lanternwild COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL game docs debian library development)
foreach(component GAME DOCS DEBIAN)
  set(CPACK_COMPONENT_${component}_GROUP main)
endforeach()
set(CPACK_DEBIAN_MAIN_PACKAGE_NAME lanternwild)
set(CPACK_PACKAGE_CONTACT "The Lanternwild authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer creature-catching game for the terminal")
set(CPACK_DEBIAN_MAIN_DESCRIPTION "Catch creatures, battle friends by turns and relight the valley's beacons.
This package holds the game, its server, a bot and a simulator. The server's
systemd service stays off until you enable it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_MAIN_PACKAGE_DEPENDS "passwd, init-system-helpers (>= 1.18~)")
set(CPACK_DEBIAN_MAIN_PACKAGE_SUGGESTS "libpq5 (>= 14), postgresql")
set(CPACK_DEBIAN_MAIN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_MAIN_PACKAGE_CONTROL_EXTRA PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/debian/")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME liblanternwild0)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "This package holds the shared library for bots and other programs.")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME liblanternwild-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "This package holds the library's header, its static form and its manual page.
The suggested packages are needed only to link it statically.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "liblanternwild0 (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SUGGESTS "libidn2-dev, libjansson-dev, libmsgpack-c-dev | libmsgpack-dev, \
libsodium-dev, libssl-dev, libutf8proc-dev, libuv1-dev")
include(CPack)
