#pragma once

#include <unistd.h>

#include <boost/test/unit_test.hpp>

namespace gomoku::test {

/// Root may write anything, so tests of permissions step down while this lives.
class Unprivileged {
 public:
  Unprivileged() {
    constexpr uid_t kNobody = 65534;
    BOOST_REQUIRE(!wasRoot_ || setresuid(kNobody, kNobody, 0) == 0);
  }
  Unprivileged(const Unprivileged&) = delete;
  Unprivileged& operator=(const Unprivileged&) = delete;

  ~Unprivileged() {
    if (wasRoot_ && setresuid(0, 0, 0) != 0) {
      std::abort();
    }
  }

 private:
  bool wasRoot_ = geteuid() == 0;
};

}  // namespace gomoku::test
