# coderack::plugin, which a plug-in links. It thereby carries its own copy of the engine's code,
# which works on the program's minds, so the stamp covers private files as well as public ones.
file(GLOB_RECURSE stamped CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/coderack/*.[ch]pp ${CMAKE_CURRENT_LIST_DIR}/include/*.hpp)
list(APPEND stamped ${PROJECT_SOURCE_DIR}/codelets/vocabulary.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stamped})
set(digests "")
foreach(file IN LISTS stamped)
  file(SHA256 ${file} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 stamp "${digests}")
string(SUBSTRING ${stamp} 0 12 stamp)
set(stamp_header ${CMAKE_CURRENT_BINARY_DIR}/include/coderack/plugin_stamp.hpp)
file(CONFIGURE OUTPUT ${stamp_header} @ONLY CONTENT [[
#pragma once

#define CODERACK_ENGINE_STAMP "coderack @PROJECT_VERSION@ (@stamp@)"
]])

add_library(coderack_plugin INTERFACE)
add_library(coderack::plugin ALIAS coderack_plugin)
set_target_properties(coderack_plugin PROPERTIES EXPORT_NAME plugin)
target_include_directories(coderack_plugin INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}/include>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
target_link_libraries(coderack_plugin INTERFACE coderack::codelets)
install(TARGETS coderack_plugin EXPORT coderack)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/include/coderack/plugin.hpp ${stamp_header}
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/coderack)
