if(EMSCRIPTEN)
  add_library(coderack_c STATIC)
else()
  add_library(coderack_c SHARED)
endif()
coderack_add_unit(coderack_c .)
add_library(coderack::c ALIAS coderack_c)
coderack_configure(coderack_c)
set_target_properties(coderack_c PROPERTIES
  EXPORT_NAME c
  OUTPUT_NAME coderack
  VERSION 1.${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  SOVERSION 1
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON
  DEFINE_SYMBOL CODERACK_BUILDING_C
  # Its users may have no C++ compiler, and compile none of the engine's arithmetic.
  INTERFACE_COMPILE_FEATURES ""
  INTERFACE_COMPILE_OPTIONS "")
if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(coderack_c PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()
set(wrapped coderack_codelets coderack_engine)
if(TARGET coderack_data)
  list(PREPEND wrapped coderack_data)
  target_compile_definitions(coderack_c PRIVATE CODERACK_HAS_TOML)
endif()
if(CODERACK_HAS_EXCEPTIONS)
  target_link_libraries(coderack_c PRIVATE ${wrapped})
else()
  # A mistake must come back as a status and not abort, so it gets its own copy of the libraries,
  # with exceptions that never leave it.
  coderack_use_exceptions(coderack_c PRIVATE)
  target_compile_options(coderack_c PRIVATE $<IF:$<BOOL:${MSVC}>,/GR,-frtti>)
  foreach(library IN LISTS wrapped)
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(sources ${library} SOURCES)
    list(TRANSFORM sources PREPEND ${folder}/)
    target_sources(coderack_c PRIVATE ${sources})
  endforeach()
  target_link_libraries(coderack_c PRIVATE Boost::headers)
  target_include_directories(coderack_c SYSTEM PRIVATE ${PCG_INCLUDE_DIR}
    $<$<BOOL:${TOML_INCLUDE_DIR}>:${TOML_INCLUDE_DIR}>)
endif()

# Hidden visibility covers neither the static libraries nor the standard library's templates.
if(APPLE)
  target_link_options(coderack_c PRIVATE LINKER:-exported_symbol,_cr_*)
elseif(UNIX)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(coderack_c PRIVATE LINKER:--version-script=${exports})
  set_target_properties(coderack_c PROPERTIES LINK_DEPENDS ${exports})
endif()

# One archive that needs no other, for iOS and WebGL, where a game loads no libraries. It is made of
# objects that are compiled anyway.
add_library(coderack_c_static STATIC $<TARGET_OBJECTS:coderack_c>)
add_library(coderack::c_static ALIAS coderack_c_static)
if(CODERACK_HAS_EXCEPTIONS)
  foreach(library IN LISTS wrapped)
    target_sources(coderack_c_static PRIVATE $<TARGET_OBJECTS:${library}>)
  endforeach()
endif()
coderack_configure(coderack_c_static)
# A host that is linked as C is not given the C++ runtime by its compiler.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|c\\+\\+abi|m)$")
set_target_properties(coderack_c_static PROPERTIES
  EXPORT_NAME c_static
  OUTPUT_NAME coderack_static
  LINKER_LANGUAGE CXX
  INTERFACE_COMPILE_DEFINITIONS CODERACK_STATIC
  INTERFACE_COMPILE_FEATURES ""
  INTERFACE_COMPILE_OPTIONS ""
  INTERFACE_LINK_LIBRARIES "${runtime}")
if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(coderack_c_static PROPERTIES
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

if(MINGW)
  # .NET and Unity look for coderack.dll, and programs already linked look for libcoderack.dll.
  set(plain_name $<TARGET_FILE_DIR:coderack_c>/coderack.dll)
  add_custom_command(TARGET coderack_c POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:coderack_c> ${plain_name} VERBATIM)
  install(PROGRAMS ${plain_name} TYPE BIN)
endif()

install(TARGETS coderack_c coderack_c_static EXPORT coderack)
install(FILES ${PROJECT_SOURCE_DIR}/coderack/coderack.h
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/coderack)
