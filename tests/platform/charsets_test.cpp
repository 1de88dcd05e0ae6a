#include "gomoku/platform/charsets.hpp"

#include "support/records.hpp"

namespace gomoku::test {
namespace {

struct LegacyText {
  const char* charset;
  const char* bytes;
  const char* text;
};

/// Each has a character whose second byte is a backslash or a bracket.
constexpr std::array kAwkwardNames{
    LegacyText{"BIG5", "\xB3\x5C\xA6\xA8\xA5\x5C", "許成功"},
    LegacyText{"BIG5", "\xAA\x4C\xA4\x5D", "林也"},
    LegacyText{"GBK", "\xCD\xF5\xD5\x5C", "王誠"},
    LegacyText{"GBK", "\xC0\xEE\xD5\x5D", "李誡"},
    LegacyText{"CP932", "\x8E\x52\x93\x63\x94\x5C", "山田能"},
    LegacyText{"CP932", "\x83\x5C\x83\x5D", "ソゾ"},
};

}  // namespace

BOOST_AUTO_TEST_SUITE(charsets)

BOOST_AUTO_TEST_CASE(bytes_become_utf8_or_nothing) {
  for (const auto& [charset, bytes, text] : kAwkwardNames) {
    BOOST_TEST(transcodeToUtf8(bytes, charset).value_or("") == text);
  }
  BOOST_TEST(transcodeToUtf8("\\~", "CP932").value_or("") == "\\~");
  BOOST_TEST(transcodeToUtf8("", "GBK").has_value());
  BOOST_TEST(!transcodeToUtf8("a\xB3", "BIG5"));
  BOOST_TEST(!transcodeToUtf8("a", "Klingon"));
}

BOOST_AUTO_TEST_CASE(a_name_opens_whatever_the_record_claims) {
  for (const auto& [charset, bytes, text] : kAwkwardNames) {
    for (const std::string claim : {charset, "", "UTF-8", "ISO-8859-1"}) {
      BOOST_TEST_INFO_SCOPE(text << " as " << claim);
      const GameTree game =
          readRecord("(;CA[" + claim + "]PB[" + bytes + "];B[hh];W[ig])", transcodeToUtf8).games[0];
      BOOST_TEST(game.notes(GameTree::kRoot).others.at(0).values.at(0) == text);
      BOOST_TEST(mainLineOf(game).position.moveCount() == 2);
    }
  }
}

BOOST_AUTO_TEST_CASE(other_text_is_recognised_or_believed) {
  for (const auto& [claim, bytes, text] :
       {LegacyText{"gb2312", "\xB6\xC2\xB4\xD1\xB3\xD3", "黑棋勝"},
        LegacyText{"Big5", "\xBA\xDA\xC6\xE5\xCA\xA4", "黑棋胜"},
        LegacyText{"", "Ren\xE9 M\xFCller", "René Müller"},
        LegacyText{"windows-1251", "\xD0\xFD\xED\xE4\xE7\xFE", "Рэндзю"},
        LegacyText{"UTF-8", "黑棋必勝\xE5", "黑棋必勝\uFFFD"}}) {
    const std::string sgf = std::string("(;CA[") + claim + "]C[" + bytes + "])";
    BOOST_TEST(readRecord(sgf, transcodeToUtf8).games[0].notes(GameTree::kRoot).comment == text);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
