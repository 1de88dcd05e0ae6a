gomoku_install_data(${icon} icons/hicolor/scalable/apps)
foreach(side 16 24 32 48 64 128 256)
  gomoku_render_icon(image ${side})
  list(APPEND outputs ${image})
  gomoku_install_data(${image} icons/hicolor/${side}x${side}/apps RENAME wxgomoku.png)
endforeach()

gomoku_install_data(linux/${GOMOKU_APP_ID}.desktop applications)
gomoku_install_data(linux/${GOMOKU_APP_ID}.metainfo.xml metainfo)
gomoku_install_data(linux/${GOMOKU_APP_ID}.mime.xml mime/packages RENAME ${GOMOKU_APP_ID}.xml)

# Compresses `source` without a time stamp, as Debian's policy asks, and installs it.
function(gomoku_install_gzipped source folder)
  get_filename_component(name ${source} NAME)
  file(MAKE_DIRECTORY ${data}/${folder})
  add_custom_command(OUTPUT ${data}/${folder}/${name}.gz DEPENDS ${source}
    COMMAND gzip -9nc ${source} > ${data}/${folder}/${name}.gz)
  set(outputs ${outputs} ${data}/${folder}/${name}.gz PARENT_SCOPE)
  gomoku_install_data(${data}/${folder}/${name}.gz ${folder})
endfunction()

file(GLOB man_pages CONFIGURE_DEPENDS linux/*.6)
foreach(page IN LISTS man_pages)
  gomoku_install_gzipped(${page} man/man6)
endforeach()
gomoku_install_gzipped(${CMAKE_CURRENT_LIST_DIR}/changelog ${GOMOKU_DOC_DIR})
gomoku_install_data(${PROJECT_SOURCE_DIR}/LICENSE ${GOMOKU_DOC_DIR} RENAME copyright)
