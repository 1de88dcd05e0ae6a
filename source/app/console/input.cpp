#include "app/console/input.hpp"

#include <wx/intl.h>

#include <fstream>
#include <iostream>
#include <vector>

#include "gomoku/records/record_error.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;

/// Stops just past the limit, since a pipe or a device may never end.
std::optional<std::string> readAll(std::istream& stream) {
  std::string bytes;
  std::vector<char> block(std::size_t{1} << 16);
  while (stream && bytes.size() <= kMaxRecordBytes) {
    stream.read(block.data(), static_cast<std::streamsize>(block.size()));
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return stream.eof() || stream.good() ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace

std::optional<std::string> readInput(const fs::path& name) {
  if (name == "-") {
    return readAll(std::cin);
  }
  // Some libraries read a folder as an empty file.
  if (std::error_code ignored; fs::is_directory(name, ignored)) {
    return std::nullopt;
  }
  std::ifstream file(name, std::ios::binary);
  return readAll(file);
}

wxString unreadableText(const fs::path& name) {
  std::error_code ignored;
  const fs::file_type type = fs::status(name, ignored).type();
  if (type == fs::file_type::not_found) {
    return _("There is no such file.");
  }
  return type == fs::file_type::directory ? _("This is a folder, not a file.")
                                          : _("The file cannot be read. Check its permissions.");
}

}  // namespace gomoku
