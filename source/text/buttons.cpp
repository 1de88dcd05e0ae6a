#include "gomoku/text/buttons.hpp"

#include <wx/translation.h>

#include <algorithm>

#include "gomoku/text/cards.hpp"
#include "gomoku/text/opening_text.hpp"
#include "gomoku/text/study_text.hpp"

namespace gomoku {
namespace {

using Buttons = std::vector<Button>;

/// Leaves out any button whose effect is in `buttons` already.
void append(Buttons& buttons, const Buttons& more) {
  for (const Button& button : more) {
    if (std::ranges::count(buttons, button.effect, &Button::effect) == 0) {
      buttons.push_back(button);
    }
  }
}

bool tellsOfEncoding(const NoticeBoard& notices) {
  const auto isAboutEncoding = [](const Remark& remark) {
    return remark.kind == RemarkKind::GuessedEncoding || remark.kind == RemarkKind::DamagedText;
  };
  const auto* const opened = notices.currentAs<notice::Opened>();
  return opened != nullptr && !opened->path.empty() &&
         std::ranges::any_of(opened->remarks, isAboutEncoding);
}

/// For what the message on show suggests.
Buttons buttonsOfNotice(const NoticeBoard& notices) {
  if (notices.shows(notice::Plain::Restarted) ||
      notices.currentAs<notice::VariationDeleted>() != nullptr ||
      notices.currentAs<notice::Merged>() != nullptr) {
    return {{Command::Undo, _("Undo")}};
  }
  if (notices.shows(notice::Plain::ChangesKept)) {
    return {{Command::EarlierGames, _("Earlier games")}};
  }
  if (tellsOfEncoding(notices)) {
    return {{Command::ReopenWithEncoding, _("Other encoding...")}};
  }
  if (notices.currentAs<notice::EngineFailed>() != nullptr) {
    return {{Command::ManageEngines, _("Engines...")}};
  }
  return {};
}

/// They walk the line of play that the board explains.
Buttons buttonsOfLine(const Activity& activity) {
  const auto* const study = dynamic_cast<const Study*>(&activity);
  const bool cardHasThem = study != nullptr && study->solver().win() != nullptr;
  if (activity.demonstration().drawing().line.size() < 2 || cardHasThem) {
    return {};
  }
  return {{Command::ShorterLine, _("Previous step")},
          {.effect = Command::LongerLine, .label = _("Next step"), .isAnnounced = true}};
}

/// For a hint that has more to give away.
Buttons buttonsOfHint(const Hints& hints) {
  const auto& given = hints.given();
  if (given && given->stage == HintStage::Kind) {
    return {{.effect = Command::Hint, .label = _("Show the point"), .isAnnounced = true}};
  }
  if (given && given->stage == HintStage::Point && given->hint.win && given->hint.line.size() > 1) {
    return {{.effect = Command::Hint, .label = _("Show the win"), .isAnnounced = true}};
  }
  return {};
}

Buttons buttonsOfChoices(const Activity& activity) {
  Buttons buttons;
  for (const Action& choice : activity.choices()) {
    buttons.push_back({choice, choiceText(choice)});
  }
  return buttons;
}

Buttons buttonsOfEmptyBoard(const Play& game) {
  Buttons buttons;
  if (hasPlayers(game)) {
    buttons.push_back({Command::NewGame, _("New game...")});
  }
  if (!game.match().seats.second.computer) {
    buttons.push_back({Command::PlayComputer, _("Play the computer")});
  }
  buttons.push_back({Command::NextPuzzle, _("Learn")});
  return buttons;
}

Buttons buttonsOfClassicEnding(const Play& game) {
  Buttons buttons;
  if (game.match().winner) {
    buttons.push_back({.effect = Command::Rematch, .label = _("Rematch"), .isAnnounced = true});
  }
  buttons.push_back(
      {.effect = Command::FindTurningPoint, .label = _("Review"), .isAnnounced = true});
  return buttons;
}

Buttons buttonsOfClock(const Play& game) {
  if (game.isPaused()) {
    return {
        {.effect = Command::Pause, .label = _("Resume"), .isSuggested = true, .isAnnounced = true}};
  }
  return game.isTimed() ? Buttons{{Command::Pause, _("Pause")}} : Buttons();
}

/// Undo, Hint and Pause, as they apply. The classic game has none of them.
Buttons buttonsOfPlayers(const Play& game) {
  Buttons buttons;
  if (!hasPlayers(game) && game.tier() == Tier::Game) {
    return buttons;
  }
  if (game.canUndo()) {
    buttons.push_back({Command::Undo, _("Undo")});
  }
  if (!game.position().isOver() && game.match().seats.second.computer &&
      game.demonstration().shown() == 0) {
    const Buttons further = buttonsOfHint(game.hints());
    buttons.push_back(further.empty() ? Button{Command::Hint, _("Hint")} : further.front());
  }
  append(buttons, buttonsOfClock(game));
  return buttons;
}

Buttons waysOnInGame(const Play& game) {
  if (!game.document().isWherePlayGoesOn()) {
    return {{.effect = Command::StepToEnd,
             .label = _("To the last move"),
             .isSuggested = true,
             .isAnnounced = true}};
  }
  Buttons buttons;
  if (game.tier() == Tier::Game && game.isUnplayed()) {
    buttons = buttonsOfEmptyBoard(game);
  } else if (game.tier() == Tier::Game && game.position().isOver() && !hasPlayers(game)) {
    // With players, these stand on the result card.
    buttons = buttonsOfClassicEnding(game);
  }
  append(buttons, buttonsOfPlayers(game));
  return buttons;
}

ButtonRow rowOfGame(const Display& display, const Play& game) {
  // An opening that offers more choices than this leaves no room in the row for Pause.
  constexpr std::size_t kFewChoices = 3;
  ButtonRow row{.left = buttonsOfChoices(game)};
  const bool choosesInOpening = !row.left.empty();
  if (!choosesInOpening) {
    row.left = waysOnInGame(game);
  } else if (row.left.size() <= kFewChoices) {
    append(row.left, buttonsOfClock(game));
  }
  if (display.offersOneClick() && !choosesInOpening) {
    append(row.left,
           {{.effect = OneClickAnswer::Accept, .label = _("Use one click"), .isSuggested = true},
            {OneClickAnswer::Decline, _("No, thanks")}});
  }
  if (game.isComputersTurn() && !game.isComputerDue() && !game.isPaused()) {
    row.right.push_back(
        {.effect = Command::Place, .label = _("Let the computer move"), .isAnnounced = true});
  } else if (!game.position().isOver() && !choosesInOpening) {
    row.right.push_back({Command::Place, _("Place stone")});
  }
  if (game.tier() == Tier::Game) {
    row.right.push_back({Command::Restart, _("Restart")});
  }
  return row;
}

Buttons asPictures(Buttons buttons) {
  for (Button& button : buttons) {
    button.isPicture = true;
  }
  return buttons;
}

Buttons steppingButtons() {
  return {{Command::StepToStart, _("To the start")},
          {Command::StepBack, _("One move back")},
          {Command::StepForward, _("One move forward")},
          {Command::StepToEnd, _("To the end")}};
}

Buttons toolButtons() {
  return {{Command::UsePlayTool, toolText(Tool::Play)},
          {Command::UseBlackTool, toolText(Tool::Black)},
          {Command::UseWhiteTool, toolText(Tool::White)},
          {Command::UseEraseTool, toolText(Tool::Erase)},
          {Command::UseLabelTool, toolText(Tool::Label)},
          {Command::UseMarkTool, _("Mark")}};
}

}  // namespace

std::vector<Button> ButtonRow::all() const {
  Buttons buttons = left;
  buttons.insert(buttons.end(), right.begin(), right.end());
  return buttons;
}

ButtonRow buttonsUnderBoard(const Display& display) {
  const Activity& activity = display.activity();
  const Play* const game = display.activityAs<Play>();
  ButtonRow row =
      game != nullptr ? rowOfGame(display, *game) : ButtonRow{.left = buttonsOfChoices(activity)};
  if (activity.kind() != ActivityKind::Play) {
    row.left.insert(
        row.left.begin(),
        {.effect = Command::BackToGame, .label = _("Back to the game"), .isAnnounced = true});
  }
  if (display.isStudyWaiting()) {
    row.left.insert(
        row.left.begin(),
        {.effect = Command::BackToStudy, .label = _("Back to Study"), .isAnnounced = true});
  }

  Buttons passing = buttonsOfLine(activity);
  // Learn's card has a button for hints.
  if (activity.kind() != ActivityKind::Learn) {
    append(passing, buttonsOfHint(activity.hints()));
  }
  append(passing, buttonsOfNotice(display.notices()));
  if (activity.loadingEngine() != nullptr) {
    passing.push_back(
        {.effect = Command::StopSearching, .label = _("Stop waiting"), .isAnnounced = true});
  }
  if (activity.kind() == ActivityKind::Study && activity.choices().empty()) {
    append(row.left, asPictures(toolButtons()));
  }
  append(row.left, passing);
  // A review steps through the game or through a line that it explains, and never offers both.
  const bool reviewSteps =
      game == nullptr && activity.kind() == ActivityKind::Review && buttonsOfLine(activity).empty();
  if (reviewSteps || activity.kind() == ActivityKind::Study) {
    row.right = asPictures(steppingButtons());
  }
  return row;
}

}  // namespace gomoku
