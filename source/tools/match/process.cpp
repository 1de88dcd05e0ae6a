#include "tools/match/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>
#include <system_error>

namespace gomoku::match {
namespace {

std::array<int, 2> privatePipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "pipe");
  }
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  return ends;
}

}  // namespace

Process::Process(const std::string& command) {
  // Another thread's child must not inherit a pipe that is not yet private.
  static std::mutex launching;
  const std::scoped_lock lock(launching);
  // Writing to a program that has crashed must not end the match.
  std::signal(SIGPIPE, SIG_IGN);
  const std::array<int, 2> input = privatePipe();
  const std::array<int, 2> output = privatePipe();
  id_ = fork();
  if (id_ == 0) {
    setpgid(0, 0);
    dup2(input[0], STDIN_FILENO);
    dup2(output[1], STDOUT_FILENO);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(EXIT_FAILURE);
  }
  if (id_ < 0) {
    throw std::system_error(errno, std::generic_category(), "fork");
  }
  setpgid(id_, id_);
  close(input[0]);
  close(output[1]);
  input_ = input[1];
  output_ = output[0];
}

Process::~Process() {
  write("END\n");
  const auto deadline = Clock::now() + std::chrono::seconds(1);
  while (readLine(deadline)) {
  }
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
  close(input_);
  close(output_);
}

void Process::write(const std::string& text) {
  ended_ = ended_ || ::write(input_, text.data(), text.size()) < 0;
}

std::optional<std::string> Process::readLine(Clock::time_point deadline) {
  while (Clock::now() < deadline) {
    if (const std::size_t end = unread_.find_first_of("\r\n"); end != std::string::npos) {
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      return line;
    }
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pollfd watched{output_, POLLIN, 0};
    if (poll(&watched, 1, std::max(static_cast<int>(wait.count()), 0)) <= 0) {
      continue;
    }
    std::array<char, 4096> bytes{};
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    if (count <= 0) {
      ended_ = true;
      break;
    }
    unread_.append(bytes.data(), static_cast<std::size_t>(count));
  }
  return std::nullopt;
}

}  // namespace gomoku::match
