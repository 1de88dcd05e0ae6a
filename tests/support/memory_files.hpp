#pragma once

#include <map>

#include "gomoku/controller/autosave_store.hpp"
#include "gomoku/controller/file_store.hpp"

namespace gomoku::test {

class MemoryFiles final : public FileStore {
 public:
  std::variant<std::string, FileFault> read(const std::string& path,
                                            std::size_t /*mostBytes*/) override {
    if (contents.contains(path)) {
      return contents.at(path);
    }
    return FileFault::Missing;
  }

  std::optional<FileFault> write(const std::string& path, std::string_view bytes) override {
    if (!fault) {
      contents[path] = bytes;
    }
    return fault;
  }

  std::map<std::string, std::string> contents;
  std::optional<FileFault> fault;
};

class MemoryAutosave final : public AutosaveStore {
 public:
  std::optional<Content> claim() override {
    return content.game.empty() ? std::nullopt : std::optional(content);
  }

  void setAside() override {
    aside = content.game;
    erase();
  }

  bool writeGame(std::string_view text) override {
    ++gameWrites;
    content.game = writable ? std::string(text) : content.game;
    return writable;
  }

  bool writePlace(std::string_view text) override {
    content.place = writable ? std::string(text) : content.place;
    return writable;
  }

  void erase() override { content = {}; }
  void eraseAll() override { erase(); }

  Content content;
  std::string aside;
  int gameWrites = 0;
  bool writable = true;
};

}  // namespace gomoku::test
