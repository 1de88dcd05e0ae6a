set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_MONOLITHIC_INSTALL ON)
# Without the version, so that a new release replaces the old one.
set(CPACK_PACKAGE_INSTALL_DIRECTORY wxgomoku)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY wxgomoku)
set(CPACK_PACKAGE_EXECUTABLES wxgomoku Gomoku)

set(CPACK_NSIS_PACKAGE_NAME Gomoku)
set(CPACK_NSIS_DISPLAY_NAME Gomoku)
# The default installer is itself a 32-bit program.
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MUI_ICON ${PROJECT_BINARY_DIR}/rc/wxgomoku.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\wxgomoku.exe")

cmake_path(NATIVE_PATH CMAKE_CURRENT_LIST_DIR script_folder)
string(APPEND CPACK_NSIS_DEFINES
       "\n!addincludedir \"${script_folder}\"\n!include file_types.nsh")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!insertmacro OfferForRecords")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro WithdrawFromRecords")
