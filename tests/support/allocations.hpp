#pragma once

#include <cstddef>

/// How many times this test program has called operator new.
std::size_t allocations();
/// And for how many bytes in all.
std::size_t allocated_bytes();
