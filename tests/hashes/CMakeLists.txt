add_library(coderack_generated STATIC ../support/generated.cpp)
coderack_configure(coderack_generated)
target_link_libraries(coderack_generated PUBLIC coderack_simulation)

add_executable(same_hashes same_hashes.cpp)
coderack_configure(same_hashes)
target_link_libraries(same_hashes PRIVATE coderack_generated)
add_test(NAME Hashes.AreThoseOfEveryOtherBuild
  COMMAND same_hashes ${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt)

if(NOT CODERACK_BUILD_TESTS)
  add_subdirectory(../c/host c_host)
endif()
