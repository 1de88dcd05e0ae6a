# CPack runs this on the installed files, before it packs them.
set(root ${CPACK_TEMPORARY_INSTALL_DIRECTORY})

if(CPACK_GOMOKU_MISSING_LICENCES)
  message(FATAL_ERROR "No licence text was found for ${CPACK_GOMOKU_MISSING_LICENCES}. "
                      "Name each file with -DGOMOKU_LICENCE_<name>=FILE.")
endif()

# Other builds of wxWidgets would drag in libraries that the game never uses, with their licences.
if(NOT CPACK_GENERATOR MATCHES "DEB|RPM" AND NOT CPACK_GOMOKU_STATIC_LIBRARIES)
  message(FATAL_ERROR "This package must be self-contained. Build it with packaging/package.sh.")
endif()

if(CPACK_GENERATOR MATCHES "ZIP|TGZ")
  file(COPY ${CMAKE_CURRENT_LIST_DIR}/../../rc/portable/README.txt DESTINATION ${root})
elseif(CPACK_GENERATOR STREQUAL DragNDrop)
  # Apple silicon runs nothing unsigned, and an ad-hoc signature will do.
  file(GLOB bundle ${root}/*.app ${root}/*/*.app)
  execute_process(COMMAND codesign --force --deep --sign - ${bundle} COMMAND_ERROR_IS_FATAL ANY)
endif()
