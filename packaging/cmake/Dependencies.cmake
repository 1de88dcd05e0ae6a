function(gomoku_require found what package)
  if(NOT found)
    message(FATAL_ERROR "${what} is missing. On Debian or Ubuntu, install the package "
                        "${package}, or run packaging/dependencies.sh build test. "
                        "For other systems see docs/install.md.")
  endif()
endfunction()

# Wraps wxWidgets' libraries in a target whose headers count as system headers.
function(gomoku_find_wx target)
  find_package(wxWidgets 3.2 QUIET COMPONENTS ${ARGN})
  gomoku_require("${wxWidgets_FOUND}" "wxWidgets 3.2" libwxgtk3.2-dev)
  add_library(${target} INTERFACE)
  target_include_directories(${target} SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
  target_compile_definitions(${target} INTERFACE ${wxWidgets_DEFINITIONS}
                             wxNO_UNSAFE_WXSTRING_CONV)
  target_compile_options(${target} INTERFACE ${wxWidgets_CXX_FLAGS})
  target_link_libraries(${target} INTERFACE ${wxWidgets_LIBRARIES})
  set(wxWidgets_INCLUDE_DIRS ${wxWidgets_INCLUDE_DIRS} PARENT_SCOPE)
  set(wxWidgets_LIBRARY_DIRS ${wxWidgets_LIBRARY_DIRS} PARENT_SCOPE)
endfunction()

if(NOT GOMOKU_LAYERS STREQUAL wx-free)
  gomoku_find_wx(wx_base base)
endif()

if(GOMOKU_LAYERS STREQUAL all)
  gomoku_find_wx(wx_core core base)
  if(GOMOKU_SYSTEM STREQUAL linux)
    find_package(PkgConfig QUIET)
    gomoku_require("${PKG_CONFIG_FOUND}" pkg-config pkg-config)
    pkg_check_modules(GTK3 QUIET IMPORTED_TARGET gtk+-3.0)
    gomoku_require("${GTK3_FOUND}" "GTK 3" libgtk-3-dev)
  elseif(GOMOKU_SYSTEM STREQUAL windows)
    enable_language(RC)
  endif()
  find_program(MSGFMT msgfmt)
  gomoku_require("${MSGFMT}" msgfmt gettext)
  find_program(RSVG_CONVERT rsvg-convert)
  gomoku_require("${RSVG_CONVERT}" rsvg-convert librsvg2-bin)
endif()

if(BUILD_TESTING)
  find_path(BOOST_TEST_INCLUDE_DIR boost/test/included/unit_test.hpp
            PATHS /usr/include CMAKE_FIND_ROOT_PATH_BOTH)
  gomoku_require("${BOOST_TEST_INCLUDE_DIR}"
                 "Boost.Test (not needed with -DBUILD_TESTING=OFF)" libboost-dev)
  if(CMAKE_CROSSCOMPILING)
    # The host's Boost headers serve, but its C library's, which lie beside them, must stay out.
    set(boost_alone ${PROJECT_BINARY_DIR}/boost-headers)
    file(MAKE_DIRECTORY ${boost_alone})
    file(CREATE_LINK ${BOOST_TEST_INCLUDE_DIR}/boost ${boost_alone}/boost SYMBOLIC)
    set(BOOST_TEST_INCLUDE_DIR ${boost_alone})
  endif()
endif()
