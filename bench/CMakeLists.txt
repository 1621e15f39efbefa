find_package(benchmark REQUIRED)

add_executable(coderack_bench main.cpp library_bench.cpp ratio_reporter.cpp scheduler_bench.cpp)
coderack_configure(coderack_bench)
target_link_libraries(coderack_bench PRIVATE coderack::codelets benchmark::benchmark)

if(CODERACK_BUILD_CLI)
  target_sources(coderack_bench PRIVATE fight_bench.cpp goals.cpp recorder_bench.cpp rules_bench.cpp)
  target_compile_definitions(coderack_bench PRIVATE CODERACK_HAS_SIMULATION)
  target_link_libraries(coderack_bench PRIVATE coderack_claims)

  add_executable(coderack_claims_main claims_main.cpp)
  coderack_configure(coderack_claims_main)
  set_target_properties(coderack_claims_main PROPERTIES OUTPUT_NAME coderack_claims)
  target_link_libraries(coderack_claims_main PRIVATE coderack_claims)
endif()
