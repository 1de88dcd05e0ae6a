#include "fuzz/round_trip.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return gomoku::test::fuzzFormat(gomoku::RecordFormat::Psq, data, size);
}
