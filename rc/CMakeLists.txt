set(app_id org.wxgomoku.Gomoku)
set(share ${PROJECT_BINARY_DIR}/share)
set(outputs)

file(STRINGS po/LINGUAS languages)
foreach(language IN LISTS languages)
  set(folder locale/${language}/LC_MESSAGES)
  set(catalogue ${CMAKE_CURRENT_SOURCE_DIR}/po/${language}.po)
  file(MAKE_DIRECTORY ${share}/${folder})
  add_custom_command(OUTPUT ${share}/${folder}/wxgomoku.mo DEPENDS ${catalogue}
    COMMAND ${MSGFMT} --check-format -o ${share}/${folder}/wxgomoku.mo ${catalogue})
  list(APPEND outputs ${share}/${folder}/wxgomoku.mo)
  install(FILES ${share}/${folder}/wxgomoku.mo DESTINATION share/${folder})
endforeach()

set(icon ${CMAKE_CURRENT_SOURCE_DIR}/icons/wxgomoku.svg)
install(FILES ${icon} DESTINATION share/icons/hicolor/scalable/apps)
foreach(side 16 24 32 48 64 128 256)
  set(folder icons/hicolor/${side}x${side}/apps)
  file(MAKE_DIRECTORY ${share}/${folder})
  add_custom_command(OUTPUT ${share}/${folder}/wxgomoku.png DEPENDS ${icon}
    COMMAND ${RSVG_CONVERT} -w ${side} -h ${side} -o ${share}/${folder}/wxgomoku.png ${icon})
  list(APPEND outputs ${share}/${folder}/wxgomoku.png)
  install(FILES ${share}/${folder}/wxgomoku.png DESTINATION share/${folder})
endforeach()

install(FILES linux/${app_id}.desktop DESTINATION share/applications)
install(FILES linux/${app_id}.metainfo.xml DESTINATION share/metainfo)

# Compresses `source` without a time stamp, as Debian's policy asks, and installs it.
function(gomoku_install_gzipped source folder)
  get_filename_component(name ${source} NAME)
  file(MAKE_DIRECTORY ${share}/${folder})
  add_custom_command(OUTPUT ${share}/${folder}/${name}.gz DEPENDS ${source}
    COMMAND gzip -9nc ${source} > ${share}/${folder}/${name}.gz)
  set(outputs ${outputs} ${share}/${folder}/${name}.gz PARENT_SCOPE)
  install(FILES ${share}/${folder}/${name}.gz DESTINATION share/${folder})
endfunction()

file(GLOB man_pages CONFIGURE_DEPENDS linux/*.6)
foreach(page IN LISTS man_pages)
  gomoku_install_gzipped(${page} man/man6)
endforeach()
gomoku_install_gzipped(${CMAKE_CURRENT_SOURCE_DIR}/linux/changelog doc/wxgomoku)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/wxgomoku RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/docs/manual.md DESTINATION share/doc/wxgomoku)

add_custom_target(resources DEPENDS ${outputs})
add_dependencies(wxgomoku resources)
