#include "gomoku/records/loss.hpp"

#include <algorithm>
#include <array>

namespace gomoku {
namespace {

struct LossKeyword {
  Loss loss;
  std::string_view keyword;
};

/// The rows are in the order of the enum.
constexpr std::array kLossKeywords{
    LossKeyword{Loss::Variations, "variations"},
    LossKeyword{Loss::Comments, "comments"},
    LossKeyword{Loss::SetupStones, "setup-stones"},
    LossKeyword{Loss::Labels, "labels"},
    LossKeyword{Loss::Marks, "marks"},
    LossKeyword{Loss::Names, "names"},
    LossKeyword{Loss::Date, "date"},
    LossKeyword{Loss::GameInformation, "game-information"},
    LossKeyword{Loss::Result, "result"},
    LossKeyword{Loss::Resignation, "resignation"},
    LossKeyword{Loss::LossOnTime, "loss-on-time"},
    LossKeyword{Loss::ClockTimes, "clock-times"},
    LossKeyword{Loss::OpeningRule, "opening-rule"},
    LossKeyword{Loss::Swaps, "swaps"},
    LossKeyword{Loss::Offers, "offers"},
    LossKeyword{Loss::OtherProperties, "other-properties"},
    LossKeyword{Loss::OtherGames, "other-games"},
    LossKeyword{Loss::IllegalMoves, "illegal-moves"},
    LossKeyword{Loss::Passes, "passes"},
    LossKeyword{Loss::MoveColours, "move-colours"},
    LossKeyword{Loss::SideToMove, "side-to-move"},
    LossKeyword{Loss::Rule, "rule"},
    LossKeyword{Loss::Size, "size"},
    LossKeyword{Loss::BrokenGames, "broken-games"},
    LossKeyword{Loss::BrokenVariations, "broken-variations"},
    LossKeyword{Loss::TextOutsideGames, "text-outside-games"},
    LossKeyword{Loss::SkippedText, "skipped-text"},
    LossKeyword{Loss::MoveTimes, "move-times"},
    LossKeyword{Loss::PlayerSettings, "player-settings"},
    LossKeyword{Loss::TournamentCodes, "tournament-codes"},
    LossKeyword{Loss::UnreadXml, "unread-xml"},
    LossKeyword{Loss::BytesAfterEnd, "bytes-after-end"},
    LossKeyword{Loss::UndecodedBytes, "undecoded-bytes"},
    LossKeyword{Loss::GuessedEncoding, "guessed-encoding"},
    LossKeyword{Loss::OtherText, "other-text"},
};

static_assert(kLossKeywords.size() == static_cast<std::size_t>(Loss::OtherText) + 1,
              "Every loss needs a keyword.");

}  // namespace

void addLoss(std::vector<Loss>& losses, Loss loss) {
  if (std::ranges::count(losses, loss) == 0) {
    losses.push_back(loss);
    std::ranges::sort(losses);
  }
}

void addLosses(std::vector<Loss>& losses, const std::vector<Loss>& more) {
  for (const Loss loss : more) {
    addLoss(losses, loss);
  }
}

std::string_view keywordOf(Loss loss) {
  return kLossKeywords.at(static_cast<std::size_t>(loss)).keyword;
}

std::optional<Loss> lossWithKeyword(std::string_view keyword) {
  const auto* const found = std::ranges::find(kLossKeywords, keyword, &LossKeyword::keyword);
  return found == kLossKeywords.end() ? std::nullopt : std::optional(found->loss);
}

}  // namespace gomoku
