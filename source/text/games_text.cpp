#include "gomoku/text/games_text.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <array>

#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/opening_text.hpp"
#include "gomoku/text/record_text.hpp"

namespace gomoku {
namespace {

wxString fileOfGameText(const Explorer& explorer, const GameCatalogue::Game& game) {
  const GameSource& source = explorer.loader().sources().at(game.source);
  if (source.isEarlierGame) {
    return {};
  }
  const wxString name = fileNameText(source.name);
  return source.content.record->gameCount() > 1
             ? name + wxString::Format(" #%d", game.indexInSource + 1)
             : name;
}

wxString readingStateText(const GameLoader& loader) {
  switch (loader.state()) {
    case GameLoader::State::ListingFolder:
    case GameLoader::State::Reading:
      return wxString::Format(_("reading, %s"), percentText(loader.progress()));
    case GameLoader::State::Stopped:
      return wxString::Format(_("stopped at %s"), percentText(loader.progress()));
    case GameLoader::State::Done:
      break;
  }
  return loader.isCutShort() ? _("the folder is too large to be read whole") : wxString();
}

}  // namespace

wxString gameColumnText(GameColumn column) {
  return std::array{_("Black"),   _("White"),  _("Date"), _("Result"),
                    _("Opening"), _("Length"), _("File")}[static_cast<std::size_t>(column)];
}

wxString openingText(OpeningId opening) {
  return opening.named() != nullptr ? openingNameText(*opening.named())
                                    : pointsText(opening.moves());
}

wxString gameCellText(const Explorer& explorer, GameCatalogue::GameId id, GameColumn column) {
  constexpr std::size_t kLongestDate = 24;
  const GameCatalogue& catalogue = explorer.loader().catalogue();
  const GameCatalogue::Game& game = catalogue.games().at(id);
  switch (column) {
    case GameColumn::Black:
      return recordedPlayerText(catalogue.players()[game.black].name);
    case GameColumn::White:
      return recordedPlayerText(catalogue.players()[game.white].name);
    case GameColumn::Date:
      return excerptText(game.date, kLongestDate);
    case GameColumn::Result:
      return game.winner ? outcomeText(*game.winner) : wxString();
    case GameColumn::Opening:
      return openingText(game.opening);
    case GameColumn::Length:
      return std::to_string(game.length);
    case GameColumn::File:
      break;
  }
  return fileOfGameText(explorer, game);
}

wxString listedGamesText(const Explorer& explorer) {
  if (explorer.listed() == Explorer::Listed::Nothing) {
    return _("Choose which games to list.");
  }
  const bool areEarlier = explorer.listed() == Explorer::Listed::EarlierGames;
  const wxString count =
      wxString::Format(areEarlier ? _("%d of %d earlier games") : _("%d of %d games"),
                       static_cast<int>(explorer.findings().rows.size()),
                       static_cast<int>(explorer.loader().catalogue().games().size()));
  return dotted(dotted(count, readingStateText(explorer.loader())), fileNameText(explorer.path()));
}

wxString unreadableCountText(const GameLoader& loader) {
  const auto games = static_cast<int>(std::ranges::count_if(
      loader.unreadable(), [](const Unreadable& each) { return each.game.has_value(); }));
  const int files = static_cast<int>(loader.unreadable().size()) - games;
  wxString text;
  if (files > 0) {
    text = wxString::Format(
        wxPLURAL("%d file could not be read.", "%d files could not be read.", files), files);
  }
  if (games > 0) {
    text = sentences(text, wxString::Format(wxPLURAL("%d game could not be read.",
                                                     "%d games could not be read.", games),
                                            games));
  }
  if (const int others = loader.otherFiles(); others > 0) {
    text = sentences(text, wxString::Format(wxPLURAL("%d file is of another kind.",
                                                     "%d files are of other kinds.", others),
                                            others));
  }
  return text;
}

wxString unreadableText(const Unreadable& unreadable) {
  const auto* const fault = std::get_if<FileFault>(&unreadable.cause);
  const wxString number = unreadable.game ? wxString::Format(" #%d", *unreadable.game) : wxString();
  return dotted(fileNameText(unreadable.path) + number,
                fault != nullptr ? fileFaultText(*fault)
                                 : errorText(std::get<RecordError>(unreadable.cause)));
}

wxString scoreRowText(const Explorer& explorer, const ScoreRow& row) {
  if (row.colour == Stone::None) {
    return recordedPlayerText(explorer.loader().catalogue().players().at(row.player).name);
  }
  const wxString colour = row.colour == Stone::Black ? _("As Black") : _("As White");
  if (!row.opening) {
    return colour;
  }
  const wxString opening = openingText(*row.opening);
  return dotted(opening.empty() ? _("No opening") : opening, colour);
}

wxString resultsScoreText(const Results& results) {
  const auto score = results.score();
  if (!score) {
    return {};
  }
  // Rounding must not hide the one game that was not won, or not lost.
  return percentText(*score > 0 && *score < 1 ? std::clamp(*score, 0.01, 0.99) : *score);
}

wxString playedNextCaptionText(const Explorer& explorer, const Document& document) {
  if (explorer.listed() == Explorer::Listed::EarlierGames) {
    return _("Played next in your earlier games");
  }
  GameFilter filter = explorer.filter();
  filter.byPosition = false;
  if (filter != GameFilter() || explorer.path().empty()) {
    return _("Played next in the listed games");
  }
  const auto& file = document.facts().file;
  const bool lacksEdits = file && file->name == explorer.path() && document.hasUnsavedEdits();
  return wxString::Format(
      lacksEdits ? _("Played next in %s, as it was last saved") : _("Played next in %s"),
      fileNameText(explorer.path()));
}

wxString playedNextText(const PositionStatistics::NextMove& move) {
  constexpr std::size_t kLongestMoveComment = 80;
  const Results& results = move.results;
  // A library is one game with many lines.
  const bool isOfLibrary = move.lines > results.games || (results.games == 1 && !results.score());
  wxString text =
      isOfLibrary ? wxString::Format(wxPLURAL("%d line", "%d lines", move.lines), move.lines)
                  : wxString::Format(wxPLURAL("%d game", "%d games", results.games), results.games);
  if (results.score()) {
    text = dotted(text, wxString::Format(_("scored %s (won %d, drawn %d, lost %d)"),
                                         resultsScoreText(results), results.wins, results.draws,
                                         results.losses));
  }
  return pointName(move.point) + "   " +
         dotted(text, excerptText(move.comment, kLongestMoveComment));
}

}  // namespace gomoku
