cmake_minimum_required(VERSION 3.25)
project(coderack VERSION 0.1.0 DESCRIPTION "A game-AI decision engine after Copycat" LANGUAGES CXX)

option(CODERACK_BUILD_CLI "Build the ambush simulation and its command line" ${PROJECT_IS_TOP_LEVEL})
option(CODERACK_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CODERACK_BUILD_BENCH "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(CODERACK_SIMD "Draw with SSE2 or NEON where the target has them" ON)
option(CODERACK_WERROR "Treat warnings as errors" OFF)
set(CODERACK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(GNUInstallDirs)
include(cmake/Options.cmake)

add_subdirectory(coderack)
add_subdirectory(codelets)
if(CODERACK_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
