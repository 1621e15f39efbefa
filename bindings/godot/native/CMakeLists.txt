add_library(coderack_godot MODULE)
coderack_add_unit(coderack_godot .)
coderack_configure(coderack_godot)
target_include_directories(coderack_godot SYSTEM PRIVATE ${CODERACK_GODOT_HEADERS})
target_link_libraries(coderack_godot PRIVATE coderack::data)
set_target_properties(coderack_godot PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/../addons/coderack/bin)
# A game's players have no C++ runtime of ours.
if(MINGW)
  target_link_options(coderack_godot PRIVATE -static -s)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(coderack_godot PRIVATE -static-libstdc++ -static-libgcc -s LINKER:--exclude-libs,ALL)
endif()
