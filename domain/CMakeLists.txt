include(brains/plugins/plugin.cmake)
find_package(Threads REQUIRED)

# All that it takes to run a fight. It needs only what the libraries do, so it can be cross-compiled.
add_library(coderack_simulation STATIC)
coderack_add_unit(coderack_simulation features features/* world)
coderack_add_unit(coderack_simulation run brains brains/* scenario formats)
coderack_configure(coderack_simulation)
target_link_libraries(coderack_simulation PUBLIC coderack::codelets Threads::Threads
  PRIVATE coderack::plugin)
coderack_use_exceptions(coderack_simulation PUBLIC)
if(NOT CODERACK_BUILD_CLI)
  return()
endif()

find_package(Boost 1.81 REQUIRED COMPONENTS json program_options)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

# What reads large files, and the A* that routes are measured against.
add_library(coderack_readers STATIC)
coderack_add_unit(coderack_readers formats/*)
coderack_add_unit(coderack_readers inspect inspect/audit inspect/replay experiments/paths)
coderack_configure(coderack_readers)
coderack_embed(coderack_readers domain/inspect/viewer_files.hpp viewer_markup inspect/viewer/page.html)
coderack_embed(coderack_readers domain/inspect/viewer_files.hpp viewer_styles inspect/viewer/*.css)
coderack_embed(coderack_readers domain/inspect/viewer_files.hpp viewer_scripts inspect/viewer/*.js)
target_include_directories(coderack_readers SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_compile_definitions(coderack_readers PUBLIC CODERACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(coderack_readers PUBLIC coderack_simulation Boost::json
  PRIVATE tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})

# The rest of the program but main(), so that tests can call it.
add_library(coderack_program STATIC)
coderack_add_unit(coderack_program cli experiments/reports)
coderack_add_unit(coderack_program experiments scenario/reading)
coderack_add_unit(coderack_program inspect/live)
coderack_configure(coderack_program)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # No run waits on this code, and it then builds in two thirds of the time.
  target_compile_options(coderack_program PRIVATE $<$<CONFIG:Release>:-O1 -fno-inline-functions-called-once>)
endif()
if(CODERACK_SANITIZE)
  # Optimising it with the sanitizers' checks in takes longer than it saves the tests.
  target_compile_options(coderack_program PRIVATE -O0)
endif()
coderack_embed(coderack_program domain/scenario/built_ins.hpp built_in_scenarios scenario/built_ins/*.toml)
target_compile_definitions(coderack_program PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(coderack_program PUBLIC coderack_readers
  PRIVATE coderack::plugin Boost::program_options ${CMAKE_DL_LIBS})

option(CODERACK_MPI "Let batches run across machines, if MPI and Boost.MPI are found" ON)
if(CODERACK_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
  find_package(Boost 1.81 QUIET COMPONENTS mpi serialization)
endif()
if(CODERACK_MPI AND MPI_CXX_FOUND AND TARGET Boost::mpi)
  set(CODERACK_MPIEXEC ${MPIEXEC_EXECUTABLE} PARENT_SCOPE)
  target_compile_definitions(coderack_program PRIVATE CODERACK_HAS_MPI)
  target_link_libraries(coderack_program PRIVATE Boost::mpi Boost::serialization MPI::MPI_CXX)
else()
  message(STATUS "Without MPI and Boost.MPI, a batch runs on one machine")
endif()

add_executable(coderack_cli main.cpp)
coderack_configure(coderack_cli)
set_target_properties(coderack_cli PROPERTIES OUTPUT_NAME coderack)
target_link_libraries(coderack_cli PRIVATE coderack_program)
install(TARGETS coderack_cli)


