cmake_minimum_required(VERSION 3.22)
project(wxgomoku VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Five in a row, by keyboard and offline")

option(BUILD_TESTING "Build the tests" ON)
option(GOMOKU_WERROR "Treat compiler warnings as errors" OFF)
option(GOMOKU_FUZZ "Build the libFuzzer programs of tests/fuzz; needs Clang" OFF)
set(GOMOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(GOMOKU_LAYERS all CACHE STRING "What to build: all, headless (no window) or wx-free")
set_property(CACHE GOMOKU_LAYERS PROPERTY STRINGS all headless wx-free)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)
include(Layout)
include(Compiler)
include(Dependencies)

add_subdirectory(source)
if(GOMOKU_LAYERS STREQUAL all)
  add_subdirectory(rc)
  add_subdirectory(packaging)
endif()
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
