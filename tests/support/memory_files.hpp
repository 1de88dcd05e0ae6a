#pragma once

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "gomoku/controller/ports/autosave_store.hpp"
#include "gomoku/controller/ports/file_store.hpp"
#include "gomoku/controller/ports/game_archive.hpp"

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

  void walk(const std::string& folder, const Visitor& visit) override {
    for (const auto& [path, content] : contents) {
      if (path.starts_with(folder + '/') && !visit(path, std::nullopt)) {
        return;
      }
    }
  }

  bool exists(const std::string& path) override { return contents.contains(path); }

  std::optional<FileFault> write(const std::string& path, std::string_view bytes) override {
    if (!fault) {
      contents[path] = bytes;
    }
    return fault;
  }

  std::map<std::string, std::string> contents;
  std::optional<FileFault> fault;
};

/// Thrown by a store in the middle of a command, to stand for the end of the process.
struct Killed {};

/// Lets so many writes through, and kills at the next. Negative for never.
struct Fuse {
  void burn() {
    if (writesLeft-- == 0) {
      throw Killed();
    }
  }

  int writesLeft = -1;
};

class MemoryAutosave final : public AutosaveStore {
 public:
  std::optional<Content> claim() override {
    holds = !slots.empty();
    return holds ? std::optional(slots.back()) : std::nullopt;
  }

  void release() override { holds = false; }

  void setAside() override {
    aside = slots.back().game;
    erase();
  }

  bool writeGame(std::string_view text) override {
    fuse.burn();
    if (writable) {
      slots.resize(slots.size() + (std::exchange(holds, true) ? 0 : 1));
      slots.back().game = text;
      bytesWritten += text.size();
    }
    return writable;
  }

  bool appendToGame(std::string_view text) override {
    slots.back().game += text.substr(0, text.size() / 2);
    fuse.burn();
    slots.back().game += writable ? text.substr(text.size() / 2) : "";
    bytesWritten += text.size();
    return writable;
  }

  bool writePlace(std::string_view text) override {
    fuse.burn();
    slots.back().place = writable ? std::string(text) : slots.back().place;
    return writable;
  }

  bool erase() override {
    slots.resize(slots.size() - (std::exchange(holds, false) ? 1 : 0));
    return true;
  }

  void eraseAll() override {
    slots.clear();
    holds = false;
  }

  /// The newest is last, and is this window's if it `holds` one.
  std::vector<Content> slots;
  bool holds = false;
  std::string aside;
  std::size_t bytesWritten = 0;
  bool writable = true;
  Fuse fuse;
};

class MemoryArchive final : public GameArchive {
 public:
  bool isEmpty() override { return games.empty(); }

  std::vector<std::string> list() override {
    ++listings;
    std::vector<std::string> names(games.size());
    std::ranges::transform(games, names.rbegin(), &Named::first);
    return names;
  }

  std::optional<std::string> read(const std::string& name) override {
    const auto found = std::ranges::find(games, name, &Named::first);
    return found == games.end() ? std::nullopt : std::optional(found->second);
  }

  bool write(const std::string& name, std::string_view text) override {
    fuse.burn();
    if (writable) {
      remove(name);
      games.emplace_back(name, text);
    }
    return writable;
  }

  void remove(const std::string& name) override {
    std::erase_if(games, [&](const Named& game) { return game.first == name; });
  }

  using Named = std::pair<std::string, std::string>;

  /// The newest is last.
  std::vector<Named> games;
  int listings = 0;
  bool writable = true;
  Fuse fuse;
};

}  // namespace gomoku::test
