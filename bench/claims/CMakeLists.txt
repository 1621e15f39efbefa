# The scenes behind the docs' figures, which the tests and the benchmarks share.
add_library(coderack_claims STATIC)
coderack_add_unit(coderack_claims .)
coderack_configure(coderack_claims)
target_link_libraries(coderack_claims PUBLIC coderack_program)
