set(CPACK_PACKAGE_VENDOR "The wxgomoku authors")
set(CPACK_PACKAGE_CONTACT "The wxgomoku authors <maintainers@wxgomoku.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five in a row, by keyboard and offline")
set(CPACK_PACKAGE_DESCRIPTION
    "Gomoku is a board game in which two players take turns to place black and
white stones, and the first to line up five wins. The whole game can be
played by keyboard, and it needs no account and no network.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# What the script that finishes each package needs to know.
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/cmake/FinishPackage.cmake)
set(CPACK_GOMOKU_STATIC_LIBRARIES ${GOMOKU_STATIC_LIBRARIES})

include(licences.cmake)
include(${GOMOKU_SYSTEM}.cmake)
include(CPack)
