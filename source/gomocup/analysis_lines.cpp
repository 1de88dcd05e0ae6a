#include "gomocup/analysis_lines.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

#include "gomoku/gomocup/words.hpp"

namespace gomoku::gomocup {
namespace {

std::string scoreText(engine::Score score) {
  if (!engine::isDecided(score)) {
    return std::to_string(score);
  }
  return (score > 0 ? "+M" : "-M") + std::to_string(engine::pliesToFive(score));
}

}  // namespace

std::string infoBlocks(const engine::Analysis& analysis, int size,
                       std::chrono::duration<double> time) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(4);
  for (std::size_t index = 0; index < analysis.lines.size(); ++index) {
    const auto& [moves, score, nodes] = analysis.lines[index];
    out << (index == 0 ? "" : "\n") << "INFO PV " << index << "\nINFO NUMPV "
        << analysis.lines.size() << "\nINFO DEPTH " << analysis.depth << "\nINFO SELDEPTH "
        << analysis.deepestPly << "\nINFO NODES " << nodes << "\nINFO TOTALNODES " << analysis.nodes
        << "\nINFO TOTALTIME " << std::llround(1000 * time.count()) << "\nINFO SPEED "
        << std::llround(static_cast<double>(analysis.nodes) / std::max(time.count(), 0.001))
        << "\nINFO EVAL " << scoreText(score) << "\nINFO WINRATE " << engine::winningChance(score)
        << "\nINFO BESTLINE " << coordinatesOf(moves, size) << "\nINFO PV DONE";
  }
  return out.str();
}

std::string messageLines(const engine::Analysis& analysis, int size) {
  std::ostringstream out;
  for (std::size_t index = 0; index < analysis.lines.size(); ++index) {
    const engine::Line& line = analysis.lines[index];
    out << (index == 0 ? "" : "\n") << "MESSAGE (" << index + 1 << ") " << scoreText(line.score)
        << " | " << analysis.depth << '-' << analysis.deepestPly << " | "
        << coordinatesOf(line.moves, size);
  }
  return out.str();
}

}  // namespace gomoku::gomocup
