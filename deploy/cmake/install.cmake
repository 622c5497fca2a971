# The CMake package: find_package(leptoscope) gives leptoscope::core, which needs no other library.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/leptoscope)
set(include_dir ${CMAKE_INSTALL_INCLUDEDIR}/leptoscope)

set_target_properties(leptoscope_core PROPERTIES EXPORT_NAME core)
install(TARGETS leptoscope_core EXPORT leptoscope INCLUDES DESTINATION ${include_dir})
install(DIRECTORY core DESTINATION ${include_dir} FILES_MATCHING PATTERN *.hpp)
install(EXPORT leptoscope NAMESPACE leptoscope:: FILE leptoscope-config.cmake DESTINATION ${package_dir})

write_basic_package_version_file(leptoscope-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/leptoscope-config-version.cmake DESTINATION ${package_dir})
install(FILES LICENSE THIRD_PARTY_NOTICES.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/leptoscope)
