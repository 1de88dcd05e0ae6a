#include "gomoku/platform/disk_files.hpp"

#include <wx/file.h>
#include <wx/filename.h>
#include <wx/log.h>

#include <algorithm>
#include <cerrno>

#include "gomoku/platform/system.hpp"

namespace gomoku {
namespace {

FileFault faultOf(std::error_code error) {
  using std::errc;
  if (error == errc::no_such_file_or_directory || error == errc::not_a_directory) {
    return FileFault::Missing;
  }
  if (error == errc::permission_denied || error == errc::operation_not_permitted ||
      error == errc::read_only_file_system) {
    return FileFault::Denied;
  }
  if (error == errc::filename_too_long) {
    return FileFault::NameTooLong;
  }
  return error == errc::no_space_on_device ? FileFault::DiskFull : FileFault::Other;
}

std::error_code lastError() {
  return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code writeAndClose(wxFile& file, std::string_view bytes, Durability durability) {
  // A disk that fills up takes part of a write without complaint, and refuses the next.
  while (!bytes.empty()) {
    const std::size_t written = file.Write(bytes.data(), bytes.size());
    if (written == 0) {
      return lastError();
    }
    bytes.remove_prefix(written);
  }
  const bool flushed = durability == Durability::SurvivesCrash || file.Flush();
  return flushed && file.Close() ? std::error_code() : lastError();
}

}  // namespace

std::filesystem::path nativePath(const wxString& path) {
  return static_cast<const std::filesystem::path::value_type*>(path.fn_str());
}

wxString withLinkFollowed(const wxString& path) {
  return wxFileName::Exists(path, wxFILE_EXISTS_SYMLINK)
             ? wxFileName(path).ResolveLink().GetFullPath()
             : path;
}

std::variant<std::string, FileFault> readWholeFile(const wxString& path, std::size_t mostBytes) {
  const wxLogNull noDialogs;
  std::error_code error;
  // Opening a pipe would wait without end.
  if (!std::filesystem::is_regular_file(nativePath(path), error)) {
    return error ? faultOf(error) : FileFault::NotAFile;
  }
  wxFile file;
  if (!file.Open(path)) {
    return faultOf(lastError());
  }
  const auto length = static_cast<std::size_t>(file.Length());
  if (length > mostBytes) {
    return FileFault::TooLarge;
  }
  std::string bytes(length, '\0');
  if (length > 0 && static_cast<std::size_t>(file.Read(bytes.data(), length)) != length) {
    return FileFault::Other;
  }
  return bytes;
}

void createFolder(const wxString& folder) {
  const wxString parent = wxPathOnly(folder);
  if (wxFileName::DirExists(folder) || parent.empty() || parent == folder) {
    return;
  }
  createFolder(parent);
  if (std::error_code ignored; std::filesystem::create_directory(nativePath(folder), ignored)) {
    os::flushFolder(parent);
  }
}

wxString temporaryFor(const wxString& path) {
  wxFileName name(path);
  name.SetFullName("." + std::to_string(fingerprintOf(name.GetFullName().utf8_string())) +
                   ".saving");
  return name.GetFullPath();
}

std::optional<FileFault> replaceFile(const wxString& path, std::string_view bytes,
                                     Durability durability) {
  namespace fs = std::filesystem;
  const wxLogNull noDialogs;
  const wxString partName = temporaryFor(path);
  const fs::path part = nativePath(partName);
  const fs::path target = nativePath(path);
  std::error_code ignored;
  fs::remove(part, ignored);
  wxFile file;
  std::error_code error =
      file.Create(partName, false) ? writeAndClose(file, bytes, durability) : lastError();
  file.Close();
  if (!error) {
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
      fs::permissions(part, old.permissions(), ignored);
    }
    fs::rename(part, target, error);
  }
  if (error) {
    fs::remove(part, ignored);
    return faultOf(error);
  }
  if (durability == Durability::SurvivesPowerCut) {
    os::flushFolder(wxFileName(path).GetPath());
  }
  return std::nullopt;
}

bool appendToFile(const wxString& path, std::string_view bytes) {
  const wxLogNull noDialogs;
  wxFile file;
  return wxFile::Exists(path) && file.Open(path, wxFile::write_append) &&
         !writeAndClose(file, bytes, Durability::SurvivesPowerCut);
}

void DiskFiles::walk(const std::string& folder, const Visitor& visit) {
  namespace fs = std::filesystem;
  // A name that is not UTF-8 on the disk must still lead back to its file.
  const auto textOf = [](const fs::path& path) {
    return wxString(path.c_str(), *wxConvFileName).utf8_string();
  };
  std::vector<fs::path> folders{nativePath(wxString::FromUTF8(folder))};
  while (!folders.empty()) {
    const fs::path next = std::move(folders.back());
    folders.pop_back();
    std::error_code error;
    for (fs::directory_iterator entry(next, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
      std::error_code ignored;
      if (!entry->is_directory(ignored)) {
        if (!visit(textOf(entry->path()), std::nullopt)) {
          return;
        }
      } else if (!entry->is_symlink(ignored)) {
        // A link to a folder might lead in a circle.
        folders.push_back(entry->path());
      }
    }
    if (error && !visit(textOf(next), faultOf(error))) {
      return;
    }
  }
}

bool DiskFiles::exists(const std::string& path) {
  return wxFileName::Exists(wxString::FromUTF8(path), wxFILE_EXISTS_ANY | wxFILE_EXISTS_NO_FOLLOW);
}

std::variant<std::string, FileFault> DiskFiles::read(const std::string& path,
                                                     std::size_t mostBytes) {
  return readWholeFile(wxString::FromUTF8(path), mostBytes);
}

std::optional<FileFault> DiskFiles::write(const std::string& path, std::string_view bytes) {
  const wxString target = withLinkFollowed(wxString::FromUTF8(path));
  if (wxFileName::Exists(target) && !wxFileName::FileExists(target)) {
    return FileFault::NotAFile;
  }
  // A rename would get round the file's own protection.
  if (wxFileName::FileExists(target) && !wxFileName::IsFileWritable(target)) {
    return FileFault::Denied;
  }
  return replaceFile(target, bytes, Durability::SurvivesPowerCut);
}

}  // namespace gomoku
