#pragma once

// pcg-cpp names typeid in a debugging aid that we never call, which without RTTI does not compile.
#if defined(__GNUC__) && !defined(__cpp_rtti)
#pragma GCC system_header
#include <typeinfo>
#define typeid(Type) (*static_cast<const std::type_info*>(nullptr))
#include <pcg_random.hpp>
#undef typeid
#else
#include <pcg_random.hpp>
#endif
