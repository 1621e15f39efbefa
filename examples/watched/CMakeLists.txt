cmake_minimum_required(VERSION 3.25)
project(watched LANGUAGES CXX)

if(NOT TARGET coderack::codelets)
  find_package(coderack REQUIRED)
endif()

add_executable(watched watched.cpp)
target_link_libraries(watched PRIVATE coderack::codelets)
set_target_properties(watched PROPERTIES CXX_STANDARD 20)
