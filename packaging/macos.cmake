set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Gomoku)
set(CPACK_SYSTEM_NAME macos-${CMAKE_SYSTEM_PROCESSOR})
# The licence is in the bundle, and needs no agreeing to before the image opens.
unset(CPACK_RESOURCE_FILE_LICENSE)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
