if(NOT CODERACK_INSTALL AND NOT PROJECT_IS_TOP_LEVEL)
  # The host then builds only what it links, and its install skips every rule in this project.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

include(CMakePackageConfigHelpers)

# Only the headers directly in these folders are public.
foreach(folder coderack codelets codelets/host)
  file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.hpp)
  install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/coderack)
install(TARGETS coderack_engine coderack_codelets EXPORT coderack)
if(TARGET coderack_data)
  install(TARGETS coderack_data EXPORT coderack)
endif()
install(EXPORT coderack NAMESPACE coderack:: FILE coderack-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(coderack-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/coderack-config.cmake ${PROJECT_BINARY_DIR}/coderack-config-version.cmake
  DESTINATION ${package_folder})
