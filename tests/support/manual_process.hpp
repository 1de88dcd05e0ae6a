#pragma once

#include <optional>
#include <utility>

#include "gomoku/controller/ports/engine_process.hpp"

namespace gomoku::test {

/// An outside engine that a test answers for.
struct ManualProcess final : EngineProcess {
  explicit ManualProcess(OutsideEngine started) : outside(std::move(started)) {}

  void ask(OutsideRequest next) override { request = std::move(next); }
  void withdraw() override { request.reset(); }
  bool isLoading() const override { return request && loads; }

  void answer(const OutsideRequest::Answer& given) {
    std::exchange(request, std::nullopt).value().done(given);
  }

  void setLoading(bool isLoading) {
    loads = isLoading;
    OutsideRequest(request.value()).loadingChanged();
  }

  OutsideEngine outside;
  std::optional<OutsideRequest> request;
  bool loads = false;
};

}  // namespace gomoku::test
