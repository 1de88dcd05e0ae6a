#pragma once

#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku::test {

class MemorySettings final : public SettingsStore {
 public:
  Settings read() override { return values; }

  bool update(const std::function<void(Settings&)>& edit) override {
    if (writable) {
      edit(values);
    }
    return writable;
  }

  Settings values;
  bool writable = true;
};

}  // namespace gomoku::test
