find_package(benchmark REQUIRED)

add_executable(coderack_bench main.cpp ratio_reporter.cpp scheduler_bench.cpp)
coderack_configure(coderack_bench)
target_link_libraries(coderack_bench PRIVATE coderack::engine benchmark::benchmark)
