if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_EXTENSIONS OFF)
  find_program(CCACHE_PROGRAM ccache)
  if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
  endif()
endif()

include(CheckCXXSourceCompiles)
# Without RTTI counts as without exceptions, since the C library needs both.
check_cxx_source_compiles("#include <typeinfo>
  int main() { try { throw 0; } catch (int) {} return typeid(int) != typeid(int); }"
  CODERACK_HAS_EXCEPTIONS)

# For the targets that use them even where the libraries are built without.
function(coderack_use_exceptions target scope)
  if(NOT CODERACK_HAS_EXCEPTIONS)
    target_compile_options(${target} ${scope} $<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>)
  endif()
endfunction()

# The settings that every target of this project is built with.
function(coderack_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(NOT CODERACK_SIMD)
    target_compile_definitions(${target} PRIVATE CODERACK_NO_SIMD)
  endif()
  if(MSVC)
    # clang-cl fuses multiply-adds even under /fp:precise, and warns if it is given both options.
    target_compile_options(${target} PUBLIC $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
    target_compile_options(${target} PRIVATE /W4 $<$<CXX_COMPILER_ID:MSVC>:/fp:precise>
      $<$<BOOL:${CODERACK_WERROR}>:/WX>)
    return()
  endif()
  # A fused multiply-add rounds differently, so one seed would give another hash on ARM64.
  target_compile_options(${target} PUBLIC -ffp-contract=off)
  # Definition structs are meant to be filled in part, by designated initializers.
  target_compile_options(${target} PRIVATE -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
    -Wno-missing-field-initializers $<$<BOOL:${CODERACK_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Or position-independent code inlines none of its own functions.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    # A large unit uses up its allowance, and then not even a dot product is inlined.
    target_compile_options(${target} PRIVATE --param=inline-unit-growth=200 --param=large-function-growth=300)
    # It takes each source of a folder that is compiled as one unit for a header.
    target_compile_options(${target} PRIVATE $<$<BOOL:${CODERACK_UNITY}>:-Wno-subobject-linkage>)
  else()
    # pcg-cpp has a seed made of __DATE__, which we do not use.
    target_compile_options(${target} PRIVATE -Wno-pch-date-time)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlaps and overruns in "literal" + std::string that are not there.
    target_compile_options(${target} PRIVATE
      -Wno-restrict -Wno-array-bounds -Wno-stringop-overread -Wno-stringop-overflow)
  endif()
  if(CODERACK_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${CODERACK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${CODERACK_SANITIZE})
  endif()
endfunction()

# Adds every source in the folders, which may be patterns, so that a new file needs no line here.
# They are compiled as one unit: apart they would each instantiate the same templates, and that is
# most of a build's time. So names that are private to a file must be unique within the unit.
function(coderack_add_unit target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" EXCEPT)
  list(TRANSFORM given_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  foreach(folder IN LISTS given_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^${folder}/")
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  string(MAKE_C_IDENTIFIER "in/${ARGV1}" unit)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CODERACK_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Takes a third off the build. `first` compiles the headers, and the other targets, which must agree
# with it on position-independent code, reuse them. HEADERS are added to the common ones.
function(coderack_precompile first)
  if(NOT PROJECT_IS_TOP_LEVEL)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" HEADERS)
  target_precompile_headers(${first} PRIVATE
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <span>
    <sstream> <string> <variant> <vector> <boost/describe.hpp> <boost/mp11.hpp>
    ${PROJECT_SOURCE_DIR}/coderack/rack/pcg.hpp ${given_HEADERS})
  foreach(target IN LISTS given_UNPARSED_ARGUMENTS)
    target_precompile_headers(${target} REUSE_FROM ${first})
  endforeach()
endfunction()
