# One fuzzer reaches every row of the table of formats; its seeds decide which it dwells on.
if(GOMOKU_FUZZ)
  add_executable(record_fuzzer record_fuzzer.cpp)
  target_link_options(record_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  # Compiled with the rest, so that it keeps up with the code.
  add_library(record_fuzzer OBJECT record_fuzzer.cpp)
  target_compile_options(record_fuzzer PRIVATE -O0)
endif()
target_include_directories(record_fuzzer PRIVATE ..)
target_link_libraries(record_fuzzer PRIVATE gomoku_platform)
