#include "app/desktop_game.hpp"

#include <random>

#include "gomoku/platform/charsets.hpp"
#include "gomoku/platform/system.hpp"
#include "gomoku/platform/translation.hpp"

namespace gomoku {

namespace {

/// An instant reply would be hard to tell from the player's own stone, by eye or by ear.
constexpr std::chrono::milliseconds kLeastMoveTime{250};

}  // namespace

DesktopGame::DesktopGame(const wxString& file)
    : settings_(os::settingsFolder()),
      autosave_(os::dataFolder() + "/autosave"),
      engine_([this](const EngineThread::Task& task) { mailbox_.CallAfter(task); }, kLeastMoveTime),
      controller_(game_,
                  {settings_, autosave_, files_, &transcodeToUtf8, &std::chrono::steady_clock::now,
                   engine_, [] { return std::random_device()(); }},
                  file.empty() ? Controller::Start::Resume : Controller::Start::ForFile),
      subscription_(controller_.notices().subscribe(*this)) {
  // By default each of the board's buttons would get both events after every key.
  wxIdleEvent::SetMode(wxIDLE_PROCESS_SPECIFIED);
  wxUpdateUIEvent::SetMode(wxUPDATE_UI_PROCESS_SPECIFIED);
  followLanguage();
  frame_ = new MainFrame(controller_, settings_);
  frame_->Show();
  if (!file.empty()) {
    frame_->openSoon(file);
  }
}

void DesktopGame::onCommandDone(bool /*fresh*/) {
  if (controller_.preferences().language != language_) {
    followLanguage();
  }
}

void DesktopGame::followLanguage() {
  language_ = controller_.preferences().language;
  useLanguage(language_ ? *language_ : systemLanguage());
}

}  // namespace gomoku
