#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "gomoku/model/game/replay.hpp"
#include "gomoku/platform/charsets.hpp"
#include "gomoku/records/record.hpp"
#include "support/same_game.hpp"

namespace gomoku::test {

inline void demand(bool holds, const char* promise, const std::string& written) {
  if (!holds) {
    std::fprintf(stderr, "Broken: %s\n%s\n", promise, written.c_str());
    std::abort();
  }
}

/// What we write must open again, so a RecordError from here is a finding.
inline void checkRoundTrips(const GameTree& game) {
  const std::string sgf = writeSgf(game);
  const Record again = readRecord(sgf, transcodeToUtf8);
  demand(again.games.size() == 1 && sameGame(again.games[0], game), "SGF loses nothing", sgf);

  const Position last = replayMainLine(game, game.variant()).position;
  for (const RecordFormat format : {RecordFormat::Psq, RecordFormat::MoveList}) {
    const bool isPsq = format == RecordFormat::Psq;
    if (lossesIn(format, game, false).empty() && (isPsq || last.moveCount() > 0)) {
      const std::string text =
          isPsq ? writePsq(game.variant().size, last.moves()) : writeMoveList(last.moves());
      const GameTree poorer = readRecord(text, transcodeToUtf8).games[0];
      demand(replayMainLine(poorer, poorer.variant()).position == last, "losses are named", text);
    }
  }
}

/// Returns what libFuzzer expects: -1 keeps an input of another format out of the corpus.
inline int fuzzFormat(RecordFormat format, const std::uint8_t* data, std::size_t size) {
  Record record;
  try {
    record = readRecord({reinterpret_cast<const char*>(data), size}, transcodeToUtf8);
  } catch (const RecordError&) {
    return 0;
  }
  demand(!record.games.empty(), "a record has a game", "");
  for (const GameTree& game : record.games) {
    checkRoundTrips(game);
  }
  return record.format == format ? 0 : -1;
}

}  // namespace gomoku::test
