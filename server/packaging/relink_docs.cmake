# Run at install time, on the installed copies of the pages in DOCS_FOLDER. In the source tree the README is one folder
# above the other pages, and some links lead to source files, which are not installed.

if(NOT IS_ABSOLUTE "${DOCS_FOLDER}")
  set(DOCS_FOLDER "${CMAKE_INSTALL_PREFIX}/${DOCS_FOLDER}")
endif()
file(GLOB pages "$ENV{DESTDIR}${DOCS_FOLDER}/*.md")
foreach(page IN LISTS pages)
  file(READ "${page}" text)
  string(REGEX REPLACE "(]\\(|src=\")docs/" "\\1" text "${text}")
  string(REPLACE "](../README.md" "](README.md" text "${text}")
  string(REPLACE "](LICENSE)" "](copyright)" text "${text}")
  # A link to a source file becomes its text alone.
  string(REGEX REPLACE "\\[([^][]*)]\\(\\.\\./[^)]*\\)" "\\1" text "${text}")
  file(WRITE "${page}" "${text}")
endforeach()
