#pragma once

#include <wx/window.h>

#include <optional>
#include <string>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// The questions and dialogs that surround opening, saving, copying and pasting.
class FileCommands {
 public:
  FileCommands(wxWindow& parent, Controller& controller)
      : parent_(parent), controller_(controller) {}

  /// Offers to save the edits to a named file. False if the game has to stay.
  bool mayLeaveGame();

  void open();
  void open(const wxString& path);
  bool save();
  bool saveAs();
  void exportPicture();

  void copy(const std::string& text);
  void paste();

 private:
  void show(const std::function<std::optional<Record>(Documents&)>& read, const std::string& path);
  bool saveTo(const std::string& path, RecordFormat format);

  wxWindow& parent_;
  Controller& controller_;
};

}  // namespace gomoku
