# The libraries that tests/domain/plugins/ loads.
set(folder ${CMAKE_CURRENT_BINARY_DIR}/built)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY $<1:${folder}>)

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/revive revive)
coderack_configure(revive)
add_dependencies(domain_tests revive)

function(coderack_test_plugin name source)
  add_library(${name} MODULE ${source})
  coderack_configure(${name})
  set_target_properties(${name} PROPERTIES PREFIX "")
  target_compile_definitions(${name} PRIVATE ${ARGN})
  target_link_libraries(${name} PRIVATE coderack::plugin)
  add_dependencies(domain_tests ${name})
endfunction()

coderack_test_plugin(faulty faulty.cpp)
coderack_test_plugin(unruly unruly.cpp)
coderack_test_plugin(no_entry no_entry.cpp)
coderack_test_plugin(other_engine other_engine.cpp)
coderack_test_plugin(other_library faulty.cpp _GLIBCXX_USE_CXX11_ABI=0)

target_link_libraries(domain_tests PRIVATE coderack::plugin)
target_compile_definitions(domain_tests PRIVATE CODERACK_PLUGINS="${folder}"
  CODERACK_RESCUE="${PROJECT_SOURCE_DIR}/examples/revive/rescue.toml")
