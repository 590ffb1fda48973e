add_layer(lw_library FOLDERS . USES lw_offline lw_folder lw_session_net)

# Both forms of the library are made from one object, in which the layers are already linked and every name but the
# header's is local. A plain archive would export them all, and clash with a program's own `buffer_free`.
set(layers lw_offline lw_json lw_folder lw_session_net lw_session lw_net lw_proto lw_common)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
set(link_flags -r -nostdlib)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND link_flags -flinker-output=nolto-rel)
endif()
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  list(APPEND link_flags ${CMAKE_C_COMPILE_OPTIONS_IPO} -fPIC)
endif()
set(whole "${CMAKE_CURRENT_BINARY_DIR}/lanternwild.o")
add_custom_command(
  OUTPUT "${whole}"
  COMMAND "${CMAKE_C_COMPILER}" ${link_flags} -o linked.o
          -Wl,--whole-archive "$<TARGET_FILE:lw_library>" -Wl,--no-whole-archive ${archives}
  COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=lw_* linked.o "${whole}"
  DEPENDS lw_library ${layers}
  COMMENT "Linking the layers of liblanternwild"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(library_object DEPENDS "${whole}")

set(needed PkgConfig::uv PkgConfig::openssl PkgConfig::jansson PkgConfig::msgpack PkgConfig::sodium PkgConfig::utf8proc
  PkgConfig::idn2 Threads::Threads m)
function(add_form target kind)
  add_library(${target} ${kind} "${whole}")
  add_dependencies(${target} library_object)
  target_link_libraries(${target} PRIVATE ${needed})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME lanternwild LINKER_LANGUAGE C INTERPROCEDURAL_OPTIMIZATION OFF
    ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib")
  target_include_directories(${target} INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

add_form(library_static STATIC)
install(TARGETS library_static COMPONENT development)
# A build under the sanitizers is not position-independent, and its tests use the static form.
if(NOT LANTERNWILD_SANITIZE)
  add_form(library_shared SHARED)
  # libuv's threads and OpenSSL's contexts last as long as the process, so the library must not be unloaded before it.
  target_link_options(library_shared PRIVATE LINKER:--no-undefined,-z,nodelete)
  set_target_properties(library_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
  install(TARGETS library_shared LIBRARY COMPONENT library NAMELINK_COMPONENT development)
endif()

# The two descriptions find the prefix from their own places, so an installed tree can be moved.
set(STATIC_LIBRARIES ${uv_LIBRARIES} ${openssl_LIBRARIES} ${jansson_LIBRARIES} ${msgpack_LIBRARIES} ${sodium_LIBRARIES}
  ${utf8proc_LIBRARIES} ${idn2_LIBRARIES} pthread m)
list(REMOVE_DUPLICATES STATIC_LIBRARIES)
list(JOIN STATIC_LIBRARIES " -l" STATIC_FLAGS)
file(RELATIVE_PATH INCLUDE_FROM_LIB "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
include(CMakePackageConfigHelpers)
write_basic_package_version_file(lanternwild-config-version.cmake COMPATIBILITY SameMajorVersion)
foreach(name lanternwild.pc lanternwild-config.cmake lanternwild.3)
  configure_file(${name}.in ${name} @ONLY)
endforeach()
execute_process(COMMAND gzip -9nkf "${CMAKE_CURRENT_BINARY_DIR}/lanternwild.3")

set(made "${CMAKE_CURRENT_BINARY_DIR}")
install(FILES lanternwild.h TYPE INCLUDE COMPONENT development)
install(FILES "${made}/lanternwild.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT development)
install(FILES "${made}/lanternwild-config.cmake" "${made}/lanternwild-config-version.cmake"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/lanternwild" COMPONENT development)
install(FILES "${made}/lanternwild.3.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man3" COMPONENT development)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/liblanternwild0" RENAME copyright
  COMPONENT library)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/liblanternwild-dev"
  RENAME copyright COMPONENT development)
