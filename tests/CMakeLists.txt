find_package(GTest REQUIRED)
include(GoogleTest)

add_library(coderack_allocations OBJECT support/allocations.cpp)
coderack_configure(coderack_allocations)

# One program per folder of the tree, from every source file below that folder.
function(coderack_add_tests folder)
  add_executable(${folder}_tests)
  file(GLOB parts LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
  list(FILTER parts EXCLUDE REGEX "\\.")
  foreach(part IN ITEMS ${folder} ${parts})
    coderack_add_unit(${folder}_tests ${part})
  endforeach()
  coderack_configure(${folder}_tests)
  target_link_libraries(${folder}_tests PRIVATE coderack_allocations GTest::gmock GTest::gtest_main ${ARGN})
  # They spend their time in the libraries, and optimising them would double the time to build them.
  target_compile_options(${folder}_tests PRIVATE -O0)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST)
endfunction()

add_test(NAME Layers.EachFolderIncludesOnlyThoseBelowIt
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers ${PROJECT_SOURCE_DIR})

add_subdirectory(macros)

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/minimal minimal)
coderack_configure(minimal)
add_test(NAME Examples.Minimal COMMAND minimal)

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/watched watched)
coderack_configure(watched)

find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation)
if(RECAST_INCLUDE_DIR)
  add_subdirectory(${PROJECT_SOURCE_DIR}/examples/navmesh navmesh)
  coderack_configure(navmesh)
  add_test(NAME Examples.Navmesh COMMAND navmesh)
else()
  message(STATUS "Recast was not found, so examples/navmesh is left out")
endif()

coderack_add_tests(coderack coderack::engine)
# It makes millions of draws in the rack's header, which is not in a library.
set_source_files_properties(coderack/rack/draw_test.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
coderack_add_tests(c coderack::c coderack::codelets)
add_subdirectory(c/host)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME CApi.ExportsTheListedSymbols
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/c/exports $<TARGET_FILE:coderack_c>)
endif()
coderack_add_tests(codelets coderack::codelets)
coderack_precompile(coderack_tests c_tests codelets_tests HEADERS <gmock/gmock.h>)
if(CODERACK_BUILD_CLI)
  include(docs/docs.cmake)
  coderack_add_tests(threads coderack_simulation)
  add_subdirectory(fuzz)
  coderack_add_tests(domain coderack_claims coderack_fuzz)
  add_subdirectory(plugins)
  target_compile_definitions(domain_tests PRIVATE
    CODERACK_BELL="${PROJECT_SOURCE_DIR}/examples/behaviours/bell.toml")
  add_test(NAME Outputs.SurviveClosedStreamsPipesAndFailedWrites
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/output_streams $<TARGET_FILE:coderack_cli>)
  set(long_batches ${CMAKE_CURRENT_SOURCE_DIR}/long_batches $<TARGET_FILE:coderack_cli>)
  add_test(NAME LongBatchStatistics.ResumesAfterAKillOrAFailedWrite COMMAND ${long_batches} interrupted)
  if(CODERACK_MPIEXEC)
    add_test(NAME LongBatchStatistics.ThreeRanksWriteTheSameFile
      COMMAND ${long_batches} mpi ${CODERACK_MPIEXEC})
  endif()
  coderack_precompile(domain_tests HEADERS <gmock/gmock.h> <boost/json.hpp>)
  set(CODERACK_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
    "Holds data/movingai/, data/tiled/ and scenarios/; the tests that need them are skipped without it")
  target_compile_definitions(domain_tests PRIVATE CODERACK_TEST_DATA="${CODERACK_TEST_DATA}")
endif()
