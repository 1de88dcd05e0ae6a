# Where files go. The build folder mirrors an installation, so resources are found the same way in
# both. GOMOKU_SYSTEM also names the system's folder in rc/ and its file in packaging/.
set(GOMOKU_PROGRAM_DIR bin)
set(GOMOKU_DATA_DIR share)
set(GOMOKU_DOC_DIR doc)
if(WIN32)
  set(GOMOKU_SYSTEM windows)
elseif(APPLE)
  set(GOMOKU_SYSTEM macos)
  set(GOMOKU_BUNDLE Gomoku.app)
  set(GOMOKU_PROGRAM_DIR ${GOMOKU_BUNDLE}/Contents/MacOS)
  set(GOMOKU_DATA_DIR ${GOMOKU_BUNDLE}/Contents/Resources)
else()
  set(GOMOKU_SYSTEM linux)
  set(GOMOKU_DOC_DIR doc/wxgomoku)
endif()
set(GOMOKU_APP_ID org.wxgomoku.Gomoku)

# A program that every package carries. Further arguments are the libraries that it links.
function(gomoku_program name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${GOMOKU_PROGRAM_DIR})
  install(TARGETS ${name} DESTINATION ${GOMOKU_PROGRAM_DIR})
endfunction()

# Installs `file` in `folder` of the data folder. Further arguments go to install().
function(gomoku_install_data file folder)
  install(FILES ${file} DESTINATION ${GOMOKU_DATA_DIR}/${folder} ${ARGN})
  set_property(GLOBAL APPEND PROPERTY GOMOKU_DATA_FOLDERS ${GOMOKU_DATA_DIR}/${folder})
endfunction()
