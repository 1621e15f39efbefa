if(POLICY CMP0167)
  # Only CMake's own FindBoost accepts a plain folder of headers, which is all the libraries need.
  cmake_policy(SET CMP0167 OLD)
endif()
# Only the C++ targets need Boost, and CMake refuses to link one of them without it.
find_package(Boost 1.81 QUIET)
if(NOT Boost_FOUND AND NOT coderack_FIND_QUIETLY)
  message(STATUS "coderack: Boost 1.81 was not found, so only the C libraries can be linked")
endif()
include(${CMAKE_CURRENT_LIST_DIR}/coderack-targets.cmake)
