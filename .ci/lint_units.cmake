# clang-tidy spends most of its time on library headers, so it is given all our code as a few units.
# These targets are never built. Names in unnamed namespaces must not clash within a unit.
file(GLOB_RECURSE code RELATIVE ${PROJECT_SOURCE_DIR} source/*.cpp tests/*.cpp)
# Other systems' files cannot be parsed here, and test_main.cpp is Boost's own implementation.
list(FILTER code EXCLUDE REGEX "_(windows|macos|msw|mac)(_test)?\\.cpp$|/test_main\\.cpp$")

# Takes the files that match out of `code`.
macro(gomoku_lint_unit name pattern)
  set(unit ${code})
  list(FILTER unit INCLUDE REGEX ${pattern})
  list(REMOVE_ITEM code ${unit})
  add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${unit})
  target_link_libraries(lint_${name} PRIVATE test_support gomoku_app gomoku_tools uchardet highway
                                             utf8proc xml PkgConfig::GTK3)
  target_include_directories(lint_${name} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/source/generated)
  target_compile_definitions(lint_${name} PRIVATE GOMOKU_PBRAIN="" main=FILE_ID
                                                  LLVMFuzzerTestOneInput=FILE_ID)
  set_target_properties(lint_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_UNIQUE_ID FILE_ID)
endmacro()

# Highway includes each of these files in itself.
gomoku_lint_unit(kernels "/kernels\\.cpp$")
gomoku_lint_unit(backpropagation "/backpropagation\\.cpp$")
gomoku_lint_unit(programs
  "^tests/(benchmark|fuzz)/|^source/(app/console|tools)/|/(analyse|convert|pbrain)_main")
gomoku_lint_unit(tests "^tests/")
gomoku_lint_unit(layers ".")
