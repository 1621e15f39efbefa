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

install(TARGETS coderack_c EXPORT coderack)
install(FILES ${PROJECT_SOURCE_DIR}/coderack/coderack.h
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/coderack)
