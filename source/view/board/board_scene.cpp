#include "gomoku/view/board/board_scene.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <span>

#include "gomoku/coach/examiner.hpp"
#include "gomoku/controller/study/study.hpp"
#include "gomoku/model/rules/lines.hpp"
#include "gomoku/text/analysis_text.hpp"
#include "gomoku/text/study_text.hpp"

namespace gomoku {
namespace {

std::vector<Segment> linesThrough(const std::vector<Point>& stones) {
  const auto holds = [&](Point point) { return std::ranges::count(stones, point) > 0; };
  std::vector<Segment> lines;
  for (const Point from : stones) {
    for (const Step axis : kAxes) {
      int length = 1;
      while (!holds(from + -axis) && holds(from + axis * length)) {
        ++length;
      }
      if (length >= 5) {
        lines.push_back({from, from + axis * (length - 1)});
      }
    }
  }
  return lines;
}

void addOpening(BoardScene& scene, const Timeline& timeline) {
  int number = 0;
  for (const Point offer : offersOnShow(timeline)) {
    scene.cells[offer].foreseen = Stone::Black;
    scene.cells[offer].step = ++number;
  }
  const auto turn = timeline.opening().turn();
  if (!turn || timeline.position().isOver()) {
    return;
  }
  if (const Board& board = timeline.position().board(); !turn->area.isWholeBoard()) {
    for (const Point point : board.points()) {
      scene.cells[point].allowed = turn->area.contains(point, board.centre());
    }
  }
}

void addPreview(BoardScene& scene, const Activity& activity, Point point) {
  const Position& position = activity.timeline().position();
  const Opening& opening = activity.timeline().opening();
  if (!activity.isComputersTurn() && !position.refusalAt(point) &&
      !opening.refusalOf(opening.actionAt(point, position), position.board())) {
    scene.cells[point].preview = position.toMove();
  }
}

void addLine(BoardScene& scene, const Position& position, std::span<const Point> line) {
  int number = 0;
  for (const Point point : line) {
    if (CellLook& look = scene.cells[point]; look.stone == Stone::None) {
      look.foreseen = number % 2 == 0 ? position.toMove() : opponentOf(position.toMove());
      look.step = number + 1;
    }
    ++number;
  }
}

void addOutlines(BoardScene& scene, const std::vector<Segment>& outlines) {
  scene.outlines.insert(scene.outlines.end(), outlines.begin(), outlines.end());
}

void addFoulsOnWhitesTurn(BoardScene& scene, const Position& position) {
  if (position.toMove() == Stone::White && !position.isOver()) {
    for (const Point point : afterPass(position).forbiddenPoints()) {
      scene.cells[point].forbidden = true;
    }
  }
}

Rating::Kind ratingKindOf(engine::Score score, engine::Score best) {
  // A move that gives up less of the chances than this is as good as the best.
  constexpr double kNegligible = 0.05;
  if (engine::isDecided(score)) {
    return engine::isWin(score) ? Rating::Kind::Wins : Rating::Kind::Loses;
  }
  const bool isAsGood = !engine::isWin(best) && chanceOf(best) - chanceOf(score) < kNegligible;
  return isAsGood ? Rating::Kind::Best : Rating::Kind::Worse;
}

Rating ratingOf(const engine::Analysis& analysis, const engine::Line& line) {
  if (analysis.depth == 0) {
    return {.meaning = _("the engine's move").utf8_string()};
  }
  return {.kind = ratingKindOf(line.score, analysis.lines.front().score),
          .sign = shortScoreText(line.score).utf8_string(),
          .meaning = scoreText(line.score).utf8_string()};
}

/// The candidates, or the one that the player points at and its line.
void addAnalysis(BoardScene& scene, const Position& position, const engine::Analysis& analysis,
                 std::optional<Point> pointedAt) {
  constexpr std::size_t kLongestLine = 8;
  for (const engine::Line& line : analysis.lines) {
    if (line.moves[0] == pointedAt) {
      addLine(scene, position,
              std::span(line.moves).first(std::min(line.moves.size(), kLongestLine)));
      CellLook& first = scene.cells[line.moves[0]];
      first.foreseen = Stone::None;
      first.rating = ratingOf(analysis, line);
      return;
    }
  }
  for (const engine::Line& line : analysis.lines) {
    scene.cells[line.moves[0]].rating = ratingOf(analysis, line);
  }
}

void addDefences(BoardScene& scene, const Defences& defences) {
  for (const auto& [point, losesIn] : defences.moves) {
    if (losesIn == 0) {
      scene.cells[point].rating = {.kind = Rating::Kind::Defends,
                                   .meaning = _("defends").utf8_string()};
    } else {
      scene.cells[point].rating = {.kind = Rating::Kind::Loses,
                                   .sign = shortLossText(losesIn).utf8_string(),
                                   .meaning = lossText(losesIn).utf8_string()};
    }
  }
}

void addDemonstration(BoardScene& scene, const Activity& activity) {
  const auto& [line, played, better, outlines, trap] = activity.demonstration().drawing();
  addLine(scene, activity.position(), std::span(line).first(activity.demonstration().shown()));
  addOutlines(scene, outlines);
  if (played) {
    scene.cells[*played].played = true;
  }
  if (better) {
    scene.cells[*better].better = true;
  }
  if (trap) {
    scene.foulLines = trap->foul.lines;
    scene.cells[trap->point].forbidden = true;
  }
  if (const auto& foul = activity.demonstration().refusedFoul()) {
    scene.foulLines = foul->lines;
  }
}

}  // namespace

BoardScene sceneOf(const Position& position, bool moveNumbers) {
  BoardScene scene;
  for (const Point point : position.board().points()) {
    if (const Stone stone = position.board().at(point); stone != Stone::None) {
      scene.cells[point].stone = stone;
    }
  }
  for (const Point point : position.winningStones()) {
    scene.cells[point].winning = true;
  }
  scene.winningLines = linesThrough(position.winningStones());
  for (const Point point : position.forbiddenPoints()) {
    scene.cells[point].forbidden = true;
  }
  if (const auto& foul = position.losingFoul()) {
    scene.foulLines = foul->lines;
  }
  if (const auto last = position.lastMove()) {
    scene.cells[*last].lastMove = true;
  }
  if (moveNumbers) {
    int number = 0;
    for (const Point move : position.moves()) {
      scene.cells[move].number = ++number;
    }
  }
  return scene;
}

void addLabels(BoardScene& scene, const Timeline& timeline) {
  for (const auto& [point, mark] :
       pointMarksIn(timeline.notes(), timeline.position().board().size())) {
    scene.cells[point].mark = mark;
  }
  if (const auto move = timeline.tree().move(timeline.node());
      move && move->point && moveMarkIn(timeline.notes()) != MoveMark::None) {
    scene.cells[*move->point].label = moveMarkSign(moveMarkIn(timeline.notes())).utf8_string();
  }
  for (const auto& [point, text] : timeline.notes().labels) {
    if (timeline.position().board().contains(point)) {
      scene.cells[point].label = text;
    }
  }
}

BoardScene sceneOf(const Display& display, std::optional<Point> pointer) {
  const Activity& activity = display.activity();
  const Game& game = display.game();
  BoardScene scene = sceneOf(game.position(), display.preferences().moveNumbers);
  addLabels(scene, game.timeline());
  addOpening(scene, game.timeline());
  if (activity.placesStones()) {
    addPreview(scene, activity, pointer.value_or(game.cursor()));
  }
  if (activity.showsNextMoves()) {
    for (const auto& [point, node] : nextMoves(game.timeline())) {
      scene.cells[point].next = game.tree().move(node)->stone;
    }
  }
  scene.cursor = game.cursor();
  scene.cells[game.cursor()].cursor = true;
  if (activity.alwaysShowsFouls()) {
    addFoulsOnWhitesTurn(scene, game.position());
  }
  addOutlines(scene, outlinesOf(activity.warning().threats));
  addDemonstration(scene, activity);
  const auto* const study = display.activityAs<Study>();
  const Defences* const defences = study != nullptr ? study->solver().defences() : nullptr;
  if (defences != nullptr && defences->threat) {
    addDefences(scene, *defences);
  } else if (activity.analysis() != nullptr && activity.demonstration().drawing().line.empty()) {
    addAnalysis(scene, game.position(), activity.analysis()->latest(),
                pointer ? pointer : activity.aimedPoint());
  }
  return scene;
}

}  // namespace gomoku
