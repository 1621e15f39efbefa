cmake_minimum_required(VERSION 3.25)
project(minimal LANGUAGES CXX)

if(NOT TARGET coderack::codelets)
  find_package(coderack REQUIRED)
endif()

add_executable(minimal minimal.cpp)
target_link_libraries(minimal PRIVATE coderack::codelets)
set_target_properties(minimal PROPERTIES CXX_STANDARD 20)
