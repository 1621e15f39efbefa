find_package(GTest REQUIRED)
include(GoogleTest)

# One program per folder of the tree, from every source file below that folder.
function(coderack_add_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources} support/allocations.cpp)
  coderack_configure(${folder}_tests)
  target_link_libraries(${folder}_tests PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST)
endfunction()

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/minimal minimal)
coderack_configure(minimal)
add_test(NAME Examples.Minimal COMMAND minimal)

coderack_add_tests(coderack coderack::engine)
if(CODERACK_BUILD_CLI)
  coderack_add_tests(domain coderack_claims coderack_commands)
  add_subdirectory(plugins)
  set(CODERACK_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
    "Holds data/movingai/ and scenarios/; the tests that need them are skipped without it")
  set_source_files_properties(domain/outside_data.cpp PROPERTIES
    COMPILE_DEFINITIONS CODERACK_TEST_DATA="${CODERACK_TEST_DATA}")
endif()
