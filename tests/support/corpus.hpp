#pragma once

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace gomoku::test {

inline std::filesystem::path corpusFolder() {
  return GOMOKU_CORPUS;
}

/// The rows of a tab-separated file of the corpus, without its heading.
inline std::vector<std::vector<std::string>> corpusTable(const std::string& name) {
  std::ifstream file(corpusFolder() / name);
  BOOST_REQUIRE_MESSAGE(file, "cannot read " << name);
  std::vector<std::vector<std::string>> rows;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    std::istringstream fields(line);
    rows.emplace_back();
    for (std::string field; std::getline(fields, field, '\t');) {
      rows.back().push_back(field == "-" ? "" : field);
    }
  }
  return rows;
}

}  // namespace gomoku::test
