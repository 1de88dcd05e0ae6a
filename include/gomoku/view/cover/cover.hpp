#pragma once

#include <wx/frame.h>

#include <functional>

namespace gomoku {

/// Exchanges a frame's content for the boss key's work view, and back.
class Cover {
 public:
  explicit Cover(wxFrame& frame) : frame_(frame) {}

  bool isUp() const { return panel_ != nullptr; }

  void raise(wxWindow& content);

  /// `focusContent` is called at the one moment when the keyboard can be handed over.
  void lower(wxWindow& content, const std::function<void()>& focusContent);

 private:
  wxFrame& frame_;
  wxWindow* panel_ = nullptr;
  /// A frame that is never shown. Merely hidden, the game would stay in the accessibility tree.
  wxFrame* hiddenFrame_ = nullptr;
};

}  // namespace gomoku
