find_program(ICOTOOL icotool)
gomoku_require("${ICOTOOL}" icotool icoutils)

set(windows_icon ${CMAKE_CURRENT_BINARY_DIR}/wxgomoku.ico)
gomoku_render_icon(small_images 16 20 24 32 48 64)
gomoku_render_icon(large_image 256)
add_custom_command(OUTPUT ${windows_icon} DEPENDS ${small_images} ${large_image}
  COMMAND ${ICOTOOL} --create -o ${windows_icon} ${small_images} --raw=${large_image})

set(script ${CMAKE_CURRENT_BINARY_DIR}/wxgomoku.rc)
configure_file(windows/wxgomoku.rc.in ${script} @ONLY)
set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS ${windows_icon})
add_library(windows_resources OBJECT ${script} ${windows_icon})
target_include_directories(windows_resources PRIVATE
                           $<TARGET_PROPERTY:wx_core,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(wxgomoku PRIVATE windows_resources)

gomoku_install_data(${PROJECT_SOURCE_DIR}/LICENSE ${GOMOKU_DOC_DIR} RENAME LICENSE.txt)
