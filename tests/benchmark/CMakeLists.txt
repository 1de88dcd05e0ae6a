# Benchmarks print figures and judge nothing, so they are no tests. See docs/performance.md.
add_executable(rules_benchmark rules_benchmark.cpp)
target_link_libraries(rules_benchmark PRIVATE gomoku_model)

add_executable(records_benchmark records_benchmark.cpp)
target_link_libraries(records_benchmark PRIVATE gomoku_records)

add_executable(review_benchmark review_benchmark.cpp)
target_link_libraries(review_benchmark PRIVATE gomoku_coach gomoku_records)

add_executable(explorer_benchmark explorer_benchmark.cpp)
target_link_libraries(explorer_benchmark PRIVATE gomoku_controller)
target_include_directories(explorer_benchmark PRIVATE ..)

if(TARGET wx_core)
  add_executable(stop_benchmark stop_benchmark.cpp)
  target_link_libraries(stop_benchmark PRIVATE gomoku_platform)
  add_executable(earlier_games_benchmark earlier_games_benchmark.cpp)
  target_link_libraries(earlier_games_benchmark PRIVATE gomoku_platform wx_base)
  target_include_directories(earlier_games_benchmark PRIVATE ..)
  add_executable(yardstick yardstick.cpp)
  target_link_libraries(yardstick PRIVATE wx_core)
endif()
