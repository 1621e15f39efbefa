cmake_minimum_required(VERSION 3.25)
project(navmesh LANGUAGES CXX)

if(NOT TARGET coderack::codelets)
  find_package(coderack REQUIRED)
endif()
# Debian's librecast-dev has no CMake package.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)

add_executable(navmesh
  acting.cpp baking.cpp game.cpp level.cpp main.cpp navmesh.cpp recorder.cpp referee.cpp)
target_include_directories(navmesh SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(navmesh PRIVATE coderack::codelets ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
set_target_properties(navmesh PROPERTIES CXX_STANDARD 20)
