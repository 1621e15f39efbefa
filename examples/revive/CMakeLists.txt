cmake_minimum_required(VERSION 3.25)
project(revive LANGUAGES CXX)

if(NOT TARGET coderack::plugin)
  find_package(coderack REQUIRED)
endif()

add_library(revive MODULE revive.cpp first_aid.cpp)
target_link_libraries(revive PRIVATE coderack::plugin)
set_target_properties(revive PROPERTIES PREFIX "" CXX_STANDARD 20 CXX_VISIBILITY_PRESET hidden)
