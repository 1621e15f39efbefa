# Adds to `target` a source that defines `const std::vector<sim::EmbeddedFile>& sim::FUNCTION()`,
# declared in `header`, with the files that match `pattern`. A build notices changed and new files.
function(coderack_embed target header function pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(arrays "")
  set(entries "")
  set(index 0)
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WLE)
    file(READ ${file} bytes HEX)
    # Characters, because compilers limit the length of a string literal.
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND arrays "  static const char file${index}[] = {${bytes}0};\n")
    string(APPEND entries "      {\"${name}\", {file${index}, sizeof(file${index}) - 1}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "@header@"

const std::vector<sim::EmbeddedFile>& sim::@function@() {
@arrays@  static const std::vector<EmbeddedFile> files{
@entries@  };
  return files;
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
