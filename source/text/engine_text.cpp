#include "gomoku/text/engine_text.hpp"

#include <wx/intl.h>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"

namespace gomoku {
namespace {

/// It takes the engine's name.
wxString engineFaultPattern(EngineFault fault) {
  switch (fault) {
    case EngineFault::NotStarted:
      return _("%s cannot be started. Its program is missing, or is not allowed to run.");
    case EngineFault::Crashed:
      return _("%s stopped without an answer.");
    case EngineFault::Silent:
      return _("%s did not answer in time, and was stopped.");
    case EngineFault::Floods:
      return _("%s printed too much, and was stopped.");
    case EngineFault::ReportsError:
      return _("%s reported an error, and was stopped.");
    case EngineFault::NoAnalysis:
      return _("%s prints no analysis.");
    case EngineFault::MisreadsPosition:
      return _("%s cannot be given a position in which the two sides have not moved by turns.");
    case EngineFault::IllegalMove:
      break;
  }
  return _("%s played an illegal move.");
}

}  // namespace

wxString engineNameText(const OutsideEngine& outside) {
  constexpr std::size_t kLongestEngineName = 40;
  return excerptText(outside.name, kLongestEngineName);
}

wxString loadingText(const OutsideEngine& outside) {
  return wxString::Format(_("Waiting for %s to load..."), engineNameText(outside));
}

wxString textOf(const notice::EngineFailed& failed) {
  constexpr std::size_t kLongestQuotation = 160;
  wxString text =
      wxString::Format(engineFaultPattern(failed.failure.fault), engineNameText(failed.engine));
  if (const wxString words = excerptText(failed.failure.words, kLongestQuotation); !words.empty()) {
    text = sentences(text, wxString::Format(_("It said: \"%s\"."), words));
  }
  return sentences(text, failed.isInGame ? _("The game is kept.") : wxString());
}

}  // namespace gomoku
