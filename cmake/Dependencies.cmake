# What the libraries need, looked for first so that a lack is explained.
find_package(Boost 1.81 QUIET)
if(NOT Boost_FOUND)
  message(FATAL_ERROR "coderack needs the headers of Boost 1.81 or later. Install them "
    "(libboost-dev; on Debian 12, libboost1.81-dev), or set Boost_ROOT to where they are.")
endif()
find_path(PCG_INCLUDE_DIR pcg_random.hpp)
if(NOT EXISTS "${PCG_INCLUDE_DIR}/pcg_random.hpp")
  message(FATAL_ERROR "coderack needs pcg-cpp. Install it (Debian: libpcg-cpp-dev), "
    "or set PCG_INCLUDE_DIR to the folder that holds pcg_random.hpp.")
endif()
