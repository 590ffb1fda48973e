add_layer(lw_common
  FOLDERS base model content fight fight/turn fight/battle fight/duel fight/opponent expedition ladder offline story tournament trainer
  USES_PRIVATELY PkgConfig::sodium PkgConfig::utf8proc m)

file(GLOB_RECURSE data CONFIGURE_DEPENDS data/*.txt)
# The list is a dependency too, so that removing a file rebuilds the content.
file(GENERATE OUTPUT data.list CONTENT "${data}")
add_custom_command(
  OUTPUT builtin_content.c
  COMMAND "${CMAKE_COMMAND}" "-DDATA=${CMAKE_CURRENT_SOURCE_DIR}/data" -DOUTPUT=builtin_content.c
          -P "${CMAKE_CURRENT_SOURCE_DIR}/content/embed.cmake"
  DEPENDS ${data} content/embed.cmake "${CMAKE_CURRENT_BINARY_DIR}/data.list"
  COMMENT "Embedding common/data"
  VERBATIM)
target_sources(lw_common PRIVATE builtin_content.c)
