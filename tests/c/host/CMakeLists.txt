# A project with no C++ in it. It also builds alone, against an install.
cmake_minimum_required(VERSION 3.25)
project(c_host LANGUAGES C)

if(NOT TARGET coderack::c)
  find_package(coderack REQUIRED)
endif()

add_executable(c_host host.c)
set_target_properties(c_host PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
if(NOT MSVC)
  target_compile_options(c_host PRIVATE -Wall -Wextra -Wpedantic -Werror)
endif()
target_link_libraries(c_host PRIVATE coderack::c)
add_test(NAME CApi.AHostInC99Fights COMMAND c_host)
if(NOT PROJECT_IS_TOP_LEVEL)
  add_test(NAME CApi.TheManualQuotesTheHost
    COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/../snippets.cmake)
endif()
