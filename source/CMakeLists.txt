# A layer is every .cpp file of its folder, less those of one system (system_*, native_*) and the
# programs' *_main.cpp. tests/layers.cmake checks what each may include.
function(gomoku_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(system_[a-z]+|native_[a-z]+|[a-z_]+_main)\\.cpp$")
  add_library(gomoku_${name} STATIC ${sources})
  target_include_directories(gomoku_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(gomoku_${name} PUBLIC ${ARGN})
endfunction()

# Kept out of the unity files, so that the system's macros reach no other code.
function(gomoku_system_sources layer)
  list(TRANSFORM ARGN PREPEND ${layer}/ OUTPUT_VARIABLE sources)
  target_sources(gomoku_${layer} PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

gomoku_layer(model)
gomoku_layer(controller gomoku_model)
if(GOMOKU_LAYERS STREQUAL wx-free)
  return()
endif()

gomoku_layer(platform gomoku_controller)
target_link_libraries(gomoku_platform PRIVATE wx_base)
if(GOMOKU_SYSTEM STREQUAL windows)
  gomoku_system_sources(platform system_windows.cpp)
else()
  target_sources(gomoku_platform PRIVATE platform/system_posix.cpp
                                         platform/system_${GOMOKU_SYSTEM}.cpp)
endif()
if(GOMOKU_LAYERS STREQUAL headless)
  return()
endif()

gomoku_layer(view gomoku_controller wx_core)
if(GOMOKU_SYSTEM STREQUAL windows)
  gomoku_system_sources(view native_msw.cpp)
  target_link_libraries(gomoku_view PRIVATE imm32)
elseif(GOMOKU_SYSTEM STREQUAL macos)
  gomoku_system_sources(view native_mac.cpp)
  target_link_libraries(gomoku_view PRIVATE objc "-framework CoreFoundation")
else()
  gomoku_system_sources(view native_gtk.cpp)
  target_link_libraries(gomoku_view PRIVATE PkgConfig::GTK3)
endif()

file(READ ${PROJECT_SOURCE_DIR}/rc/icons/wxgomoku.svg game_icon)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
             ${PROJECT_SOURCE_DIR}/rc/icons/wxgomoku.svg)
configure_file(view/embedded_icons.hpp.in generated/embedded_icons.hpp @ONLY)
target_include_directories(gomoku_view SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

gomoku_layer(app gomoku_view gomoku_platform)
gomoku_program(wxgomoku app/wxgomoku_main.cpp gomoku_app)
set_target_properties(wxgomoku PROPERTIES WIN32_EXECUTABLE ON)
