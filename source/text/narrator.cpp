#include "gomoku/text/narrator.hpp"

#include <wx/translation.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/message_text.hpp"

namespace gomoku {
namespace {

/// Where the player is, or who plays the game that is about to begin.
wxString arrivalText(const Activity& activity) {
  const auto* const game = dynamic_cast<const Play*>(&activity);
  if (game != nullptr && game->tier() == Tier::Game && game->isUnplayed() && hasPlayers(*game)) {
    return noticeText(game->report());
  }
  return asSentence(placeText(activity));
}

}  // namespace

wxString Narrator::takeNews(std::optional<GameChange> change) {
  const Activity& activity = display_.activity();
  const bool isOtherActivity = change == GameChange::Replaced;
  wxString news = isOtherActivity ? arrivalText(activity) : wxString();
  news = sentences(news, takeNotice());
  news = sentences(news, takeAdvice(change.has_value()));
  news = sentences(news, takeCard(isOtherActivity));
  news = sentences(news, takeButtons());
  return joinedName(change ? headlineText(activity) : wxString(), news);
}

wxString Narrator::takeNotice() {
  const NoticeBoard& notices = display_.notices();
  const bool isFresh = std::exchange(spokenNotices_, notices.postCount()) != notices.postCount();
  return isFresh && notices.current() ? noticeText(*notices.current()) : wxString();
}

wxString Narrator::takeAdvice(bool isRepeated) {
  wxString advice = adviceText(display_);
  // The eye finds the offered stones on the board, but the ear has to be told where they are.
  const Opening& opening = display_.activity().timeline().opening();
  if (const auto turn = opening.turn(); turn && turn->task == Task::KeepOffer && !advice.empty()) {
    advice = sentences(advice, asSentence(pointsText(opening.offers())));
  }
  const bool isFresh = std::exchange(spokenAdvice_, advice) != advice;
  return isFresh || isRepeated ? advice : wxString();
}

wxString Narrator::takeCard(bool isRepeated) {
  const std::optional<Card> before = std::exchange(spokenCard_, cardOnShow(display_));
  if (!spokenCard_) {
    return {};
  }
  const Card& card = *spokenCard_;
  const bool isNew =
      isRepeated || !before || before->title != card.title || before->text != card.text;
  wxString news;
  if (isNew) {
    // A title that trails off needs no full stop.
    const bool trailsOff = card.title.EndsWith("...") || card.title.EndsWith(L"…");
    news = sentences(trailsOff ? card.title : asSentence(card.title), card.text);
  }
  if (!card.awaitsVerdict && (isNew || before->verdict != card.verdict)) {
    news = sentences(news, card.verdict);
  }
  news.Replace("\n", " ");
  for (const Button& button : card.buttons) {
    if (isNew || (button.isSuggested && std::ranges::count(before->buttons, button) == 0)) {
      news = sentences(news, withKey(button));
    }
  }
  return news;
}

wxString Narrator::takeButtons() {
  std::vector<Button> buttons = buttonsUnderBoard(display_).all();
  wxString news;
  for (const Button& button : buttons) {
    if (button.isAnnounced && std::ranges::count(spokenButtons_, button) == 0) {
      news = sentences(news, withKey(button));
    }
  }
  spokenButtons_ = std::move(buttons);
  return news;
}

wxString Narrator::withKey(const Button& button) const {
  const wxString key = keyOf_(std::get<Command>(button.effect));
  return key.empty() ? wxString() : wxString::Format(_("%s: press %s."), button.label, key);
}

}  // namespace gomoku
