#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "gomoku/platform/system.hpp"

namespace gomoku::os {
namespace {

class DescriptorLock final : public FileLock {
 public:
  explicit DescriptorLock(int descriptor) : descriptor_(descriptor) {}
  DescriptorLock(const DescriptorLock&) = delete;
  DescriptorLock& operator=(const DescriptorLock&) = delete;
  ~DescriptorLock() override { ::close(descriptor_); }

 private:
  int descriptor_;
};

}  // namespace

std::unique_ptr<wxConfigBase> openRegistry(const wxString& /*folder*/) {
  return nullptr;
}

std::vector<std::string> startConsole(int count, char** arguments) {
  return {arguments + 1, arguments + count};
}

void flushFolder(const wxString& folder) {
  // Some file systems refuse, and the file itself is on the disk by now.
  if (const int descriptor = ::open(folder.fn_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
    ::fsync(descriptor);
    ::close(descriptor);
  }
}

std::unique_ptr<FileLock> tryLock(const wxString& path, LockFailure& failure) {
  const int descriptor = ::open(path.fn_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) {
    failure = LockFailure::Unwritable;
    return nullptr;
  }
  auto lock = std::make_unique<DescriptorLock>(descriptor);
  // Any other error means a file system without locks, where saving matters more than locking.
  if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    failure = LockFailure::Busy;
    return nullptr;
  }
  return lock;
}

}  // namespace gomoku::os
