# A layer is every .cpp file of its folder, less those of one system (system_*, native_*) and the
# programs' *_main.cpp. tests/layers.cmake checks what each may include.
function(gomoku_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(system_[a-z]+|native_[a-z]+|[a-z_]+_main)\\.cpp$")
  add_library(gomoku_${name} STATIC ${sources})
  target_include_directories(gomoku_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(gomoku_${name} PUBLIC ${ARGN})
endfunction()

gomoku_layer(model)
gomoku_layer(controller gomoku_model)
if(GOMOKU_LAYERS STREQUAL wx-free)
  return()
endif()

gomoku_layer(platform gomoku_controller)
target_link_libraries(gomoku_platform PRIVATE wx_base)
target_sources(gomoku_platform PRIVATE platform/system_posix.cpp platform/system_linux.cpp)
if(GOMOKU_LAYERS STREQUAL headless)
  return()
endif()

gomoku_layer(view gomoku_controller wx_core)
target_sources(gomoku_view PRIVATE view/native_gtk.cpp)
set_source_files_properties(view/native_gtk.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(gomoku_view PRIVATE PkgConfig::GTK3)

file(READ ${PROJECT_SOURCE_DIR}/rc/icons/wxgomoku.svg game_icon)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
             ${PROJECT_SOURCE_DIR}/rc/icons/wxgomoku.svg)
configure_file(view/embedded_icons.hpp.in generated/embedded_icons.hpp @ONLY)
target_include_directories(gomoku_view SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

gomoku_layer(app gomoku_view gomoku_platform)
add_executable(wxgomoku app/wxgomoku_main.cpp)
target_link_libraries(wxgomoku PRIVATE gomoku_app)
install(TARGETS wxgomoku)
