# A project with no C++ in it. It also builds alone, against an install.
cmake_minimum_required(VERSION 3.25)
project(c_host LANGUAGES C)

if(NOT TARGET coderack::c)
  find_package(coderack REQUIRED)
endif()

foreach(program host kit)
  add_executable(c_${program} ${program}.c)
  set_target_properties(c_${program} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  if(NOT MSVC)
    target_compile_options(c_${program} PRIVATE -Wall -Wextra -Wpedantic -Werror)
  endif()
endforeach()
target_link_libraries(c_host PRIVATE coderack::c)
target_link_libraries(c_kit PRIVATE coderack::c_static)
# So that a script which builds c_host can run every test of this folder.
add_dependencies(c_host c_kit)
add_test(NAME CApi.TheKitDecidesTheSameAtStrides1And32 COMMAND c_kit)
add_test(NAME CApi.AHostInC99Fights COMMAND c_host)
if(NOT PROJECT_IS_TOP_LEVEL)
  add_test(NAME CApi.TheManualQuotesTheHost
    COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/../snippets.cmake)
endif()
