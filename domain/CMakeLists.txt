include(plugins/plugin.cmake)
include(simulation.cmake)
if(NOT CODERACK_BUILD_CLI)
  coderack_precompile(coderack_simulation)
  return()
endif()

find_package(Boost 1.81 REQUIRED COMPONENTS json program_options)
find_package(Threads REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)


add_library(coderack_scenario STATIC
  scenario/design_tables.cpp
  scenario/drawn_objects.cpp
  scenario/feature_tables.cpp
  scenario/keys.cpp
  scenario/kinds_reader.cpp
  scenario/map_reader.cpp
  scenario/node.cpp
  scenario/overrides.cpp
  scenario/reader.cpp
  scenario/spelling.cpp
  scenario/teams_reader.cpp
  scenario/text.cpp
  scenario/text_file.cpp
  scenario/toml.cpp
  scenario/value_types.cpp
  scenario/writer.cpp
  tiled/document.cpp
  tiled/level.cpp
  tiled/outline.cpp
  tiled/syntax.cpp
  tiled/tile_data.cpp)
coderack_configure(coderack_scenario)
coderack_embed(coderack_scenario domain/scenario/built_ins.hpp built_in_scenarios scenarios/*.toml)
target_link_libraries(coderack_scenario
  PUBLIC coderack_simulation 
  PRIVATE Boost::json tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})
target_include_directories(coderack_scenario SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})

add_library(coderack_loader STATIC plugins/loader.cpp)
coderack_configure(coderack_loader)
target_compile_definitions(coderack_loader PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(coderack_loader
  PUBLIC coderack_scenario PRIVATE coderack::plugin ${CMAKE_DL_LIBS})

add_library(coderack_batch STATIC
  batch/batch.cpp
  batch/cluster.cpp
  batch/csv.cpp
  batch/resume.cpp
  batch/runner.cpp
  batch/statistics.cpp
  batch/summary.cpp
  batch/tournament.cpp
  batch/version.cpp)
coderack_configure(coderack_batch)
target_link_libraries(coderack_batch
  PUBLIC coderack_scenario PRIVATE Boost::headers Threads::Threads)
set_source_files_properties(batch/version.cpp PROPERTIES
  COMPILE_DEFINITIONS CODERACK_VERSION="${PROJECT_VERSION}")

option(CODERACK_MPI "Let batches run across machines, if MPI and Boost.MPI are found" ON)
if(CODERACK_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
  find_package(Boost 1.81 QUIET COMPONENTS mpi serialization)
endif()
if(CODERACK_MPI AND MPI_CXX_FOUND AND TARGET Boost::mpi)
  set(CODERACK_MPIEXEC ${MPIEXEC_EXECUTABLE} PARENT_SCOPE)
  set_source_files_properties(batch/cluster.cpp PROPERTIES COMPILE_DEFINITIONS CODERACK_HAS_MPI)
  target_link_libraries(coderack_batch PRIVATE Boost::mpi Boost::serialization MPI::MPI_CXX)
else()
  message(STATUS "Without MPI and Boost.MPI, a batch runs on one machine")
endif()

add_library(coderack_paths STATIC
  paths/grid_astar.cpp
  paths/queries.cpp
  paths/survey.cpp)
coderack_configure(coderack_paths)
target_link_libraries(coderack_paths PUBLIC coderack_scenario)

add_library(coderack_report STATIC
  report/batch_page.cpp
  report/chart.cpp
  report/history.cpp
  report/replay_feed.cpp
  report/replay_page.cpp
  report/trace_reader.cpp
  report/why.cpp
  report/why_not.cpp)
coderack_configure(coderack_report)
coderack_embed(coderack_report domain/report/viewer_files.hpp viewer_markup report/viewer/page.html)
coderack_embed(coderack_report domain/report/viewer_files.hpp viewer_styles report/viewer/*.css)
coderack_embed(coderack_report domain/report/viewer_files.hpp viewer_scripts report/viewer/*.js)
target_link_libraries(coderack_report
  PUBLIC coderack_batch coderack_scenario Boost::json PRIVATE ZLIB::ZLIB)

add_library(coderack_claims STATIC
  claims/attention.cpp
  claims/battle.cpp
  claims/capacity.cpp
  claims/choices.cpp
  claims/fighters.cpp
  claims/needs.cpp
  claims/rules.cpp)
coderack_configure(coderack_claims)
target_link_libraries(coderack_claims PUBLIC coderack_scenario)

# All of the program but main(), so that tests can call it.
add_library(coderack_commands STATIC
  cli/arguments.cpp
  cli/batch_command.cpp
  cli/batch_results.cpp
  cli/behaviour_counts.cpp
  cli/check_command.cpp
  cli/cli.cpp
  cli/columns.cpp
  cli/compare_command.cpp
  cli/experiment_input.cpp
  cli/list_command.cpp
  cli/output_file.cpp
  cli/path_command.cpp
  cli/plugin_input.cpp
  cli/progress_bar.cpp
  cli/run_command.cpp
  cli/scenario_input.cpp
  cli/show_command.cpp
  cli/tournament_command.cpp
  cli/view_command.cpp
  cli/why_command.cpp)
coderack_configure(coderack_commands)
target_link_libraries(coderack_commands
  PUBLIC coderack_batch coderack_paths coderack_report Boost::json PRIVATE Boost::program_options)
target_link_libraries(coderack_commands PUBLIC coderack_loader)

add_executable(coderack_cli cli/main.cpp)
coderack_configure(coderack_cli)
set_target_properties(coderack_cli PROPERTIES OUTPUT_NAME coderack)
target_link_libraries(coderack_cli PRIVATE coderack_commands)
install(TARGETS coderack_cli)

coderack_precompile(coderack_simulation coderack_scenario coderack_batch coderack_paths
  coderack_report coderack_claims coderack_commands)
