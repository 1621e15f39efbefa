# The C++ blocks of each of these pages, in order, are one program.
foreach(path guides/embedding start/cpp)
  cmake_path(GET path STEM page)
  set(guide ${PROJECT_SOURCE_DIR}/docs/${path}.md)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${guide})
  file(READ ${guide} text)
  string(REGEX REPLACE "```cpp\n([^`]*)```" "`BEGIN`\\1`END`" text "${text}")
  string(REPLACE "*/" "* /" text "${text}")
  string(REPLACE "/*" "/ *" text "${text}")
  string(REPLACE "`BEGIN`" "*/\n" text "${text}")
  string(REPLACE "`END`" "/*" text "${text}")
  file(CONFIGURE OUTPUT ${page}_guide.cpp CONTENT "/*@text@*/\n" @ONLY)

  add_executable(${page}_guide ${CMAKE_CURRENT_BINARY_DIR}/${page}_guide.cpp)
  coderack_configure(${page}_guide)
  target_link_libraries(${page}_guide PRIVATE coderack::data)
  add_test(NAME Examples.Guide.${page} COMMAND ${page}_guide)
endforeach()

set(docs ${CMAKE_CURRENT_LIST_DIR})
add_test(NAME Docs.HaveNoDeadLink COMMAND ${docs}/links)
add_test(NAME Docs.AreShort COMMAND ${docs}/length)
add_test(NAME Docs.ReferenceIsCurrent COMMAND ${docs}/reference $<TARGET_FILE:coderack_cli>)

# .ci/packages follows start/cpp, which installs the release build.
set(pages README docs/start/godot docs/start/mission)
if(CODERACK_BUILD_BENCH)
  list(APPEND pages docs/start/cli)
endif()
foreach(path ${pages})
  cmake_path(GET path STEM page)
  add_test(NAME DocsStatistics.CommandsWork.${page}
    COMMAND ${docs}/follow $<TARGET_FILE_DIR:coderack_cli> ${PROJECT_SOURCE_DIR}/${path}.md)
endforeach()
