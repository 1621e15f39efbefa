cmake_minimum_required(VERSION 3.25)
project(minimal LANGUAGES CXX)

set(CODERACK_GIT "" CACHE STRING "A git URL to fetch coderack from; empty to use an install")
set(CODERACK_GIT_TAG HEAD CACHE STRING "The commit or tag to fetch")

if(CODERACK_GIT)
  include(FetchContent)
  FetchContent_Declare(coderack GIT_REPOSITORY ${CODERACK_GIT} GIT_TAG ${CODERACK_GIT_TAG})
  FetchContent_MakeAvailable(coderack)
elseif(NOT TARGET coderack::codelets)
  find_package(coderack REQUIRED)
endif()

add_executable(minimal minimal.cpp)
target_link_libraries(minimal PRIVATE coderack::codelets)
set_target_properties(minimal PROPERTIES CXX_STANDARD 20)
