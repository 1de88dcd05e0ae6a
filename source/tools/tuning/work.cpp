#include "tools/tuning/work.hpp"

#include <fstream>
#include <future>
#include <stdexcept>
#include <vector>

#include "gomoku/engine/random.hpp"

namespace gomoku::tuning {

void onThreads(int count, const std::function<void(int)>& job) {
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < count; ++thread) {
    others.push_back(std::async(std::launch::async, job, thread));
  }
  job(0);
  for (std::future<void>& other : others) {
    other.get();
  }
}

void writeWhole(const std::filesystem::path& path, std::string_view bytes) {
  std::filesystem::create_directories(path.parent_path());
  const std::filesystem::path part = path.string() + ".part";
  std::ofstream file(part, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) {
    throw std::runtime_error("cannot write " + part.string());
  }
  std::filesystem::rename(part, path);
}

std::uint64_t fingerprintOf(std::string_view bytes) {
  std::uint64_t fingerprint = 0;
  for (const char byte : bytes) {
    fingerprint = engine::splitMix(fingerprint + static_cast<unsigned char>(byte));
  }
  return fingerprint;
}

}  // namespace gomoku::tuning
