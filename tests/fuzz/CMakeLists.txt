add_library(coderack_fuzz STATIC readers.cpp)
coderack_configure(coderack_fuzz)
target_compile_definitions(coderack_fuzz PUBLIC CODERACK_TESTS="${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(coderack_fuzz PUBLIC coderack_generated coderack_program coderack::data)

# Only the fuzz preset can link it.
add_executable(fuzz_readers EXCLUDE_FROM_ALL entry.cpp)
coderack_configure(fuzz_readers)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_readers PRIVATE coderack_fuzz)
